#include "engine/se/chains/inner_patterns.h"

#include <algorithm>

#include "engine/explain/techniques/closed_group.h"
#include "engine/explain/techniques/locked.h"

namespace ninefold::se {
namespace {

// Explainer scans boxes, then columns, then rows.
constexpr std::uint32_t ScanOrder(int unit) { return (2 - unit / 9) * 9 + unit % 9; }

void AddPremises(Constraint constraint, Choices allowed, Trace& trace) {
  ForEachBit(trace.source()[constraint] & ~allowed,
             [&](int i) { trace.premises.push_back(kMembers[constraint][i]); });
}

void InferLocked(Constraint base, Constraint cover, Trace& trace) {
  const auto is_in = [](Candidate candidate, Constraint constraint) {
    return kMemberships[candidate][constraint / 81].constraint == constraint;
  };
  ForEachBit(trace.source()[base] & ~trace.choices()[base], [&](int i) {
    if (!is_in(kMembers[base][i], cover)) trace.premises.push_back(kMembers[base][i]);
  });
  ForEachBit(trace.choices()[cover], [&](int i) {
    if (!is_in(kMembers[cover][i], base)) trace.Infer(kMembers[cover][i]);
  });
}

void InferPair(const ConstraintFamily& family, std::array<Constraint, 2> pair, Trace& trace) {
  const Choices taken = trace.choices()[pair[0]];
  for (const Constraint constraint : family) {
    if (constraint == pair[0] || constraint == pair[1]) {
      AddPremises(constraint, taken, trace);
    } else {
      ForEachBit(trace.choices()[constraint] & taken,
                 [&](int i) { trace.Infer(kMembers[constraint][i]); });
    }
  }
}

}  // namespace

inline void InnerPatterns::FindLocked(const Trace& trace, Constraint base) {
  const Choices choices = trace.choices()[base];
  const std::optional<Constraint> cover = UnitThatCovers(base, choices);
  if (!cover || kSizeOfSet[trace.choices()[*cover]] == kSizeOfSet[choices]) return;
  const int from = UnitOfConstraint(base);
  const int to = UnitOfConstraint(*cover);
  const std::uint32_t pass = ScanOrder(from) / 9 * 3 + ScanOrder(to) / 9;
  found_.push_back({((pass * 27 + from) * 27 + to) * 9 + base % 9, nullptr, {base, *cover}});
}

// Explainer looks only in a family that has `least_open` constraints open in the puzzle's position.
inline void InnerPatterns::FindPairIn(const Trace& trace, const ConstraintFamily& family,
                                      int least_open, Constraint constraint, std::uint32_t order,
                                      int members_shift) {
  const Choices taken = trace.choices()[constraint];
  unsigned members = 0;
#pragma GCC unroll 9
  for (int i = 0; i < 9; ++i) members |= (trace.choices()[family[i]] == taken ? 1 : 0) << i;
  if (kSizeOfSet[members] < 2) return;
  int open = 0;
  int wanting = 0;
  for (const Constraint other : family) {
    open += trace.source()[other] != 0 ? 1 : 0;
    wanting += (trace.choices()[other] & taken) != 0 ? 1 : 0;
  }
  if (open < least_open || wanting == 2) return;
  ForEachBit(members, [&](int i) {
    if (family[i] == constraint) return;
    found_.push_back({order | members << members_shift, &family, {constraint, family[i]}});
  });
}

inline void InnerPatterns::FindPairs(const Trace& trace, Trace::Technique kind,
                                     Constraint constraint) {
  if (kind == Trace::kNakedPair) {
    for (const int unit : kUnitsOfCell[CellOfConstraint(constraint)]) {
      FindPairIn(trace, kSubsetFamilies[unit], 4, constraint, ScanOrder(unit) << 9, 0);
    }
    return;
  }
  const int unit = UnitOfConstraint(constraint);
  if (kind == Trace::kHiddenPair) {
    FindPairIn(trace, kSubsetFamilies[kUnits + unit], 5, constraint, ScanOrder(unit) << 9, 0);
  } else if (unit < 18) {
    const int digit = constraint % 9;
    FindPairIn(trace, kFishFamilies[unit / 9 * 9 + digit], 4, constraint,
               ScanOrder(unit) / 9 << 13 | digit, 4);
  }
}

bool InnerPatterns::Infer(Trace& trace) {
  found_.clear();
  for (const auto kind : {Trace::kLocked, Trace::kHiddenPair, Trace::kNakedPair, Trace::kXWing}) {
    if (!found_.empty()) break;
    // Most have lost more choices since, so they are sifted without a branch.
    std::array<Constraint, 2 * kConstraints + 1> suspects;
    std::size_t count = 0;
    for (const Constraint constraint : trace.TakeNarrowed(kind)) {
      const Choices choices = trace.choices()[constraint];
      const int is_pair = kSizeOfSet[choices] == 2 ? 1 : 0;
      const int fits = IsOfCell(constraint) == (kind == Trace::kNakedPair) ? 1 : 0;
      suspects[count] = constraint;
      count += kind != Trace::kLocked                 ? is_pair & fits
               : SharedKind(constraint, choices) != 3 ? 1
                                                      : 0;
    }
    for (const Constraint constraint : absl::MakeSpan(suspects.data(), count)) {
      kind == Trace::kLocked ? FindLocked(trace, constraint) : FindPairs(trace, kind, constraint);
    }
  }
  std::ranges::sort(found_, [](const Instance& a, const Instance& b) {
    return std::tie(a.order, a.constraints) < std::tie(b.order, b.constraints);
  });
  for (const auto& [order, family, constraints] : found_) {
    Trace::Inference& inference = trace.inferences.emplace_back(Trace::Inference{.known = true});
    inference.first_premise = trace.premises.size();
    family == nullptr ? InferLocked(constraints[0], constraints[1], trace)
                      : InferPair(*family, constraints, trace);
    inference.last_premise = trace.premises.size();
  }
  return !found_.empty();
}

}  // namespace ninefold::se
