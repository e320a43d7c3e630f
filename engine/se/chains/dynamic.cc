#include "engine/se/chains/dynamic.h"

#include <algorithm>
#include <limits>

#include "engine/explain/short_list.h"

namespace ninefold::se {

void DynamicChains::Measure(absl::Span<const Branch> branches, Chain chain) {
  const int longest = std::min(findings_->Longest(base_), shortest_[chain.conclusion]);
  chain.length = follower_.LengthOf(branches, longest);
  if (chain.length > longest) return;
  shortest_[chain.conclusion] = chain.length;
  findings_->Add(chain);
}

void DynamicChains::FindContradiction(Literal assumption, Trace& trace) {
  follower_.Follow(assumption, trace);
  if (const std::optional<Candidate> conflict = trace.conflict()) {
    Measure({{&trace, On(*conflict)}, {&trace, Off(*conflict)}},
            {base_, 0, Chain::kContradiction, Not(assumption), Not(assumption)});
  }
}

void DynamicChains::FindCommon(absl::Span<Trace* const> traces, Chain chain) {
  const auto consider = [&](Literal literal) {
    ++chain.order;
    for (const Trace* trace : traces.subspan(1)) {
      if (!trace->Has(literal)) return;
    }
    std::array<Branch, 9> branches;
    for (std::size_t i = 0; i < traces.size(); ++i) branches[i] = {traces[i], literal};
    chain.conclusion = literal;
    Measure({branches.data(), traces.size()}, chain);
  };
  for (const Candidate candidate : traces[0]->ons()) consider(On(candidate));
  for (const Candidate candidate : traces[0]->offs()) consider(Off(candidate));
}

void DynamicChains::Find(const Position& position, Level level, Findings& findings) {
  findings_ = &findings;
  base_ = BaseOf(level);
  follower_.Start(position, level);
  shortest_.fill(std::numeric_limits<int>::max());
  if (level == Level::kNishio) {
    for (const Candidate candidate : position.candidates) {
      for (const Literal assumption : {On(candidate), Off(candidate)}) {
        if (position.MayBeFalse(assumption)) FindContradiction(assumption, trace_of_off_);
      }
    }
    return;
  }

  if (traces_.size() < position.candidates.size()) traces_.resize(position.candidates.size());
  auto unused = traces_.begin();
  for (const Candidate candidate : position.candidates) {
    if (!position.IsUndecided(candidate)) continue;
    if (effort_.exhausted) return;
    Trace* const on = trace_of_on_[candidate] = &*unused++;
    FindContradiction(On(candidate), *on);
    FindContradiction(Off(candidate), trace_of_off_);
    if (kSizeOfSet[position.choices[DigitsFor(CellOf(candidate))]] < 3) continue;
    const std::uint32_t order = candidate << 16;
    FindCommon({on, &trace_of_off_}, {base_, 0, Chain::kDouble, order, 0, candidate});
  }
  for (Constraint origin = 0; origin < kConstraints; ++origin) {
    if (kSizeOfSet[position.choices[origin]] < 2) continue;
    ShortList<Trace*, 9> traces;
    ForEachBit(position.choices[origin],
               [&](int i) { traces.push_back(trace_of_on_[kMembers[origin][i]]); });
    const Chain::Kind kind = IsOfCell(origin) ? Chain::kCell : Chain::kRegion;
    FindCommon({traces.begin(), traces.size()},
               {base_, 0, kind, OrderOfOrigin(position.choices, origin), 0, origin});
  }
}

}  // namespace ninefold::se
