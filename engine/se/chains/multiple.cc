// A cell or region chain leads from each choice of a constraint to one conclusion. Static links
// work both ways, so this assumes the conclusion's opposite, and waits for a constraint to lose all
// its choices. The round in which it loses each gives the length of that branch.
#include <algorithm>

#include "engine/explain/short_list.h"
#include "engine/se/chains/static_chains.h"

namespace ninefold::se {

void StaticChains::AddMultiple(const Position& position, Constraint origin, int lane,
                               Literal assumption, Findings& findings) const {
  std::uint32_t order = OrderOfOrigin(position.choices, origin) | (IsOn(assumption) ? 0x8000 : 0);
  int length = 0;
  ForEachBit(position.choices[origin], [&](int i) {
    int round = 0;
    while (!HasLane(LaneSearch::Touched(rounds_[round], kMembers[origin][i]), lane)) ++round;
    if (length == 0) order |= round;
    length += 2 * round + (IsOn(assumption) ? 2 : 3);
  });
  const Chain::Kind kind = IsOfCell(origin) ? Chain::kCell : Chain::kRegion;
  findings.Add({kMultipleBase, length, kind, order, Not(assumption), origin});
}

void StaticChains::FindMultiple(const Position& position, Findings& findings) {
  // Explainer tries a region only if its first cell has three digits or more.
  ShortList<Constraint, kConstraints> origins;
  for (Constraint origin = 0; origin < kConstraints; ++origin) {
    if (kSizeOfSet[position.choices[origin]] < 3) continue;
    const Candidate first = kMembers[origin][std::countr_zero(position.choices[origin])];
    if (kSizeOfSet[position.choices[DigitsFor(CellOf(first))]] > 2) origins.push_back(origin);
  }
  ForEachGroup(position, Chain::kXy, [&](absl::Span<const Literal> group) {
    rounds_.clear();
    do {
      rounds_.push_back(search_.filled());
    } while (search_.Advance(~Lanes{}));
    std::array<Lanes, kConstraints> emptied;
    emptied.fill(~Lanes{});
    for (const Candidate candidate : position.candidates) {
      const Lanes off = position.IsUndecided(candidate) ? search_.off(candidate) : ~Lanes{};
      for (const Membership member : kMemberships[candidate]) emptied[member.constraint] &= off;
    }
    for (const Constraint origin : origins) {
      ForEachLane(emptied[origin],
                  [&](int lane) { AddMultiple(position, origin, lane, group[lane], findings); });
    }
    return true;
  });
}

void StaticChains::BreakTies(const Position& position, Findings& findings) {
  for (Chain& chain : findings.unsorted()) {
    if (chain.length != findings.shortest()) continue;
    const Candidate first =
        kMembers[chain.origin][std::countr_zero(position.choices[chain.origin])];
    trace_.FollowLinks(position.choices, On(first), Chain::kXy, chain.conclusion);
    const auto reached = IsOn(chain.conclusion) ? trace_.ons() : trace_.offs();
    chain.order += std::ranges::find(reached, CandidateOf(chain.conclusion)) - reached.begin();
  }
}

}  // namespace ninefold::se
