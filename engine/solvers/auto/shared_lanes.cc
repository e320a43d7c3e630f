#include "engine/solvers/auto/shared_lanes.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <vector>

namespace ninefold {
namespace {

// The sums over all the parts of a job.
struct SharedTotals {
  struct Total {
    std::uint64_t solutions = 0;
    bool gave_up = false;
  };

  const Question& question;
  std::size_t lanes;
  // While a part waits for a thread, none is idle, whatever WorkSharing says.
  std::atomic<bool> part_waiting = false;
  std::mutex mutex = {};
  std::vector<Total> totals = {};  // as in LaneKernel::SplitAnswers; empty until the first split
  std::uint64_t guesses = 0;
};

// One thread's lanes. Each time that they ask whether to go on, it adds what they have found to the
// shared totals and tells them the totals, so that all stop at the limit.
class CountPart final : public Interrupt {
 public:
  CountPart(SharedTotals& shared, LaneKernel* kernel) : shared_(shared), kernel_(kernel) {}

  bool Requested() override {
    const Question& question = shared_.question;
    if (question.IsInterrupted()) return true;
    if (question.sharing->Wanting() && kernel_->CanSplit() &&
        !shared_.part_waiting.exchange(true)) {
      Split();
    } else {
      Report(0);
    }
    return false;
  }

  void Report(std::uint64_t guesses) {
    const std::uint64_t limit = shared_.question.limit;
    const std::lock_guard lock(shared_.mutex);
    shared_.guesses += guesses;
    for (std::size_t i = 0; i < told_.size(); ++i) {
      Answer* const answer = kernel_->SplitAnswers()[i];
      if (answer == nullptr) continue;
      SharedTotals::Total& total = shared_.totals[i];
      total.solutions += std::min(answer->solutions - told_[i], limit - total.solutions);
      total.gave_up = (total.gave_up || answer->gave_up) && total.solutions < limit;
      answer->solutions = told_[i] = total.solutions;
      answer->gave_up = total.gave_up;
    }
  }

 private:
  void Split() {
    if (told_.empty()) {
      told_.resize(shared_.lanes);
      shared_.totals.resize(shared_.lanes);
    }
    const auto part = std::make_shared<CountPart>(shared_, nullptr);
    const std::shared_ptr<LaneKernel> kernel(kernel_->Split(part.get()));
    part->kernel_ = kernel.get();
    part->told_.resize(shared_.lanes);
    Report(0);
    shared_.question.sharing->Give([part, kernel] {
      part->shared_.part_waiting = false;
      part->Report(0);
      part->Report(kernel->Resume().guesses);
    });
  }

  SharedTotals& shared_;
  LaneKernel* kernel_;
  std::vector<std::uint64_t> told_;  // the totals that the kernel's answers were last set to
};

class SharedLanes final : public Kernel {
 public:
  SharedLanes(LaneKernel* kernel, int lanes) : kernel_(kernel), lanes_(lanes) {}

  KernelResult Run(const KernelJob& job) override {
    const Question& question = job.question;
    if (question.sharing == nullptr || question.wants_solution || question.list != nullptr) {
      return kernel_->Run(job);
    }
    SharedTotals shared = {question, lanes_};
    CountPart first(shared, kernel_.get());
    KernelJob own = job;
    own.question.interrupt = &first;
    own.given_up = nullptr;  // any part may give up
    question.sharing->Lead([&] { first.Report(kernel_->Run(own).guesses); });
    first.Report(0);  // for what the others have found since

    KernelResult result = {.guesses = shared.guesses};
    for (std::size_t i = 0; i < job.size; ++i) {
      if (!job.answers[job.PuzzleAt(i)].gave_up) continue;
      if (job.given_up != nullptr) job.given_up[result.given_up] = job.PuzzleAt(i);
      ++result.given_up;
    }
    return result;
  }

 private:
  std::unique_ptr<LaneKernel> kernel_;
  std::size_t lanes_;
};

}  // namespace

std::unique_ptr<Kernel> MakeSharedLanes(const KernelBuild& build, Geometry geometry) {
  LaneKernel* const kernel = build.new_sliced(geometry.box_rows, geometry.box_columns);
  return kernel != nullptr ? std::make_unique<SharedLanes>(kernel, build.lanes) : nullptr;
}

}  // namespace ninefold
