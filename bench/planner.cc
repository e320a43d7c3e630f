#include "bench/planner.h"

#include <algorithm>
#include <cmath>

#include "bench/start_up.h"

namespace ninefold::bench {
namespace {

constexpr std::size_t kLargestBatch = 16384;          // the longest slice that `solve` hands over
constexpr std::size_t kLargestProgramBatch = 262144;  // to outlast its start-up
constexpr std::size_t kBatchThatFillsLanes = 8192;
constexpr std::size_t kLargestSharedBatch = 1 << 20;
constexpr std::size_t kLargestCall = 4096;    // of the batch sizes that are compared
constexpr std::size_t kMostLatencies = 1000;  // in a repetition

class Planner {
 public:
  Planner(const Results& results, const Rehearse& rehearse)
      : solvers_(results.solvers),
        settings_(results.settings),
        rehearse_(rehearse),
        slot_(settings_.seconds / settings_.repetitions) {}

  std::map<std::size_t, TrialPlan> MakePlans(const std::string& checksum) {
    for (std::size_t solver = 0; solver < solvers_.size(); ++solver) {
      const std::size_t size = BatchSize(solver);
      sizes_.push_back(IsReference(solver) ? PreferEarlier(size, checksum, solver) : size);
      if (VariantOf(solver) != nullptr) last_variant_ = solver;
    }
    // The fastest solver is the cheapest one to run on every other solver's puzzles.
    const std::size_t anchor =
        settings_.rival.value_or(std::max_element(sizes_.begin(), sizes_.end()) - sizes_.begin());
    const std::size_t anchor_size = sizes_[anchor];
    for (std::size_t solver = 0; solver < solvers_.size(); ++solver) {
      if (CanTake(solver, anchor_size)) sizes_[solver] = anchor_size;
      sizes_[solver] = PreferEarlier(sizes_[solver], checksum, solver);
    }
    std::map<std::size_t, TrialPlan> plans;
    for (std::size_t solver = 0; solver < solvers_.size(); ++solver) {
      TrialPlan& plan = plans[solver] = {Whole(solver)};
      if (settings_.reference) plan.against_reference = Pair(solver, 0);
      if (solver != anchor) plan.against_anchor = Pair(solver, anchor, settings_.same_grids);
      if (settings_.latency) plan.latency = OneAtATime(solver);
      if (settings_.batches && MindsBatchSize(solver)) plan.batches = BatchSweep(solver, plan);
      if (settings_.most_threads > 1 && solver == last_variant_) plan.threads = ThreadSweep(solver);
    }
    return plans;
  }

 private:
  const Variant* VariantOf(std::size_t solver) const { return solvers_[solver].contender.variant; }
  bool IsReference(std::size_t solver) const { return settings_.reference && solver == 0; }
  bool IsLesson(std::size_t solver) const { return VariantOf(solver) && VariantOf(solver)->lesson; }
  bool IsVectorised(std::size_t solver) const {
    return VariantOf(solver) && VariantOf(solver)->vectorised;
  }
  bool MindsBatchSize(std::size_t solver) const {
    if (VariantOf(solver) == nullptr) return !solvers_[solver].start_up;
    return IsVectorised(solver) || solver == last_variant_;
  }

  // Solvers of about the same speed get the very same grids.
  bool CanTake(std::size_t solver, std::size_t size) const {
    if (IsReference(solver) || IsLesson(solver) || IsVectorised(solver)) return false;
    return size <= 2 * sizes_[solver] && sizes_[solver] <= 2 * size;
  }

  // Rehearses. A `call` of 0 hands the puzzles over all at once. `reference` is charged by its
  // placements and not by the clock, so its sample is the same on every run and every machine.
  double Cost(std::size_t solver, std::size_t puzzles, std::size_t call) const {
    const std::optional<Timing> timing =
        rehearse_({solver, puzzles, puzzles, call ? call : puzzles});
    if (!timing) return HUGE_VAL;
    if (timing->timed_out == puzzles) return 0;
    if (VariantOf(solver) == &ReferenceVariant()) return 100e-9 * timing->guesses + 2e-6 * puzzles;
    return Effort(timing->usage) + (call == 1 ? puzzles * StartUp(solver) : 0);
  }

  // No interruption inflates CPU time, but a solver that sleeps uses hardly any.
  static double Effort(const Usage& usage) {
    return std::max(usage.SecondsOnCore(), usage.seconds / 8);
  }

  double StartUp(std::size_t solver) const {
    return Effort(solvers_[solver].start_up.value_or(Usage()));
  }

  // Seconds a puzzle, from doubling the batch until it lasts `seconds` or holds `most`.
  double Pace(std::size_t solver, std::size_t call, double seconds, std::size_t most) const {
    double cost_before = 0;
    for (std::size_t before = 0, puzzles = std::max<std::size_t>(call, 1);; puzzles *= 2) {
      const double cost = Cost(solver, puzzles, call);
      if (cost >= seconds || 2 * puzzles > most) return (cost_before + cost) / (before + puzzles);
      before = puzzles;
      cost_before = cost;
    }
  }

  // With full lanes. It works up from `puzzles`, and gives up if a batch outlasts `seconds`.
  double FullPace(std::size_t solver, std::size_t puzzles, double seconds) const {
    for (;;) {
      puzzles = std::min(8 * puzzles, kBatchThatFillsLanes);
      const double cost = Cost(solver, puzzles, 0);
      if (cost >= seconds) return HUGE_VAL;
      if (puzzles == kBatchThatFillsLanes) return cost / puzzles;
    }
  }

  static std::size_t Fit(double seconds, double pace, std::size_t most) {
    return std::clamp<double>(std::round(seconds / pace), 1, most);
  }

  std::size_t BatchSize(std::size_t solver) const {
    if (VariantOf(solver) == &ReferenceVariant()) {
      // One hard puzzle would cut a short rehearsal off.
      const double seconds = settings_.reference_share * slot_;
      return Fit(seconds, Pace(solver, 0, 2 * seconds, kLargestBatch), kLargestBatch);
    }
    if (IsLesson(solver) && settings_.reference && VariantOf(0) == &ReferenceVariant()) {
      return sizes_[0];
    }
    const double seconds = std::max(slot_, kStartUpsToOutlast * StartUp(solver));
    const std::size_t most = solvers_[solver].start_up ? kLargestProgramBatch : kLargestBatch;
    const double pace = Pace(solver, 0, seconds, most);
    const std::size_t size = Fit(seconds, pace, most);
    if (IsVectorised(solver) && size < kBatchThatFillsLanes && pace < 10 * seconds) {
      // A short batch may have been slow only because its lanes were idle.
      const double full_pace = FullPace(solver, size, 25 * seconds);
      if (full_pace < 0.8 * pace) {
        return std::max(kBatchThatFillsLanes, Fit(seconds, full_pace, most));
      }
    }
    // One that is nearly as slow as `reference` shares its sample.
    const bool can_share = settings_.reference && solver != 0 &&
                           sizes_[0] * pace < 2 * settings_.reference_share * slot_;
    return can_share ? std::max(size, sizes_[0]) : size;
  }

  std::size_t PreferEarlier(std::size_t size, const std::string& checksum,
                            std::size_t solver) const {
    constexpr std::size_t kTolerance = 16;
    const auto found = settings_.earlier_sizes.find({checksum, solvers_[solver].contender.name});
    if (found == settings_.earlier_sizes.end()) return size;
    const std::size_t earlier = found->second;
    if (settings_.insist_on_sizes) return earlier;
    return earlier <= kTolerance * size && size <= kTolerance * earlier ? earlier : size;
  }

  // A few slow puzzles are timed one by one, which gives their latency at no further cost.
  Trial Whole(std::size_t solver) const {
    const std::size_t size = sizes_[solver];
    return {solver, size, size, IsLesson(solver) && size <= kMostLatencies ? 1 : size};
  }

  // The faster of two solvers fills its batch with more transforms of the slower one's puzzles, or
  // it would be timed with its lanes idle. A lesson has no lanes, and as both lessons search the
  // same tree, the very same grids give by far the narrowest interval.
  Trial On(std::size_t solver, std::size_t distinct, bool same_grids) const {
    if (distinct == sizes_[solver]) return Whole(solver);
    const std::size_t puzzles =
        same_grids || IsLesson(solver) ? distinct : sizes_[solver] / distinct * distinct;
    return {solver, puzzles, distinct, puzzles};
  }

  Pairing Pair(std::size_t own, std::size_t other, bool same_grids = false) const {
    const std::size_t distinct = std::min(sizes_[own], sizes_[other]);
    return {On(own, distinct, same_grids), On(other, distinct, same_grids)};
  }

  Trial InCalls(std::size_t solver, std::size_t call, std::size_t most) const {
    const double seconds = slot_ / 4;
    const std::size_t calls = Fit(seconds, call * Pace(solver, call, seconds, most), most / call);
    return {solver, calls * call, calls * call, call};
  }

  Trial OneAtATime(std::size_t solver) const {
    return Whole(solver).call == 1 ? Whole(solver) : InCalls(solver, 1, kMostLatencies);
  }

  std::vector<Trial> BatchSweep(std::size_t solver, const TrialPlan& plan) const {
    std::vector<Trial> trials = {plan.latency ? *plan.latency : OneAtATime(solver)};
    for (std::size_t call = 8; call <= std::min(sizes_[solver], kLargestCall); call *= 8) {
      trials.push_back(InCalls(solver, call, kLargestCall));
    }
    return trials;
  }

  // Each thread gets as many puzzles as one had alone.
  std::vector<Trial> ThreadSweep(std::size_t solver) const {
    std::vector<Trial> trials = {Whole(solver)};
    while (trials.back().threads < settings_.most_threads) {
      const int threads = std::min(2 * trials.back().threads, settings_.most_threads);
      const std::size_t puzzles = std::min(sizes_[solver] * threads, kLargestSharedBatch);
      trials.push_back({solver, puzzles, puzzles, puzzles, threads});
    }
    return trials;
  }

  const std::vector<SolverResult>& solvers_;
  const Settings& settings_;
  const Rehearse& rehearse_;
  double slot_;  // seconds for one trial in one repetition
  std::vector<std::size_t> sizes_;
  std::optional<std::size_t> last_variant_;
};

}  // namespace

std::map<std::size_t, TrialPlan> MakePlans(const Results& results, const std::string& checksum,
                                           const Rehearse& rehearse) {
  return Planner(results, rehearse).MakePlans(checksum);
}

}  // namespace ninefold::bench
