// Hands out the records of a document, a chunk at a time.
#include <algorithm>
#include <utility>

#include "engine/core/errors.h"
#include "engine/core/text.h"
#include "engine/io/columns.h"
#include "engine/io/file_reader.h"

namespace ninefold {
namespace {

class RecordsReader final : public FileReader {
 public:
  RecordsReader(Chunk records, std::shared_ptr<ParseState> state)
      : records_(std::move(records)), state_(std::move(state)) {}

  absl::StatusOr<std::size_t> Look(std::size_t /*lookahead*/) override {
    return records_.size() - taken_;
  }

  absl::Status Take(std::size_t records, RawChunk& raw) override {
    const std::size_t end = taken_ + std::min(records, records_.size() - taken_);
    raw.Start(state_);
    raw.Cut(0, end == records_.size() ? Pairer::kEnd : Pairer::kMore);

    for (; taken_ < end; ++taken_) raw.chunk.AddCopy(records_, taken_);
    return absl::OkStatus();
  }

 private:
  Chunk records_;
  std::shared_ptr<ParseState> state_;
  std::size_t taken_ = 0;
};

}  // namespace

OpenedFile ReadRecords(Chunk records, Layout layout, const Input& input) {
  records.Close();
  Pairer pairer(layout, input);
  NINEFOLD_RETURN_IF_ERROR(pairer.Pair(records, Pairer::kEnd));
  layout.paired = pairer.paired();
  layout.pairs = false;  // there are no more
  NoteColumns(records, layout);
  return std::make_unique<RecordsReader>(std::move(records),
                                         MakeParseState(std::move(layout), input, nullptr));
}

}  // namespace ninefold
