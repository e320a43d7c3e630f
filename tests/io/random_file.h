// Random puzzles as a file in a random layout, maybe with one line damaged. It shares no code with
// the readers or the printers.
#ifndef NINEFOLD_TESTS_IO_RANDOM_FILE_H_
#define NINEFOLD_TESTS_IO_RANDOM_FILE_H_

#include <array>
#include <cstdlib>
#include <initializer_list>
#include <numeric>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "engine/core/grid.h"
#include "tests/support/grids.h"

namespace ninefold {

// NINEFOLD_FILES says how many, and NINEFOLD_FIRST_SEED lets several cores share a long run.
inline std::vector<int> SeedsToTry(int usually) {
  const auto setting = [](const char* name, int otherwise) {
    const char* const asked = std::getenv(name);
    return asked != nullptr ? std::stoi(asked) : otherwise;
  };
  std::vector<int> seeds(setting("NINEFOLD_FILES", usually));
  std::iota(seeds.begin(), seeds.end(), setting("NINEFOLD_FIRST_SEED", 0));
  return seeds;
}

class RandomFile {
 public:
  explicit RandomFile(std::uint64_t seed) : random_(seed) {
    MakePuzzles();
    victim_ = OneIn(3) ? static_cast<int>(random_.Below(puzzles_.size())) : -1;
    const auto kind = random_.Below(10);
    drawn_ = kind >= 3 && kind < 7;
    text_ = kind < 3 ? AsRows() : kind < 7 ? AsGrids() : AsJson();
    Encode();
  }

  const std::string& text() const { return text_; }
  const std::string& bytes() const { return bytes_; }
  bool damaged() const { return victim_ >= 0; }

  // Whether it is one puzzle and its solution, each drawn as a grid of its own.
  bool IsOnePair() const { return drawn_ && labelled_ && puzzles_.size() == 1; }

  // Of nine-line grids whose blanks are empty fields, and else empty.
  const std::string& sheet_separator() const { return sheet_separator_; }

  // As ReadAll gives them.
  std::vector<std::string> Records() const {
    std::vector<std::string> records;
    for (std::size_t i = 0; i < puzzles_.size(); ++i) {
      records.push_back(ToString(puzzles_[i]) + (labelled_ ? " " + ToString(labels_[i]) : ""));
    }
    return records;
  }

 private:
  using Row = std::vector<std::string>;

  struct Look {
    std::string cells = {};  // what stands between two of them
    std::string boxes = cells;
    std::string rows = boxes;
    std::string left = {};  // of each row
    std::string right = {};
    std::string rule = {};  // a line between bands
    std::string open = {};
    std::string close = {};
  };

  bool OneIn(int n) { return random_.Below(n) == 0; }

  template <class T>
  T Among(std::initializer_list<T> all) {
    return all.begin()[random_.Below(all.size())];
  }
  std::string Any(std::initializer_list<std::string> all) { return Among(all); }

  void MakePuzzles() {
    labelled_ = OneIn(3);
    for (auto left = OneIn(10) ? 9 + random_.Below(12) : 1 + random_.Below(5); left > 0; --left) {
      labels_.push_back(RandomSolution(random_));
      // Full grids are the exception: where every second grid is one, it is a label.
      const bool full = !labelled_ && puzzles_.size() == 3 && OneIn(2);
      Grid puzzle = KeepGivens(labels_.back(), full ? 81 : Among({19, 25, 32, 50}), random_);
      while (!full && OneIn(3)) std::fill_n(&puzzle[9 * Among({0, 8, 0, 8, 2, 3, 5, 7})], 9, 0);
      puzzles_.push_back(puzzle);
    }
  }

  std::string Draw(const Grid& grid, const Look& look, bool damage = false) {
    std::vector<Row> rows(9);
    for (int cell = 0; cell < 81; ++cell) {
      rows[cell / 9].push_back(grid[cell] == 0 ? blank_ : std::to_string(grid[cell]));
    }
    if (damage) Damage(rows);
    std::string text = look.open;
    for (std::size_t r = 0; r < rows.size(); ++r) {
      if (r > 0) text += look.rows + (r % 3 == 0 ? look.rule : "");
      text += look.left;
      for (std::size_t c = 0; c < rows[r].size(); ++c) {
        absl::StrAppend(&text, c == 0 ? "" : c % 3 == 0 ? look.boxes : look.cells, rows[r][c]);
      }
      text += look.right;
    }
    return text + look.close;
  }

  std::string Puzzle(int i, const Look& look) { return Draw(puzzles_[i], look, i == victim_); }

  // Only in ways that a careful person would see: to a row that has a given, and never so that a
  // given becomes a blank or another digit.
  void Damage(std::vector<Row>& rows) {
    auto row = rows.begin() + static_cast<int>(random_.Below(9));
    for (int tries = 0; tries < 9 && *row == Row(9, blank_); ++tries) {
      if (++row == rows.end()) row = rows.begin();
    }
    const auto cell = row->begin() + static_cast<int>(random_.Below(9));
    // Where a spacer looks like a row, a row more or less makes another sound file.
    const auto kind = random_.Below(blank_.empty() ? 4 : 6);
    if (kind == 0) row->erase(cell);
    if (kind == 1) row->insert(cell, "7");
    if (kind == 2) *cell = Any({"a", "O", "l", "~", "５", "12"});
    if (kind == 3) row->resize(3 + random_.Below(5));
    if (kind == 3 || absl::StrJoin(*row, "").empty()) row->back() = "7";  // or it is a spacer
    if (kind == 4) rows.erase(row);
    if (kind == 5) rows.insert(row, Row(*row));
  }

  std::string AnyBlank() { return Any({".", ".", "0", "0", "-", "_", "*", "x", "X", "?"}); }

  Look OneLine() { return Among<Look>({{}, {}, {}, {"", "", " "}, {" "}}); }

  Look NineLines() {
    return Among<Look>({{"", "", "\n"},
                        {"", " ", "\n", "", "", "\n"},
                        {" ", " ", "\n"},
                        {" ", " | ", "\n", "", "", "------+-------+------\n"},
                        {"", "|", "\n", "", "", "---+---+---\n"},
                        Boxed()});
  }

  static Look Boxed() {
    const std::string rule = "+-------+-------+-------+";
    return {" ", " | ", "\n", "| ", " |", rule + "\n", rule + "\n", "\n" + rule};
  }

  // A look for a grid inside a string, with the words that go around it.
  Look InText() {
    Look look = OneIn(2) ? OneLine() : NineLines();
    if (!OneIn(2)) return look;
    look.open = Any({"Solve this:\n", "Here is a 9x9 sudoku, where 0 is blank.\n\n"}) + look.open;
    look.close += Any({"", "\n", "\nReply with the 9 rows."});
    return look;
  }

  std::string AsRows() {
    const std::string separator = Any({",", ",", ";", "\t", " ", "|", ":", ", "});
    const bool sheet = separator == "," || separator == ";" || separator == "\t";
    const bool header = OneIn(2);
    // In a row or two, a spare cell could as well be a field of its own.
    const bool spread = sheet && !header && (!damaged() || puzzles_.size() > 2) && OneIn(4);
    const bool wordy = sheet && header && OneIn(4);
    const std::string quote = wordy || (sheet && !spread && OneIn(4)) ? "\"" : "";
    blank_ = spread ? Any({"0", "", ".", "-1"}) : AnyBlank();
    Look look = spread ? Look{separator} : wordy ? InText() : sheet ? OneLine() : Look();
    const std::string id = Any({"", "", "10", "#", "p-", "2024-01-1"});
    const std::string note = Any({"", "", "easy", "7.2", "1234567"});
    const bool label_first = OneIn(4);
    const bool alone = id.empty() && note.empty() && !labelled_ && quote.empty();
    if (alone && damaged() && puzzles_.size() <= 2) look = {};  // spaces would spread it too

    const auto row = [&](const std::string& key, const std::string& puzzle,
                         const std::string& label, const std::string& last) {
      Row fields = {puzzle};
      if (labelled_) fields.insert(label_first ? fields.begin() : fields.end(), label);
      if (!id.empty()) fields.insert(fields.begin(), key);
      if (!note.empty()) fields.push_back(last);
      return absl::StrJoin(fields, separator) + "\n";
    };
    std::string text = Any({"", "", "", "# my puzzles\n", "Weekly list\n\n"});
    if (header) text += row("id", Any({"puzzle", "quizzes", "question"}), "solution", "note");
    for (int i = 0; i < std::ssize(puzzles_); ++i) {
      const bool ruined = i == victim_ && !spread && OneIn(5);
      text +=
          row(absl::StrCat(id, i), absl::StrCat(quote, ruined ? "4.3E+78" : Puzzle(i, look), quote),
              absl::StrCat(quote, Draw(labels_[i], wordy ? Look() : look), quote), note);
      if (OneIn(20)) text += Any({"\n", "# more\n"});
    }
    return text;
  }

  std::string AsGrids() {
    Look look = NineLines();
    blank_ = AnyBlank();
    std::string spacer = "\n";
    if (OneIn(3)) {
      const std::string separator = Any({",", ";", "\t"});
      look = {separator, separator, "\n"};
      blank_ = Any({"", "", "0", "-1", "."});
      spacer = absl::StrJoin(Row(9), separator) + "\n";
      if (blank_.empty()) sheet_separator_ = separator;
    } else if (OneIn(8)) {
      look = {", ", ", ", ",\n ", "[", "]", "", Any({"grid = [", "["}), Any({"]", "];"})};
      blank_ = Any({"0", "None", "-1"});
    } else if (OneIn(10)) {
      look = Boxed();
      blank_ = " ";
    }
    const std::string between = Any({"", spacer, spacer, "\n", spacer + spacer, "=====\n"});
    const std::string title = Any(
        {"", "", "", "Grid @\n", "@\n", "# @\n", "1@.1.2024\n", "2024-03-@\n", "Level: hard\n"});
    std::string text;
    for (int i = 0; i < std::ssize(puzzles_); ++i) {
      if (i > 0) text += between;
      absl::StrAppend(&text, absl::StrReplaceAll(title, {{"@", absl::StrCat(i + 1)}}),
                      Puzzle(i, look), "\n");
      if (labelled_) {
        absl::StrAppend(&text, between, title.empty() ? "" : "Solution\n", Draw(labels_[i], look),
                        "\n");
      }
    }
    return OneIn(2) ? text + between : text;
  }

  std::string AsJson() {
    const bool array = OneIn(3);
    blank_ = array ? Any({"0", "0", "null", "-1"}) : AnyBlank();
    const Look look = !array     ? InText()
                      : OneIn(3) ? Look{",", ",", ",", "", "", "", "[", "]"}
                                 : Look{", ", ", ", ", ", "[", "]", "", "[", "]"};
    const auto value = [&](const std::string& text) {
      return array ? text : "\"" + absl::StrReplaceAll(text, {{"\n", "\\n"}}) + "\"";
    };
    const auto [key, label_key] = Among<std::array<const char*, 2>>(
        {{"puzzle", "solution"}, {"prompt", "completion"}, {"q", "a"}, {"board", "answer"}});
    const bool chat = !array && labelled_ && OneIn(4);
    const bool bare = !labelled_ && OneIn(4);
    const bool keyed = OneIn(6);
    Row items;
    for (int i = 0; i < std::ssize(puzzles_); ++i) {
      const std::string puzzle = value(Puzzle(i, look));
      const std::string label = value(Draw(labels_[i], array ? look : Look()));
      std::string item = absl::StrCat("{\"id\": ", i, ", \"", key, "\": ", puzzle);
      if (labelled_) absl::StrAppend(&item, ", \"", label_key, "\": ", label);
      if (chat) {
        item = absl::StrCat(R"({"messages": [{"role": "user", "content": )", puzzle,
                            R"(}, {"role": "assistant", "content": )", label, "}]");
      }
      items.push_back((keyed ? absl::StrCat("\"no", i, "\": ") : "") +
                      (bare ? puzzle : item + "}"));
    }
    const std::string list = absl::StrJoin(items, Any({", ", ",\n"}));
    if (keyed) return "{" + list + "}\n";
    if (OneIn(2)) return absl::StrJoin(items, "\n") + "\n";
    return OneIn(2) ? "[" + list + "]\n" : R"({"version": 2, "games": [)" + list + "]}\n";
  }

  void Encode() {
    bytes_ = text_;
    if (OneIn(4)) bytes_.pop_back();
    if (OneIn(4)) bytes_ = absl::StrReplaceAll(bytes_, {{"\n", "\r\n"}});
    if (OneIn(10)) bytes_ += '\x1A';
    if (OneIn(8)) {
      bytes_ = "\xEF\xBB\xBF" + bytes_;
    } else if (OneIn(8) && bytes_.find("５") == std::string::npos) {
      const bool big = OneIn(2);
      std::string wide = big ? "\xFE\xFF" : "\xFF\xFE";
      for (const char c : bytes_) wide += big ? std::string{'\0', c} : std::string{c, '\0'};
      bytes_ = wide;
    }
  }

  Random random_;
  std::vector<Grid> puzzles_;
  std::vector<Grid> labels_;
  bool labelled_ = false;
  bool drawn_ = false;
  int victim_ = -1;
  std::string blank_;
  std::string sheet_separator_;
  std::string text_;
  std::string bytes_;
};

}  // namespace ninefold

#endif  // NINEFOLD_TESTS_IO_RANDOM_FILE_H_
