// The chains that use only the links that the position has to begin with.
#ifndef NINEFOLD_ENGINE_SE_CHAINS_STATIC_CHAINS_H_
#define NINEFOLD_ENGINE_SE_CHAINS_STATIC_CHAINS_H_

#include <vector>

#include "engine/se/chains/chain.h"
#include "engine/se/chains/links.h"
#include "engine/se/chains/trace.h"
#include "engine/se/patterns/cell_view.h"

namespace ninefold::se {

inline constexpr int kMultipleBase = 80;

// Holds working memory.
class StaticChains {
 public:
  explicit StaticChains(Effort& effort) : effort_(effort) {}

  // Forcing chains, which lead from an assumption to its opposite, and cycles.
  void FindChainsAndCycles(const Position& position, const CellView& view, Findings& findings);

  // Forcing chains alone. They remove all that cycles do, with at most two more literals.
  void FindChains(const Position& position, Findings& findings);

  // Cell and region chains, which lead from each choice of a constraint to one conclusion. The
  // position has no forcing chain.
  void FindMultiple(const Position& position, Findings& findings);

  // Ranks the shortest of those by the order in which their first choice reaches them.
  void BreakTies(const Position& position, Findings& findings);

 private:
  // Calls `search` with each group of assumptions that might be refuted, once it is in the lanes,
  // for as long as that returns true. Those that turn a candidate on come first.
  template <class Search>
  void ForEachGroup(const Position& position, Chain::Kind kind, Search search);
  void ListAssumptions(const Position& position);

  bool FindForcing(const Position& position, Chain::Kind kind, Findings& findings);
  void AddMultiple(const Position& position, Constraint origin, int lane, Literal assumption,
                   Findings& findings) const;

  Effort& effort_;
  Links links_;
  LaneSearch search_;
  std::vector<Literal> assumptions_;
  std::vector<LaneSearch::Filled> rounds_;
  Trace trace_;
};

template <class Search>
void StaticChains::ForEachGroup(const Position& position, Chain::Kind kind, Search search) {
  links_.Find(position.choices, kind);
  ListAssumptions(position);
  for (std::size_t first = 0; first < assumptions_.size(); first += kChainLanes) {
    if (!effort_.Spend(2)) return;
    const auto group = absl::MakeConstSpan(assumptions_).subspan(first, kChainLanes);
    search_.Start(position, links_, group);
    if (!search(group)) return;
  }
}

}  // namespace ninefold::se

#endif  // NINEFOLD_ENGINE_SE_CHAINS_STATIC_CHAINS_H_
