#include <utility>

#include "engine/io/detect/diagnosis.h"
#include "engine/io/documents/documents.h"
#include "engine/io/text/frame.h"
#include "engine/io/text/grid_scanner.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

bool StartsPuzzleSection(std::string_view line) {
  return EqualsIgnoringCase(Trim(line), "[Puzzle]");
}

bool StartsSection(std::string_view line) {
  line = Trim(line);
  return line.starts_with('[') && line.ends_with(']') && std::ranges::none_of(line, IsDigit);
}

}  // namespace

bool HasPuzzleSection(std::string_view text) {
  while (!text.empty()) {
    if (StartsPuzzleSection(TakeLine(text))) return true;
  }
  return false;
}

OpenedFile ReadSdk(std::string_view document, Layout layout, const Input& input) {
  layout.kind = Layout::kSdk;
  Chunk records;
  records.Reset(std::make_shared<Layout>(std::move(layout)));
  bool wanted = true;
  for (std::uint64_t line = 1; !document.empty();) {
    std::string_view rest = document;
    for (std::string_view after = rest; !rest.empty() && !StartsSection(TakeLine(after));) {
      rest = after;
    }
    const std::string_view section(document.begin(), rest.begin());
    if (wanted) {
      GridScanner scanner(CompleteFrame(section, line, {}));
      scanner.Start(section, line, true);
      while (scanner.NextInto(records)) continue;
    }
    line += CountOf('\n', section) + 1;
    wanted = StartsPuzzleSection(TakeLine(rest));
    document = rest;
  }
  if (records.size() == 0) return NoPuzzle(records.layout().file, "its [Puzzle] section is empty");
  return ReadRecords(std::move(records), input);
}

}  // namespace ninefold
