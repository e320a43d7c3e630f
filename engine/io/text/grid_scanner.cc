#include "engine/io/text/grid_scanner.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/core/text.h"

namespace ninefold {
namespace {

constexpr int kMostTitles = 4;  // that look like rows, above one grid

bool IsGap(const GridLine& line) {
  return line.kind == GridLine::kGap || line.kind == GridLine::kComment;
}

bool IsRowLike(const GridLine* line) {
  return line != nullptr && (line->kind == GridLine::kRow || line->kind == GridLine::kBroken);
}

// Where lines like rows are skipped, a row that stands twice may have pushed the last one out.
bool MayHaveTenthRow(const Frame& frame, const Grid& grid) {
  if (frame.first_line == 0 && frame.between == 0) return false;
  for (const auto* row = grid.begin(); row + 9 != grid.end(); row += 9) {
    if (*std::max_element(row, row + 9) != 0 && std::equal(row, row + 9, row + 9)) return true;
  }
  return false;
}

// In a sheet, a grid that has taken a spacer for a row is shifted, and then its rows mostly clash.
// Only the spacing of the other grids rules out the rest, and only if they are drawn like it.
bool MayHaveSpacer(const Frame& frame, const Find& find) {
  if (find.blanks != kEmptyBlank || frame.prose || frame.titled) return false;
  const auto is_empty = [&](int row) {
    return std::count(find.grid.begin() + 9 * row, find.grid.begin() + 9 * row + 9, 0) == 9;
  };
  if (frame.mixed && (is_empty(0) || is_empty(8))) return true;
  for (int row = 0; row < 9; ++row) {
    if (is_empty(row)) return HasConflict(find.grid);
  }
  return false;
}

}  // namespace

void GridScanner::Start(std::string_view text, std::uint64_t line, bool last) {
  at_ = {text, line};
  last_ = last;
  sure_blanks_ = doubtful_blanks_ = 0;
  penalty_ = {};
}

void GridScanner::set_frame(const Frame& frame) {
  if (frame == frame_) return;
  frame_ = frame;
  stencil_ = {};
  known_gaps_ = {};
  spacers_.clear();
}

GridScanner::Step GridScanner::NextOfOtherNotation() {
  SizedScanner::Result result = sized_.Next(frame_, last_, at_);
  sure_blanks_ |= result.sure_blanks;
  doubtful_blanks_ |= result.doubtful_blanks;
  found_ = result.finds.size();
  if (found_ > 0) finds_ = std::move(result.finds);
  return result.step;
}

GridScanner::Step GridScanner::Next() {
  found_ = 1;
  found_line_ = at_.line;
  if (!frame_.notation.IsClassic()) return NextOfOtherNotation();
  reached_end_ = false;
  Cursor after = at_;
  const bool grid_is_due =
      at_.line >= frame_.first_line && (frame_.between == 0 || SkipSpacers(after));
  if (const std::uint64_t first_row = after.line;
      grid_is_due && TakeByStencil(after) && !MayHaveTenthRow(frame_, finds_[0].grid.classic()) &&
      !MayHaveSpacer(frame_, finds_[0])) {
    found_line_ = first_row;
    at_ = after;
    return kFound;
  }

  after = at_;
  const GridLine* const line = Take(after);
  if (line == nullptr || Starved()) return kStopped;
  if (line->kind == GridLine::kWhole) return TakeWholes(after);
  Penalty penalty = penalty_;
  NoteSkipped(*line, penalty);
  bool skips = !IsRowLike(line);
  const Step skipping = line->kind == GridLine::kGap || line->IsDoubtful() ? kPassed : kSkipped;
  if (!skips && at_.line < frame_.first_line) {
    skips = MaySkip(*line);
  } else if (!skips && at_.line > frame_.first_line) {
    if (frame_.between > 0) return PassBetween();
    skips = line->IsDoubtful() ? frame_.between == Frame::kAnyNumber
                               : line->IsWeak() && StartsWithTitle(after);
  }
  if (Starved()) return kStopped;
  if (!skips) return TakeGrid(at_);
  at_ = after;
  penalty_ = penalty;
  return skipping;
}

const GridLine* GridScanner::Take(Cursor& cursor) {
  const std::optional<std::string_view> taken = TakeLogicalLine(cursor, reached_end_);
  if (!taken) return nullptr;
  const std::string_view text = *taken;

  if (std::ranges::find(known_gaps_, text) != known_gaps_.end()) return &gap_;
  const GridLine& line = classifier_.Classify(text, frame_);
  if (line.kind == GridLine::kGap) known_gaps_[gaps_learnt_++ % known_gaps_.size()] = text;
  BlankSet blanks = line.kind == GridLine::kRow && !line.IsWeak() ? line.blanks : 0;
  bool doubtful = line.IsDoubtful();
  if (line.kind == GridLine::kWhole) {
    const Find& first = classifier_.wholes().front();
    for (const Find& find : classifier_.wholes()) blanks |= find.blanks;
    doubtful = first.blanks != 0 && (blanks & ~kRuleBlanks) == 0 && IsRule(Trim(text));
  }
  (doubtful ? doubtful_blanks_ : sure_blanks_) |= blanks;
  if (blanks == kEmptyBlank) {
    const std::pair drawing(line.kind, line.separator);
    mixed_ |= std::exchange(drawing_, drawing).value_or(drawing) != drawing;
  }
  if (frame_.blanks == kEmptyBlank && line.IsWeak() && line.separator == '\0') return &title_;
  return doubtful && (blanks & frame_.blanks) == 0 ? &gap_ : &line;
}

// Moves the cursor to the line that it returns.
const GridLine* GridScanner::PeekPastGaps(Cursor& cursor) {
  for (Cursor after = cursor;; cursor = after) {
    const GridLine* const line = Take(after);
    if (line == nullptr || !IsGap(*line)) return line;
  }
}

// A line that could be a row of the grids is skipped only where the frame says that titles do too.
// One that numbers the columns could not: it is full, and the grid under it would have no blanks.
bool GridScanner::MaySkip(const GridLine& line) const {
  if (line.scrap && line.kind == GridLine::kBroken) return false;
  if (frame_.titled || line.IsWeak() || line.IsDoubtful()) return true;
  const Grid row = [&] {
    Grid grid{};
    for (int i = 0; i < 9; ++i) grid[i] = line.cells[i].digit;
    return grid;
  }();
  const auto counts_up = [](int a, int b) { return b == a + 1; };
  const bool mistyped = line.separator != '\0' && line.blanks != 0;
  return (HasConflict(row) && !mistyped) || std::equal(&row[0], &row[8], &row[1], counts_up);
}

void GridScanner::NoteSkipped(const GridLine& line, Penalty& penalty) {
  if (IsRowLike(&line) && !line.IsDoubtful()) {
    ++(line.IsWeak() ? penalty.odd_titles : penalty.row_titles);
  }
}

// Goes over the frame's lines between two grids, and takes the next grid with them.
GridScanner::Step GridScanner::PassBetween() {
  Penalty skipped;
  Cursor cursor = at_;
  for (int passed = 0;;) {
    const Cursor start = cursor;
    const bool fits =
        passed == frame_.between && stencil_.line_feeds() > 0 && TakeByStencil(cursor);
    const GridLine* const line = fits ? nullptr : Take(cursor);
    if (Starved()) return kStopped;
    const bool ends = !fits && (line == nullptr || line->kind == GridLine::kWhole);
    if (!fits && !ends && !IsRowLike(line)) continue;
    if (ends && skipped.row_titles > 0) return TakeGrid(at_);
    if (ends || passed++ == frame_.between) {
      penalty_.odd_titles += skipped.odd_titles;
      penalty_.row_titles += skipped.row_titles;
      if (fits && skipped.odd_titles + skipped.row_titles == 0) {
        spacers_.assign(at_.rest.begin(), start.rest.begin());
      }
      if (!ends) return TakeGrid(start);
      at_ = start;
      return kPassed;
    }
    NoteSkipped(*line, skipped);
    if (MaySkip(*line) && skipped.odd_titles <= kMostTitles) continue;
    if (TakeGrid(start) == kStopped) return kStopped;
    finds_[0] = Find::Broken("the grid starts where the others have a spacer row", finds_[0].text);
    return kFound;
  }
}

bool GridScanner::SkipSpacers(Cursor& cursor) const {
  if (spacers_.empty() || cursor.line == frame_.first_line || !cursor.rest.starts_with(spacers_)) {
    return false;
  }
  cursor.rest.remove_prefix(spacers_.size());
  cursor.line += CountOf('\n', spacers_);
  return true;
}

// Whether the weak line at the cursor is a title. A few such lines are, unless the rows after them
// need them to make nine.
bool GridScanner::StartsWithTitle(Cursor after) {
  if (stencil_.line_feeds() > 0 && TakeByStencil(after) && !HasConflict(finds_[0].grid)) {
    return true;
  }
  Cursor cursor = at_;
  int weak = 0;
  const GridLine* line = PeekPastGaps(cursor);
  for (; weak <= kMostTitles && line != nullptr && line->IsWeak(); ++weak) {
    Take(cursor);
    line = PeekPastGaps(cursor);
  }
  if (weak < kMostTitles && !IsRowLike(line)) return true;  // four may be a 4x4 grid
  if (weak > kMostTitles) {
    Assemble(at_);
    if (finds_[0].kind != Find::kBroken) return false;
    Take(cursor = at_);
  }
  const Attempt below = Assemble(cursor);
  const bool sound = finds_[0].kind != Find::kBroken && !HasConflict(finds_[0].grid);
  return below.rows == 9 && (sound || (weak <= kMostTitles && !RunsOn(below.end)));
}

// Whether that many rows follow with no gap.
bool GridScanner::RunsOn(Cursor cursor, int lines) {
  for (; lines > 0; --lines) {
    const GridLine* const line = Take(cursor);
    if (line == nullptr || line->kind != GridLine::kRow) return false;
  }
  return true;
}

bool GridScanner::TakeByStencil(Cursor& cursor) {
  const std::size_t size = stencil_.Read(cursor.rest, keeps_places_, finds_[0]);
  if (size == 0 || (size < cursor.rest.size() && cursor.rest[size] != '\n')) return false;
  sure_blanks_ |= finds_[0].blanks;
  cursor.rest.remove_prefix(std::min(size + 1, cursor.rest.size()));
  cursor.line += stencil_.line_feeds() + 1;
  return true;
}

// Takes up to nine rows into finds_[0].
GridScanner::Attempt GridScanner::Assemble(const Cursor start) {
  Attempt attempt = {start, 0};
  if (stencil_.line_feeds() > 0 && TakeByStencil(attempt.end)) return {attempt.end, 9};
  Attempt before_gap = attempt;
  unsigned gaps = 0;
  unsigned ruled = 0;  // the gaps that are more than empty lines
  bool bare_gap = false;
  bool all_worded = true;
  bool weak = false;
  bool band_line_due = false;
  builder_.Clear();
  for (Cursor cursor = start; attempt.rows < 9;) {
    const Cursor next = cursor;
    const GridLine* line = PeekPastGaps(cursor);
    if (!IsRowLike(line) || (line->worded && !all_worded)) break;
    if (cursor.line > next.line && attempt.rows > 0) {
      gaps |= 1U << attempt.rows;
      const std::string_view gap(next.rest.begin(), cursor.rest.begin());
      if (!Trim(gap).empty()) ruled |= 1U << attempt.rows;
      bare_gap |= gap.find_first_of(",;\t") == 0;
      before_gap = attempt;
    }
    const std::uint64_t number = cursor.line;
    line = Take(cursor);
    const bool due = std::exchange(band_line_due, false);
    if (due && line->IsDoubtful()) continue;
    builder_.Add(*line, number);
    if (due) builder_.Fail(attempt.rows, "stands where the others have a line between bands");
    if (attempt.rows == 8 && line->IsDoubtful() && frame_.between == Frame::kAnyNumber) {
      builder_.Fail(8, "is empty, and may as well be a spacer");
    }
    all_worded &= line->worded;
    weak |= line->IsWeak();
    attempt = {cursor, attempt.rows + 1};
    band_line_due = frame_.banded && attempt.rows % 3 == 0;
  }
  finds_[0] = builder_.Build({start.rest.begin(), attempt.end.rest.begin()});

  // Gaps come between all rows, between bands, or not at all. Any other may end a short grid.
  attempt.regular =
      gaps == 0 || (gaps == 0b001001000 && (ruled == 0 || ruled == gaps)) || gaps == 0b111111110;
  attempt.bare_gap = bare_gap;
  if (attempt.regular && !weak) Learn(start, attempt.end);
  if (attempt.regular || attempt.rows < 9 || !RunsOn(attempt.end)) return attempt;
  if (finds_[0].kind != Find::kBroken && !HasConflict(finds_[0].grid) && RunsOn(attempt.end, 9)) {
    return attempt;
  }
  builder_.Truncate(before_gap.rows);
  finds_[0] = builder_.Build({start.rest.begin(), before_gap.end.rest.begin()});
  return before_gap;
}

GridScanner::Step GridScanner::TakeWholes(Cursor after) {
  std::swap(finds_, classifier_.wholes());
  found_ = finds_.size();
  if (found_ == 1 && !frame_.full_stop) Learn(at_, after);
  at_ = after;
  return kFound;
}

GridScanner::Step GridScanner::TakeGrid(Cursor start) {
  const Attempt attempt = Assemble(start);
  if (Starved()) return kStopped;
  // A sheet's unused rows are neither an empty grid nor a short one.
  const std::string_view text(start.rest.begin(), attempt.end.rest.begin());
  const bool unused = (attempt.rows == 9 || Trim(attempt.end.rest).empty()) &&
                      (frame_.blanks & kEmptyBlank) != 0 &&
                      std::ranges::none_of(text, [](char c) { return IsCell(c) && c != '-'; });
  found_line_ = start.line;
  penalty_.odd_gaps += attempt.regular ? 0 : 1;
  if (!attempt.regular && attempt.bare_gap && frame_.blanks == kEmptyBlank) {
    finds_[0] = Find::Broken("a row of the grid has too few fields", text);
  } else if ((finds_[0].blanks & kRuleBlanks & ~frame_.blanks) != 0 && frame_.blanks != 0 &&
             !frame_.prose && (attempt.bare_gap || !attempt.regular)) {
    finds_[0] = Find::Broken(
        "the grid's blanks are unlike the file's, and its empty rows may be spacers", text);
  } else if (!attempt.regular && HasConflict(finds_[0].grid)) {
    finds_[0] = Find::Broken("the grid has a gap in an odd place, and its rows clash", text);
  } else if (finds_[0].kind == Find::kGrid && MayHaveSpacer(frame_, finds_[0])) {
    finds_[0] = Find::Broken(
        "an empty row of the grid may be a spacer; --layout grids,between=N settles that", text);
  } else if (MayHaveTenthRow(frame_, finds_[0].grid.classic())) {
    finds_[0] = Find::Broken("the grid has the same row twice", text);
  }
  at_ = attempt.end;
  return unused ? kPassed : kFound;
}

// The stencil must take nothing that would be read otherwise without it.
void GridScanner::Learn(Cursor from, Cursor to) {
  const bool doubts = (finds_[0].blanks & kRuleBlanks) != 0;
  if (doubts && (frame_.between == Frame::kAnyNumber || (finds_[0].blanks & frame_.blanks) == 0)) {
    return;
  }
  std::string_view text(from.rest.begin(), to.rest.begin());
  if (text.ends_with('\n')) text.remove_suffix(1);
  stencil_.Learn(text, finds_[0]);
}

}  // namespace ninefold
