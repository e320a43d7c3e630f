// Reads JSON Lines: a table in which each line is a row.
#include <memory>

#include "engine/core/errors.h"
#include "engine/core/text.h"
#include "engine/io/detect/reading.h"
#include "engine/io/documents/documents.h"
#include "engine/io/documents/json_records.h"
#include "engine/io/text/common_rows.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {
namespace {

// A line of the file, as a row. Empty if there is nothing to read in it.
std::string_view TakeJsonRow(std::string_view& text) {
  std::string_view row = WithoutMark(TakeLine(text));
  if (row.ends_with(kCtrlZ)) row.remove_suffix(1);
  return Trim(row).empty() || IsRemark(Trim(row)) ? std::string_view() : row;
}

absl::Status AddJsonRows(const TextSlice& slice, RecordBuilder& builder, JsonRecords& records) {
  Chunk& chunk = builder.chunk();
  CommonRows common_rows(builder);
  std::string_view text = slice.text;
  for (std::uint64_t line = slice.first_line; !text.empty(); ++line) {
    common_rows.Take(text, line);
    const std::string_view row = TakeJsonRow(text);
    if (row.empty()) continue;
    const bool lesson = common_rows.WantsLesson();
    records.tree().set_keeps_places(lesson || builder.keeps_places());
    if (const absl::Status status = records.tree().ParseLine(row); !status.ok()) {
      if (absl::IsResourceExhausted(status)) return AtLine(chunk.layout().file, line, status);
      NINEFOLD_RETURN_IF_ERROR(CheckIsText(row, chunk.layout().file, line));
      chunk.AddMalformed(row, line, MessageOf(status));
      continue;
    }
    const std::size_t before = chunk.size();
    records.Add(row, [line](const char* /*place*/) { return line; });
    if (lesson && chunk.size() == before + 1 && !chunk.record(before).malformed) {
      common_rows.Learn(row, '"', records.parts(), records.roles());
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::size_t> ParseJsonLines(const TextSlice& slice, const Input& input,
                                           Chunk& chunk) {
  RecordBuilder builder(input, chunk);
  JsonRecords records(input, builder, nullptr);
  NINEFOLD_RETURN_IF_ERROR(AddJsonRows(slice, builder, records));
  return slice.text.size();
}

absl::StatusOr<Reading> DetectJsonLines(const TextSlice& sample, const Input& input, Layout base) {
  BeginJson(Layout::kJsonLines, sample.text, base);
  Chunk chunk;
  chunk.Reset(std::make_shared<Layout>(base));
  RecordBuilder builder(input, chunk);
  JsonRecords records(input, builder, &base);
  NINEFOLD_RETURN_IF_ERROR(AddJsonRows(sample, builder, records));
  if (!records.saw_grid()) return Reading{base};
  NINEFOLD_ASSIGN_OR_RETURN(Reading reading, TryLayout(sample, input, std::move(base)));
  reading.doubt.Update(records.CheckOptions());
  return reading;
}

bool IsOneRecord(std::string_view line) {
  const Input input;
  JsonTree tree({&input});
  if (!tree.ParseLine(line).ok() || tree.root().IsList()) return false;
  bool partial = false;
  return SplitJson(tree, {}, true, partial).size() == 1;
}

}  // namespace ninefold
