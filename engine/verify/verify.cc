// The threads are plain ones. The solvers run in forks of this process, and a fork of a busy oneTBB
// pool could inherit a lock that nobody will release.
#include "engine/verify/verify.h"

#include <algorithm>
#include <mutex>
#include <thread>

#include "engine/core/errors.h"
#include "engine/verify/passes.h"

namespace ninefold::verify {
namespace {

struct DecidedBlock {
  std::vector<Case> cases;
  std::vector<RandomCase> sources;  // empty for the corpus
};

// A subject's failures in the earliest block that has any, whichever thread got there first.
struct Downfall {
  std::size_t block = SIZE_MAX;
  std::vector<Failure> failures;
  std::vector<RandomCase> sources;
};

class Verification {
 public:
  Verification(const Plan& plan, const std::function<void(std::uint64_t)>& progress)
      : plan_(plan), progress_(progress), downfalls_(plan.subjects.size()) {
    report_.results.resize(plan.subjects.size());
  }

  absl::StatusOr<Report> Run() {
    NINEFOLD_RETURN_IF_ERROR(CheckBlocks());
    for (std::size_t subject = 0; subject < downfalls_.size(); ++subject) {
      for (Failure& seen : downfalls_[subject].failures) {
        NINEFOLD_RETURN_IF_ERROR(AddFinding(subject, std::move(seen)));
      }
    }
    return std::move(report_);
  }

 private:
  absl::Status CheckBlocks() {
    // Two copies of a program might write to the same file.
    const bool alone = std::any_of(plan_.subjects.begin(), plan_.subjects.end(),
                                   [](const Subject& subject) { return subject.IsProgram(); });
    std::vector<Examiner> examiners(
        std::min<std::size_t>(alone ? 1 : plan_.threads, blocks_.size()));
    for (Examiner& examiner : examiners) {
      for (const Subject& subject : plan_.subjects) {
        NINEFOLD_RETURN_IF_ERROR(examiner.Prepare(subject));
      }
    }
    std::vector<std::jthread> threads;
    threads.reserve(examiners.size());
    for (Examiner& examiner : examiners) threads.emplace_back([&] { Work(examiner); });
    threads.clear();
    return error_;
  }

  void Work(Examiner& examiner) {
    Judge judge(*plan_.judge, plan_.budget);
    while (const std::optional<std::size_t> index = TakeBlock()) {
      const DecidedBlock block = Decide(blocks_[*index], judge);
      for (std::size_t subject = 0; subject < downfalls_.size(); ++subject) {
        if (FellBefore(subject, *index)) continue;
        Record(subject, *index, block,
               RunPasses(plan_, blocks_[*index], block.cases, plan_.subjects[subject], examiner));
      }
      Tally(block.cases);
    }
  }

  DecidedBlock Decide(const Block& block, Judge& judge) const {
    DecidedBlock decided;
    if (!block.from_corpus) {
      Random random(plan_.seed, block.number);
      decided.sources = MakeCases(block.size, plan_.families, rarities_, random, judge.helper());
    }
    decided.cases.reserve(block.size);
    for (std::size_t i = 0; i < block.size; ++i) {
      const Grid& puzzle =
          block.from_corpus ? plan_.corpus[block.first + i] : decided.sources[i].puzzle;
      decided.cases.push_back({.puzzle = puzzle, .place = i});
    }
    judge.Decide(absl::MakeSpan(decided.cases), block.limit);
    for (Case& item : decided.cases) {
      if (block.thorough && item.decided()) judge.FindFirst(item);
    }
    return decided;
  }

  std::optional<std::size_t> TakeBlock() {
    const std::scoped_lock lock(mutex_);
    const bool any_left = std::any_of(downfalls_.begin(), downfalls_.end(),
                                      [](const Downfall& fall) { return fall.failures.empty(); });
    if (taken_ == blocks_.size() || !any_left || !error_.ok()) return std::nullopt;
    return taken_++;
  }

  bool FellBefore(std::size_t subject, std::size_t block) {
    const std::scoped_lock lock(mutex_);
    return downfalls_[subject].block < block;
  }

  void Record(std::size_t subject, std::size_t index, const DecidedBlock& block,
              absl::StatusOr<Score> score) {
    const std::scoped_lock lock(mutex_);
    error_.Update(score.status());
    if (!score.ok()) return;
    report_.results[subject].cases += score->cases;
    report_.results[subject].answers += score->answers;
    if (!score->failures.empty() && index < downfalls_[subject].block) {
      downfalls_[subject] = {index, std::move(score->failures), block.sources};
    }
  }

  void Tally(absl::Span<const Case> cases) {
    const std::scoped_lock lock(mutex_);
    report_.cases += cases.size();
    for (const Case& item : cases) {
      if (item.basis == Case::Basis::kJudge) ++report_.by_judge;
      if (item.basis == Case::Basis::kStandIns) ++report_.by_stand_ins;
      if (item.basis == Case::Basis::kUndecided) report_.undecided.push_back(item.puzzle);
      if (item.basis == Case::Basis::kDisputed) report_.disputed.push_back(item.puzzle);
    }
    if (progress_) progress_(report_.cases);
  }

  absl::Status AddFinding(std::size_t subject, Failure failure) {
    const Downfall& downfall = downfalls_[subject];
    const Block& block = blocks_[downfall.block];
    const std::size_t batch_size = failure.batch.size();
    NINEFOLD_ASSIGN_OR_RETURN(Shrunk shrunk,
                              Shrink(plan_, plan_.subjects[subject], std::move(failure)));
    const std::size_t place = shrunk.failure.Culprit().place;
    report_.results[subject].findings.push_back(
        {std::move(shrunk), block, batch_size, block.first + place,
         block.from_corpus ? "" : downfall.sources[place].family->name});
    return absl::OkStatus();
  }

  const Plan& plan_;
  const std::function<void(std::uint64_t)>& progress_;
  const Rarities rarities_;
  const std::vector<Block> blocks_ = BlocksOf(plan_);

  std::mutex mutex_;
  std::size_t taken_ = 0;
  std::vector<Downfall> downfalls_;
  Report report_;
  absl::Status error_;
};

}  // namespace

bool Report::Passed() const {
  return disputed.empty() && std::all_of(results.begin(), results.end(),
                                         [](const Result& result) { return result.Passed(); });
}

absl::StatusOr<Report> Verify(const Plan& plan,
                              const std::function<void(std::uint64_t)>& progress) {
  return Verification(plan, progress).Run();
}

}  // namespace ninefold::verify
