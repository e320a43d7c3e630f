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

bool StaticChains::FindForcing(const Position& position, Chain::Kind kind, Findings& findings,
                               CandidateSet* on_cycles) {
  const int base = kind == Chain::kX ? kXChainBase : kXyChainBase;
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
    add(search_.met_in_weak_link(), 2);
    // A round finds chains from 4 literals for each round so far, but closes cycles of half that.
    for (int round = 1;; ++round) {
      const int shortest = on_cycles != nullptr ? 2 * round + 2 : 4 * round;
      if (shortest > findings.Longest(base)) break;
      if (!search_.Advance(on_cycles != nullptr ? ~Lanes{} : open)) break;
      add(search_.met_in_strong_link(), 4 * round);
      add(search_.met_in_weak_link(), 4 * round + 2);
    }
    if (on_cycles != nullptr) MarkCycles(position, group, *on_cycles);
  });
  return found;
}

void StaticChains::FindChains(const Position& position, Findings& findings) {
  if (FindForcing(position, Chain::kXy, findings)) FindForcing(position, Chain::kX, findings);
}

void StaticChains::FindChainsAndCycles(const Position& position, const CellView& view,
                                       Findings& findings) {
  if (FindForcing(position, Chain::kX, findings)) FindCycles(view, links_, links_.ends(), findings);
  links_.Find(position.choices, Chain::kY);
  FindCycles(view, links_, links_.ends(), findings);
  if (findings.Longest(kXyChainBase) == 0) return;

  CandidateSet on_cycles;
  if (!FindForcing(position, Chain::kXy, findings, &on_cycles)) return;
  ShortList<Candidate, kCandidates> sources;
  on_cycles.ForEach([&](Candidate candidate) { sources.push_back(candidate); });
  if (!sources.empty()) FindCycles(view, links_, {sources.begin(), sources.size()}, findings);
}

}  // namespace ninefold::se
