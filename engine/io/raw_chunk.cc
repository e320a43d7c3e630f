#include "engine/io/raw_chunk.h"

#include <cstring>
#include <utility>

#include "engine/core/errors.h"
#include "engine/core/sizes.h"
#include "engine/core/text.h"
#include "engine/io/columns.h"
#include "engine/io/input_limits.h"
#include "engine/io/label_file.h"

namespace ninefold {

std::shared_ptr<ParseState> MakeParseState(Layout layout, const Input& input, Parser parse) {
  AddLateColumns(layout);
  Input own = input;
  own.files = {};
  return std::make_shared<ParseState>(std::make_shared<Layout>(std::move(layout)), std::move(own),
                                      std::move(parse));
}

void RawChunk::Start(std::shared_ptr<ParseState> state) {
  state_ = std::move(state);
  used_.reset();
  chunk.Reset(state_->layout);
  chunk.text().Clear();
}

void RawChunk::Cut(std::uint64_t first_line, Pairer::Next next) {
  first_line_ = first_line;
  next_ = next;
}

void RawChunk::Parse() {
  if (state_->parse && !state_->open) used_ = ParseText();
}

absl::Status RawChunk::Finish() {
  ParseState& state = *state_;
  Text& text = chunk.text();
  if (!state.rest.empty()) {
    const std::size_t size = text.size();
    text.Extend(state.rest.size());
    std::memmove(text.data() + state.rest.size(), text.data(), size);
    std::memcpy(text.data(), state.rest.data(), state.rest.size());
    first_line_ = state.rest_line;
    chunk.Reset(state.layout);
    used_.reset();
  }
  if (state.parse) {
    NINEFOLD_ASSIGN_OR_RETURN(const std::size_t used, used_ ? *used_ : ParseText());
    state.rest = text.view().substr(used);
    state.open = !state.rest.empty();
    if (state.open) state.rest_line = first_line_ + CountOf('\n', text.view().substr(0, used));
  }
  chunk.Close();
  NINEFOLD_RETURN_IF_ERROR(state.pairer.Pair(chunk, next_));
  if (labels_) NINEFOLD_RETURN_IF_ERROR(labels_->Label(chunk, next_ == Pairer::kEnd));
  for (std::size_t i = 0; chunk.has_other_sizes() && !state.input.classic_command.empty(); ++i) {
    if (chunk.puzzle(i).geometry().IsClassic()) continue;
    return AtLine(state.layout->file, chunk.record(i).line,
                  absl::InvalidArgumentError("this is a " + SizeName(chunk.puzzle(i).geometry()) +
                                             " puzzle, and " + state.input.classic_command +
                                             " takes only 9x9"));
  }
  const bool takes_marks = state.input.takes_pencil_marks && chunk.layout().notation().IsClassic();
  if (chunk.candidates().empty() || takes_marks) return absl::OkStatus();
  std::size_t first = 0;
  while (!chunk.record(first).pencil) ++first;
  return AtLine(state.layout->file, chunk.record(first).line,
                absl::InvalidArgumentError(
                    "these are pencil marks (candidates), and only givens will do here"));
}

absl::StatusOr<std::size_t> RawChunk::ParseText() {
  // No record is this long, so what has waited for its end till now ends here.
  const bool overdue = !used_ && state_->open && chunk.text().size() > 8 * kLongestLine;
  return state_->parse({chunk.text().view(), first_line_, next_ == Pairer::kEnd || overdue},
                       state_->input, chunk);
}

}  // namespace ninefold
