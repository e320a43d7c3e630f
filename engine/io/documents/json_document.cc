#include <algorithm>
#include <utility>

#include "engine/core/errors.h"
#include "engine/io/detect/diagnosis.h"
#include "engine/io/documents/documents.h"
#include "engine/io/documents/json_finder.h"
#include "engine/io/text/frame.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

// Up to the bracket that closes the first. A walk indexes all the text that it is given, so each of
// many values must come alone.
std::string_view FirstValue(std::string_view text) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    quoted ^= text[at] == '"';
    if (quoted) continue;
    depth += OneOf(text[at], "[{") ? 1 : OneOf(text[at], "]}") ? -1 : 0;
    if (depth <= 0 && OneOf(text[at], "]}\"\n")) return text.substr(0, at + 1);
  }
  return text;
}

}  // namespace

OpenedFile ReadJson(std::string_view document, Layout layout, const Input& input) {
  layout.kind = Layout::kJson;
  layout.frame.full_stop = HasFullStops(document.substr(0, 32 << 10));
  const Layout unsettled = layout;
  const auto shared = std::make_shared<Layout>(std::move(layout));
  Chunk records;
  records.Reset(shared);
  JsonWalker walker(unsettled.frame.full_stop);
  JsonFinder finder(input, unsettled);
  const char* counted = document.data();
  std::uint64_t line = 1;
  const auto line_at = [&](const char* at) {
    at = std::max(at, counted);
    return line += CountOf('\n', {std::exchange(counted, at), at});
  };

  bool first = true;
  for (std::string_view rest = Trim(document); !rest.empty(); rest = Trim(rest)) {
    if (IsComment(rest)) {
      TakeLine(rest);
      continue;
    }
    finder.Clear();
    std::size_t end = 0;
    const absl::Status status =
        walker.Walk(std::exchange(first, false) ? rest : FirstValue(rest), finder, end);
    rest.remove_prefix(end);
    if (!status.ok()) {
      NINEFOLD_RETURN_IF_ERROR(CheckIsText(document, shared->file, 1));
      const bool unrelated =
          shared->archived && records.size() + finder.size() == 0 && !SeemsMeantAsPuzzles(document);
      if (unrelated) return NoPuzzle(shared->file, MessageOf(status));
      return AtLine(shared->file, line_at(rest.data()), status);
    }
    finder.NoteKeys(*shared);
    for (std::size_t i = 0; i < finder.size(); ++i) {
      finder.AddTo(records, finder[i], finder[i].holder, line_at(finder[i].value.data()));
    }
  }
  if (records.size() > 0) NINEFOLD_RETURN_IF_ERROR(InFile(shared->file, finder.CheckFlags()));
  if (records.size() == records.faults().size()) {
    NINEFOLD_RETURN_IF_ERROR(DiagnoseContent(shared->file, document));
    if (records.size() == 0) return NoPuzzle(shared->file, kNoJsonPuzzle);
  }
  return ReadRecords(std::move(records), input);
}

}  // namespace ninefold
