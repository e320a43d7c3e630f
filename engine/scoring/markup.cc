#include "engine/scoring/markup.h"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "absl/strings/ascii.h"
#include "engine/core/grid.h"

namespace ninefold {
namespace {

bool IsOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) > 0;
}

std::string_view LeadingLetters(std::string_view text) {
  return {text.begin(), std::ranges::find_if_not(text, absl::ascii_isalpha)};
}

// Each Take function starts at the markup's first character, and removes it from `rest_`.
class MarkupRemover {
 public:
  MarkupRemover(std::string_view text, const CellCounter& counter, std::string& plain)
      : rest_(text), counter_(counter), plain_(plain) {}

  void Run() {
    while (!rest_.empty()) {
      const auto* const special = std::ranges::find_if(
          rest_, [](char c) { return kSpecial[static_cast<unsigned char>(c)]; });
      plain_.append(rest_.begin(), special);
      rest_ = {special, rest_.end()};
      if (!rest_.empty()) TakeSpecial();
    }
    EndLine();
  }

 private:
  static constexpr auto kSpecial = [] {
    std::array<bool, 256> special{};
    for (const char c : std::string_view("\n<\\&*`$\"'{}")) special[c] = true;
    return special;
  }();

  void TakeSpecial() {
    if (rest_[0] == '<') return TakeTag();
    if (rest_[0] == '\\') return TakeCommand();
    if (Skip("\n")) return EndLine();
    if (Skip("&nbsp;")) return plain_.push_back(' ');
    if (Skip("&")) return plain_.push_back(',');
    if (rest_.starts_with("**")) return SkipAll("*");
    if (Skip("*")) return plain_.push_back('*');  // it may be a blank, which the line will tell
    rest_.remove_prefix(1);
  }

  // An HTML tag, or a token such as <|im_end|>.
  void TakeTag() {
    constexpr std::size_t kLongestTag = 120;
    const std::size_t end = rest_.substr(0, kLongestTag).find_first_of("<>\n", 1);
    const bool closes = rest_.starts_with("</");
    const std::string_view inside = rest_.substr(closes ? 2 : 1);
    const std::string_view name = LeadingLetters(inside);
    const bool is_token = inside.starts_with('|') || inside.starts_with("｜");
    if (end == rest_.npos || rest_[end] != '>' || (name.empty() && !is_token)) {
      rest_.remove_prefix(1);
      return plain_.push_back(' ');
    }
    rest_.remove_prefix(end + 1);
    if (IsOneOf(name, {"b", "i", "u", "em", "strong", "span", "mark", "font"})) return;
    if (!IsOneOf(name, {"td", "th", "tr", "br"})) return EndLine();
    SkipSpace();
    if (name == "br" || (name == "tr" && closes)) return EndLine();
    if (name == "tr" || closes) plain_ += "| ";
  }

  // A LaTeX command, or an escape in a quoted string.
  void TakeCommand() {
    if (Skip("\\\\")) {
      if (rest_.size() > 3 && rest_[0] == '[' && rest_.substr(0, 8).find(',') == rest_.npos) {
        SkipArgument('[', ']');  // the space below a row
      }
      SkipSpace();
      return EndLine();
    }
    rest_.remove_prefix(1);
    const std::string_view name = LeadingLetters(rest_);
    if (name != "newline" && (Skip("r\\n") || Skip("n"))) return EndLine();
    if (name.empty()) {
      if (rest_.find_first_of("[](),;:!") == 0) {
        rest_.remove_prefix(1);
        plain_.push_back(' ');
      }
      return;
    }
    rest_.remove_prefix(name.size());
    if (IsOneOf(name, {"begin", "end", "color", "textcolor", "cellcolor", "colorbox", "cline",
                       "hspace"})) {
      const bool has_columns = rest_.starts_with("{array}") || rest_.starts_with("{tabular}");
      SkipArgument('{', '}');
      if (name == "begin" && has_columns) SkipArgument('{', '}');
    }
    if (IsOneOf(name, {"begin", "end", "newline", "cr"})) return EndLine();
    if (IsOneOf(name, {"hline", "hdashline", "cline", "midrule"})) return SkipSpace();
    if (IsOneOf(name, {"cdot", "square"})) return plain_.push_back('.');
    if (!rest_.starts_with('{')) plain_.push_back(' ');
  }

  // '*', '_' and '-' may be blanks. On a line that has all its digits they are emphasis or a
  // bullet.
  void EndLine() {
    const std::string_view line = std::string_view{plain_}.substr(line_start_);
    const std::string_view cells = line.substr(line.rfind(':') + 1);
    const auto digits = std::ssize(counter_.GivensIn(cells)) +
                        (counter_.side() <= 9 ? std::ranges::count(cells, '0') : 0);
    if ((digits == counter_.side() && std::ssize(cells) < std::max(counter_.cells(), kCells)) ||
        digits == counter_.cells())
      DropEmphasis();
    plain_.push_back('\n');
    line_start_ = plain_.size();
  }

  void DropEmphasis() {
    std::size_t at = plain_.find_first_not_of(' ', line_start_);
    if (IsOneOf(std::string_view{plain_}.substr(at, 2), {"- ", "* ", "> "})) plain_[at] = ' ';
    while ((at = plain_.find_first_of("*_", at)) != plain_.npos) {
      const std::size_t end = std::min(plain_.find_first_not_of("*_", at), plain_.size());
      const bool touches = absl::ascii_isdigit(plain_[end]) ||
                           (at > line_start_ && absl::ascii_isdigit(plain_[at - 1]));
      touches ? static_cast<void>(plain_.erase(at, end - at)) : static_cast<void>(at = end);
    }
  }

  bool Skip(std::string_view start) {
    if (!rest_.starts_with(start)) return false;
    rest_.remove_prefix(start.size());
    return true;
  }

  void SkipAll(std::string_view characters) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(characters), rest_.size()));
  }

  void SkipSpace() { SkipAll(" \t\r\n"); }

  void SkipArgument(char open, char close) {
    if (!rest_.starts_with(open)) return;
    int depth = 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(rest_.size(), 120); ++i) {
      depth += rest_[i] == open ? 1 : rest_[i] == close ? -1 : 0;
      if (depth == 0) return rest_.remove_prefix(i + 1);
    }
  }

  std::string_view rest_;
  const CellCounter& counter_;
  std::string& plain_;
  std::size_t line_start_ = 0;
};

}  // namespace

void RemoveMarkup(std::string_view text, const CellCounter& counter, std::string& plain) {
  plain.clear();
  MarkupRemover(text, counter, plain).Run();
}

}  // namespace ninefold
