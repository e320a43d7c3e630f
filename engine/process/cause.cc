#include "engine/process/cause.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"

namespace ninefold {
namespace {

// Frames are indented, or numbered with '#', or (in Go) a bare call.
bool IsBacktrace(const std::string& line) {
  if (absl::StrContains(line, "what():")) return false;
  const bool bare_call = line.ends_with(')') && line.find('(') < line.find(' ');
  return absl::ascii_isspace(line[0]) || line[0] == '#' || bare_call;
}

bool NamesAnError(const std::string& line) {
  constexpr const char* kWords[] = {"error", "exception", "panic", "assert", "fatal", "what():"};
  const std::string lower = absl::AsciiStrToLower(line);
  return std::any_of(std::begin(kWords), std::end(kWords),
                     [&](const char* word) { return absl::StrContains(lower, word); });
}

}  // namespace

std::string CauseIn(const std::string& log) {
  const std::vector<std::string> lines = absl::StrSplit(log, '\n', absl::SkipWhitespace());
  std::string error;
  std::string last;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].starts_with("SUMMARY: ")) return lines[i];
    if (IsBacktrace(lines[i])) continue;
    last = lines[i];
    if (!NamesAnError(last)) continue;
    const bool continues = last.ends_with(':') && i + 1 < lines.size();
    error = continues ? last + " " + lines[i + 1] : last;
  }
  return std::string(absl::StripAsciiWhitespace(error.empty() ? last : error));
}

}  // namespace ninefold
