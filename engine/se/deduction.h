// One step on Explainer's scale.
#ifndef NINEFOLD_ENGINE_SE_DEDUCTION_H_
#define NINEFOLD_ENGINE_SE_DEDUCTION_H_

#include <optional>
#include <string_view>

#include "engine/lookahead/bit_set.h"

namespace ninefold::se {

struct Deduction {
  int value;  // in tenths
  std::string_view technique;
  CandidateSet placed = {};
  CandidateSet removed = {};

  bool IsEmpty() const { return !placed.First() && !removed.First(); }
};

// Explainer meets a cell's units in this order: box, row, column. These index kUnitsOfCell.
inline constexpr int kUnitOrder[] = {2, 0, 1};

}  // namespace ninefold::se

#endif  // NINEFOLD_ENGINE_SE_DEDUCTION_H_
