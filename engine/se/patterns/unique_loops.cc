// A loop of cells that all have the digits a and b, and that has two cells in each unit that it
// touches, could swap those digits. With one solution, some cell of the loop has an extra digit.
//
//   type 1   One cell has extras, so it is neither a nor b.
//   type 2   The only extra is c, so no cell that sees all its places is c.
//   type 3   Two cells of a unit have extras. As one cell, they complete a naked or hidden subset.
//   type 4   Two cells have extras and are a unit's only places for a, so neither is b.
#include <algorithm>
#include <utility>

#include "engine/se/patterns/patterns.h"

namespace ninefold::se {
namespace {

constexpr std::string_view kLoopNames[2][4] = {
    {"Unique Rectangle type 1", "Unique Rectangle type 2", "Unique Rectangle type 3",
     "Unique Rectangle type 4"},
    {"Unique Loop type 1", "Unique Loop type 2", "Unique Loop type 3", "Unique Loop type 4"}};

constexpr UnitSet UnitsOf(int cell) {
  const auto [row, column, box] = kUnitsOfCell[cell];
  return 1U << row | 1U << column | 1U << box;
}

class LoopSearch {
 public:
  explicit LoopSearch(const CellView& view) : view_(view) {}

  std::optional<Deduction> Run() {
    for (CellMask starts = view_.bivalue; starts != 0;) {
      const int start = TakeCell(starts);
      pair_ = view_.DigitsOf(start);
      with_pair_ = view_.with_digit[LowestDigit(pair_)] & view_.with_digit[std::bit_width(pair_)];
      usable_ = Usable(start);
      if (usable_ == 0) continue;
      with_bare_pair_ = 0;
      for (CellMask cells = usable_ & view_.bivalue; cells != 0;) {
        with_bare_pair_ |= UnitsOf(TakeCell(cells));
      }
      Extend(start, -1, {});
    }
    return best_;
  }

 private:
  struct Path {
    int length = 0;
    std::array<UnitSet, 2> units = {};  // of the cells at even and at odd positions
    CellMask with_extras = 0;
    int last_with_extras = 0;
    int extra_cells = 0;
    DigitSet extras_met = 0;  // as in Explainer, those of cells that were passed over count too
  };

  // The cells of `with_pair_` that have another such cell in each unit; none if `start` does not.
  CellMask Usable(int start) const {
    CellMask usable = with_pair_;
    const auto has_company = [&](int cell) {
      const CellMask others = usable ^ MaskOfCell(cell);
      const auto [row, column, box] = kUnitsOfCell[cell];
      return std::min({others & kMaskOfUnit[row], others & kMaskOfUnit[column],
                       others & kMaskOfUnit[box]}) != 0;
    };
    for (CellMask before = 0; HasCell(usable, start) && has_company(start);) {
      if (usable == before) return usable;
      for (CellMask cells = before = usable; cells != 0;) {
        const int cell = TakeCell(cells);
        usable ^= has_company(cell) ? 0 : MaskOfCell(cell);
      }
    }
    return 0;
  }

  void Extend(int cell, int came_by, Path path) {
    const UnitSet units = UnitsOf(cell);
    UnitSet& alike = path.units[path.length++ % 2];
    if ((alike & units) != 0) return;
    alike |= units;
    if (view_.DigitsOf(cell) != pair_) {
      path.with_extras |= MaskOfCell(cell);
      path.last_with_extras = cell;
      ++path.extra_cells;
    }
    if (path.length >= 4 && path.units[0] == path.units[1]) return Judge(path);
    const bool takes_more_extras = path.extra_cells < 2 || kSizeOfSet[path.extras_met] == 1;
    if (!takes_more_extras && ((path.units[0] ^ path.units[1]) & ~with_bare_pair_) != 0) return;
    in_path_ |= MaskOfCell(cell);
    for (const int kind : kUnitOrder) {
      if (kind == came_by) continue;
      CellMask others = with_pair_ & kMaskOfUnit[kUnitsOfCell[cell][kind]] & ~in_path_;
      while (others != 0) {
        const int next = TakeCell(others);
        const DigitSet extras = view_.DigitsOf(next) ^ pair_;
        path.extras_met |= extras;
        if (!HasCell(usable_, next)) continue;
        if (extras == 0 || path.extra_cells < 2 || kSizeOfSet[path.extras_met] == 1) {
          Extend(next, kind, path);
        }
      }
    }
    in_path_ ^= MaskOfCell(cell);
  }

  void Judge(const Path& loop) {
    length_ = loop.length;
    if (loop.extra_cells == 1) return Offer(1, 0, loop.with_extras, pair_);
    DigitSet extras = 0;
    CellMask see_all = view_.open;
    for (CellMask cells = loop.with_extras; cells != 0;) {
      const int cell = TakeCell(cells);
      extras |= view_.DigitsOf(cell) ^ pair_;
      see_all &= kMaskOfPeers[cell];
    }
    if (kSizeOfSet[extras] == 1) Offer(2, 0, see_all, extras);
    if (loop.extra_cells != 2) return;

    ShortList<int, 2> shared;
    for (const int kind : kUnitOrder) {
      const int unit = kUnitsOfCell[loop.last_with_extras][kind];
      if ((loop.with_extras & ~kMaskOfUnit[unit]) == 0) shared.push_back(unit);
    }
    for (int size = kSizeOfSet[extras]; size >= 2 && size <= 4; ++size) {
      for (const int unit : shared) OfferSubsets(unit, size, loop, extras);
    }
    ForEachBit(pair_, [&](int i) {
      for (const int unit : shared) {
        if (kSizeOfSet[view_.grid.choices(PlacesFor(i + 1, unit))] != 2) continue;
        Offer(4, 0, loop.with_extras, pair_ ^ 1 << i);
      }
    });
  }

  void OfferSubsets(int unit, int size, const Path& loop, DigitSet extras) {
    DigitSet in_both = extras;
    DigitSet in_unit = 0;
    unsigned others = 0;
    for (int i = 0; i < 9; ++i) {
      const int cell = kCellsOfUnit[unit][i];
      in_unit |= view_.DigitsOf(cell);
      if (HasCell(loop.with_extras, cell)) {
        in_both &= view_.DigitsOf(cell);
      } else if (view_.DigitsOf(cell) != 0) {
        others |= 1 << i;
      }
    }
    const int open = kSizeOfSet[in_unit];
    if (2 * size > open) return;
    AnySubset(others, size - 1, [&](unsigned places) {
      DigitSet digits = in_both;
      ForEachBit(places, [&](int i) { digits |= view_.DigitsOf(kCellsOfUnit[unit][i]); });
      if (kSizeOfSet[digits] == size && (extras & ~digits) == 0) {
        Offer(3, size - 1, CellsAt(unit, others ^ places), digits);
      }
      return false;
    });
    if (2 * size == open) return;
    AnySubset(in_unit & ~pair_ & ~extras, size - 2, [&](unsigned more) {
      Choices places = 0;
      ForEachBit(more | pair_,
                 [&](int i) { places |= view_.grid.choices(PlacesFor(i + 1, unit)); });
      if (kSizeOfSet[places & others] == size - 1) {
        Offer(3, size - 2, CellsAt(unit, places & others), kAllDigits ^ (more | pair_));
      }
      return false;
    });
  }

  static CellMask CellsAt(int unit, unsigned places) {
    CellMask cells = 0;
    ForEachBit(places, [&](int i) { cells |= MaskOfCell(kCellsOfUnit[unit][i]); });
    return cells;
  }

  // The lowest value wins, then the lowest type, then the first found.
  void Offer(int type, int surcharge, CellMask cells, DigitSet digits) {
    const int value = (length_ >= 10 ? 50 : 43 + length_ / 2) + surcharge;
    if (best_ && std::pair(best_->value, best_type_) <= std::pair(value, type)) return;
    Deduction step = {value, kLoopNames[length_ > 4 ? 1 : 0][type - 1]};
    view_.Remove(cells, digits, step);
    if (step.IsEmpty()) return;
    best_ = step;
    best_type_ = type;
  }

  const CellView& view_;
  DigitSet pair_ = 0;
  CellMask with_pair_ = 0;
  CellMask usable_ = 0;
  UnitSet with_bare_pair_ = 0;  // the units in which a usable cell has no extras
  CellMask in_path_ = 0;
  int length_ = 0;
  std::optional<Deduction> best_;
  int best_type_ = 0;
};

}  // namespace

std::optional<Deduction> FindUniqueLoop(const CellView& view) { return LoopSearch(view).Run(); }

}  // namespace ninefold::se
