// Assume a candidate, and follow singles until a rule breaks. Where singles stall, the chain may
// hold contradictions of its own.
#ifndef NINEFOLD_ENGINE_EXPLAIN_TECHNIQUES_CONTRADICTION_H_
#define NINEFOLD_ENGINE_EXPLAIN_TECHNIQUES_CONTRADICTION_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

#include "engine/explain/step.h"
#include "engine/lookahead/trials.h"

namespace ninefold {

// Bounds the memory of one explanation. The hardest classic puzzles take a few thousand, but some
// pencil-mark puzzles would take millions.
inline constexpr std::size_t kMostChainSteps = 50'000;

// Holds working memory, so each thread needs its own.
class ContradictionFinder {
 public:
  ContradictionFinder(Isa isa, std::stop_token stop) : trials_(isa), stop_(std::move(stop)) {}

  // Starts an explanation, which may take about `budget` sweeps of Trials.
  void Begin(std::uint64_t budget);

  // One that nests as little as it can, and is short among those. `grid` has no singles. There is
  // none if every candidate is part of some solution, or a limit was reached.
  std::optional<Step> Find(const CandidateGrid& grid);

  bool grew_too_long() const { return too_long_; }

 private:
  // A `depth` is how many levels of contradiction are allowed, this one included.
  std::optional<Step> FindWithin(int depth, const CandidateGrid& grid);
  std::optional<Step> Shortest(int depth, const CandidateGrid& grid,
                               const std::vector<Candidate>& candidates);
  std::optional<Step> Refute(int depth, const CandidateGrid& grid, Candidate candidate);
  bool FollowToBreak(int depth, CandidateGrid& grid, std::vector<Step>& chain);

  std::uint64_t SweepsLeft() const;

  Trials trials_;
  std::stop_token stop_;
  bool too_long_ = false;
  std::uint64_t first_sweep_ = 0;
  std::uint64_t budget_ = 0;
  std::size_t chain_steps_ = 0;  // in the explanation, and in the chains that are being built
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_EXPLAIN_TECHNIQUES_CONTRADICTION_H_
