#include "engine/se/chains/links.h"

namespace ninefold::se {
namespace {

constexpr auto kOnlyLane = [] {
  std::array<Lanes, kChainLanes> only{};
  for (int bit = 0; bit < 64; ++bit) {
    only[bit] = Lanes{std::uint64_t{1} << bit, 0};
    only[64 + bit] = Lanes{0, std::uint64_t{1} << bit};
  }
  return only;
}();

}  // namespace

void Links::Find(const ChoiceTable& choices, Chain::Kind kind) {
  kind_ = kind;
  std::array<Constraint, kConstraints + 1> strong;
  std::size_t pairs = 0;
  const auto scan = [&](Constraint first, Constraint last) {
    for (Constraint constraint = first; constraint < last; ++constraint) {
      strong[pairs] = constraint;
      pairs += kSizeOfSet[choices[constraint]] == 2 ? 1 : 0;
    }
  };
  if (kind != Chain::kX) scan(DigitsFor(0), kConstraints);
  if (kind != Chain::kY) scan(0, DigitsFor(0));

  partner_counts_.fill(0);
  std::size_t ends = 0;
  const auto add = [&](Candidate candidate, Candidate partner) {
    const int known = partner_counts_[candidate]++;
    partners_[candidate][known] = partner;
    ends_[ends] = candidate;
    ends += known == 0 ? 1 : 0;
  };
  for (std::size_t i = 0; i < pairs; ++i) {
    const unsigned both = choices[strong[i]];
    const Candidate a = kMembers[strong[i]][std::countr_zero(both)];
    const Candidate b = kMembers[strong[i]][std::countr_zero(both & (both - 1))];
    pairs_[i] = {a, b};
    add(a, b);
    add(b, a);
  }
  pair_count_ = pairs;
  end_count_ = ends;
}

inline void LaneSearch::TurnOn(Candidate candidate, Lanes lanes) {
  const auto [box, row, column, cell] = kMemberships[candidate];
  on_[candidate] |= lanes;
  filled_[box.constraint] |= lanes;
  filled_[row.constraint] |= lanes;
  filled_[column.constraint] |= lanes;
  filled_[cell.constraint] |= lanes & in_cells_;
}

void LaneSearch::Start(const Position& position, const Links& links,
                       absl::Span<const Literal> assumptions) {
  links_ = &links;
  in_cells_ = links.kind() == Chain::kX ? Lanes{} : ~Lanes{};
  filled_.fill(Lanes{});
  for (const Candidate candidate : position.candidates) on_[candidate] = Lanes{};
  for (const Candidate end : links.ends()) next_[end] = Lanes{};
  for (std::size_t lane = 0; lane < assumptions.size(); ++lane) {
    const Candidate candidate = CandidateOf(assumptions[lane]);
    if (IsOn(assumptions[lane])) {
      TurnOn(candidate, kOnlyLane[lane]);
    } else {
      for (const Candidate partner : links.PartnersOf(candidate)) TurnOn(partner, kOnlyLane[lane]);
    }
  }
}

bool LaneSearch::Advance(Lanes wanted) {
  Lanes met = {};
  for (const auto [a, b] : links_->pairs()) {
    const Lanes a_off = off(a);
    const Lanes b_off = off(b);
    met |= a_off & b_off;
    next_[a] |= b_off;
    next_[b] |= a_off;
  }
  met_strong_ = met & wanted;
  met = Lanes{};
  Lanes moved = {};
  for (const Candidate candidate : links_->ends()) {
    const Lanes fresh = next_[candidate] & ~on_[candidate] & wanted;
    moved |= fresh;
    met |= Touched(filled_, candidate) & fresh;
    TurnOn(candidate, fresh);
  }
  met_weak_ = met & ~met_strong_;
  return AnyLane(moved);
}

}  // namespace ninefold::se
