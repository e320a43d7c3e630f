// Few positions have a cycle that removes anything, and the solution shows that quickly. Each
// strong link has one true end, so a cycle is a round trip among the true candidates. There is one
// of those in each blank cell, and a puzzle has at most 64 blanks, so a set of them fits a word.
#include <algorithm>

#include "engine/se/chains/cycles.h"

namespace ninefold::se {
namespace {

constexpr int kMostBlanks = 64;

class TrueCandidates {
 public:
  TrueCandidates(const Position& position, const CellView& view, const Links& links) {
    for (CellMask cells = view.open; cells != 0; ++count_) {
      const int cell = cell_of_[count_] = TakeCell(cells);
      const int digit = (*position.solution)[cell];
      of_digit_[digit] |= std::uint64_t{1} << count_;
      for (const Membership member : kMemberships[CandidateAt(cell, digit)]) {
        of_constraint_[member.constraint] = count_;
      }
    }
    for (const auto [a, b] : links.pairs()) {
      const bool a_is_false = position.MayBeFalse(On(a));
      Link& link = links_[link_count_++];
      link.true_end = a_is_false ? b : a;
      link.false_end = a_is_false ? a : b;
      link.to = of_constraint_[kMemberships[link.true_end][kOfCell].constraint];
      for (int kind = 0; kind < 4; ++kind) {
        link.from[kind] = of_constraint_[kMemberships[link.false_end][kind].constraint];
      }
      if (links.kind() == Chain::kX) link.from[kOfCell] = link.to;
    }
  }

  CycleSources OnCycles(const CellView& view, int most_links) {
    Spread(most_links - 1);
    std::uint64_t on_cycles = 0;
    int fewest_links = most_links;
    for (const Link& link : absl::MakeSpan(links_.data(), link_count_)) {
      // A victim sees the false end of some link, and a true candidate of the same digit.
      const int digit = DigitOf(link.false_end);
      const CellMask victims = kMaskOfPeers[CellOf(link.false_end)] & view.with_digit[digit];
      const std::uint64_t others = ~(std::uint64_t{1} << link.to);
      ForEachBit(leading_to_[rounds_][link.to] & of_digit_[digit] & others, [&](int other) {
        if ((victims & kMaskOfPeers[cell_of_[other]]) == 0) return;
        if (!HasRoundTrip(other, link.to, most_links)) return;
        while (HasRoundTrip(other, link.to, fewest_links - 1)) --fewest_links;
        ForEachBit(leading_to_[rounds_][other] & ~on_cycles, [&](int third) {
          if (HasRoundTrip(third, other, most_links)) on_cycles |= std::uint64_t{1} << third;
        });
      });
    }
    CandidateSet ends;
    for (const Link& link : absl::MakeSpan(links_.data(), on_cycles != 0 ? link_count_ : 0)) {
      ends.AddIf((on_cycles >> link.to & 1) != 0, link.true_end);
      ends.AddIf((on_cycles >> link.to & 1) != 0, link.false_end);
    }
    return {ends, fewest_links};
  }

 private:
  struct Link {
    Candidate true_end;
    Candidate false_end;
    std::uint8_t to;                   // the true end
    std::array<std::uint8_t, 4> from;  // the false end's true rivals
  };

  void Spread(int most_rounds) {
    for (int i = 0; i < count_; ++i) leading_to_[0][i] = std::uint64_t{1} << i;
    for (; rounds_ < std::min(most_rounds, kMostBlanks - 1); ++rounds_) {
      const auto& before = leading_to_[rounds_];
      auto& after = leading_to_[rounds_ + 1] = before;
      std::uint64_t moved = 0;
      for (const Link& link : absl::MakeSpan(links_.data(), link_count_)) {
        const auto [a, b, c, d] = link.from;
        const std::uint64_t sources = before[a] | before[b] | before[c] | before[d];
        moved |= sources & ~before[link.to];
        after[link.to] |= sources;
      }
      if (moved == 0) return;
    }
  }

  bool HasRoundTrip(int a, int b, int most_links) const {
    const auto leads = [&](int round, int from, int to) {
      return (leading_to_[std::min(round, rounds_)][to] >> from & 1) != 0;
    };
    if (!leads(rounds_, a, b) || !leads(rounds_, b, a)) return false;
    int there = 0;
    while (!leads(there, a, b)) ++there;
    return there <= most_links && leads(most_links - there, b, a);
  }

  int count_ = 0;
  std::array<std::uint8_t, kMostBlanks> cell_of_;
  std::array<std::uint64_t, 10> of_digit_{};
  std::array<std::uint8_t, kConstraints> of_constraint_;
  std::array<Link, kConstraints> links_;
  std::size_t link_count_ = 0;

  // By round: those that turn each one on, with at most that many strong links.
  std::array<std::array<std::uint64_t, kMostBlanks>, kMostBlanks> leading_to_;
  int rounds_ = 0;
};

}  // namespace

CycleSources MayBeOnCycle(const Position& position, const CellView& view, const Links& links,
                          int most_links) {
  return TrueCandidates(position, view, links).OnCycles(view, most_links);
}

}  // namespace ninefold::se
