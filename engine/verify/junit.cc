#include "engine/verify/junit.h"

#include "absl/strings/str_format.h"
#include "engine/report/escape.h"

namespace ninefold::verify {

std::string JunitDocument(const std::vector<JunitCase>& cases) {
  using report::EscapeMarkup;
  std::string body;
  int failures = 0;
  int skipped = 0;
  for (const auto& [name, element, message, text] : cases) {
    failures += element == "failure" ? 1 : 0;
    skipped += element == "skipped" ? 1 : 0;
    absl::StrAppendFormat(
        &body, "    <testcase classname=\"verify\" name=\"%s\"><%s%s>%s</%s></testcase>\n",
        EscapeMarkup(name), element,
        message.empty() ? "" : " message=\"" + EscapeMarkup(message) + "\"", EscapeMarkup(text),
        element);
  }
  return absl::StrFormat(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "  <testsuite name=\"ninefold verify\" tests=\"%d\" failures=\"%d\" errors=\"0\" "
      "skipped=\"%d\">\n%s  </testsuite>\n</testsuites>\n",
      cases.size(), failures, skipped, body);
}

}  // namespace ninefold::verify
