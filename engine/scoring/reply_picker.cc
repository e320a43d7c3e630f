#include "engine/scoring/reply_picker.h"

#include <utility>

#include "engine/core/errors.h"
#include "engine/scoring/replies.h"

namespace ninefold {
namespace {

// Where a field stands in a chat's message, as "content" does.
struct MessagePlace {
  const Field* role = nullptr;  // null if it stands in none
  const Field* chat = nullptr;  // what holds the message
};

// A record's fields are in the order of the document, so each follows the one that holds it.
MessagePlace PlaceOf(const Field* field, absl::Span<const Field> fields) {
  const auto holder = [&](const Field* of) {
    const int depth = of->depth;
    while (of > fields.begin() && of->depth >= depth) --of;
    return of;
  };
  for (const Field* at = field; at->depth > 0 && at > fields.begin();) {
    const Field* const message = at = holder(at);
    for (const Field* in = message + 1; in < fields.end() && in->depth > message->depth; ++in) {
      if (in->depth == message->depth + 1 &&
          in->name == (field->name == "value" ? "from" : "role")) {
        return {in, message->depth > 0 ? holder(message) : message};
      }
    }
  }
  return {};
}

}  // namespace

ReplyPicker::ReplyPicker(const std::vector<std::string>& fields) {
  for (const std::string& field : fields) pickers_.emplace_back(field, "--prediction-column");
}

absl::Status ReplyPicker::Start(const Chunk& chunk) {
  chunk_ = &chunk;
  for (FieldPicker& picker : pickers_) NINEFOLD_RETURN_IF_ERROR(picker.Start(chunk));
  return absl::OkStatus();
}

absl::Span<const std::string_view> ReplyPicker::Of(std::size_t i) {
  replies_.clear();
  if (!decoded_.empty()) decoded_.clear();
  for (FieldPicker& picker : pickers_) AddRepliesOf(picker, i);
  return replies_;
}

void ReplyPicker::AddRepliesOf(FieldPicker& picker, std::size_t i) {
  const absl::Span<const Field* const> fields = picker.All(i);
  if (!fields.empty() && fields[0]->kind == Field::kCell) return replies_.push_back(picker.Of(i));
  const std::size_t first = replies_.size();
  std::size_t latest = first;  // where the latest field's replies start
  const Field* chat = nullptr;
  for (const Field* const field : fields) {
    const MessagePlace place = PlaceOf(field, chunk_->fields(i));
    if (place.role != nullptr && !IsRoleOf(place.role->text, Speaker::kAssistant)) continue;
    // Of one chat, only the assistant's last message counts.
    if (std::exchange(chat, place.chat) == place.chat && chat != nullptr) replies_.resize(latest);
    latest = replies_.size();
    if (field->kind != Field::kJson || field->text.find_first_of("[{") != 0) {
      replies_.push_back(field->text);
      continue;
    }
    Notation notation = chunk_->layout().notation();
    notation.geometry = chunk_->puzzle(i).geometry();
    for (std::string& text : RepliesInJson(field->text, Speaker::kAssistant, notation).texts) {
      replies_.push_back(decoded_.emplace_back(std::move(text)));
    }
  }
  if (replies_.size() == first) replies_.emplace_back();
}

}  // namespace ninefold
