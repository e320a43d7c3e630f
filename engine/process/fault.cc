#include "engine/process/fault.h"

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"

namespace ninefold {

std::string Quoted(std::string_view text) {
  constexpr std::size_t kLongest = 200;
  return absl::StrCat("\"", absl::CHexEscape(std::string(text.substr(0, kLongest))),
                      text.size() > kLongest ? "\"..." : "\"");
}

}  // namespace ninefold
