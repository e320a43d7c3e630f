#include "bench/gate.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <set>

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
    if (result_.times.empty() && result_.guesses.empty()) {
      Worsen(Judgement::kFailed, "the two runs have nothing in common to compare");
    }
    constexpr const char* kWords[] = {"Passed", "Inconclusive", "Failed"};
    result_.verdict = absl::StrCat(kWords[static_cast<int>(result_.judgement)], ": ", reason_, ".");
    return std::move(result_);
  }

 private:
  template <class... Parts>
  void Note(const Parts&... parts) {
    const std::string note = absl::StrCat(parts...);
    if (noted_.insert(note).second) result_.notes.push_back(note);
  }

  void Worsen(Judgement judgement, const std::string& reason) {
    if (judgement <= result_.judgement) return;
    result_.judgement = judgement;
    reason_ = reason;
  }

  template <class... Parts>
  void NotJudged(const Parts&... why) {
    Note(why...);
    Worsen(Judgement::kInconclusive, "nothing that was judged is worse, but some was not judged");
  }

  static bool HasCorpus(const SavedRun& run, std::string Entry::*key, const Entry& like) {
    return std::any_of(run.entries.begin(), run.entries.end(),
                       [&](const Entry& entry) { return entry.*key == like.*key; });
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
    if (then.solver == "reference" || now_.Find(then.checksum, then.solver) != nullptr) return;
    if (HasCorpus(now_, &Entry::checksum, then)) {
      Note("The baseline has a time for ", then.solver, " on ", then.corpus,
           ", and this run has none.");
      Worsen(Judgement::kFailed, "a solver of the baseline is missing; was it renamed?");
    } else if (!HasCorpus(now_, &Entry::corpus, then)) {
      NotJudged("The baseline has the corpus ", then.corpus, ", which this run left out.");
    }
  }

  void CompareEntry(const Entry& now) {
    const Entry* then = then_.Find(now.checksum, now.solver);
    if (!HasCorpus(then_, &Entry::checksum, now)) {
      NotJudged("The corpora differ, so ", now.corpus, " is not judged: ",
                HasCorpus(then_, &Entry::corpus, now) ? "its puzzles have changed."
                                                      : "the baseline does not have it.");
    } else if (now.solver == "reference") {
      if (then != nullptr && gate_.time) NoteMachineSpeed(*then, now);
    } else if (then == nullptr) {
      NotJudged("The baseline has no time for ", now.solver, " on ", now.corpus, ".");
    } else {
      if (gate_.time) CompareTime(*then, now);
      if (gate_.guesses) CompareGuesses(*then, now);
      if (now.share_given_up > then->share_given_up) {
        NotJudged(now.solver, " gave up on more of ", now.corpus,
                  " than in the baseline, so it may be worse than it seems.");
      }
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
        if (const Entry* again = run.Find(now.checksum, now.solver))
          seen.push_back(again->speed_ups[i]);
      }
      std::sort(seen.begin(), seen.end());
      typical.push_back(std::sqrt(seen[(seen.size() - 1) / 2] * seen[seen.size() / 2]));
    }
    return typical;
  }

  void CompareTime(const Entry& then, const Entry& now) {
    if (then.speed_ups.empty())
      return NotJudged("The baseline has no speed-up for ", now.solver, ".");
    const Estimate growth = TimeGrowth(then.speed_ups, SpeedUps(now));
    Judgement judgement = Judgement::kPassed;
    if (growth.value > 1 + gate_.threshold && growth.low > 1) {
      judgement = Judgement::kFailed;
      Worsen(judgement, "a solver is slower by more than both " + threshold_ + " and the noise");
    } else if (growth.high > 1 + gate_.threshold) {
      judgement = Judgement::kInconclusive;
      Worsen(judgement,
             "the noise could hide a slowdown of " + threshold_ + "; give both runs more --time");
    }
    result_.times.push_back({now.corpus, now.checksum, now.solver, growth, judgement});
  }

  void CompareGuesses(const Entry& then, const Entry& now) {
    if (!then.guesses_per_puzzle || !now.guesses_per_puzzle) {
      return NotJudged(now.solver, " does not count its guesses in both runs.");
    }
    const double before = *then.guesses_per_puzzle;
    const double growth = *now.guesses_per_puzzle == before ? 1 : *now.guesses_per_puzzle / before;
    const Judgement judgement =
        growth > 1 + gate_.threshold ? Judgement::kFailed : Judgement::kPassed;
    Worsen(judgement, "a solver's guesses grew by more than " + threshold_);
    result_.guesses.push_back(
        {now.corpus, now.checksum, now.solver, {growth, growth, growth}, judgement});
  }

  const SavedRun& then_;
  const SavedRun& now_;
  absl::Span<const SavedRun> runs_;
  const Gate& gate_;
  std::string threshold_ = absl::StrFormat("%g%%", 100 * gate_.threshold);
  std::string reason_ = absl::StrCat(
      "no solver ", gate_.time ? "is slower" : "", gate_.time&& gate_.guesses ? ", or " : "",
      gate_.guesses ? "guesses more," : "", " by more than ", threshold_);
  Comparison result_;
  std::set<std::string> noted_;
};

}  // namespace

absl::Status CheckComparable(const SavedRun& baseline, const Settings& settings, const Gate& gate) {
  const Settings& then = baseline.settings;
  const std::pair<bool, std::string> obstacles[] = {
      {baseline.stopped, "the baseline's run was stopped before its end"},
      {then.any != settings.any,
       "one run proves uniqueness and the other stops at any solution, so they cannot be "
       "compared; give the --any and --claims that the baseline had"},
      {then.as_given != settings.as_given, "the baseline had transforms; leave out --as-given"},
      {then.budget != settings.budget, "the baseline had another budget; leave out --budget"},
      {gate.time && !(then.reference && settings.reference),
       "times are judged as shares of reference's, so both runs need it; --gate guesses does not"},
      {gate.time && std::min(then.repetitions, settings.repetitions) < kFewestRankedPairs,
       absl::StrCat("a comparison needs at least ", kFewestRankedPairs,
                    " repetitions in both runs")},
      {gate.guesses && (then.seed != settings.seed || then.sample != settings.sample ||
                        then.repetitions != settings.repetitions),
       "guesses are compared on the same grids; leave out --seed, --sample and --repetitions"}};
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
    std::copy_if(comparison.times.begin(), comparison.times.end(), std::back_inserter(open),
                 [](const Change& time) { return time.judgement == Judgement::kInconclusive; });
    if (open.empty() || comparison.judgement == Judgement::kFailed || runs.size() == kMostRuns) {
      return comparison;
    }
    absl::StatusOr<SavedRun> again = remeasure(open);
    if (!again.ok()) {
      comparison.judgement = Judgement::kFailed;
      comparison.verdict = absl::StrCat("Failed: ", again.status().message(), ".");
      return comparison;
    }
    runs.push_back(*std::move(again));
  }
}

}  // namespace ninefold::bench
