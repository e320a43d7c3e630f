// Explainer's techniques in its order. The first that applies gives the next step, even where a
// later one would have a lower value.
#ifndef NINEFOLD_ENGINE_SE_STEP_FINDER_H_
#define NINEFOLD_ENGINE_SE_STEP_FINDER_H_

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "engine/se/chains/dynamic.h"
#include "engine/se/chains/static_chains.h"
#include "engine/se/deduction.h"
#include "engine/se/se_rater.h"

namespace ninefold::se {

// Once a puzzle is rated this high, all the chains of a kind that would not raise its rating are
// applied together. That halves the time. Explainer's own path cannot be followed exactly there in
// any case, since the order of its nested removals depends on Java's identity hash codes.
inline constexpr int kTakesStepsTogether = 103;

// Holds working memory.
class StepFinder {
 public:
  struct Request {
    // It saves trying what cannot be refuted, and changes no step.
    const Grid* solution = nullptr;

    // The hardest step so far. Where the order of easier steps cannot matter, or would take too
    // long to follow, several may be given as one.
    int hardest = 0;

    // A technique whose values are all higher is not tried. The step is then empty, with the least
    // of those values.
    int ceiling = kHighestSe;
  };

  explicit StepFinder(std::stop_token stop = {})
      : effort_{.stop = std::move(stop)}, static_chains_(effort_), dynamic_chains_(effort_) {}

  // Before each puzzle. The budget is that of SeRater.
  void Start(std::uint64_t budget);

  // `grid` is not solved. The step is empty if no technique is enough, and means nothing
  // once the budget is exhausted.
  Deduction Next(const CandidateGrid& grid, const Request& request);

  // Takes `grid` as far as basic patterns and forcing chains up to `value` go, many at a time. If
  // that solves it, Explainer will need no more than `value` either, whatever it does first: other
  // removals can only shorten those steps, so it always has one of them left to take.
  bool SolvesWithin(int value, const Grid& solution, CandidateGrid& grid);

  bool exhausted() const { return effort_.exhausted; }

 private:
  Position PositionOf(const CandidateGrid& grid, const Grid* solution);
  Deduction NextBeyondPatterns(const CellView& view, const Request& request);
  std::optional<Deduction> NextTripletOrNishio(const CellView& view, Position position);

  Effort effort_;
  StaticChains static_chains_;
  DynamicChains dynamic_chains_;
  Findings findings_;
  std::vector<Candidate> candidates_;

  // Each digit's cells when these techniques last found nothing. Only changes need another look.
  std::array<CellMask, 10> without_triplet_{};
  std::array<CellMask, 10> without_nishio_{};
};

// Skips what `grid` already knows.
void Apply(const Deduction& step, CandidateGrid& grid);

}  // namespace ninefold::se

#endif  // NINEFOLD_ENGINE_SE_STEP_FINDER_H_
