// oneTBB's own workers outlive the work and take locks as they wind down, so the child of a fork
// can hang. They also abort the process if one cannot start. Here every place in the arena is
// reserved for a thread of ours, and oneTBB starts none.
#include "engine/batch/arena.h"

#include <algorithm>
#include <chrono>
#include <exception>
#include <future>
#include <thread>
#include <utility>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "engine/batch/cpu_quota.h"
#include "tbb/info.h"
#include "tbb/task_arena.h"
#include "tbb/task_group.h"

namespace ninefold {
namespace {

thread_local bool in_arena = false;

void Enter(tbb::task_arena& arena, const std::function<void()>& work) {
  const absl::Cleanup leave = [was = std::exchange(in_arena, true)] { in_arena = was; };
  arena.execute(work);
}

// Threads that take an arena's tasks for as long as this lives.
class Helpers {
 public:
  Helpers(tbb::task_arena& arena, int count) : arena_(arena) {
    if (count > 0) Start(first_, [this, count] { Recruit(count - 1); });
  }

  ~Helpers() {
    unfinished_ = {};
    dismiss_.set_value();
  }

 private:
  template <class Body>
  static bool Start(std::jthread& thread, Body body) {
    return Attempt([&] { thread = std::jthread([body] { Attempt(body); }); });
  }

  // A helper that lacks a thread or memory stays away. A task's exception goes to its own group.
  template <class Step>
  static bool Attempt(Step step) {
    try {
      step();
      return true;
    } catch (const std::exception&) {
      return false;
    }
  }

  // Work that is over at once is not worth a thread for each core.
  void Recruit(int others) {
    if (dismissed_.wait_for(std::chrono::microseconds(50)) == std::future_status::ready) return;
    std::vector<std::jthread> threads(others);
    for (std::jthread& thread : threads) {
      if (dismissed_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) break;
      if (!Start(thread, [this] { Help(); })) break;
    }
    Help();
  }

  void Help() {
    Enter(arena_, [this] { duty_.wait(); });
  }

  tbb::task_arena& arena_;
  tbb::task_group duty_;
  tbb::task_handle unfinished_ = duty_.defer([] {});
  std::promise<void> dismiss_;
  std::future<void> dismissed_ = dismiss_.get_future();
  std::jthread first_;
};

}  // namespace

void WithThreads(int threads, const std::function<void()>& work) {
  if (threads == 0) threads = CoreCount();
  tbb::task_arena arena(threads, /*reserved_for_masters=*/threads);
  arena.initialize();
  const Helpers helpers(arena, threads - 1);
  Enter(arena, work);
}

int CoreCount() {
  static const std::optional<int> quota = CpuQuota();
  const int cores = tbb::info::default_concurrency();
  return std::min(cores, quota.value_or(cores));
}

bool InArena() { return in_arena; }

int ThreadCount() { return tbb::this_task_arena::max_concurrency(); }

}  // namespace ninefold
