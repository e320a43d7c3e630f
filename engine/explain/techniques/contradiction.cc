// Trials says which assumptions fail. A few of those are then followed step by step, and the
// shortest chain wins.
#include "engine/explain/techniques/contradiction.h"

#include <algorithm>
#include <utility>

#include "engine/explain/prune.h"
#include "engine/explain/techniques/techniques.h"

namespace ninefold {
namespace {

// How many chains to compare, at depths 1, 2 and 3. Four times as many would shorten explanations
// by 2 to 18%, in up to five times the time.
constexpr std::size_t kChainsToCompare[] = {8, 4, 1};

// No classic puzzle is known to need more than depth 3, or nearly this many sweeps to find a step.
// Past either, the likeliest assumption is simply followed to its end, however deep that nests.
constexpr int kDeepestSearched = 3;
constexpr std::uint64_t kSweepsForSearch = 50'000;
constexpr int kAnyDepth = -1;

// Breadth first, which keeps the paths from the assumption short.
void FollowSingles(CandidateGrid& grid, std::vector<Step>& chain) {
  while (!grid.broken() && grid.singles().First()) {
    const ConstraintSet round = grid.singles();
    round.ForEach([&](Constraint constraint) {
      if (!grid.broken() && grid.choices(constraint) != 0) TakeSingle(constraint, grid, chain);
    });
  }
}

}  // namespace

void ContradictionFinder::Begin(std::uint64_t budget) {
  first_sweep_ = trials_.sweeps();
  budget_ = budget;
  chain_steps_ = 0;
  too_long_ = false;
}

std::uint64_t ContradictionFinder::SweepsLeft() const {
  if (too_long_ || stop_.stop_requested()) return 0;
  return budget_ - std::min(budget_, trials_.sweeps() - first_sweep_);
}

bool ContradictionFinder::FollowToBreak(int depth, CandidateGrid& grid, std::vector<Step>& chain) {
  for (FollowSingles(grid, chain); !grid.broken(); FollowSingles(grid, chain)) {
    if (grid.solved()) return false;
    std::optional<Step> inner = FindWithin(depth == kAnyDepth ? depth : depth - 1, grid);
    if (!inner) return false;
    chain_steps_ += CountSteps(inner->chain);
    Apply(chain.emplace_back(*std::move(inner)), grid);
  }
  return true;
}

std::optional<Step> ContradictionFinder::Refute(int depth, const CandidateGrid& grid,
                                                Candidate candidate) {
  CandidateGrid assumed = grid;
  assumed.Place(candidate);
  const CandidateSet open = assumed.open();
  Step step = {Technique::kContradiction};
  step.eliminations.push_back(candidate);
  step.chain.reserve(10);
  const std::size_t steps_outside = chain_steps_;
  const bool broke = FollowToBreak(depth, assumed, step.chain);
  chain_steps_ = steps_outside;
  if (!broke) return std::nullopt;
  const Constraint broken = *assumed.broken();
  Step& end = step.chain.emplace_back();
  end.technique = IsOfCell(broken) ? Technique::kNoDigit : Technique::kNoPlace;
  end.premises.push_back({broken, 0});
  KeepNeededSteps(open, step.chain);
  return step;
}

std::optional<Step> ContradictionFinder::Shortest(int depth, const CandidateGrid& grid,
                                                  const std::vector<Candidate>& candidates) {
  std::optional<Step> best;
  std::size_t least = 0;
  for (const Candidate candidate : candidates) {
    // A removal that leaves no single is often wasted. A chain has at least a single and its end.
    const std::size_t weight = grid.LeavesSingle(candidate) ? 1 : 3;
    if (best && least <= 2 * weight) continue;
    std::optional<Step> step = Refute(depth, grid, candidate);
    if (!step) return std::nullopt;
    if (const std::size_t cost = weight * CountSteps(step->chain); !best || cost < least) {
      best = std::move(step);
      least = cost;
    }
  }
  return best;
}

std::optional<Step> ContradictionFinder::FindWithin(int depth, const CandidateGrid& grid) {
  if (chain_steps_ > kMostChainSteps) too_long_ = true;
  if (SweepsLeft() == 0) return std::nullopt;
  std::vector<Candidate> refuted = trials_.SoonestRefuted(grid, kChainsToCompare[0] / 2);
  if (!refuted.empty()) {
    std::stable_partition(refuted.begin(), refuted.end(),
                          [&](Candidate c) { return grid.LeavesSingle(c); });
    refuted.resize(std::min(refuted.size(), kChainsToCompare[0]));
    return Shortest(1, grid, refuted);
  }
  if (depth == kAnyDepth) return Refute(depth, grid, trials_.Likeliest(grid).front());
  for (int deeper = 2; deeper <= depth; ++deeper) {
    refuted = trials_.Refuted(grid, deeper, kChainsToCompare[deeper - 1],
                              std::min(kSweepsForSearch, SweepsLeft()));
    if (!refuted.empty()) return Shortest(deeper, grid, refuted);
  }
  return std::nullopt;
}

std::optional<Step> ContradictionFinder::Find(const CandidateGrid& grid) {
  std::optional<Step> step = FindWithin(kDeepestSearched, grid);
  if (!step && SweepsLeft() > 0) {
    for (const Candidate candidate : trials_.Likeliest(grid)) {
      if ((step = Refute(kAnyDepth, grid, candidate)) || SweepsLeft() == 0) break;
    }
  }
  if (step) chain_steps_ += CountSteps(step->chain);
  return step;
}

}  // namespace ninefold
