#include "engine/io/raw_chunk.h"

#include <cstring>
#include <utility>

#include "engine/core/errors.h"
#include "engine/io/input_limits.h"
#include "engine/io/text/text.h"

namespace ninefold {

std::shared_ptr<Seam> MakeSeam(Layout layout, const Input& input, Parser parse) {
  auto seam = std::make_shared<Seam>();
  seam->layout = std::make_shared<Layout>(std::move(layout));
  seam->input = input;
  seam->input.files = {};
  seam->parse = std::move(parse);
  return seam;
}

void RawChunk::Start(std::shared_ptr<Seam> seam) {
  seam_ = std::move(seam);
  used_.reset();
  chunk.Reset(seam_->layout);
  chunk.text().Clear();
}

void RawChunk::Cut(std::uint64_t first_line, bool last) {
  first_line_ = first_line;
  last_ = last;
}

void RawChunk::Parse() {
  if (seam_->parse && !seam_->open) used_ = ParseText();
}

absl::Status RawChunk::Finish() {
  Seam& seam = *seam_;
  Text& text = chunk.text();
  if (!seam.rest.empty()) {
    const std::size_t size = text.size();
    text.Extend(seam.rest.size());
    std::memmove(text.data() + seam.rest.size(), text.data(), size);
    std::memcpy(text.data(), seam.rest.data(), seam.rest.size());
    first_line_ = seam.rest_line;
    chunk.Reset(seam.layout);
    used_.reset();
  }
  if (seam.parse) {
    NINEFOLD_ASSIGN_OR_RETURN(const std::size_t used, used_ ? *used_ : ParseText());
    seam.rest = text.view().substr(used);
    seam.open = !seam.rest.empty();
    if (seam.open) seam.rest_line = first_line_ + CountOf('\n', text.view().substr(0, used));
  }
  chunk.Close();
  if (seam.layout->paired) seam.pairer.Pair(chunk, last_);
  if (chunk.candidates().empty() || seam.input.takes_pencil_marks) return absl::OkStatus();
  std::size_t first = 0;
  while (!chunk.record(first).pencil) ++first;
  return AtLine(seam.layout->file, chunk.record(first).line,
                absl::InvalidArgumentError(
                    "these are pencil marks (candidates), and only givens will do here"));
}

absl::StatusOr<std::size_t> RawChunk::ParseText() {
  // No record is this long, so what has waited for its end till now ends here.
  const bool overdue = !used_ && seam_->open && chunk.text().size() > 8 * kLongestLine;
  return seam_->parse({chunk.text().view(), first_line_, last_ || overdue}, seam_->input, chunk);
}

}  // namespace ninefold
