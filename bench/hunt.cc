#include "bench/hunt.h"

#include <algorithm>
#include <set>
#include <utility>

#include "bench/core_pin.h"
#include "engine/core/stopwatch.h"
#include "engine/generate/hardness.h"

namespace ninefold::bench {
namespace {

// The shares of the time by which the survey and the climbs end.
constexpr double kSurveyEnd = 0.08;
constexpr double kClimbsEnd = 0.9;

struct Measured {
  Generated grids;
  TypicalCost cost;
};

class Hunter {
 public:
  Hunter(Runner& runner, const Contender& solver, const HuntGoal& goal, const Settings& settings,
         const Progress& progress)
      : goal_(goal),
        progress_(progress),
        probe_(runner, solver, settings),
        random_(settings.seed),
        finder_(BestIsa()),
        // A program's call holds many transforms, and as given there is only noise to even out.
        glance_(solver.IsProgram() || settings.as_given ? 1 : 4) {}

  absl::StatusOr<HuntResult> Run(const std::vector<Case>& starts) && {
    std::vector<Measured> ranked = Survey(starts);
    if (goal_.by_guesses && !ranked.empty() && Height(ranked.front().cost) == 0) {
      return absl::InvalidArgumentError(
          "the solver reports no guess on any start puzzle, so use --by time");
    }
    const std::size_t climbs = goal_.count + goal_.count / 2;
    std::vector<Measured> peaks;
    for (std::size_t i = 0; i < climbs && !ranked.empty() && Before(kClimbsEnd); ++i) {
      const double end = Share() + (kClimbsEnd - Share()) / (climbs - i);
      peaks.push_back(ClimbFrom(ranked[i % ranked.size()], end));
    }
    // A slow solver leaves time for few climbs.
    for (std::size_t i = peaks.size(); i < std::min(climbs, ranked.size()); ++i) {
      peaks.push_back(ranked[i]);
    }
    Confirm(peaks);
    if (!probe_.status().ok() && !absl::IsCancelled(probe_.status())) return probe_.status();
    std::set<Grid> taken;
    for (const Measured& peak : peaks) {
      if (taken.size() < goal_.count && taken.insert(peak.grids.puzzle).second) {
        result_.found.push_back(peak.cost);
      }
    }
    result_.fault = probe_.fault();
    return std::move(result_);
  }

 private:
  double Share() const { return stopwatch_.Seconds() / goal_.seconds; }
  bool Before(double share) const {
    return Share() < share && probe_.status().ok() && !probe_.fault();
  }

  std::int64_t Height(const TypicalCost& cost) const {
    if (cost.timed_out) return INT64_MAX / 8;
    return goal_.by_guesses ? 1e3 * cost.guesses : 1e10 * cost.seconds;
  }

  void Rank(std::vector<Measured>& all) const {
    std::sort(all.begin(), all.end(), [&](const Measured& a, const Measured& b) {
      return Height(a.cost) > Height(b.cost);
    });
  }

  std::optional<TypicalCost> Measure(const Generated& grids, std::size_t calls) {
    if (progress_) progress_(result_.tried, Share());
    return probe_.Measure(
        {grids.puzzle, grids.solution, true, Case::Basis::kJudge, {.solutions = 1}}, calls);
  }

  std::vector<Measured> Survey(const std::vector<Case>& starts) {
    std::vector<Measured> ranked;
    std::vector<double> seconds;
    std::vector<double> guesses;
    for (const Case& item : starts) {
      if (ranked.size() >= goal_.count && !Before(kSurveyEnd)) break;
      const Generated grids = {item.puzzle.classic(), item.solution.classic(), Status::kUnique};
      const std::optional<TypicalCost> cost = Measure(grids, glance_);
      if (!cost) break;
      ranked.push_back({grids, *cost});
      seconds.push_back(cost->seconds);
      guesses.push_back(cost->guesses);
      if (!Before(kClimbsEnd)) break;
    }
    result_.tried = result_.surveyed = ranked.size();
    if (!ranked.empty()) result_.median = {{}, Percentile(seconds, 50), Percentile(guesses, 50)};
    Rank(ranked);
    return ranked;
  }

  // A puzzle that times out cannot be beaten, so it ends the climb.
  Measured ClimbFrom(Measured peak, double end) {
    const auto height = [&](const Generated& grids, std::int64_t to_beat) -> std::int64_t {
      if (!Before(end) || peak.cost.timed_out) return 0;
      ++result_.tried;
      std::optional<TypicalCost> cost = Measure(grids, glance_);
      if (!cost || Height(*cost) < to_beat * 3 / 4) return 0;
      if (!cost->timed_out) cost = Measure(grids, 4 * glance_);
      if (!cost) return 0;
      // Only where the climber has just arrived is a reading free of the luck that chose it.
      if ((to_beat == 0 || cost->timed_out) && Height(*cost) > Height(peak.cost)) {
        peak = {grids, *cost};
      }
      return Height(*cost);
    };
    const Generated start = peak.grids;
    Hardness hardness(height, random_, finder_);
    Climber climber(hardness.Start(start), hardness);
    while (Before(end) && !peak.cost.timed_out) climber.Step();
    return peak;
  }

  void Confirm(std::vector<Measured>& peaks) {
    constexpr double kMostCalls = 256;
    Rank(peaks);
    for (std::size_t i = 0; i < peaks.size() && Before(1); ++i) {
      if (peaks[i].cost.timed_out) continue;
      const double seconds = (1 - Share()) * goal_.seconds / (peaks.size() - i);
      const double call = std::max(peaks[i].cost.seconds, probe_.LeastCallSeconds());
      const std::size_t calls = std::min(seconds / (2 * call), kMostCalls);
      if (calls >= glance_) peaks[i].cost = Measure(peaks[i].grids, calls).value_or(peaks[i].cost);
    }
    Rank(peaks);
  }

  const HuntGoal& goal_;
  const Progress& progress_;
  Stopwatch stopwatch_;
  Probe probe_;
  Random random_;
  NeighbourFinder finder_;
  std::size_t glance_;  // the calls of a first look at a puzzle
  HuntResult result_;
};

}  // namespace

absl::StatusOr<HuntResult> Hunt(Runner& runner, const Contender& solver, const PuzzleSet& starts,
                                const HuntGoal& goal, const Settings& settings,
                                const Progress& progress) {
  const Workload workload(starts, settings.sample, settings.seed);
  std::vector<Case> cases =
      workload.Take({0, workload.size(), workload.size(), 0, /*as_given=*/true});
  std::erase_if(cases, [](const Case& item) { return item.truth.solutions != 1; });
  if (cases.empty()) {
    return absl::InvalidArgumentError(starts.name + ": no puzzle with one solution to start from");
  }
  const CorePin pin(CorePin::CurrentCore());
  return Hunter(runner, solver, goal, settings, progress).Run(cases);
}

}  // namespace ninefold::bench
