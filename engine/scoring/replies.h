// The replies in a log's JSON value, which may be a chat, a list of attempts, an API's response or
// an array of cells.
#ifndef NINEFOLD_ENGINE_SCORING_REPLIES_H_
#define NINEFOLD_ENGINE_SCORING_REPLIES_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "engine/io/notation.h"

namespace ninefold {

enum class Speaker { kAssistant, kUser };

// Whether a message with that role is the speaker's.
bool IsRoleOf(std::string_view role, Speaker speaker);

struct Replies {
  std::vector<std::string> texts;  // at least one, which is empty if nothing was said
  bool listed = false;             // the value is a list of replies, even if it has only one
};

// Of a chat, only the speaker's last message counts. Text that is not JSON is one reply.
Replies RepliesInJson(std::string_view json, Speaker speaker, const Notation& notation);

// The speaker's last message, if the text is a chat or a message that was saved as a string.
std::optional<std::string> MessageInText(std::string_view text, Speaker speaker,
                                         const Notation& notation);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SCORING_REPLIES_H_
