#include "engine/io/documents/json_lines.h"

#include "engine/core/errors.h"
#include "engine/io/documents/json_finder.h"
#include "engine/io/text/text.h"
#include "engine/io/write/record_fields.h"

namespace ninefold {
namespace {

// A line of the file, as a row. Empty if there is nothing to read in it.
std::string_view TakeJsonRow(std::string_view& text) {
  std::string_view row = WithoutMark(TakeLine(text));
  if (row.ends_with(kCtrlZ)) row.remove_suffix(1);
  return Trim(row).empty() || IsComment(Trim(row)) ? std::string_view() : row;
}

absl::Status ScanJsonRow(std::string_view row, JsonFinder& finder) {
  finder.Clear();
  std::size_t end = 0;
  NINEFOLD_RETURN_IF_ERROR(ScanJson(row, finder, end));
  const std::string_view rest = Trim(row.substr(end));
  if (rest.empty() || rest == ",") return absl::OkStatus();
  return absl::InvalidArgumentError("invalid JSON: " + Excerpt(rest) + " follows the value");
}

}  // namespace

absl::StatusOr<std::shared_ptr<JsonLinesParser>> JsonLinesParser::Settle(std::string_view sample,
                                                                         const std::string& file,
                                                                         const Input& input) {
  auto parser = std::make_shared<JsonLinesParser>();
  parser->input_ = {.column = input.column, .label_column = input.label_column};
  JsonFinder finder(parser->input_, "");
  std::size_t rows = 0;
  std::size_t most_in_a_row = 0;
  for (std::string_view text = sample; !text.empty();) {
    const std::string_view row = TakeJsonRow(text);
    if (row.empty() || !ScanJsonRow(row, finder).ok()) continue;
    ++rows;
    most_in_a_row = std::max(most_in_a_row, finder.found().size());
    for (JsonPuzzle& puzzle : finder.found()) {
      parser->meant_ = true;
      parser->found_ |= !puzzle.malformed;
      if (!parser->key_.empty() || puzzle.malformed || puzzle.complete) continue;
      puzzle.holder = row;
      parser->key_ = KeyOf(puzzle);
    }
  }
  // One line alone is a document, and all its puzzles count.
  const bool document = rows == 1 && (most_in_a_row > 1 || Trim(sample).starts_with('['));
  if (document) parser->key_.clear();

  auto table = std::make_shared<Table>(
      Table{.file = file, .layout = document ? Layout::kLoose : Layout::kJsonLines, .json = true});
  parser->table_ = table;
  Chunk chunk;
  chunk.Reset(table);
  NINEFOLD_RETURN_IF_ERROR(parser->ParseApart(sample, 1, chunk));
  table->names = JsonFieldNames(chunk);
  return parser;
}

absl::StatusOr<std::size_t> JsonLinesParser::Parse(std::string_view text, std::uint64_t first_line,
                                                   bool /*last*/, Chunk& chunk) {
  NINEFOLD_RETURN_IF_ERROR(ParseApart(text, first_line, chunk));
  return text.size();
}

absl::Status JsonLinesParser::ParseApart(std::string_view text, std::uint64_t first_line,
                                         Chunk& chunk) const {
  JsonFinder finder(input_, key_);
  for (std::uint64_t line = first_line; !text.empty(); ++line) {
    const std::string_view row = TakeJsonRow(text);
    if (row.empty()) continue;
    const absl::Status status = ScanJsonRow(row, finder);
    if (absl::IsResourceExhausted(status)) return AtLine(table_->file, line, status);
    const std::vector<JsonPuzzle>& found = finder.found();
    const bool label_alone =
        found.size() == 1 && found[0].complete && !key_.empty() && KeyOf(found[0]) != key_;
    if (!status.ok()) {
      chunk.AddMalformed(row, line, MessageOf(status));
    } else if (found.empty() || label_alone) {
      chunk.AddMalformed(row, line, "the line has no puzzle");
    } else {
      const bool whole = found.size() == 1 && table_->layout == Layout::kJsonLines;
      for (const JsonPuzzle& puzzle : found) {
        AddJsonRecord(puzzle, whole ? row : puzzle.holder, line, chunk);
      }
    }
  }
  return absl::OkStatus();
}

}  // namespace ninefold
