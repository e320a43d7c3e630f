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
  Search(position, level, false, findings);
}

void DynamicChains::FindOneLevelUp(const Position& position, Level level, Findings& findings) {
  Search(position, level, level > Level::kSingles && level <= Level::kMultiple, findings);
}

void DynamicChains::Search(const Position& position, Level level, bool continues,
                           Findings& findings) {
  findings_ = &findings;
  base_ = BaseOf(level);
  follower_.Start(position, level);
  shortest_.fill(std::numeric_limits<int>::max());
  const auto follow = [&](Literal assumption, Trace& trace) {
    continues ? follower_.Continue(trace) : follower_.Follow(assumption, trace);
    FindContradiction(assumption, trace);
    return &trace;
  };
  const std::size_t needed = level == Level::kNishio ? 1 : 2 * position.candidates.size();
  if (traces_.size() < needed) traces_.resize(needed);
  if (level == Level::kNishio) {
    for (const Candidate candidate : position.candidates) {
      follow(position.MayBeFalse(On(candidate)) ? On(candidate) : Off(candidate), traces_[0]);
      if (position.solution == nullptr) follow(Off(candidate), traces_[0]);
    }
    return;
  }

  auto unused = traces_.begin();
  for (const Candidate candidate : position.candidates) {
    if (!position.IsUndecided(candidate)) continue;
    if (effort_.exhausted) return;
    Trace* const on = trace_of_on_[candidate] = follow(On(candidate), *unused++);
    Trace* const off = follow(Off(candidate), *unused++);
    if (kSizeOfSet[position.choices[DigitsFor(CellOf(candidate))]] < 3) continue;
    const std::uint32_t order = candidate << 16;
    FindCommon({on, off}, {base_, 0, Chain::kDouble, order, 0, candidate});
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
