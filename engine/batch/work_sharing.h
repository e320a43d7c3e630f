// Lends a solver the idle threads of the current oneTBB arena.
#ifndef NINEFOLD_ENGINE_BATCH_WORK_SHARING_H_
#define NINEFOLD_ENGINE_BATCH_WORK_SHARING_H_
#include <atomic>
#include <functional>

#include "engine/solvers/solver.h"

namespace ninefold {

// Also calls the search off if the enclosing task group is cancelled.
class ArenaSharing final : private WorkSharing, private Interrupt {
 public:
  // The question, with these threads if there is an arena. Under a budget a search stays on one
  // thread, so that whether it gives up does not depend on timing.
  Question Join(Question question);

 private:
  struct Tasks;

  void Lead(const std::function<void()>& first) override;
  bool Wanting() override { return parts_ < threads_; }
  void Give(std::function<void()> part) override;
  bool Requested() override;

  Tasks* tasks_ = nullptr;
  int threads_ = 1;
  std::atomic<int> parts_ = 0;  // that are running, or wait for a thread
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_BATCH_WORK_SHARING_H_
