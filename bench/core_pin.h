// Keeps this thread on one core for a while, along with the processes that it starts meanwhile.
// Cores differ in speed, by design or through their neighbours, so a ratio needs both times from
// the same one.
#ifndef NINEFOLD_BENCH_CORE_PIN_H_
#define NINEFOLD_BENCH_CORE_PIN_H_

#include <sched.h>

namespace ninefold::bench {

// Does nothing where the system does not allow it.
class CorePin {
 public:
  static int CurrentCore() { return sched_getcpu(); }

  explicit CorePin(int core) {
    if (core < 0 || sched_getaffinity(0, sizeof before_, &before_) != 0) return;
    cpu_set_t only{};
    CPU_SET(core, &only);
    pinned_ = sched_setaffinity(0, sizeof only, &only) == 0;
  }
  CorePin(const CorePin&) = delete;
  CorePin& operator=(const CorePin&) = delete;
  ~CorePin() {
    if (pinned_) sched_setaffinity(0, sizeof before_, &before_);
  }

 private:
  cpu_set_t before_{};
  bool pinned_ = false;
};

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_CORE_PIN_H_
