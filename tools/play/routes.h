// What the page asks for: its own files, and JSON from /api/. An error is a 4xx with its cause as
// plain text. No request leaves any state behind.
#ifndef NINEFOLD_TOOLS_PLAY_ROUTES_H_
#define NINEFOLD_TOOLS_PLAY_ROUTES_H_

#include <string>

#include "tools/play/http/http.h"

namespace ninefold {

HttpReply GetPageFile(const std::string& path);
HttpReply AnswerPage(const std::string& path, const std::string& body);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_PLAY_ROUTES_H_
