#include "engine/io/layout.h"

#include <algorithm>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "engine/core/text.h"

namespace ninefold {
namespace {

struct NamedLayout {
  const char* name;
  Layout::Kind kind;
  char separator = '\0';
};

constexpr NamedLayout kNamedLayouts[] = {
    {"lines", Layout::kRows},       {"csv", Layout::kRows, ','},
    {"tsv", Layout::kRows, '\t'},   {"semicolons", Layout::kRows, ';'},
    {"spaces", Layout::kRows, ' '}, {"colons", Layout::kRows, ':'},
    {"bars", Layout::kRows, '|'},   {"grids", Layout::kGrids},
    {"jsonl", Layout::kJsonLines},  {"json", Layout::kJson},
    {"xml", Layout::kXml},          {"sdk", Layout::kSdk},
    {"npy", Layout::kNpy},
};

bool ApplySetting(const std::string& name, const std::string& value, LayoutChoice& choice) {
  int number = Frame::kAnyNumber;
  const bool any = name == "between" && value == "any";
  if (!any && (!absl::SimpleAtoi(value, &number) || number < 0)) return false;
  if (name == "paired") {
    choice.pairs = number != 0;
    return true;
  }
  Frame& frame = choice.frame ? *choice.frame : choice.frame.emplace(Frame{.titled = true});
  if (name == "first") frame.first_line = number;
  if (name == "between") frame.between = number;
  if (name == "banded") frame.banded = number != 0;
  return name == "first" || name == "between" || name == "banded";
}

}  // namespace

absl::StatusOr<LayoutChoice> ParseLayout(const std::string& text) {
  LayoutChoice choice;
  if (text.empty()) return choice;
  const std::vector<std::string> parts = absl::StrSplit(text, ',');
  for (const NamedLayout& named : kNamedLayouts) {
    if (parts[0] == named.name) choice = {named.kind, named.separator, {}, {}};
  }
  if (!choice.kind) {
    return absl::InvalidArgumentError(
        absl::StrCat("no layout is named ", Excerpt(parts[0]), "; choose one of ", LayoutNames()));
  }
  for (std::size_t i = 1; i < parts.size(); ++i) {
    const std::pair<std::string, std::string> setting = absl::StrSplit(parts[i], '=');
    if (!ApplySetting(setting.first, setting.second, choice)) {
      return absl::InvalidArgumentError(absl::StrCat(
          Excerpt(parts[i]), " is no setting of a layout; there are first=LINE, between=N or any, ",
          "banded=0 or 1, and paired=0 or 1"));
    }
  }
  return choice;
}

std::string LayoutNames() {
  return absl::StrJoin(kNamedLayouts, ", ",
                       [](std::string* out, const NamedLayout& named) { *out += named.name; });
}

std::string NameOf(const Layout& layout) {
  std::string name = std::ranges::find_if(kNamedLayouts, [&](const NamedLayout& named) {
                       return named.kind == layout.kind && named.separator == layout.separator;
                     })->name;
  const Frame& frame = layout.frame;
  if (frame.first_line > 0) absl::StrAppend(&name, ",first=", frame.first_line);
  if (frame.between > 0) absl::StrAppend(&name, ",between=", frame.between);
  if (frame.between == Frame::kAnyNumber) name += ",between=any";
  if (frame.banded) name += ",banded=1";
  return layout.paired ? name + ",paired=1" : name;
}

std::string ColumnName(const Layout& layout, Column column) {
  if (column.fields > 1) return absl::StrCat("fields ", column.first + 1, " to ", column.end());
  if (column.first >= layout.named) {
    return absl::StrCat("field ", column.first + 1);
  }
  return Excerpt(layout.names[column.first]);
}

std::string PuzzleColumn(const Layout& layout) {
  if (layout.separator != '\0') return ColumnName(layout, layout.puzzle);
  return layout.key.empty() ? "" : Excerpt(layout.key);
}

std::string Describe(const Layout& layout) {
  const std::string puzzle = PuzzleColumn(layout);
  std::vector<std::string> labels(layout.label_keys.size());
  std::ranges::transform(layout.label_keys, labels.begin(), Excerpt);
  for (const Column label : layout.labels) labels.push_back(ColumnName(layout, label));

  std::string text = "layout " + NameOf(layout);
  if (!layout.notation().IsClassic()) absl::StrAppend(&text, ", ", Describe(layout.notation()));
  if (!puzzle.empty()) absl::StrAppend(&text, ", puzzle in ", puzzle);
  if (layout.separator == '\0' && !layout.labels.empty()) {
    text += ", label on the same line";
  } else if (!labels.empty()) {
    absl::StrAppend(&text, ", label in ", absl::StrJoin(labels, " and "));
  }
  if (!layout.label_file.empty()) absl::StrAppend(&text, ", labels from ", layout.label_file);
  if (!layout.unread.empty()) {
    absl::StrAppend(&text, ", other puzzles left in ", absl::StrJoin(layout.unread, " and "));
  }
  return text;
}

absl::Status FitsSeveralLayouts(const std::vector<std::string>& options) {
  return absl::InvalidArgumentError(absl::StrCat("it can be read in ", options.size(),
                                                 " ways, with different puzzles; choose with ",
                                                 absl::StrJoin(options, " or ")));
}

}  // namespace ninefold
