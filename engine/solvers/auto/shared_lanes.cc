#include "engine/solvers/auto/shared_lanes.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <vector>

namespace ninefold {
namespace {

// The sums over all the parts of a job.
struct Ledger {
  struct Total {
    std::uint64_t solutions = 0;
    bool gave_up = false;
  };

  const Question& question;
  std::size_t lanes;
  // While a part waits for a thread, none is idle, whatever the crew says.
  std::atomic<bool> part_waiting = false;
  std::mutex mutex = {};
  std::vector<Total> totals = {};  // as in LaneKernel::SplitAnswers; empty until the first split
  std::uint64_t guesses = 0;
};

// One thread's lanes. Each time that they ask whether to go on, it adds what they have found to the
// ledger and tells them the totals, so that all stop at the limit.
class CountPart final : public Interrupt {
 public:
  CountPart(Ledger& ledger, LaneKernel* kernel) : ledger_(ledger), kernel_(kernel) {}

  bool Requested() override {
    const Question& question = ledger_.question;
    if (question.IsInterrupted()) return true;
    if (question.crew->Wanting() && kernel_->CanSplit() && !ledger_.part_waiting.exchange(true)) {
      Split();
    } else {
      Report(0);
    }
    return false;
  }

  void Report(std::uint64_t guesses) {
    const std::uint64_t limit = ledger_.question.limit;
    const std::lock_guard lock(ledger_.mutex);
    ledger_.guesses += guesses;
    for (std::size_t i = 0; i < told_.size(); ++i) {
      Answer* const answer = kernel_->SplitAnswers()[i];
      if (answer == nullptr) continue;
      Ledger::Total& total = ledger_.totals[i];
      total.solutions += std::min(answer->solutions - told_[i], limit - total.solutions);
      total.gave_up = (total.gave_up || answer->gave_up) && total.solutions < limit;
      answer->solutions = told_[i] = total.solutions;
      answer->gave_up = total.gave_up;
    }
  }

 private:
  void Split() {
    if (told_.empty()) {
      told_.resize(ledger_.lanes);
      ledger_.totals.resize(ledger_.lanes);
    }
    const auto part = std::make_shared<CountPart>(ledger_, nullptr);
    const std::shared_ptr<LaneKernel> kernel(kernel_->Split(part.get()));
    part->kernel_ = kernel.get();
    part->told_.resize(ledger_.lanes);
    Report(0);
    ledger_.question.crew->Give([part, kernel] {
      part->ledger_.part_waiting = false;
      part->Report(0);
      part->Report(kernel->Resume().guesses);
    });
  }

  Ledger& ledger_;
  LaneKernel* kernel_;
  std::vector<std::uint64_t> told_;  // the totals that the kernel's answers were last set to
};

class SharedLanes final : public Kernel {
 public:
  SharedLanes(LaneKernel* kernel, int lanes) : kernel_(kernel), lanes_(lanes) {}

  KernelResult Run(const KernelJob& job) override {
    const Question& question = job.question;
    if (question.crew == nullptr || question.wants_solution || question.list != nullptr) {
      return kernel_->Run(job);
    }
    Ledger ledger = {question, lanes_};
    CountPart first(ledger, kernel_.get());
    KernelJob own = job;
    own.question.interrupt = &first;
    own.given_up = nullptr;  // any part may give up
    question.crew->Lead([&] { first.Report(kernel_->Run(own).guesses); });
    first.Report(0);  // for what the others have found since

    KernelResult result = {.guesses = ledger.guesses};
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
