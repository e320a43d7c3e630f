#include "bench/baseline.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/core/numbers.h"

namespace ninefold::bench {
namespace {

using Entry = SavedRun::Entry;

class Comparer {
 public:
  Comparer(const SavedRun& baseline, absl::Span<const SavedRun> runs, const Gate& gate)
      : then_(baseline), now_(runs.front()), runs_(runs), gate_(gate) {}

  Comparison Run() && {
    NoteDifferences();
    for (const Entry& then : then_.entries) NoteIfGone(then);
    for (const Entry& now : now_.entries) CompareEntry(now);
    if (!any_in_common_) result_.Fail("the two runs have no solver and corpus in common");
    return std::move(result_);
  }

 private:
  template <class... Parts>
  void Note(const Parts&... parts) {
    result_.Note(absl::StrCat(parts...));
  }

  bool IsJudged(const Entry& entry) const {
    return entry.solver != "reference" && entry.solver != gate_.bystander;
  }

  void Judge(Metric metric, const Entry& now, const Estimate& growth) {
    result_.Judge({metric, now.corpus, now.checksum, now.solver, growth});
  }

  void LeaveOpen(const Entry& entry, const std::string& reason) {
    result_.LeaveOpen(entry.solver, entry.corpus, reason);
  }

  void NoteDifferences() {
    const auto note = [&](const char* what, const auto& then, const auto& now) {
      if (then == now) return;
      Note(what, " differ, which can move a ratio: the baseline had ", then, ", and this run has ",
           now, ".");
    };
    note("The CPUs", then_.cpu, now_.cpu);
    note("The instruction sets", then_.isa, now_.isa);
    note("The compilers that built Ninefold", then_.compiler, now_.compiler);
    note("The seeds", then_.settings.seed, now_.settings.seed);
    note("The sample limits", then_.settings.sample, now_.settings.sample);
    note("The repetitions", then_.settings.repetitions, now_.settings.repetitions);
    if (runs_.size() > 1) {
      Note("What was too noisy to judge was measured again, in ",
           Counted(runs_.size() - 1, "further run"), ".");
    }
  }

  void NoteIfGone(const Entry& then) {
    if (!IsJudged(then) || now_.Find(then.checksum, then.solver) != nullptr) return;
    if (now_.failures.contains(then.solver)) {
      result_.Fail(absl::StrCat(then.solver, " failed, and so has no time on ", then.corpus));
    } else if (now_.Has(&Entry::checksum, then.checksum)) {
      result_.Fail(absl::StrCat("the baseline has a time for ", then.solver, " on ", then.corpus,
                                ", and this run has none. It may have been renamed"));
    } else if (!now_.Has(&Entry::corpus, then.corpus)) {
      LeaveOpen(then, "this run left that corpus out");
    }
  }

  void CompareEntry(const Entry& now) {
    const Entry* then = then_.Find(now.checksum, now.solver);
    if (now.solver == "reference" && then != nullptr && gate_.Judges(Metric::kTime)) {
      NoteMachineSpeed(*then, now);
    }
    if (!IsJudged(now)) return;
    if (!then_.Has(&Entry::checksum, now.checksum)) {
      return LeaveOpen(now, then_.Has(&Entry::corpus, now.corpus)
                                ? "the puzzles of that corpus have changed"
                                : "the baseline does not have that corpus");
    }
    if (then == nullptr) return LeaveOpen(now, "the baseline has no time for it");
    any_in_common_ = true;
    if (gate_.Judges(Metric::kTime)) CompareTime(*then, now);
    if (gate_.Judges(Metric::kGuesses)) CompareGuesses(*then, now);
    if (gate_.Judges(Metric::kInstructions)) CompareInstructions(*then, now);
    if (now.share_given_up > then->share_given_up) {
      LeaveOpen(now, "it gave up on more puzzles than in the baseline");
    }
  }

  // Most often a neighbour on a shared host, which slows some code more than other code.
  void NoteMachineSpeed(const Entry& then, const Entry& now) {
    const double change = then.puzzles_per_second.value / now.puzzles_per_second.value - 1;
    if (std::abs(change) < 0.1) return;
    Note("The machine's speed differs, which can move a ratio: reference's own time on ",
         now.corpus, absl::StrFormat(" changed by %+.0f%%.", 100 * change));
  }

  // For each repetition, the median over the runs.
  std::vector<double> SpeedUps(const Entry& now) const {
    std::vector<double> typical;
    for (std::size_t i = 0; i < now.speed_ups.size(); ++i) {
      std::vector<double> seen;
      for (const SavedRun& run : runs_) {
        if (const Entry* again = run.Find(now.checksum, now.solver)) {
          seen.push_back(again->speed_ups[i]);
        }
      }
      std::sort(seen.begin(), seen.end());
      typical.push_back(std::sqrt(seen[(seen.size() - 1) / 2] * seen[seen.size() / 2]));
    }
    return typical;
  }

  void CompareTime(const Entry& then, const Entry& now) {
    if (then.speed_ups.empty()) return LeaveOpen(now, "the baseline has no speed-up for it");
    Judge(Metric::kTime, now, TimeGrowth(then.speed_ups, SpeedUps(now)));
  }

  void CompareGuesses(const Entry& then, const Entry& now) {
    if (!then.guesses_per_puzzle || !now.guesses_per_puzzle) {
      return LeaveOpen(now, "it does not report its guesses in both runs");
    }
    Judge(Metric::kGuesses, now, ExactGrowth(*then.guesses_per_puzzle, *now.guesses_per_puzzle));
  }

  void CompareInstructions(const Entry& then, const Entry& now) {
    if (!now.instructions_per_puzzle) return LeaveOpen(now, now.why_not_counted);
    if (!then.instructions_per_puzzle) return LeaveOpen(now, "the baseline has no count for it");
    Judge(Metric::kInstructions, now,
          ExactGrowth(*then.instructions_per_puzzle, *now.instructions_per_puzzle));
  }

  const SavedRun& then_;
  const SavedRun& now_;
  absl::Span<const SavedRun> runs_;
  const Gate& gate_;
  Comparison result_{gate_};
  bool any_in_common_ = false;
};

}  // namespace

absl::Status CheckComparable(const SavedRun& baseline, const Settings& settings, const Gate& gate) {
  const Settings& then = baseline.settings;
  const bool time = gate.Judges(Metric::kTime);
  const bool instructions = gate.Judges(Metric::kInstructions);
  const std::pair<bool, std::string> obstacles[] = {
      {baseline.stopped, "the baseline's run was stopped before its end"},
      {then.any != settings.any,
       "one run proves uniqueness and the other stops at any solution, so they cannot be "
       "compared; give the --any and --claims that the baseline had"},
      {then.as_given != settings.as_given, "the baseline had transforms; leave out --as-given"},
      {then.budget != settings.budget, "the baseline had another budget; leave out --budget"},
      {time && !(then.reference && settings.reference),
       "times are judged as shares of reference's, so both runs need it; --gate instructions does "
       "not"},
      {time && std::min(then.repetitions, settings.repetitions) < kFewestRankedPairs,
       absl::StrCat("a comparison needs at least ", kFewestRankedPairs,
                    " repetitions in both runs")},
      {instructions && !then.counter,
       "the baseline has no count of instructions; save it again with --gate instructions --json "
       "FILE"},
      {(instructions || gate.Judges(Metric::kGuesses)) &&
           (then.seed != settings.seed || then.sample != settings.sample ||
            then.repetitions != settings.repetitions),
       "counts are compared on the same grids; leave out --seed, --sample and --repetitions"}};
  for (const auto& [applies, message] : obstacles) {
    if (applies) return absl::InvalidArgumentError(message);
  }
  return absl::OkStatus();
}

Estimate TimeGrowth(absl::Span<const double> speed_ups_then,
                    absl::Span<const double> speed_ups_now) {
  const std::size_t pairs = std::min(speed_ups_then.size(), speed_ups_now.size());
  return TypicalRatio(speed_ups_then.first(pairs), speed_ups_now.first(pairs));
}

Comparison Compare(const SavedRun& baseline, absl::Span<const SavedRun> runs, const Gate& gate) {
  return Comparer(baseline, runs, gate).Run();
}

Comparison CompareUntilSure(const SavedRun& baseline, SavedRun run, const Gate& gate,
                            const Remeasure& remeasure) {
  constexpr std::size_t kMostRuns = 5;
  for (std::vector<SavedRun> runs = {std::move(run)};;) {
    Comparison comparison = Compare(baseline, runs, gate);
    std::vector<Change> open;
    bool surely_failed = false;
    for (const Change& change : comparison.changes()) {
      if (change.growth.Holds(1 + gate.threshold)) open.push_back(change);
      surely_failed |= change.growth.low > 1 + gate.threshold;
    }
    if (open.empty() || surely_failed || runs.size() == kMostRuns) return comparison;
    absl::StatusOr<SavedRun> again = remeasure(open);
    if (!again.ok()) {
      comparison.Fail(absl::StrCat(again.status().message()));
      return comparison;
    }
    runs.push_back(*std::move(again));
  }
}

}  // namespace ninefold::bench
