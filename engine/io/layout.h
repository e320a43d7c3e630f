// How one file is laid out. Detection settles this value once, --layout and --column fill in parts
// of it, and the parsers follow it without a guess of their own.
#ifndef NINEFOLD_ENGINE_IO_LAYOUT_H_
#define NINEFOLD_ENGINE_IO_LAYOUT_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/io/text/cells.h"

namespace ninefold {

// A grid stands in one field, or in 81 fields of one cell each.
struct Column {
  int first = 0;
  int fields = 1;

  int end() const { return first + fields; }
  bool Covers(int field) const { return field >= first && field < end(); }
  bool operator==(const Column&) const = default;
};

// Which lines are the rows of nine-line grids. No single line can tell: ",,,,,,,," may be an empty
// row or a spacer, "---------" an empty row or a rule, and "10.1.2024" a row or a date.
struct Frame {
  static constexpr int kAnyNumber = -1;

  // How the grids write a blank. A line of other blanks is never a row.
  BlankSet blanks = 0;

  std::uint64_t first_line = 0;  // of the first grid, where lines like rows stand above it
  int between = 0;               // such lines between two grids; or kAnyNumber of empty ones
  bool titled = false;           // they may look exactly like rows
  bool banded = false;           // one stands between the bands
  bool full_stop = false;        // a line of 81 cells ends its sentence, so the last dot is none

  bool operator==(const Frame&) const = default;
};

struct Layout {
  enum Kind { kRows, kGrids, kJsonLines, kJson, kXml, kSdk, kNpy };

  std::string file;  // as messages name it, such as "a.csv", "a.zip:b.csv" or "<stdin>"
  Kind kind = kGrids;
  bool archived = false;
  Frame frame = {};
  bool paired = false;       // each puzzle is followed by its label
  std::uint64_t period = 1;  // the lines from one record to the next, as a rule

  // Of the fields or keys. They are made up where a table has no header.
  std::vector<std::string> names = {"puzzle"};

  // For rows.
  char separator = '\0';    // a space stands for any run of spaces and tabs; '\0' for a lone field
  bool padded = false;      // a space follows each separator
  std::string header = {};  // as it came, without the line feed; empty if there is none
  std::uint64_t first_data = 0;  // the line after the header, or else the first with a puzzle
  int width = 1;                 // the fields of most rows, empty ones too
  char blank = '.';              // the likeliest
  bool wordy = false;            // the puzzle has words around it
  bool column_named = false;     // by the user, or as "puzzle"
  bool cells_follow = false;     // the field after a puzzle of 81 fields looks like one more cell
  Column puzzle = {};
  std::vector<Column> labels = {};  // the puzzle's own column may be one
  std::vector<Column> grids = {};   // every column that holds grids

  // For JSON Lines: the members that hold the puzzle and its labels, however deep.
  std::string key = {};
  std::vector<std::string> label_keys = {};

  // Columns or keys that hold other puzzles, for the summary.
  std::vector<std::string> unread = {};

  bool IsJson() const { return kind == kJsonLines || kind == kJson; }

  // Whether a filter can write its records as they came.
  bool HasRows() const { return kind == kRows || kind == kJsonLines; }
};

// What --layout fixes: "NAME[,SETTING=N...]".
struct LayoutChoice {
  std::optional<Layout::Kind> kind;
  char separator = '\0';
  std::optional<Frame> frame;
  std::optional<bool> paired;
};

absl::StatusOr<LayoutChoice> ParseLayout(const std::string& text);

// "lines, csv, ..."
std::string LayoutNames();

// As --layout takes it.
std::string NameOf(const Layout& layout);

// For a message: "'quizzes'", "field 2" or "fields 1 to 81".
std::string ColumnName(const Layout& layout, Column column);

// For the summary: "layout csv, puzzle in 'quizzes', label in 'solutions'".
std::string Describe(const Layout& layout);

// The refusal of a file that each option would read, with different puzzles.
absl::Status FitsSeveralLayouts(const std::vector<std::string>& options);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_LAYOUT_H_
