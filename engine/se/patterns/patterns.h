// The techniques that are not chains. Each relies on the easier ones having found nothing.
//
// Up to 4.4, the steps end in the same position in whichever order they are taken, so any of the
// lowest value will do. From there on, each gives the step that Explainer would take.
#ifndef NINEFOLD_ENGINE_SE_PATTERNS_PATTERNS_H_
#define NINEFOLD_ENGINE_SE_PATTERNS_PATTERNS_H_

#include <optional>

#include "engine/explain/step.h"
#include "engine/se/deduction.h"
#include "engine/se/patterns/cell_view.h"

namespace ninefold::se {

// Each places the hidden single that a pattern would leave, and removes nothing.
std::optional<Deduction> FindDirectPointing(const CandidateGrid& grid);
std::optional<Deduction> FindDirectHiddenSet(const CandidateGrid& grid, int size);

// The value and the name of a pattern that one of `explain`'s finders found.
std::optional<Deduction> OnScale(const std::optional<Step>& step);

// These two assume that the puzzle has one solution.
std::optional<Deduction> FindUniqueLoop(const CellView& view);
std::optional<Deduction> FindBug(const CellView& view);

std::optional<Deduction> FindAlignedPair(const CellView& view);

// A triplet is tried only if it, or one of its excluders, has a cell in `changed`.
std::optional<Deduction> FindAlignedTriplet(const CellView& view, CellMask changed);

// Calls `visit` with each subset of `size` bits, in rising order, until it returns true.
template <class Visit>
bool AnySubset(unsigned bits, int size, Visit visit) {
  unsigned subset = 0;
  do {
    if (kSizeOfSet[subset] == size && visit(subset)) return true;
    subset = (subset - bits) & bits;
  } while (subset != 0);
  return false;
}

}  // namespace ninefold::se

#endif  // NINEFOLD_ENGINE_SE_PATTERNS_PATTERNS_H_
