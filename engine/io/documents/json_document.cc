#include <algorithm>
#include <utility>

#include "engine/core/errors.h"
#include "engine/io/detect/diagnosis.h"
#include "engine/io/documents/documents.h"
#include "engine/io/documents/json_records.h"
#include "engine/io/text/resemblance.h"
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
  BeginJson(Layout::kJson, document.substr(0, 32 << 10), layout);
  Chunk records;
  records.Reset(std::make_shared<Layout>(layout));
  RecordBuilder builder(input, records);
  JsonRecords values(input, builder, &layout);
  const char* counted = document.data();
  std::uint64_t line = 1;
  const auto line_at = [&](const char* at) {
    at = std::max(at, counted);
    return line += CountOf('\n', {std::exchange(counted, at), at});
  };

  bool first = true;
  for (std::string_view rest = Trim(document); !rest.empty(); rest = Trim(rest)) {
    if (OneOf(rest[0], "#/") && IsRemark(rest.substr(0, rest.find('\n')))) {
      TakeLine(rest);
      continue;
    }
    std::size_t end = 0;
    const absl::Status status =
        values.tree().Parse(std::exchange(first, false) ? rest : FirstValue(rest), end);
    rest.remove_prefix(end);
    if (!status.ok()) {
      NINEFOLD_RETURN_IF_ERROR(CheckIsText(document, layout.file, 1));
      const bool unrelated =
          layout.archived && records.size() == 0 && !SeemsMeantAsPuzzles(document);
      if (unrelated) return NoPuzzle(layout.file, MessageOf(status));
      return AtLine(layout.file, line_at(rest.data()), status);
    }
    values.Add({}, line_at);
  }
  if (records.size() > 0) NINEFOLD_RETURN_IF_ERROR(InFile(layout.file, values.CheckOptions()));
  if (records.size() == records.faults().size()) {
    NINEFOLD_RETURN_IF_ERROR(DiagnoseContent(layout.file, document));
    if (records.size() == 0) return NoPuzzle(layout.file, kNoJsonPuzzle);
  }
  return ReadRecords(std::move(records), std::move(layout), input);
}

}  // namespace ninefold
