#include "engine/batch/work_sharing.h"

#include <utility>

#include "engine/batch/arena.h"
#include "tbb/task_arena.h"
#include "tbb/task_group.h"

namespace ninefold {

struct ArenaSharing::Tasks {
  tbb::task_group group;
};

Question ArenaSharing::Join(Question question) {
  if (!InArena()) return question;
  question.interrupt = this;
  if (question.budget == kUnlimited) question.sharing = this;
  return question;
}

void ArenaSharing::Lead(const std::function<void()>& first) {
  threads_ = ThreadCount();
  parts_ = 1;
  // Isolated, or while this thread waited it could pick up other work that needs its solver.
  tbb::this_task_arena::isolate([&] {
    Tasks tasks;
    tasks_ = &tasks;
    tasks.group.run_and_wait([&] {
      first();
      --parts_;
    });
    tasks_ = nullptr;
  });
}

void ArenaSharing::Give(std::function<void()> part) {
  ++parts_;
  tasks_->group.run([this, part = std::move(part)] {
    part();
    --parts_;
  });
}

bool ArenaSharing::Requested() { return tbb::is_current_task_group_canceling(); }

}  // namespace ninefold
