// A forcing chain leads from an assumption to its opposite, by strong and weak links in turn.
#include "engine/se/chains/static_chains.h"

namespace ninefold::se {

void StaticChains::ListAssumptions(const Position& position) {
  assumptions_.resize(links_.ends().size() + position.candidates.size());
  std::size_t count = 0;
  for (const Candidate candidate : links_.ends()) {
    assumptions_[count] = Off(candidate);
    count += position.MayBeFalse(Off(candidate)) ? 1 : 0;
  }
  for (const Candidate candidate : position.candidates) {
    assumptions_[count] = On(candidate);
    count += position.MayBeFalse(On(candidate)) ? position.IsUndecided(candidate) : 0;
  }
  assumptions_.resize(count);
}

// A cycle removes the other choices of a unit in which it has a weak link. Assume one end of that
// link off, and the other comes on.
void StaticChains::MarkCycles(const Position& position, absl::Span<const Literal> group,
                              CandidateSet& on_cycles) const {
  Lanes closed = {};
  for (std::size_t lane = 0; lane < group.size() && !IsOn(group[lane]); ++lane) {
    for (int kind = 0; kind < kOfCell; ++kind) {
      const Constraint unit = kMemberships[CandidateOf(group[lane])][kind].constraint;
      const Lanes roomy = kSizeOfSet[position.choices[unit]] > 2 ? OnlyLane(lane) : Lanes{};
      closed |= search_.filled()[unit] & roomy;
    }
  }
  if (!AnyLane(closed)) return;
  for (const auto [a, b] : links_.pairs()) {
    const bool reached = AnyLane((search_.on(a) | search_.on(b)) & closed);
    on_cycles.AddIf(reached, a);
    on_cycles.AddIf(reached, b);
  }
}

DigitSet StaticChains::FindForcing(const Position& position, Chain::Kind kind, Findings& findings,
                               CandidateSet* on_cycles) {
  const int base = kind == Chain::kX ? kXChainBase : kXyChainBase;
  DigitSet found = 0;
  ForEachGroup(position, kind, [&](absl::Span<const Literal> group) {
    Lanes open = ~Lanes{};
    const auto add = [&](Lanes met, int length) {
      ForEachLane(met & open, [&](int lane) {
        const Literal assumption = group[lane];
        const std::uint32_t order = CandidateOf(assumption) << 16 | (0xFFFF - assumption % 2);
        findings.Add({base, length + (IsOn(assumption) ? 0 : 2), kind, order, Not(assumption)});
        found |= DigitBit(DigitOf(CandidateOf(assumption)));
      });
      open &= ~met;
    };
    add(search_.met_in_weak_link(), 2);
    // A round finds chains from 4 literals for each round so far, but closes cycles of half that.
    // X-chains are few, and even a long one may point to a cycle that is worth less.
    for (int round = 1;; ++round) {
      const int shortest = on_cycles != nullptr ? 2 * round + 2 : 4 * round;
      if (kind != Chain::kX && shortest > findings.Longest(base)) break;
      if (!search_.Advance(on_cycles != nullptr ? ~Lanes{} : open)) break;
      add(search_.met_in_strong_link(), 4 * round);
      add(search_.met_in_weak_link(), 4 * round + 2);
    }
    if (on_cycles != nullptr) MarkCycles(position, group, *on_cycles);
  });
  return found;
}

void StaticChains::FindChains(const Position& position, Findings& findings) {
  if (FindForcing(position, Chain::kXy, findings) != 0) FindForcing(position, Chain::kX, findings);
}

void StaticChains::FindChainsAndCycles(const Position& position, const CellView& view,
                                       Findings& findings) {
  const auto find_cycles = [&](auto may_be_on_cycle) {
    sources_.clear();
    for (const Candidate end : links_.ends()) {
      if (may_be_on_cycle(end)) sources_.push_back(end);
    }
    if (!sources_.empty()) FindCycles(view, links_, sources_, findings);
  };
  if (const DigitSet digits = FindForcing(position, Chain::kX, findings)) {
    find_cycles([&](Candidate end) { return (digits & DigitBit(DigitOf(end))) != 0; });
  }
  if (const CellMask cells = MayBeOnYCycle(view)) {
    links_.Find(position.choices, Chain::kY);
    find_cycles([&](Candidate end) { return HasCell(cells, CellOf(end)); });
  }
  CandidateSet on_cycles;
  if (findings.Longest(kXyChainBase) > 0 && FindForcing(position, Chain::kXy, findings, &on_cycles) != 0 && on_cycles.First()) {
    find_cycles([&](Candidate end) { return on_cycles.Has(end); });
  }
}

}  // namespace ninefold::se
