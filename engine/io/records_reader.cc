// Hands out the records of a document, a chunk at a time.
#include <algorithm>
#include <utility>

#include "engine/core/errors.h"
#include "engine/io/file_reader.h"
#include "engine/io/text/text.h"
#include "engine/io/write/record_fields.h"

namespace ninefold {
namespace {

class RecordsReader final : public FileReader {
 public:
  RecordsReader(Chunk records, std::shared_ptr<Seam> seam)
      : records_(std::move(records)), seam_(std::move(seam)) {}

  absl::StatusOr<std::size_t> Look(std::size_t /*lookahead*/) override {
    return records_.size() - taken_;
  }

  absl::Status Take(std::size_t records, RawChunk& raw) override {
    const std::size_t end = taken_ + std::min(records, records_.size() - taken_);
    raw.Start(seam_);
    raw.Cut(0, end == records_.size());

    // The chunk outlives the document, so it gets a copy of the rows. They are copied into room
    // that is there from the start, and so do not move.
    std::size_t size = 0;
    for (std::size_t i = taken_; i < end; ++i) size += records_.record(i).row.size();
    Text& text = raw.chunk.text();
    text.Room(size);
    for (; taken_ < end; ++taken_) {
      const std::size_t start = text.size();
      text.Append(records_.record(taken_).row);
      raw.chunk.AddCopy(records_, taken_, text.view().substr(start));
    }
    return absl::OkStatus();
  }

 private:
  Chunk records_;
  std::shared_ptr<Seam> seam_;
  std::size_t taken_ = 0;
};

}  // namespace

OpenedFile ReadRecords(Chunk records, const Input& input) {
  records.Close();
  Layout layout = records.layout();
  NINEFOLD_RETURN_IF_ERROR(InFile(layout.file, SettlePairs(records, true, input, layout)));
  if (layout.IsJson()) SettleJsonNames(records, layout);
  if (layout.IsJson() && input.wants_every_name) AddJsonNames(records, layout);
  return std::make_unique<RecordsReader>(std::move(records),
                                         MakeSeam(std::move(layout), input, nullptr));
}

}  // namespace ninefold
