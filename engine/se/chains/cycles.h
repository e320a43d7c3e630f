// In a cycle of strong and weak links in turn, either every odd candidate is on or every even one.
// So a digit goes from each cell outside the cycle that sees it in both an odd and an even place.
#ifndef NINEFOLD_ENGINE_SE_CHAINS_CYCLES_H_
#define NINEFOLD_ENGINE_SE_CHAINS_CYCLES_H_

#include "engine/se/chains/links.h"
#include "engine/se/patterns/cell_view.h"

namespace ninefold::se {

constexpr int CycleBase(Chain::Kind kind) { return kind == Chain::kXy ? 70 : 65; }

// The cycles that Explainer would find.
void FindCycles(const Position& position, const CellView& view, const Links& links,
                Findings& findings);

struct CycleSources {
  CandidateSet candidates;
  int fewest_links;  // that a cycle through them can have, if it removes something
};

// Includes each candidate on a cycle that removes something and has at most `most_links` strong
// links. The position has a solution.
CycleSources MayBeOnCycle(const Position& position, const CellView& view, const Links& links,
                          int most_links);

}  // namespace ninefold::se

#endif  // NINEFOLD_ENGINE_SE_CHAINS_CYCLES_H_
