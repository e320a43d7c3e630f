// A position as a person keeps it: the digits placed, and the candidates of the other cells. It is
// stored by constraint, so that a cell's digits and a digit's places are equally near at hand.
#ifndef NINEFOLD_ENGINE_LOOKAHEAD_CANDIDATE_GRID_H_
#define NINEFOLD_ENGINE_LOOKAHEAD_CANDIDATE_GRID_H_

#include <array>
#include <optional>

#include "engine/core/constraints.h"
#include "engine/lookahead/bit_set.h"
#include "ninefold/types.h"

namespace ninefold {

class CandidateGrid {
 public:
  CandidateGrid() = default;

  // A blank has the digits that no peer holds.
  explicit CandidateGrid(const Grid& puzzle);

  // A cell with one candidate is a given, and its peers lose that digit.
  explicit CandidateGrid(const Candidates& marks);

  // Each takes an open candidate. Placing one removes its rivals: those in its four constraints.
  void Place(Candidate candidate);
  void Remove(Candidate candidate);

  // Places singles until there are none, or a rule breaks.
  void PlaceSingles();

  // Neither placed nor removed.
  const CandidateSet& open() const { return open_; }

  bool IsPlaced(Candidate candidate) const {
    return digits_[CellOf(candidate)] == DigitOf(candidate);
  }

  // The open candidates of a constraint. One that is met has none.
  Choices choices(Constraint constraint) const { return choices_[constraint]; }
  const ChoiceTable& choices() const { return choices_; }

  // Whether removing an open candidate would.
  bool LeavesSingle(Candidate candidate) const;

  // The constraints that have one choice left.
  const ConstraintSet& singles() const { return singles_; }
  Candidate FirstChoice(Constraint constraint) const {
    return kMembers[constraint][std::countr_zero(choices_[constraint])];
  }

  // The first constraint that could no longer be met. Nothing else then means anything.
  std::optional<Constraint> broken() const { return broken_; }
  bool solved() const { return blanks_ == 0 && !broken_; }
  const Grid& digits() const { return digits_; }

 private:
  void Lose(Membership member);

  ChoiceTable choices_{};
  CandidateSet open_;
  ConstraintSet singles_;
  Grid digits_{};
  int blanks_ = 0;
  std::optional<Constraint> broken_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_LOOKAHEAD_CANDIDATE_GRID_H_
