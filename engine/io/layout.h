// How one file is laid out. Detection settles this value once, --layout and --column fill in parts
// of it, and the parsers follow it without a guess of their own.
#ifndef NINEFOLD_ENGINE_IO_LAYOUT_H_
#define NINEFOLD_ENGINE_IO_LAYOUT_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/core/cell_text.h"
#include "engine/io/notation.h"

namespace ninefold {

// A grid stands in one field, or has a field for each cell.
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

  bool prose = false;  // the text is a field, in which words may hold any number of digits
  bool mixed = false;  // the grids are drawn in several ways, each maybe with its own spacing
  Notation notation = {};

  bool operator==(const Frame&) const = default;
};

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there is one for each file
struct Layout {
  enum Kind { kRows, kGrids, kJsonLines, kJson, kXml, kSdk, kNpy };

  std::string file;  // as messages name it, such as "a.csv", "a.zip:b.csv" or "<stdin>"
  Kind kind = kGrids;
  bool archived = false;
  Frame frame = {};
  std::optional<bool> pairs = {};  // whether each puzzle is followed by its label, if that is fixed
  bool paired = false;             // the first puzzles are
  std::uint64_t period = 1;        // the lines from one record to the next, as a rule
  bool partial = false;            // the file has titles or members that belong to no record

  // The columns that the records make. The first `places` go by position, and have the header's
  // names or made-up ones. The others go by name.
  std::vector<std::string> names = {"puzzle"};
  int places = 1;
  int named = 0;  // by the header
  int puzzle_place = 0;
  std::shared_ptr<const Layout> surveyed = {};  // with the columns that a first pass found
  std::string label_file = {};                  // if the labels come from another

  // For rows.
  char separator = '\0';    // a space stands for any run of spaces and tabs; '\0' for a lone field
  bool padded = false;      // a space follows each separator
  std::string header = {};  // as it came, without the line feed; empty if there is none
  std::uint64_t first_data = 0;  // the line after the header, or else the first with a puzzle
  int width = 1;                 // the fields of most rows, empty ones too
  int filled_width = 1;          // the most fields that a row or the header fills
  char blank = '.';              // the likeliest
  bool wordy = false;            // a line without a separator has words around its puzzle
  bool cells_follow = false;     // the field after a puzzle of 81 fields looks like one more cell

  // Where the first rows have these. A later row may have more labels.
  Column puzzle = {};
  std::vector<Column> labels = {};   // the puzzle's own column may be one
  std::vector<Column> spreads = {};  // every grid that has a field for each cell
  std::vector<Column> replies = {};

  // For JSON: the members that hold the first records' puzzles and labels, however deep.
  std::string key = {};
  std::vector<std::string> label_keys = {};
  bool objects = false;  // a record is an object

  // Columns or keys that hold other puzzles, for the summary.
  std::vector<std::string> unread = {};

  const Notation& notation() const { return frame.notation; }
  bool IsJson() const { return kind == kJsonLines || kind == kJson; }

  // Whether a filter can write its records as they came.
  bool HasRows() const { return kind == kRows || kind == kJsonLines; }
};

// What --layout fixes: "NAME[,SETTING=N...]".
struct LayoutChoice {
  std::optional<Layout::Kind> kind;
  char separator = '\0';
  std::optional<Frame> frame;
  std::optional<bool> pairs;
};

absl::StatusOr<LayoutChoice> ParseLayout(const std::string& text);

// "lines, csv, ..."
std::string LayoutNames();

// As --layout takes it.
std::string NameOf(const Layout& layout);

// For a message: "'quizzes'", "field 2" or "fields 1 to 81".
std::string ColumnName(const Layout& layout, Column column);

// The same for the puzzles' column or key. Empty if the file has none.
std::string PuzzleColumn(const Layout& layout);

// For the summary: "layout csv, puzzle in 'quizzes', label in 'solutions'".
std::string Describe(const Layout& layout);

// The refusal of a file that each option would read, with different puzzles.
absl::Status FitsSeveralLayouts(const std::vector<std::string>& options);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_LAYOUT_H_
