// The threads are plain ones. The solvers run in forks of this process, and a fork of a busy oneTBB
// pool could inherit a lock that nobody will release.
#include "engine/verify/verify.h"

#include <algorithm>
#include <mutex>
#include <thread>

#include "engine/core/errors.h"
#include "engine/core/stopwatch.h"
#include "engine/harness/oracle.h"
#include "engine/verify/passes.h"

namespace ninefold::verify {
namespace {

struct DecidedBlock {
  std::vector<Case> cases;
  std::vector<RandomCase> sources;  // empty for the corpus
};

// A solver's failures in the earliest block that has any, whichever thread got there first.
struct EarliestFailures {
  std::size_t block = SIZE_MAX;
  std::vector<Failure> failures;
  std::vector<RandomCase> sources;
};

class Verification {
 public:
  Verification(const Plan& plan, const std::function<void(std::uint64_t)>& progress)
      : plan_(plan), progress_(progress), earliest_(plan.solvers.size()) {
    report_.results.resize(plan.solvers.size());
    for (Result& result : report_.results) result.series.resize(plan.series.size());
  }

  absl::StatusOr<Report> Run() {
    NINEFOLD_RETURN_IF_ERROR(CheckBlocks());
    for (std::size_t solver = 0; solver < earliest_.size(); ++solver) {
      for (Failure& seen : earliest_[solver].failures) {
        NINEFOLD_RETURN_IF_ERROR(AddFinding(solver, std::move(seen)));
      }
      Result& result = report_.results[solver];
      result.passed = result.findings.empty() && result.cases > 0 &&
                      !(plan_.strict && Unchecked(plan_, report_, solver) > 0);
    }
    return std::move(report_);
  }

 private:
  absl::Status CheckBlocks() {
    // Two copies of a program might write to the same file.
    const bool alone = std::any_of(plan_.solvers.begin(), plan_.solvers.end(),
                                   [](const Contender& solver) { return solver.IsProgram(); });
    std::vector<Runner> runners(std::min<std::size_t>(alone ? 1 : plan_.threads, blocks_.size()));
    for (Runner& runner : runners) {
      for (const Contender& solver : plan_.solvers) {
        NINEFOLD_RETURN_IF_ERROR(runner.Start(solver));
      }
    }
    std::vector<std::jthread> threads;
    threads.reserve(runners.size());
    for (Runner& runner : runners) threads.emplace_back([&] { Work(runner); });
    threads.clear();
    return error_;
  }

  void Work(Runner& runner) {
    Oracle oracle(*plan_.judge, plan_.budget);
    std::vector<double> unspent(plan_.solvers.size());  // of the allowance; later blocks get it
    while (const std::optional<std::size_t> index = TakeBlock()) {
      const DecidedBlock block = Decide(blocks_[*index], oracle);
      for (std::size_t solver = 0; solver < earliest_.size(); ++solver) {
        if (FailedBefore(solver, *index)) continue;
        Block own = blocks_[*index];
        if (own.allowance) *own.allowance += unspent[solver];
        const Stopwatch spent;
        Record(solver, *index, block,
               RunPasses(plan_, own, block.cases, plan_.solvers[solver], runner));
        if (own.allowance) unspent[solver] = std::max(*own.allowance - spent.Seconds(), 0.0);
      }
      Tally(blocks_[*index], block);
    }
  }

  DecidedBlock Decide(const Block& block, Oracle& oracle) const {
    DecidedBlock decided;
    if (block.source != Block::Source::kCorpus) {
      const bool mixed = block.source == Block::Source::kRandom;
      Random random(mixed ? plan_.seed : Mix(plan_.seed + 1) + block.series, block.number);
      decided.sources =
          MakeCases(block.first, block.size,
                    mixed ? plan_.families : std::vector{plan_.series[block.series].family},
                    shipped_, random, oracle.helper(plan_.geometry), plan_.geometry);
    }
    decided.cases.reserve(block.size);
    for (std::size_t i = 0; i < block.size; ++i) {
      decided.cases.push_back(decided.sources.empty()
                                  ? CaseAt(plan_.corpus, plan_.corpus_marks, block.first + i)
                                  : decided.sources[i].item);
      decided.cases.back().place = i;
    }
    oracle.Decide(absl::MakeSpan(decided.cases), block.limit);
    for (Case& item : decided.cases) {
      if (block.thorough && item.decided()) oracle.FindFirst(item);
    }
    return decided;
  }

  std::optional<std::size_t> TakeBlock() {
    const std::scoped_lock lock(mutex_);
    const bool any_left =
        std::any_of(earliest_.begin(), earliest_.end(),
                    [](const EarliestFailures& each) { return each.failures.empty(); });
    if (taken_ == blocks_.size() || !any_left || !error_.ok()) return std::nullopt;
    return taken_++;
  }

  bool FailedBefore(std::size_t solver, std::size_t block) {
    const std::scoped_lock lock(mutex_);
    return earliest_[solver].block < block;
  }

  void Record(std::size_t solver, std::size_t index, const DecidedBlock& block,
              absl::StatusOr<PassResult> score) {
    const std::scoped_lock lock(mutex_);
    error_.Update(score.status());
    if (!score.ok()) return;
    Result& result = report_.results[solver];
    const bool in_series = blocks_[index].source == Block::Source::kSeries;
    (in_series ? result.series[blocks_[index].series] : result.cases) += score->cases;
    result.answers += score->answers;
    if (!score->failures.empty() && index < earliest_[solver].block) {
      earliest_[solver] = {index, std::move(score->failures), block.sources};
    }
  }

  void Tally(const Block& block, const DecidedBlock& decided) {
    const std::scoped_lock lock(mutex_);
    for (const RandomCase& source : decided.sources) report_.families.insert(source.family);
    for (const Case& item : decided.cases) {
      if (item.basis == Case::Basis::kDisputed) report_.disputed.push_back(item);
      if (block.source == Block::Source::kSeries) continue;
      ++report_.cases;
      if (item.basis == Case::Basis::kJudge) ++report_.by_judge;
      if (item.basis == Case::Basis::kStandIns) ++report_.by_stand_ins;
      if (item.basis == Case::Basis::kUndecided) report_.undecided.push_back(item);
    }
    done_ += block.size;
    if (progress_) progress_(done_);
  }

  absl::Status AddFinding(std::size_t solver, Failure failure) {
    const EarliestFailures& earliest = earliest_[solver];
    const Block& block = blocks_[earliest.block];
    const std::size_t batch_size = failure.batch.size();
    NINEFOLD_ASSIGN_OR_RETURN(Shrunk shrunk,
                              Shrink(plan_, plan_.solvers[solver], std::move(failure)));
    const std::size_t place = shrunk.failure.Culprit().place;
    report_.results[solver].findings.push_back(
        {std::move(shrunk), block, batch_size, block.first + place,
         earliest.sources.empty() ? "" : earliest.sources[place].family->name});
    return absl::OkStatus();
  }

  const Plan& plan_;
  const std::function<void(std::uint64_t)>& progress_;
  const ShippedPuzzles shipped_;
  const std::vector<Block> blocks_ = BlocksOf(plan_);

  std::mutex mutex_;
  std::size_t taken_ = 0;
  std::uint64_t done_ = 0;
  std::vector<EarliestFailures> earliest_;
  Report report_;
  absl::Status error_;
};

}  // namespace

bool Report::Passed() const {
  return disputed.empty() && std::all_of(results.begin(), results.end(),
                                         [](const Result& result) { return result.passed; });
}

std::uint64_t Unchecked(const Plan& plan, const Report& report, std::size_t solver) {
  const Result& result = report.results[solver];
  std::uint64_t unchecked = report.cases - result.cases;
  for (std::size_t i = 0; i < plan.series.size(); ++i) {
    if (plan.series[i].IsFor(plan.solvers[solver])) {
      unchecked += plan.series[i].size - result.series[i];
    }
  }
  return unchecked;
}

absl::StatusOr<Report> Verify(const Plan& plan,
                              const std::function<void(std::uint64_t)>& progress) {
  return Verification(plan, progress).Run();
}

}  // namespace ninefold::verify
