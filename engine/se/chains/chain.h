// What all kinds of chain share. A chain is made of literals, each of which says that a candidate
// is on (placed) or off (removed). Its length is the number of its literals, and adds to its value.
#ifndef NINEFOLD_ENGINE_SE_CHAINS_CHAIN_H_
#define NINEFOLD_ENGINE_SE_CHAINS_CHAIN_H_

#include <cstdint>
#include <stop_token>
#include <tuple>
#include <vector>

#include "absl/types/span.h"
#include "engine/core/constraints.h"
#include "engine/se/deduction.h"
#include "ninefold/types.h"

namespace ninefold::se {

using Literal = std::uint16_t;
inline constexpr int kLiterals = 2 * kCandidates;

constexpr Literal Off(Candidate candidate) { return 2 * candidate; }
constexpr Literal On(Candidate candidate) { return 2 * candidate + 1; }
constexpr Literal Not(Literal literal) { return literal ^ 1; }
constexpr bool IsOn(Literal literal) { return (literal & 1) != 0; }
constexpr Candidate CandidateOf(Literal literal) { return literal / 2; }

// Explainer meets a candidate's constraints in this order: cell, box, row, column. These index
// kMemberships.
inline constexpr int kOfCell = 3;
inline constexpr int kConstraintOrder[] = {kOfCell, 0, 1, 2};

// Where chains are looked for: the puzzle's position, or one that an assumption has led to.
struct Position {
  const ChoiceTable& choices;
  absl::Span<const Candidate> candidates;  // in rising order; some may no longer be undecided
  const Grid* solution = nullptr;

  // Neither removed nor the last of its cell.
  bool IsUndecided(Candidate candidate) const {
    const auto [cell, bit] = kMemberships[candidate][kOfCell];
    return (choices[cell] & bit) != 0 && choices[cell] != bit;
  }

  // Only such an assumption can be refuted.
  bool MayBeFalse(Literal literal) const {
    const Candidate candidate = CandidateOf(literal);
    return solution == nullptr ||
           ((*solution)[CellOf(candidate)] == DigitOf(candidate)) != IsOn(literal);
  }
};

struct Chain {
  // Of chains with equal value and length, Explainer takes the first kind here.
  enum Kind : std::uint8_t {
    kDouble,         // the conclusion follows whether the origin, a candidate, is on or off
    kX,              // a single path, whose strong links are all in units
    kY,              // likewise, all in cells
    kXy,             // likewise, in both
    kCell,           // the conclusion follows from each choice of the origin, a constraint
    kRegion,         // likewise
    kContradiction,  // the conclusion's opposite turns some candidate both on and off
  };

  int value;
  int length;
  Kind kind;
  std::uint32_t order;  // in which Explainer would find it; a cycle's conclusions share one
  Literal conclusion;
  std::uint16_t origin = 0;
  bool is_cycle = false;

  auto Rank() const { return std::tuple(value, length, kind, order); }
};

// Ranks the chains that start from one constraint, before their conclusions are told apart.
constexpr std::uint32_t OrderOfOrigin(const ChoiceTable& choices, Constraint origin) {
  const Candidate first = kMembers[origin][std::countr_zero(choices[origin])];
  return (4 * first + origin / 81) << 16;
}

// Collects the best chain, and every chain up to a value.
class Findings {
 public:
  static constexpr int kEveryValue = 1000;

  void Start(int take_all_up_to);

  // The greatest length at which a chain is still wanted, if its value starts from `base`.
  int Longest(int base) const;

  // `chain.value` is the base, to which this adds what the length is worth.
  void Add(Chain chain);

  // The wanted chains, the best first.
  const std::vector<Chain>& Sorted();
  std::vector<Chain>& unsorted() { return chains_; }
  bool empty() const { return chains_.empty(); }
  int shortest() const { return best_length_; }

 private:
  int take_all_up_to_ = 0;
  int best_value_ = 0;
  int best_length_ = 0;
  std::vector<Chain> chains_;
};

// Counts the assumptions that may still be followed.
struct Effort {
  std::uint64_t left = 0;
  std::stop_token stop;
  bool exhausted = false;

  bool Spend(std::uint64_t assumptions) {
    exhausted = exhausted || assumptions > left || stop.stop_requested();
    if (!exhausted) left -= assumptions;
    return !exhausted;
  }
};

}  // namespace ninefold::se

#endif  // NINEFOLD_ENGINE_SE_CHAINS_CHAIN_H_
