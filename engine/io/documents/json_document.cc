// Reads a JSON document, or several one after another, as jq prints them.
#include <algorithm>
#include <utility>

#include "engine/io/detect/diagnosis.h"
#include "engine/io/documents/json_finder.h"
#include "engine/io/file_reader.h"
#include "engine/io/text/text.h"
#include "engine/io/write/record_fields.h"

namespace ninefold {
namespace {

class JsonReader final : public FileReader {
 public:
  JsonReader(std::string_view document, std::vector<JsonPuzzle> puzzles, const std::string& file)
      : puzzles_(std::move(puzzles)), counted_(document.data()) {
    constexpr std::size_t kSample = 1000;
    auto table = std::make_shared<Table>(Table{.file = file, .json = true});
    Chunk sample;
    sample.Reset(table);
    for (const JsonPuzzle& puzzle : absl::MakeConstSpan(puzzles_).subspan(0, kSample)) {
      AddJsonRecord(puzzle, puzzle.holder, 0, sample);
    }
    table->names = JsonFieldNames(sample);
    table_ = std::move(table);
  }

  absl::StatusOr<std::size_t> Look(std::size_t /*lookahead*/) override {
    return puzzles_.size() - taken_;
  }

  absl::Status Take(std::size_t records, RawChunk& raw) override {
    const auto puzzles = absl::MakeConstSpan(puzzles_).subspan(taken_, records);
    taken_ += puzzles.size();
    raw.chunk.Reset(table_);

    // The chunk outlives the document, so it gets a copy of the rows. They are copied into room
    // that is there from the start, and so do not move.
    std::size_t size = 0;
    for (const JsonPuzzle& puzzle : puzzles) size += puzzle.holder.size();
    Text& text = raw.chunk.text();
    text.Room(size);
    for (const JsonPuzzle& puzzle : puzzles) {
      const char* const at = std::max(puzzle.value.data(), counted_);
      line_ += CountOf('\n', {std::exchange(counted_, at), at});
      text.Append(puzzle.holder);
      AddJsonRecord(puzzle, puzzle.holder, line_, raw.chunk).row =
          text.view().substr(text.size() - puzzle.holder.size());
    }
    return absl::OkStatus();
  }

 private:
  std::shared_ptr<const Table> table_;
  std::vector<JsonPuzzle> puzzles_;
  std::size_t taken_ = 0;
  const char* counted_;
  std::uint64_t line_ = 1;
};

}  // namespace

absl::StatusOr<std::unique_ptr<FileReader>> ReadJson(std::string_view document,
                                                     const std::string& file, const Input& input) {
  JsonFinder finder(input, "");
  for (std::string_view rest = Trim(document); !rest.empty(); rest = Trim(rest)) {
    if (IsComment(rest)) {
      TakeLine(rest);
      continue;
    }
    std::size_t end = 0;
    const absl::Status status = ScanJson(rest, finder, end);
    rest.remove_prefix(end);
    if (!status.ok()) {
      return AtLine(file, 1 + CountOf('\n', {document.begin(), rest.begin()}), status);
    }
  }
  std::vector<JsonPuzzle>& found = finder.found();
  if (std::all_of(found.begin(), found.end(), [](const JsonPuzzle& p) { return p.malformed; })) {
    const std::optional<std::string> cause = DiagnoseContent(document);
    if (cause) return NoPuzzle(file, cause);
    if (found.empty()) return NoPuzzle(file, NoJsonPuzzle(input));
  }
  return std::make_unique<JsonReader>(document, std::move(found), file);
}

}  // namespace ninefold
