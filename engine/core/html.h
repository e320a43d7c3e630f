// Puts users' text into a page as text.
#ifndef NINEFOLD_ENGINE_CORE_HTML_H_
#define NINEFOLD_ENGINE_CORE_HTML_H_

#include <string>
#include <string_view>

#include "absl/strings/str_replace.h"

namespace ninefold {

// Safe between tags and inside a quoted attribute, but not inside <script> or <style>.
inline std::string EscapeHtml(std::string_view text) {
  return absl::StrReplaceAll(
      absl::string_view(text.data(), text.size()),
      {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}});
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_HTML_H_
