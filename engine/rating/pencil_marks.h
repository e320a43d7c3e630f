// A grid's candidates, and the techniques of the first two tiers.
//
// Each technique is one round: it finds every instance in the marks as they stand, and only then
// applies them all. So the outcome depends on no order of cells or digits, and equivalent puzzles
// take the same rounds. Users' scores depend on exactly what a round does.
#ifndef NINEFOLD_ENGINE_RATING_PENCIL_MARKS_H_
#define NINEFOLD_ENGINE_RATING_PENCIL_MARKS_H_

#include <array>

#include "engine/core/geometry.h"
#include "engine/rating/cell_set.h"
#include "engine/rating/technique_kernels.h"
#include "ninefold/types.h"

namespace ninefold {

class PencilMarks {
 public:
  explicit PencilMarks(const Grid& puzzle);

  // Each returns whether it placed a digit or removed a candidate.
  bool PlaceSingles();
  bool UseLockedCandidates();

  void Place(int cell, int digit);

  // Whether two placed digits clash, or PlaceSingles met a cell or a digit with no choice left.
  bool broken() const { return broken_; }
  bool solved() const { return !broken_ && IsEmpty(sets_.open); }

  DigitSet CandidatesOf(int cell) const;
  CellSet PlacesOf(int digit) const { return sets_.places[digit - 1]; }

  // The givens, and what has been placed since.
  Grid Placed() const;

  // The open cells that have the fewest candidates.
  CellSet Tightest() const;

  // For the vector code, which may find the board broken.
  MarkSets& sets() { return sets_; }
  void set_broken(bool broken) { broken_ = broken; }

 private:
  using Cells = std::array<CellSet, 9>;  // by digit - 1

  void PlaceAll(const Cells& placed);
  bool Remove(const Cells& removed);

  MarkSets sets_;
  bool broken_ = false;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_RATING_PENCIL_MARKS_H_
