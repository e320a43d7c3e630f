// A forcing chain leads from an assumption to its opposite, by strong and weak links in turn.
#include "engine/se/chains/cycles.h"
#include "engine/se/chains/static_chains.h"

namespace ninefold::se {

void StaticChains::ListAssumptions(const Position& position) {
  assumptions_.resize(links_.ends().size() + position.candidates.size());
  std::size_t count = 0;
  for (const Candidate candidate : position.candidates) {
    assumptions_[count] = On(candidate);
    count += position.MayBeFalse(On(candidate)) ? position.IsUndecided(candidate) : 0;
  }
  for (const Candidate candidate : links_.ends()) {
    assumptions_[count] = Off(candidate);
    count += position.MayBeFalse(Off(candidate)) ? 1 : 0;
  }
  assumptions_.resize(count);
}

bool StaticChains::FindForcing(const Position& position, Chain::Kind kind, Findings& findings) {
  const int base = kind == Chain::kX ? 66 : 70;
  bool found = false;
  ForEachGroup(position, kind, [&](absl::Span<const Literal> group) {
    Lanes open = ~Lanes{};
    const auto add = [&](Lanes met, int length) {
      ForEachLane(met & open, [&](int lane) {
        const Literal assumption = group[lane];
        const std::uint32_t order = CandidateOf(assumption) << 16 | (0xFFFF - assumption % 2);
        findings.Add({base, length + (IsOn(assumption) ? 0 : 2), kind, order, Not(assumption)});
        found = true;
      });
      open &= ~met;
    };
    for (int length = 4; length <= findings.Longest(base) && search_.Advance(open); length += 4) {
      add(search_.met_in_strong_link(), length);
      add(search_.met_in_weak_link(), length + 2);
    }
    // If a candidate cannot be off, its partner cannot be on, and that chain is no longer.
    return found || IsOn(group.back());
  });
  return found;
}

void StaticChains::FindChains(const Position& position, Findings& findings) {
  if (FindForcing(position, Chain::kXy, findings)) FindForcing(position, Chain::kX, findings);
}

void StaticChains::FindChainsAndCycles(const Position& position, const CellView& view,
                                       Findings& findings) {
  // What a cycle removes, some forcing chain of its kind does too.
  if (FindForcing(position, Chain::kX, findings)) FindCycles(position, view, links_, findings);
  if (findings.Longest(CycleBase(Chain::kXy)) > 0) {
    FindForcing(position, Chain::kXy, findings);
    if (findings.empty()) return;
    FindCycles(position, view, links_, findings);
  }
  links_.Find(position.choices, Chain::kY);
  FindCycles(position, view, links_, findings);
}

}  // namespace ninefold::se
