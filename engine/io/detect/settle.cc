#include "engine/io/detect/settle.h"

#include <algorithm>
#include <optional>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/core/errors.h"
#include "engine/core/grid.h"
#include "engine/io/detect/sample.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

template <class Items, class Test>
bool AnyOf(const Items& items, Test test) {
  return std::any_of(items.begin(), items.end(), test);
}

template <class Test>
std::optional<ColumnTally> FirstColumn(const Sample& sample, Test test) {
  const auto found = std::find_if(sample.columns.begin(), sample.columns.end(), test);
  return found == sample.columns.end() ? std::nullopt : std::optional(*found);
}

template <class Test>
std::optional<ColumnTally> FirstNamed(const Sample& sample, const Fields& header, Test test) {
  for (int i = 0; i < std::ssize(header); ++i) {
    if (test(Trim(header[i].text))) return sample.Tally({i, sample.IsSpread(i) ? kCells : 1});
  }
  return std::nullopt;
}

// Whether the fields are 0, 1, 2, … as in a data frame without names.
bool NumbersItsFields(const Fields& fields) {
  const std::size_t first = fields[0].text.empty() ? 1 : 0;
  for (std::size_t i = first; i < fields.size(); ++i) {
    if (fields[i].text != std::to_string(i - first) && fields[i].text != std::to_string(i + 1)) {
      return false;
    }
  }
  return fields.size() > 1;
}

constexpr int kNamedScore = 4;

// How much a row of the preamble looks like the header. 0 is a title.
int HeaderScore(const Sample& sample, const Fields& fields, const Input& input) {
  const std::size_t width = FilledWidth(fields);
  if (width == 0) return 0;
  const bool fits = width == sample.width || AnyOf(sample.rows, [&](const SampleRow& row) {
                      return FilledWidth(row.fields) == width || row.fields.size() == width;
                    });
  if (NumbersItsFields(fields)) return fits ? 3 : 0;
  const bool asked = AnyOf(fields, [&](const Field& field) {
    return !field.text.empty() && (EqualsIgnoringCase(field.text, input.column) ||
                                   EqualsIgnoringCase(field.text, input.label_column));
  });
  const bool numeric = AnyOf(fields, [](const Field& field) { return IsNumber(field.text); });
  const bool plain = !AnyOf(fields, [](const Field& field) { return OneOf(' ', field.text); });
  const bool named = AnyOf(sample.columns, [&](const ColumnTally& tally) {
    if (tally.column.first >= static_cast<int>(width)) return false;
    const std::string_view name = Trim(fields[tally.column.first].text);
    return IsPuzzleName(name) || IsLabelName(name);
  });
  bool possible = named && (fits || width > 1);
  if (OneOf(sample.separator, ",;\t|")) {
    possible |= !numeric && width > 1 && (fits || plain);
  } else {
    possible = fits && !numeric && (named || width >= kCells);
  }
  return asked || possible
             ? 1 + (asked || named ? kNamedScore : 0) + (fits ? 2 : 0) + (plain ? 1 : 0)
             : 0;
}

const SampleRow* FindHeader(const Sample& sample, const Input& input) {
  const SampleRow* header = nullptr;
  int best = 1;
  for (const SampleRow& row : sample.preamble) {
    // Rows after a header are data, which takes more than a likely look if they have no puzzle.
    const bool last = &row == &sample.preamble.back();
    const int score = HeaderScore(sample, row.fields, input);
    if (!last && (score <= kNamedScore || sample.separator == '\0')) continue;
    if (score >= best) header = &row;
    best = std::max(best, score);
  }
  return header;
}

absl::StatusOr<ColumnTally> AskedColumn(const Sample& sample, const Fields& header,
                                        const std::string& asked, const char* flag) {
  int number = 0;
  if (absl::SimpleAtoi(asked, &number)) {
    std::size_t width = header.size();
    for (const SampleRow& row : sample.rows) width = std::max(width, row.fields.size());
    if (number < 1 || number > static_cast<int>(width)) {
      return absl::InvalidArgumentError(
          absl::StrCat(flag, " ", asked, ": the fields are numbered from 1 to ", width));
    }
    return sample.Tally({number - 1, sample.IsSpread(number - 1) ? kCells : 1});
  }
  auto named = FirstNamed(sample, header, [&](auto name) { return name == asked; });
  if (!named) {
    named = FirstNamed(sample, header, [&](auto name) { return EqualsIgnoringCase(name, asked); });
  }
  if (named) return *named;
  const std::string names = absl::StrJoin(
      header, ", ", [](std::string* out, const Field& field) { *out += Excerpt(field.text); });
  return absl::InvalidArgumentError(absl::StrCat(
      flag, " ", asked, ": no field has that name; ",
      header.empty() ? "the file has no header, so give a number" : "the header has " + names));
}

ColumnTally PuzzleColumn(const Sample& sample, const Fields& header) {
  int most = 0;
  for (const ColumnTally& tally : sample.columns) most = std::max(most, tally.puzzles);
  const auto is_label = [&](const ColumnTally& tally) {
    return tally.column.first < std::ssize(header) && IsLabelName(header[tally.column.first].text);
  };
  const auto named = FirstNamed(sample, header, IsPuzzleName);
  for (const std::optional<ColumnTally>& choice : {
           FirstNamed(sample, header, [](auto name) { return EqualsIgnoringCase(name, "puzzle"); }),
           FirstColumn(sample,
                       [&](auto& c) { return c.puzzles > c.complete && 8 * c.puzzles >= most; }),
           FirstColumn(sample, [&](auto& c) { return c.broken > c.complete && !is_label(c); }),
           FirstColumn(sample, [&](auto& c) { return c.puzzles > 0 && !is_label(c); }),
           FirstColumn(sample, [&](auto& c) { return !is_label(c); }),
           named && !AnyOf(sample.rows,
                           [&](const SampleRow& row) {
                             return named->column.first < std::ssize(row.fields) &&
                                    IsNumber(row.fields[named->column.first].text);
                           })
               ? named
               : std::nullopt,
           FirstColumn(sample, [](auto& /*any*/) { return true; }),
       }) {
    if (choice) return *choice;
  }
  return {};
}

std::optional<ColumnTally> LabelColumn(const Sample& sample, const Fields& header, Column puzzle) {
  const auto complete = FirstColumn(sample, [&](const ColumnTally& tally) {
    return tally.column != puzzle && tally.complete > 0 && tally.complete >= tally.puzzles;
  });
  if (complete) return complete;
  const auto named = FirstColumn(sample, [&](const ColumnTally& tally) {
    return tally.column != puzzle && tally.column.first < std::ssize(header) &&
           IsLabelName(header[tally.column.first].text);
  });
  if (named) return named;

  // The first labels may all be missing or ruined. Short values are something else, such as a
  // count.
  const auto bare = FirstNamed(sample, header, IsSolutionName);
  const auto is_short = [&](const SampleRow& row) {
    if (bare->column.first >= std::ssize(row.fields)) return false;
    const std::size_t size = row.fields[bare->column.first].text.size();
    return size > 0 && size < 7;
  };
  return bare && bare->column != puzzle && !AnyOf(sample.rows, is_short) ? bare : std::nullopt;
}

std::vector<std::string> FieldNames(const Sample& sample, const Fields& header,
                                    const Table& table) {
  const auto width =
      std::max<std::size_t>({sample.width, FilledWidth(header),
                             std::size_t{0} + table.puzzle.first + table.puzzle.fields});
  std::vector<std::string> names;
  for (std::size_t i = 0; i < width; ++i) {
    if (i < FilledWidth(header)) {
      names.push_back(header[i].Value());
    } else {
      const bool puzzle = static_cast<int>(i) == table.puzzle.first;
      names.push_back(puzzle ? "puzzle" : absl::StrCat("field", i + 1));
    }
  }
  return names;
}

// With no rows to go by: a list of names, and under a title one of them must be a puzzle's.
bool LooksLikeHeader(std::string_view line, bool titled) {
  const std::size_t at = line.find_first_of(",;\t|");
  const Fields fields = SplitRow(line, at != kNowhere ? line[at] : ' ');
  const auto known = [](const Field& field) { return IsPuzzleName(field.text); };
  if (at == kNowhere) {
    return AnyOf(fields, known) && (fields.size() == 1 || AnyOf(fields, [](const Field& field) {
                                      return IsLabelName(field.text);
                                    }));
  }
  const auto odd = [](const Field& field) {
    return IsNumber(field.text) || AnyOf(field.text, [](char c) { return (c & 0xE0) == 0; });
  };
  if (AnyOf(fields, odd)) return false;
  return AnyOf(fields, known) || (!titled && FilledWidth(fields) > 1 && !OneOf(' ', line));
}

bool HasPuzzleSection(std::string_view text) {
  while (!text.empty()) {
    if (EqualsIgnoringCase(Trim(TakeLine(text)), "[Puzzle]")) return true;
  }
  return false;
}

}  // namespace

absl::StatusOr<TextPlan> Settle(std::string_view text, std::uint64_t first_line,
                                const std::string& file, const Input& input) {
  TextPlan plan = {.table = {.file = file}, .sections = HasPuzzleSection(text)};
  const Sample sample(text, first_line);
  if (sample.columns.empty()) return plan;

  const SampleRow* const header_row = FindHeader(sample, input);
  const Fields header = header_row != nullptr ? header_row->fields : Fields();
  ColumnTally puzzle = PuzzleColumn(sample, header);
  if (!input.column.empty()) {
    NINEFOLD_ASSIGN_OR_RETURN(puzzle, AskedColumn(sample, header, input.column, "--column"));
  }
  if (puzzle.ambiguous) {
    return absl::InvalidArgumentError(
        "more than 81 fields in a row hold one cell each; name the puzzle's first with --column");
  }
  std::optional<ColumnTally> label = LabelColumn(sample, header, puzzle.column);
  if (!input.label_column.empty()) {
    NINEFOLD_ASSIGN_OR_RETURN(label,
                              AskedColumn(sample, header, input.label_column, "--label-column"));
    if (label->column.Covers(puzzle.column.first) || puzzle.column.Covers(label->column.first)) {
      return absl::InvalidArgumentError("--label-column names the field that holds the puzzle");
    }
  }

  Table& table = plan.table;
  table.layout = Layout::kRows;
  table.separator = sample.separator;
  table.puzzle = puzzle.column;
  if (label) table.label = label->column;
  plan.blank_known = puzzle.blank != '\0';
  if (plan.blank_known) table.blank = puzzle.blank;
  table.names = FieldNames(sample, header, table);
  plan.first_data = sample.rows[0].line;
  if (header_row != nullptr) {
    table.header = header_row->text;
    plan.first_data = header_row->line + 1 + CountOf('\n', table.header);
  }
  plan.reads_labels = input.wants_labels && label;
  plan.found = AnyOf(sample.columns, [](auto& c) { return c.puzzles + c.complete > 0; });
  plan.firm = puzzle.puzzles > 0 || (puzzle.complete > 0 && sample.width == 1);
  return plan;
}

bool IsHeaderAlone(std::string_view text) {
  bool header = false;
  bool titled = false;
  while (!text.empty()) {
    const std::string_view line = Trim(TakeLine(text));
    if (IsComment(line) || IsRule(line)) continue;
    if (header) return false;
    header = LooksLikeHeader(line, titled);
    titled = true;
  }
  return header;
}

}  // namespace ninefold
