#include "bench/costs.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/batch/parallel.h"
#include "engine/core/random.h"

namespace ninefold::bench {
namespace {

constexpr int kPasses = 3;
constexpr std::size_t kLongestBatch = 256;

// No interruption is worth a second run of a puzzle that took this long.
constexpr double kLongEnough = 0.1;

}  // namespace

std::vector<PuzzleCost> MeasureCosts(Timer& timer, const Settings& settings, std::size_t solver,
                                     const Workload& workload, Details& details,
                                     const std::function<void()>& on_batch) {
  const auto time = [&](const std::vector<Case>& batch) {
    const std::optional<Timing> timing =
        timer.Time({solver, batch.size(), batch.size(), 1}, batch, workload, details);
    on_batch();
    return timing ? timing->each : std::vector<LoneTiming>();
  };

  std::vector<PuzzleCost> costs;
  const double allowed = settings.every_puzzle ? HUGE_VAL : settings.seconds / kPasses;
  for (double spent = 0; costs.size() < workload.size() && spent < allowed;) {
    const std::size_t first = costs.size();
    const std::size_t size = std::min({first / 2 + 1, kLongestBatch, workload.size() - first});
    // The batches are the same for every solver, and so are the grids.
    const std::vector<Case> given = workload.Take({first, size, size, 0, /*as_given=*/true});
    const std::vector<Case> timed = workload.Take({first, size, size, ~first, settings.as_given});
    const std::vector<LoneTiming> each = time(timed);
    if (each.empty()) break;
    for (std::size_t i = 0; i < size; ++i) {
      costs.push_back({workload.corpus().Origin(given[i].place), given[i], timed[i], each[i]});
      if (each[i].end != LoneTiming::End::kTimedOut) spent += each[i].seconds;
    }
  }

  // In a new order and a new process each time, so that neither a cold start nor a cache of answers
  // decides a puzzle's least time.
  std::vector<PuzzleCost*> again;
  for (PuzzleCost& cost : costs) {
    if (cost.timing.seconds < kLongEnough) again.push_back(&cost);
  }
  for (int pass = 1; pass < kPasses; ++pass) {
    timer.Restart(solver);
    Random(settings.seed, pass).Shuffle(again);
    for (std::size_t first = 0; first < again.size(); first += kLongestBatch) {
      const absl::Span<PuzzleCost*> part = absl::MakeSpan(again).subspan(first, kLongestBatch);
      std::vector<Case> batch;
      for (const PuzzleCost* cost : part) batch.push_back(cost->timed);
      const std::vector<LoneTiming> each = time(batch);
      if (each.empty()) break;
      for (std::size_t i = 0; i < part.size(); ++i) {
        part[i]->timing.seconds = std::min(part[i]->timing.seconds, each[i].seconds);
      }
    }
  }
  std::sort(costs.begin(), costs.end(), [](const PuzzleCost& a, const PuzzleCost& b) {
    return a.timing.seconds > b.timing.seconds;
  });
  return costs;
}

void RateCosts(const Settings& settings, CorpusResult& corpus) {
  std::map<Grid, std::vector<PuzzleCost*>> wanted;
  for (Details& details : corpus.details) {
    const std::size_t most = settings.rate_every_puzzle ? SIZE_MAX : kSlowestNamed;
    for (PuzzleCost& cost : absl::MakeSpan(details.costs).subspan(0, most)) {
      if (!cost.given.marks) wanted[cost.given.puzzle].push_back(&cost);
    }
  }
  std::vector<Grid> puzzles;
  puzzles.reserve(wanted.size());
  for (const auto& [puzzle, costs] : wanted) puzzles.push_back(puzzle);
  std::vector<Rating> ratings(puzzles.size());
  WithThreads(CoreCount(), [&] { RateInParallel(puzzles, absl::MakeSpan(ratings)); });
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    for (PuzzleCost* cost : wanted[puzzles[i]]) cost->rating = ratings[i];
  }
}

}  // namespace ninefold::bench
