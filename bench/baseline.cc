#include "bench/baseline.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"

namespace ninefold::bench {
namespace {

template <class Matches>
const Baseline::Entry* FindEntry(const Baseline& baseline, Matches matches) {
  const auto found = std::find_if(baseline.entries.begin(), baseline.entries.end(), matches);
  return found == baseline.entries.end() ? nullptr : &*found;
}

void NoteDifferences(const Baseline& baseline, const Results& results, Comparison& comparison) {
  const auto note = [&](const char* what, const std::string& then, const std::string& now) {
    if (then == now) return;
    comparison.notes.push_back(absl::StrFormat(
        "The %s differ, which can move a ratio: the baseline had %s, and this run has %s.", what,
        then, now));
  };
  const Settings& then = baseline.settings;
  const Settings& now = results.settings;
  note("CPUs", baseline.cpu, results.machine.cpu);
  note("instruction sets", baseline.isa, std::string(IsaName(now.isa)));
  note("compilers", baseline.compiler, results.machine.compiler);
  note("seeds", absl::StrCat(then.seed), absl::StrCat(now.seed));
  note("sample limits", absl::StrCat(then.sample), absl::StrCat(now.sample));
  note("repetitions", absl::StrCat(then.repetitions), absl::StrCat(now.repetitions));
}

// Most often a neighbour on a shared host, which slows some code more than other code.
void NoteMachineSpeed(const Baseline::Entry& reference, const CorpusResult& corpus,
                      Comparison& comparison) {
  const double rate = corpus.series.at(corpus.plans.at(0).throughput).PuzzlesPerSecond().value;
  const double change = reference.puzzles_per_second / rate - 1;
  if (std::abs(change) < 0.1) return;
  comparison.notes.push_back(absl::StrFormat(
      "The machine's speed differs, which can move a ratio: reference's own time on %s changed by "
      "%+.0f%%.",
      corpus.name, 100 * change));
}

// Repetitions with the same number ran the same grids, so pairing them leaves only timing noise.
Estimate TimeRatio(absl::Span<const double> speed_ups_then,
                   absl::Span<const double> speed_ups_now) {
  const std::size_t pairs = std::min(speed_ups_then.size(), speed_ups_now.size());
  return TypicalRatio(speed_ups_then.first(pairs), speed_ups_now.first(pairs));
}

void CompareCorpus(const Baseline& baseline, const Results& results, const CorpusResult& corpus,
                   double threshold, Comparison& comparison) {
  if (!FindEntry(baseline, [&](const auto& entry) { return entry.checksum == corpus.checksum; })) {
    const Baseline::Entry* namesake =
        FindEntry(baseline, [&](const auto& entry) { return entry.corpus == corpus.name; });
    comparison.notes.push_back(absl::StrFormat(
        "The corpora differ, so %s is not judged: %s.", corpus.name,
        namesake
            ? absl::StrCat("its checksum was ", namesake->checksum, " and is now ", corpus.checksum)
            : "the baseline does not have it"));
    return;
  }
  for (const auto& [solver, plan] : corpus.plans) {
    const std::string& name = results.solvers[solver].name;
    const Baseline::Entry* then = FindEntry(baseline, [&](const auto& entry) {
      return entry.checksum == corpus.checksum && entry.solver == name;
    });
    if (then == nullptr) {
      comparison.notes.push_back(
          absl::StrFormat("The baseline has no time for %s on %s.", name, corpus.name));
      continue;
    }
    if (solver == 0) {
      NoteMachineSpeed(*then, corpus, comparison);
      continue;
    }
    const Estimate time =
        TimeRatio(then->speed_ups, corpus.SpeedUpInEachRepetition(plan.against_reference));
    comparison.changes.push_back(
        {corpus.name, name, time, time.value > 1 + threshold && time.low > 1});
  }
}

}  // namespace

bool Comparison::Passed() const {
  return !changes.empty() && std::none_of(changes.begin(), changes.end(),
                                          [](const Change& change) { return change.regressed; });
}

absl::Status CheckComparable(const Baseline& baseline, const Settings& settings) {
  if (baseline.settings.any != settings.any) {
    return absl::InvalidArgumentError(
        "one run proves uniqueness and the other stops at any solution, so they cannot be "
        "compared; give the --any and --claims that the baseline had");
  }
  if (baseline.settings.budget != settings.budget) {
    return absl::InvalidArgumentError("the baseline had another budget; leave out --budget");
  }
  if (std::min(baseline.settings.repetitions, settings.repetitions) < kFewestRankedPairs) {
    return absl::InvalidArgumentError(absl::StrCat(
        "a comparison needs at least ", kFewestRankedPairs, " repetitions in both runs"));
  }
  return absl::OkStatus();
}

Comparison Compare(const Baseline& baseline, const Results& results, double threshold) {
  Comparison comparison;
  NoteDifferences(baseline, results, comparison);
  for (const CorpusResult& corpus : results.corpora) {
    CompareCorpus(baseline, results, corpus, threshold, comparison);
  }
  if (comparison.changes.empty()) {
    comparison.notes.emplace_back("Failed: the two runs have nothing in common to compare.");
  } else {
    comparison.notes.push_back(
        absl::StrFormat("%s solver is slower by more than both %g%% and the noise.",
                        comparison.Passed() ? "Passed: no" : "Failed: a", 100 * threshold));
  }
  return comparison;
}

}  // namespace ninefold::bench
