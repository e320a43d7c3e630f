#include <utility>

#include "engine/core/text.h"
#include "engine/io/detect/diagnosis.h"
#include "engine/io/documents/documents.h"
#include "engine/io/roles/record_builder.h"
#include "engine/io/text/frame.h"
#include "engine/io/text/grid_scanner.h"

namespace ninefold {
namespace {

bool StartsPuzzleSection(std::string_view line) {
  return EqualsIgnoringCase(Trim(line), "[Puzzle]");
}

bool StartsSection(std::string_view line) {
  line = Trim(line);
  return line.starts_with('[') && line.ends_with(']') && std::ranges::none_of(line, IsDigit);
}

// Another section may hold one grid, which is the puzzle in progress, and rows of pencil marks.
bool HasOwnPuzzle(Finds finds, const Chunk& records, int& grids) {
  return std::ranges::any_of(finds, [&](const Find& find) {
    if (find.kind == Find::kPencilMarks || (find.kind == Find::kBroken && OneOf('\n', find.text))) {
      return false;
    }
    if (find.kind == Find::kBroken) return find.SeemsMeant();
    const bool one_line = !OneOf('\n', find.text);
    const bool goes_with =
        records.size() > 0 && Related(find.grid, records.puzzle(records.size() - 1));
    return grids++ > 0 || (!goes_with && (one_line || !HasConflict(find.grid)));
  });
}

}  // namespace

bool HasPuzzleSection(std::string_view text) {
  while (!text.empty()) {
    if (StartsPuzzleSection(TakeLine(text))) return true;
  }
  return false;
}

absl::StatusOr<Document> ReadSdk(std::string_view document, Layout layout, const Input& input) {
  layout.kind = Layout::kSdk;
  layout.partial = true;
  Chunk records;
  records.Reset(std::make_shared<Layout>(layout));
  RecordBuilder builder(input, records);
  bool wanted = true;
  for (std::uint64_t line = 1; !document.empty();) {
    std::string_view rest = document;
    for (std::string_view after = rest; !rest.empty() && !StartsSection(TakeLine(after));) {
      rest = after;
    }
    const std::string_view section(document.begin(), rest.begin());
    GridScanner scanner(
        CompleteFrame(section, line, {.prose = !wanted, .notation = layout.notation()}));
    scanner.Start(section, line, true);
    int grids = 0;
    for (GridScanner::Step step; (step = scanner.Next()) != GridScanner::kStopped;) {
      if (step != GridScanner::kFound) continue;
      if (wanted) {
        builder.AddLoose(scanner.finds(), scanner.found_line());
      } else if (HasOwnPuzzle(scanner.finds(), records, grids)) {
        records.AddMalformed({}, scanner.found_line(),
                             "a grid stands outside the [Puzzle] section");
      }
    }
    line += CountOf('\n', section) + 1;
    wanted = StartsPuzzleSection(TakeLine(rest));
    document = rest;
  }
  if (records.size() == 0) return NoPuzzle(records.layout().file, "its [Puzzle] section is empty");
  return Document{std::move(records), std::move(layout)};
}

}  // namespace ninefold
