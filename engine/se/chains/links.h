// Static chains, followed from 128 assumptions at once.
//
// A strong link is a constraint with two choices: if one is off, the other is on. Any two choices
// of a constraint are weakly linked: if one is on, the other is off. A chain takes the two kinds in
// turn, and each lane is a breadth-first search that crosses one more strong link in each round.
//
//     round        0         1         2
//              on z -- a == b -- c == d        z cannot be on if the two arms meet: in a
//                 \                   |        weak link as here, or at the two ends of
//                   -- e == f -- g == h        a strong one.
//
// The arms meet halfway, so a chain is found in half as many rounds as it has strong links.
#ifndef NINEFOLD_ENGINE_SE_CHAINS_LINKS_H_
#define NINEFOLD_ENGINE_SE_CHAINS_LINKS_H_

#include <array>
#include <cstdint>

#include "absl/types/span.h"
#include "engine/se/chains/chain.h"

namespace ninefold::se {

// The strong links that a kind of chain may use: Chain::kX, kY or kXy.
class Links {
 public:
  void Find(const ChoiceTable& choices, Chain::Kind kind);

  Chain::Kind kind() const { return kind_; }
  absl::Span<const std::array<Candidate, 2>> pairs() const { return {pairs_.data(), pair_count_}; }
  absl::Span<const Candidate> ends() const { return {ends_.data(), end_count_}; }

  // The candidates that are on if this one is off, in Explainer's order.
  absl::Span<const Candidate> PartnersOf(Candidate candidate) const {
    return {partners_[candidate].data(), partner_counts_[candidate]};
  }

 private:
  Chain::Kind kind_ = Chain::kXy;
  std::array<std::array<Candidate, 2>, kConstraints> pairs_;
  std::array<Candidate, kCandidates> ends_;
  std::size_t pair_count_ = 0;
  std::size_t end_count_ = 0;
  std::array<std::array<Candidate, 4>, kCandidates> partners_;
  std::array<std::uint8_t, kCandidates> partner_counts_;
};

using Lanes = std::uint64_t __attribute__((vector_size(16)));
inline constexpr std::size_t kChainLanes = 128;

inline bool AnyLane(Lanes lanes) { return (lanes[0] | lanes[1]) != 0; }
inline bool HasLane(const Lanes& lanes, int lane) {
  return (lanes[lane / 64] >> lane % 64 & 1) != 0;
}

template <class Visit>
void ForEachLane(Lanes lanes, Visit visit) {
  ForEachBit(lanes[0], visit);
  ForEachBit(lanes[1], [&](int lane) { visit(64 + lane); });
}

class LaneSearch {
 public:
  // For each constraint, the lanes in which one of its choices is on.
  using Filled = std::array<Lanes, kConstraints>;

  // Round 0. A lane that assumes a candidate off starts with the candidate's partners on. They
  // cannot be rivals, since that would be a locked candidate.
  void Start(const Position& position, const Links& links, absl::Span<const Literal> assumptions);

  // The next round, in the `wanted` lanes. Returns whether it found anything.
  bool Advance(Lanes wanted);

  // The lanes whose arms met in the last round. Those that met in a strong link are two shorter.
  Lanes met_in_strong_link() const { return met_strong_; }
  Lanes met_in_weak_link() const { return met_weak_; }

  const Filled& filled() const { return filled_; }
  Lanes on(Candidate candidate) const { return on_[candidate]; }
  Lanes off(Candidate candidate) const { return Touched(filled_, candidate) & ~on_[candidate]; }

  // The lanes in which a candidate or one of its rivals is on.
  static Lanes Touched(const Filled& filled, Candidate candidate) {
    const auto& [box, row, column, cell] = kMemberships[candidate];
    return filled[box.constraint] | filled[row.constraint] | filled[column.constraint] |
           filled[cell.constraint];
  }

 private:
  void TurnOn(Candidate candidate, Lanes lanes);

  const Links* links_ = nullptr;
  Lanes in_cells_;  // none in a chain of one digit, or else all
  Lanes met_strong_;
  Lanes met_weak_;
  Filled filled_;
  std::array<Lanes, kCandidates> on_;
  std::array<Lanes, kCandidates> next_;
};

}  // namespace ninefold::se

#endif  // NINEFOLD_ENGINE_SE_CHAINS_LINKS_H_
