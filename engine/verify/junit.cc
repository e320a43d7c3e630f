#include "engine/verify/junit.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "engine/core/html.h"

namespace ninefold::verify {
namespace {

// XML has no way to write most control characters.
std::string Xml(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char c) { return absl::ascii_iscntrl(c) && c != '\n'; }, ' ');
  return EscapeHtml(text);
}

}  // namespace

std::string JunitDocument(const std::vector<JunitCase>& cases) {
  std::string body;
  int failures = 0;
  int skipped = 0;
  for (const auto& [name, element, message, text] : cases) {
    failures += element == "failure" ? 1 : 0;
    skipped += element == "skipped" ? 1 : 0;
    absl::StrAppendFormat(
        &body, "    <testcase classname=\"verify\" name=\"%s\"><%s%s>%s</%s></testcase>\n",
        Xml(name), element, message.empty() ? "" : " message=\"" + Xml(message) + "\"", Xml(text),
        element);
  }
  return absl::StrFormat(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "  <testsuite name=\"ninefold verify\" tests=\"%d\" failures=\"%d\" errors=\"0\" "
      "skipped=\"%d\">\n%s  </testsuite>\n</testsuites>\n",
      cases.size(), failures, skipped, body);
}

}  // namespace ninefold::verify
