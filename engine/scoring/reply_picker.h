// Gives every reply that a record holds in the fields that --prediction-column names.
#ifndef NINEFOLD_ENGINE_SCORING_REPLY_PICKER_H_
#define NINEFOLD_ENGINE_SCORING_REPLY_PICKER_H_

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "engine/io/write/field_picker.h"

namespace ninefold {

class ReplyPicker {
 public:
  explicit ReplyPicker(const std::vector<std::string>& fields);

  // Before each chunk's records. Fails if its file lacks one of the fields.
  absl::Status Start(const Chunk& chunk);

  // At least one for each of the fields. They last until the next call.
  absl::Span<const std::string_view> Of(std::size_t i);

 private:
  void AddRepliesOf(FieldPicker& picker, std::size_t i);

  std::vector<FieldPicker> pickers_;
  const Chunk* chunk_ = nullptr;
  std::vector<std::string_view> replies_;
  std::deque<std::string> decoded_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SCORING_REPLY_PICKER_H_
