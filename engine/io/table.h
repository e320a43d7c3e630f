// What is settled once for each file: its layout, its fields, and which of them hold the puzzle and
// the label.
#ifndef NINEFOLD_ENGINE_IO_TABLE_H_
#define NINEFOLD_ENGINE_IO_TABLE_H_

#include <optional>
#include <string>
#include <vector>

namespace ninefold {

enum class Layout {
  kRows,       // a puzzle in each row of text
  kJsonLines,  // a puzzle in each line of JSON
  kLoose,      // anything else; a filter cannot keep its rows
};

// A grid stands in one field, or in 81 fields of one cell each.
struct Column {
  int first = 0;
  int fields = 1;

  bool Covers(int field) const { return field >= first && field < first + fields; }
  bool operator==(const Column&) const = default;
};

struct Table {
  std::string file;  // as messages name it, such as "a.csv", "a.zip:b.csv" or "<stdin>"
  Layout layout = Layout::kLoose;
  bool json = false;        // a record's row is a JSON value
  std::string header = {};  // as it came, without the line feed; empty if there is none
  std::vector<std::string> names = {"puzzle"};  // of the fields, made up if there is no header
  char separator = '\0';  // a space stands for any run of spaces and tabs; '\0' for a lone field
  char blank = '.';       // the file's own
  Column puzzle = {};
  std::optional<Column> label = {};
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_TABLE_H_
