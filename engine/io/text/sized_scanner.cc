#include "engine/io/text/sized_scanner.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/core/numbers.h"
#include "engine/core/text.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {

SizedScanner::Result SizedScanner::Next(const Frame& frame, bool last, Cursor& at) {
  frame_ = &frame;
  notation_ = frame.notation;
  notation_.any_size = false;
  reached_end_ = false;
  Cursor after = at;
  Result result = {kStopped};
  // A larger grid goes first, as its rows may look like small grids. Those have no higher digit.
  const auto is_sound = [&](const Find& find) {
    const bool small_grids = find.grid.geometry().side() == 16 && OneOf('\n', find.text) &&
                             std::ranges::max(find.grid) <= 4;
    return find.kind == Find::kGrid && !small_grids;
  };
  for (int side = kLargestSide; frame.notation.any_size && side > 1 && result.finds.empty();
       --side) {
    const std::optional<Geometry> geometry = frame.notation.OfSide(side);
    const bool has_room = !last || side * side <= std::ssize(at.rest);
    if (geometry && has_room) result = NextOfSize(*geometry, after = at);
    if (!std::ranges::all_of(result.finds, is_sound)) result.finds.clear();
  }
  if (result.finds.empty()) result = NextOfSize(frame.notation.geometry, after = at);
  for (Find& find : result.finds) {
    if (frame.notation.any_size && find.kind == Find::kBroken &&
        ResemblesGrid(find.text, frame.notation)) {
      find.fault = ExplainText(find.text, frame.notation);
      find.meant = true;
    }
  }
  if (reached_end_ && !last) return {kStopped};
  at = after;
  return result;
}

SizedScanner::Result SizedScanner::NextOfSize(Geometry geometry, Cursor& at) {
  notation_.geometry = geometry;
  sure_blanks_ = doubtful_blanks_ = 0;
  const Cursor start = at;
  SizedLine* const line = Take(at);
  if (line == nullptr) return {kStopped};
  Result result = {line->kind == SizedLine::kGap ? kPassed : kSkipped};
  if (line->kind == SizedLine::kWhole) result = {kFound, std::move(line->wholes)};
  if (line->kind == SizedLine::kRow || line->kind == SizedLine::kBroken) {
    // Such a line is a title if the grid under it is whole without it.
    const bool padded = (line->blanks & kEmptyBlank) != 0 &&
                        std::ranges::count(line->cells, 0, &Cell::digit) + 2 >= geometry.side();
    const bool weak = line->worded || padded || start.line < frame_->first_line;
    Cursor below = at;
    const Find rest = weak ? TakeRows(below) : Find::Broken(geometry, {}, {}, false);
    if (rest.kind != Find::kGrid || (padded && (rest.blanks & kEmptyBlank) != 0)) {
      result = {kFound, {TakeRows(at = start)}};
      if (!PassSpacers(at) && result.finds[0].kind == Find::kGrid) {
        result.finds[0] =
            Find::Broken(geometry, "no spacer row follows the grid, as one does the others",
                         result.finds[0].text, true);
      }
    } else if (padded) {
      sure_blanks_ = rest.blanks;
    }
  }
  result.sure_blanks = sure_blanks_;
  result.doubtful_blanks = doubtful_blanks_;
  return result;
}

// A doubtful line is a gap, unless the file's grids write their blanks that way.
SizedLine* SizedScanner::Take(Cursor& cursor) {
  const std::optional<std::string_view> text = TakeLogicalLine(cursor, reached_end_);
  if (!text) return nullptr;
  SizedLine& line = reader_.Read(*text, notation_, frame_->prose);
  (line.doubtful ? doubtful_blanks_ : sure_blanks_) |= line.blanks;
  if (line.doubtful && (line.blanks & frame_->blanks) == 0) line.kind = SizedLine::kGap;
  return &line;
}

Find SizedScanner::TakeRows(Cursor& cursor) {
  const Geometry geometry = notation_.geometry;
  const Cursor start = cursor;
  std::vector<Cell> cells;
  std::string fault;
  int rows = 0;
  bool gap = false;
  bool always_gaps = false;
  for (Cursor next = cursor; rows < geometry.side();) {
    const std::uint64_t number = next.line;
    const SizedLine* const line = Take(next);
    if (line == nullptr || line->kind == SizedLine::kTitle || line->kind == SizedLine::kWhole) {
      break;
    }
    if (line->kind == SizedLine::kGap || line->kind == SizedLine::kComment) {
      gap = true;
      continue;
    }
    // Gaps come between all rows, between bands, or not at all. Any other ends a short grid.
    always_gaps = rows == 1 ? gap : always_gaps;
    const bool band = rows % geometry.box_rows == 0 || rows % geometry.box_columns == 0;
    if (always_gaps ? !gap : gap && (!band || line->kind == SizedLine::kNumbers)) break;
    ++rows;
    if (line->kind != SizedLine::kRow && fault.empty()) {
      fault = absl::StrCat("row ", rows, " of the grid, on line ", number, ", ", line->fault);
    }
    cells.insert(cells.end(), line->cells.begin(), line->cells.end());
    cursor = next;
    gap = false;
  }
  if (fault.empty() && rows == geometry.side()) return Find::Of(cells, geometry);
  if (fault.empty()) {
    fault = absl::StrCat("the grid has ", Counted(rows, "row"), ", not ", geometry.side());
  }
  const std::string_view text = Trim({start.rest.begin(), cursor.rest.begin()});
  const bool cut_word = rows == 1 && std::ssize(text) > geometry.side() &&
                        std::ranges::none_of(text, IsSpace) && !OneOf(',', text);
  if (cut_word) fault = ExplainText(text, notation_);
  return Find::Broken(geometry, fault, text, 2 * rows > geometry.side());
}

bool SizedScanner::PassSpacers(Cursor& cursor) {
  for (int passed = 0; passed < frame_->between; ++passed) {
    Cursor next = cursor;
    const SizedLine* const line = Take(next);
    if (line == nullptr) break;
    if (!line->doubtful) return false;
    cursor = next;
  }
  return true;
}

}  // namespace ninefold
