// One position, and every assumption that could be made in it, each in a lane of its own.
//
// Singles only ever add to what a lane knows. So when the position changes, the change is written
// into every lane, and they all carry on from where they were.
#ifndef NINEFOLD_ENGINE_LOOKAHEAD_LOOKAHEAD_H_
#define NINEFOLD_ENGINE_LOOKAHEAD_LOOKAHEAD_H_

#include <array>
#include <cstdint>
#include <vector>

#include "absl/types/span.h"
#include "engine/lookahead/candidate_grid.h"
#include "engine/lookahead/sweep.h"
#include "engine/solvers/isa.h"

namespace ninefold {

// What the copies of a Lookahead share.
struct LookaheadPlan {
  explicit LookaheadPlan(Isa isa);

  // `grid` is not broken, and has no singles. `tried` are those of its open candidates that get a
  // lane.
  void Prepare(const CandidateGrid& grid, const CandidateSet& tried);

  const SweepKernel& kernel;
  OpenConstraints constraints;
  int open = 0;
  std::array<std::uint16_t, kCandidates> index;  // of each open candidate's TrialState
  std::vector<Candidate> assumed;                // by lane
};

// Its results do not depend on the instruction set.
class Lookahead {
 public:
  // `plan` was prepared for `grid`, and must stay as it is while this is in use.
  void Start(const CandidateGrid& grid, const LookaheadPlan& plan);

  const CandidateGrid& grid() const { return grid_; }

  // Each changes the position, and places the singles that follow. Remove passes over candidates
  // that are gone, and returns whether there were others.
  void Place(Candidate candidate);
  bool Remove(absl::Span<const Candidate> candidates);

  // Follows singles a little further, and appends to `refuted` the assumptions that broke a rule.
  // Returns false if nothing more can follow in the other lanes.
  bool Sweep(SweepKind kind, std::vector<Candidate>& refuted);

  // For each of the plan's indices, the number of unrefuted assumptions that remove its candidate.
  std::vector<int> CountRemovals() const;

 private:
  struct Block {
    TrialLanes lanes;
  };

  // Tells the lanes what has become of the candidates that were `open`.
  void Settle(CandidateSet open);

  CandidateGrid grid_;
  const LookaheadPlan* plan_ = nullptr;
  std::vector<Block> alive_;        // for each block of kTrialLanes lanes
  std::vector<TrialState> states_;  // by block, then by index
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_LOOKAHEAD_LOOKAHEAD_H_
