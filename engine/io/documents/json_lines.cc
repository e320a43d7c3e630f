// Reads JSON Lines: a table in which each line is a row.
#include <algorithm>
#include <map>

#include "engine/core/errors.h"
#include "engine/io/detect/reading.h"
#include "engine/io/documents/common_objects.h"
#include "engine/io/documents/json_finder.h"
#include "engine/io/parse.h"
#include "engine/io/text/frame.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

// A line of the file, as a row. Empty if there is nothing to read in it.
std::string_view TakeJsonRow(std::string_view& text) {
  std::string_view row = WithoutMark(TakeLine(text));
  if (row.ends_with(kCtrlZ)) row.remove_suffix(1);
  return Trim(row).empty() || IsComment(Trim(row)) ? std::string_view() : row;
}

// Whether a row's only grid is a label whose puzzle is missing.
bool IsLabelAlone(const JsonGrid& grid, const Layout& layout) {
  if (!grid.complete || grid.named) return false;
  return !layout.key.empty() || (!layout.label_keys.empty() && grid.next_label == JsonGrid::kNone);
}

}  // namespace

absl::StatusOr<std::size_t> ParseJsonLines(const Passage& passage, const Input& input,
                                           Chunk& chunk) {
  const Layout& layout = chunk.layout();
  JsonWalker walker(layout.frame.full_stop);
  JsonFinder finder(input, layout);
  CommonObjects common;
  int lessons = 4;  // more would not repay their cost
  std::string_view text = passage.text;
  for (std::uint64_t line = passage.first_line; !text.empty(); ++line) {
    const std::string_view row = TakeJsonRow(text);
    if (row.empty()) continue;
    if (const Grid* const puzzle = common.Read(row)) {
      chunk.Add(*puzzle, row, line);
      continue;
    }
    finder.Clear();
    if (const absl::Status status = walker.WalkLine(row, finder); !status.ok()) {
      if (absl::IsResourceExhausted(status)) return AtLine(layout.file, line, status);
      NINEFOLD_RETURN_IF_ERROR(CheckIsText(row, layout.file, line));
      chunk.AddMalformed(row, line, MessageOf(status));
    } else if (finder.size() == 0 || (finder.size() == 1 && IsLabelAlone(finder[0], layout))) {
      chunk.AddMalformed(row, line, "the line has no puzzle");
    } else {
      const bool whole = finder.size() == 1 && layout.kind == Layout::kJsonLines;
      for (std::size_t i = 0; i < finder.size(); ++i) {
        finder.AddTo(chunk, finder[i], whole ? row : finder[i].holder, line);
      }
      if (whole && !input.wants_labels && finder[0].named && !finder.IsBroken(finder[0]) &&
          lessons-- > 0) {
        common.Learn(row, finder[0].value, finder[0].label.grid);
      }
    }
  }
  return passage.text.size();
}

absl::StatusOr<Reading> DetectJsonLines(const Passage& sample, const Input& input, Layout base) {
  base.kind = Layout::kJsonLines;
  base.frame.full_stop = HasFullStops(sample.text);
  Layout layout = base;
  JsonWalker walker(base.frame.full_stop);
  JsonFinder finder(input, base);
  std::size_t rows = 0;
  std::size_t most_in_a_row = 0;
  for (std::string_view text = sample.text; !text.empty();) {
    const std::string_view row = TakeJsonRow(text);
    finder.Clear();
    if (row.empty() || !walker.WalkLine(row, finder).ok()) continue;
    ++rows;
    most_in_a_row = std::max(most_in_a_row, finder.size());
    finder.NoteKeys(layout);
    if (finder.size() != 1) continue;
    if (layout.key.empty() && !finder.IsBroken(finder[0]) && !finder[0].complete) {
      layout.key = finder[0].key;
    }
  }
  if (most_in_a_row == 0) return Reading{base};

  // One line alone is a document, and all its puzzles count.
  if (rows == 1 && (most_in_a_row > 1 || Trim(sample.text).starts_with('['))) {
    layout.kind = Layout::kJson;
  }
  if (layout.kind == Layout::kJson) layout.key.clear();
  if (!input.label_column.empty()) layout.label_keys = {input.label_column};
  std::erase(layout.label_keys, input.label_column.empty() ? layout.key : "");
  NINEFOLD_ASSIGN_OR_RETURN(Reading reading, TryLayout(sample, input, std::move(layout)));
  reading.doubt.Update(finder.CheckFlags());
  return reading;
}

}  // namespace ninefold
