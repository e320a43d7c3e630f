#include <algorithm>

#include "bench/measure.h"
#include "engine/core/errors.h"

namespace ninefold::bench {

absl::StatusOr<SavedRun> MeasureAgain(const Results& first, const std::vector<PuzzleSet>& corpora,
                                      const std::vector<Change>& wanted, const Progress& progress) {
  const auto is_wanted = [&](std::string Change::*key, const std::string& value) {
    return std::any_of(wanted.begin(), wanted.end(),
                       [&](const Change& change) { return change.*key == value; });
  };
  std::vector<Contender> solvers;
  for (const SolverResult& solver : first.solvers) {
    if (solvers.empty() || is_wanted(&Change::solver, solver.contender.name)) {
      solvers.push_back(solver.contender);
    }
  }
  std::vector<PuzzleSet> chosen;
  for (std::size_t i = 0; i < corpora.size(); ++i) {
    if (is_wanted(&Change::checksum, first.corpora[i].checksum)) chosen.push_back(corpora[i]);
  }
  Settings settings = Summarise(first).settings;
  settings.isa = first.settings.isa;
  settings.timeout = first.settings.timeout;
  settings.latency = settings.batches = false;
  settings.insist_on_sizes = true;

  Runner runner(Runner::Variants::kInThisProcess);
  NINEFOLD_ASSIGN_OR_RETURN(const Results again,
                            Measure(runner, solvers, chosen, settings, progress));
  if (again.stopped) return absl::CancelledError("stopped by a signal");
  for (std::size_t i = 0; i < solvers.size(); ++i) {
    const std::optional<std::string>& failure = again.solvers[i].failure;
    if (failure) {
      return absl::AbortedError(solvers[i].name +
                                " failed when it was measured again: " + *failure);
    }
  }
  return Summarise(again);
}

}  // namespace ninefold::bench
