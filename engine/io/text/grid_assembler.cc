#include "engine/io/text/grid_assembler.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/core/grid.h"

namespace ninefold {
namespace {

// Whether the line numbers the columns, as "0,1,2,…" or "1 2 3 …" does.
bool IsRuler(const GridLine& row) {
  for (int i = 0; i < 9; ++i) {
    if (row.cells[i] != row.cells[0] + i) return false;
  }
  return true;
}

}  // namespace

void GridAssembler::Add(GridLine row, std::uint64_t line, Chunk& chunk) {
  rows_.push_back({std::move(row), line, std::exchange(gap_, false)});
  while (Step(Next::kUnknown, chunk)) continue;
}

void GridAssembler::Gap(Chunk& chunk) {
  gap_ = true;
  while (Step(Next::kGap, chunk)) continue;
}

void GridAssembler::End(Chunk& chunk) {
  while (Step(Next::kEnd, chunk)) continue;
}

bool GridAssembler::Step(Next next, Chunk& chunk) {
  DropUnlikelyRows();
  if (rows_.empty()) return false;
  const auto sure = std::find_if(rows_.begin(), rows_.end(), [](auto& r) { return !r.doubtful; });
  if (sure != rows_.begin()) return StepOverDoubtful(sure - rows_.begin(), next, chunk);
  if (rows_.size() >= 9) return StepOverNine(next, chunk);

  // A long number can look like a broken row, but not several in a row.
  constexpr std::size_t kMostTitles = 4;
  const bool titles =
      rows_.size() <= kMostTitles && std::all_of(rows_.begin(), rows_.end(), [](const Row& row) {
        return row.doubtful || !row.fault.empty();
      });
  if (titles && next != Next::kUnknown) {
    rows_.clear();
  } else if (next == Next::kEnd) {
    Emit(rows_.size(), chunk);
  }
  return false;
}

// The rows begin with doubtful ones, which are the grid's own only if it is unsound without them.
bool GridAssembler::StepOverDoubtful(std::size_t doubtful, Next next, Chunk& chunk) {
  if (doubtful >= 9) {
    rows_[0].blank == kEmptyField ? Drop(1) : Emit(9, chunk);
    return true;
  }
  const std::size_t rest = rows_.size() - doubtful;
  const bool closed = next == Next::kEnd || (next == Next::kGap && rows_.size() >= 9);
  if (rest < 9 && !closed) return false;
  // Lines between the bands show where the grid starts, whatever comes before it.
  for (std::size_t first = doubtful + 1; first-- > 0;) {
    if (!HasBandLines(first)) continue;
    if (rows_.size() < first + 11 && next == Next::kUnknown) return false;
    if (EmitWithoutBandLines(first, chunk)) return true;
  }
  std::size_t first = doubtful;
  if (rest > 0 && !SoundGridAt(first)) {
    if (rest < 9 && rows_.size() >= 9) first = rows_.size() - 9;
    for (std::size_t earlier = first; earlier-- > 0 && !SoundGridAt(first);) {
      if (SoundGridAt(earlier)) first = earlier;
    }
  }
  Drop(first);
  if (first < doubtful) Emit(9, chunk);
  return true;
}

bool GridAssembler::StepOverNine(Next next, Chunk& chunk) {
  const bool followed = rows_.size() > 9;
  const bool undecided = !followed && next == Next::kUnknown;
  const bool runs_on = followed && !rows_[9].after_gap;
  const bool sound = SoundGridAt(0);

  if (!sound && (!rows_[0].fault.empty() || IsRuler(rows_[0]))) {
    if (undecided) return false;
    if (runs_on && (IsRuler(rows_[0]) || SoundGridAt(1))) {  // it was a title
      Drop(1);
      return true;
    }
  }

  // Gaps come between all rows, between bands, or not at all. Any other may end a short grid.
  unsigned gaps = 0;
  for (int i = 1; i < 9; ++i) gaps |= rows_[i].after_gap ? 1U << i : 0;
  if (gaps != 0 && gaps != 0b001001000 && gaps != 0b111111110) {
    if (undecided) return false;
    const std::size_t gap = std::bit_width(gaps) - 1;
    const auto block_end = std::find_if(rows_.begin() + gap + 1, rows_.end(),
                                        [](const Row& row) { return row.after_gap; });
    const bool no_grid_follows = block_end - (rows_.begin() + gap) > 9;
    if (runs_on && !no_grid_follows && block_end == rows_.end() && next == Next::kUnknown)
      return false;
    if (runs_on && !(sound && no_grid_follows)) {
      Emit(gap, chunk);
      return true;
    }
  }
  if (HasBandLines(0)) {
    if (rows_.size() < 11 && next == Next::kUnknown) return false;
    if (EmitWithoutBandLines(0, chunk)) return true;
  }
  Emit(9, chunk);
  return true;
}

bool GridAssembler::HasBandLines(std::size_t first) const {
  return rows_.size() > first + 8 && rows_[first + 3].doubtful && rows_[first + 7].doubtful;
}

// Rows 4 and 8 of eleven are lines between bands if the other nine make a sound grid.
bool GridAssembler::EmitWithoutBandLines(std::size_t first, Chunk& chunk) {
  if (rows_.size() < first + 11 || rows_[first + 9].after_gap) return false;
  const Rows before = rows_;
  rows_.erase(rows_.begin() + first + 7);
  rows_.erase(rows_.begin() + first + 3);
  if (!SoundGridAt(first)) {
    rows_ = before;
    return false;
  }
  Drop(first);
  Emit(9, chunk);
  return true;
}

// A doubtful row goes once a sure one shows that the grid writes its blanks in another way.
void GridAssembler::DropUnlikelyRows() {
  if (std::none_of(rows_.begin(), rows_.end(), [](const Row& row) { return row.doubtful; })) return;
  const auto witness = std::find_if(rows_.begin(), rows_.end(), [](const Row& row) {
    return !row.doubtful && row.blank != '\0';
  });
  const auto is_sure = [](const Row& row) { return !row.doubtful; };
  const bool complete = std::count_if(rows_.begin(), rows_.end(), is_sure) >= 9;
  if (witness == rows_.end() && !complete) return;
  const char blank = witness == rows_.end() ? '\0' : witness->blank;
  for (std::size_t i = rows_.size(); i-- > 0;) {
    if (!rows_[i].doubtful || rows_[i].blank == blank) continue;
    (i + 1 < rows_.size() ? rows_[i + 1].after_gap : gap_) = true;
    rows_.erase(rows_.begin() + i);
  }
}

bool GridAssembler::SoundGridAt(std::size_t first) const {
  if (first + 9 > rows_.size()) return false;
  Grid grid;
  for (int i = 0; i < 9; ++i) {
    if (!rows_[first + i].fault.empty()) return false;
    std::copy_n(rows_[first + i].cells.begin(), 9, &grid[9 * i]);
  }
  return !HasConflict(grid);
}

void GridAssembler::Emit(std::size_t count, Chunk& chunk) {
  std::string cause;
  std::size_t fields = 0;
  Grid& grid = chunk.NextPuzzle();
  for (std::size_t i = 0; i < count && cause.empty(); ++i) {
    const Row& row = rows_[i];
    std::string fault = row.fault;
    if (fields == 0) fields = row.fields;
    if (row.fields != 0 && row.fields != fields) {
      fault = absl::StrCat("has ", row.fields, " fields, where an earlier row has ", fields);
    }
    if (!fault.empty()) {
      cause = absl::StrCat("row ", i + 1, " of the grid, on line ", row.line, ", ", fault);
    }
    std::copy_n(row.cells.begin(), 9, &grid[9 * i]);
  }
  if (cause.empty() && count != 9) {
    cause = absl::StrCat("the grid has ", count, count == 1 ? " row" : " rows", ", not 9");
  }
  if (cause.empty()) {
    chunk.Add({}, rows_[0].line);
  } else {
    chunk.AddMalformed({}, rows_[0].line, std::move(cause));
  }
  Drop(count);
}

}  // namespace ninefold
