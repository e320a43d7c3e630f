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

constexpr std::size_t kFewestPuzzles = 10;
constexpr std::size_t kMostRunAgain = 100;  // of a program's

class CostMeter {
 public:
  CostMeter(Timer& timer, const Results& results, std::size_t solver, const Workload& workload,
            Details& details, const std::function<void()>& on_batch)
      : timer_(timer),
        settings_(results.settings),
        load_(results.load),
        solver_(solver),
        start_up_(results.solvers[solver].start_up),
        workload_(workload),
        details_(details),
        on_batch_(on_batch) {}

  std::vector<PuzzleCost> Run() && {
    TimeOnce();
    SortCosts();
    TimeAgain();
    SortCosts();
    return std::move(costs_);
  }

 private:
  void TimeOnce() {
    // A puzzle costs a program several start-ups, so it gets more time.
    const double seconds = start_up_ ? kPasses * settings_.seconds : settings_.seconds / kPasses;
    const double allowed = settings_.every_puzzle ? HUGE_VAL : seconds;
    const std::size_t fewest = start_up_ ? kFewestPuzzles : 1;
    while (costs_.size() < workload_.size() && (spent_ < allowed || costs_.size() < fewest)) {
      const std::size_t first = costs_.size();
      const std::size_t size = std::min({first / 2 + 1, kLongestBatch, workload_.size() - first});
      // The batches are the same for every solver, and so are the grids.
      const std::vector<Case> given = workload_.Take({first, size, size, 0, /*as_given=*/true});
      const std::vector<Case> timed =
          workload_.Take({first, size, size, ~first, settings_.as_given});
      const std::vector<LoneTiming> each = TimeEach(timed);
      for (std::size_t i = 0; i < each.size(); ++i) {
        costs_.push_back({workload_.corpus().Origin(given[i].place), given[i], timed[i], each[i]});
      }
      if (each.size() < size) return;
    }
  }

  // In a new order and a new process each time, so that neither a cold start nor a cache of answers
  // decides a puzzle's least time.
  void TimeAgain() {
    const std::size_t most =
        start_up_ ? std::clamp(costs_.size() / 4, kSlowestNamed, kMostRunAgain) : SIZE_MAX;
    std::vector<PuzzleCost*> again;
    for (PuzzleCost& cost : absl::MakeSpan(costs_).subspan(0, most)) {
      if (cost.timing.seconds < kLongEnough) again.push_back(&cost);
    }
    for (int pass = 1; pass < kPasses; ++pass) {
      timer_.Restart(solver_);
      Random(settings_.seed, pass).Shuffle(again);
      for (std::size_t first = 0; first < again.size(); first += kLongestBatch) {
        const absl::Span<PuzzleCost*> part = absl::MakeSpan(again).subspan(first, kLongestBatch);
        std::vector<Case> batch;
        for (const PuzzleCost* cost : part) batch.push_back(cost->timed);
        const std::vector<LoneTiming> each = TimeEach(batch);
        for (std::size_t i = 0; i < each.size(); ++i) {
          part[i]->timing.seconds = std::min(part[i]->timing.seconds, each[i].seconds);
        }
      }
    }
  }

  void SortCosts() {
    std::sort(costs_.begin(), costs_.end(), [](const PuzzleCost& a, const PuzzleCost& b) {
      return a.timing.seconds > b.timing.seconds;
    });
  }

  // Gives fewer after a fault or a stop.
  std::vector<LoneTiming> TimeEach(const std::vector<Case>& batch) {
    if (!start_up_) return Time(batch, 1).value_or(Timing()).each;
    std::vector<LoneTiming> each;
    for (const Case& item : batch) {
      const std::optional<LoneTiming> timing = TimeCopies(item);
      if (!timing) break;
      each.push_back(*timing);
    }
    return each;
  }

  std::optional<LoneTiming> TimeCopies(const Case& item) {
    for (std::size_t copies = 1;;) {
      const std::optional<Timing> timing = Time(std::vector<Case>(copies, item), copies);
      if (!timing) return std::nullopt;
      if (timing->timed_out > 0) {
        return LoneTiming{settings_.timeout, 0, LoneTiming::End::kTimedOut};
      }
      const double seconds = load_.SecondsOf(timing->usage);
      const std::size_t enough = CopiesToOutlast(load_.SecondsOf(*start_up_), copies, seconds);
      if (enough == copies) return LoneTiming{seconds / copies};
      copies = enough;
    }
  }

  std::optional<Timing> Time(const std::vector<Case>& cases, std::size_t call) {
    std::optional<Timing> timing = timer_.Time({solver_, cases.size(), cases.size(), call}, cases,
                                               workload_, details_, Timer::Purpose::kCosts);
    on_batch_();
    if (timing && timing->timed_out < cases.size()) spent_ += load_.SecondsOf(timing->usage);
    return timing;
  }

  Timer& timer_;
  const Settings& settings_;
  const Load& load_;
  std::size_t solver_;
  std::optional<Usage> start_up_;  // set for a program
  const Workload& workload_;
  Details& details_;
  const std::function<void()>& on_batch_;
  std::vector<PuzzleCost> costs_;
  double spent_ = 0;
};

}  // namespace

std::vector<PuzzleCost> MeasureCosts(Timer& timer, const Results& results, std::size_t solver,
                                     const Workload& workload, Details& details,
                                     const std::function<void()>& on_batch) {
  return CostMeter(timer, results, solver, workload, details, on_batch).Run();
}

void RateCosts(const Settings& settings, CorpusResult& corpus) {
  std::map<Grid, std::vector<PuzzleCost*>> wanted;
  for (Details& details : corpus.details) {
    const std::size_t most = settings.rate_every_puzzle ? SIZE_MAX : kSlowestNamed;
    for (PuzzleCost& cost : absl::MakeSpan(details.costs).subspan(0, most)) {
      if (cost.given.marks || !cost.given.puzzle.geometry().IsClassic()) continue;
      wanted[cost.given.puzzle.classic()].push_back(&cost);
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
