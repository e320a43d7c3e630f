#include "engine/io/text/words.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "absl/strings/ascii.h"
#include "engine/core/text.h"

namespace ninefold {
namespace {

enum CharKind : std::uint8_t { kLetter, kCellChar, kSeparator, kDepends };

constexpr auto kKindOfChar = [] {
  std::array<CharKind, 256> kinds{};
  for (int byte = 0; byte < 256; ++byte) {
    const char c = static_cast<char>(byte);
    if (IsCell(c)) kinds[byte] = kCellChar;
    if (IsSpace(c) || OneOf(c, ",;|!\"'`&/>#=:[](){}")) kinds[byte] = kSeparator;
    if (OneOf(c, "<+\\\xC2\xE2\xEF")) kinds[byte] = kDepends;
  }
  return kinds;
}();

CharKind KindOf(char c) { return kKindOfChar[static_cast<std::uint8_t>(c)]; }

// "." or ".0" or ".000e+00", after the digit of a float.
bool IsZeroFraction(std::string_view text) {
  if (!text.starts_with('.')) return false;
  text.remove_prefix(std::min(text.find_first_not_of('0', 1), text.size()));
  return text.empty() || EqualsIgnoringCase(text, "e+00");
}

// Takes the marks of a sentence, or of Markdown, off 81 cells that write no blank that way.
std::string_view WithoutPunctuation(std::string_view word) {
  constexpr std::string_view kMarks = "0.?*_-";
  for (const char own : kMarks) {
    const auto is_mark = [&](char c) { return c != own && OneOf(c, kMarks.substr(1)); };
    std::string_view inner = word;
    while (!inner.empty() && is_mark(inner.front())) inner.remove_prefix(1);
    while (!inner.empty() && is_mark(inner.back())) inner.remove_suffix(1);
    if (inner.size() == kCells && std::ranges::none_of(inner, is_mark)) return inner;
  }
  return word;
}

// `cells` counts the characters that are cells, and `letters` those that cannot be part of any.
Word WordOf(std::string_view text, int cells, int letters) {
  constexpr int kMostMarks = 6;
  const bool compound = text.size() > 1 && (text[1] == '.' || text.size() <= 4);
  if (compound && CellOf(text)) return {text, 1};
  if (letters > 0) return {text};
  if (cells > kCells && cells <= kCells + kMostMarks && cells == std::ssize(text)) {
    text = WithoutPunctuation(text);
    cells = static_cast<int>(text.size());
  }
  return {text, cells};
}

}  // namespace

std::optional<Cell> CellOf(std::string_view word) {
  if (word.empty()) return std::nullopt;
  if (word.size() == 1 ? IsCell(word[0]) : IsDigit(word[0]) && IsZeroFraction(word.substr(1))) {
    return Cell{word, CellValue(word[0]), BlankOf(word[0])};
  }
  const bool blank = word.starts_with("-1") ? word.size() == 2 || IsZeroFraction(word.substr(2))
                                            : word == "null" || word == "None" || word == "NaN" ||
                                                  word == "nan" || word == "NA";
  return blank ? std::optional(Cell{word, 0, kWordBlank}) : std::nullopt;
}

std::optional<Cell> CellOfField(std::string_view field) {
  const std::string_view text = Trim(field);
  if (!text.empty()) return CellOf(text);
  const bool padded = field.size() > 1 || field == " ";
  return Cell{field.substr(padded ? field.size() / 2 : 0, padded ? 1 : 0), 0, kEmptyBlank};
}

std::optional<Cell> CellOf(std::string_view word, const Notation& notation) {
  if (word.empty()) return std::nullopt;
  int digit = word.size() == 1 ? notation.DigitOf(word[0]) : 0;
  if (word.size() > 1 && IsDigit(word[0])) {
    const char* const end = std::from_chars(word.begin(), word.begin() + 2, digit).ptr;
    if (end != word.end() && !IsZeroFraction({end, word.end()})) return std::nullopt;
    if (!IsDigit(notation.symbols()[0])) return std::nullopt;
    digit += notation.CountsFromZero() ? 1 : 0;
    if (digit == 0) return Cell{word, 0, BlankOf('0')};
  }
  if (digit == 0) return IsGiven(word[0]) ? std::nullopt : CellOf(word);
  const int side = notation.any_size ? kLargestSide : notation.geometry.side();
  if (digit > side) return std::nullopt;
  return Cell{word, static_cast<std::uint8_t>(digit), 0};
}

std::optional<Cell> CellOfField(std::string_view field, const Notation& notation) {
  const std::string_view text = Trim(field);
  return text.empty() || notation.IsClassic() ? CellOfField(field) : CellOf(text, notation);
}

int SeparatorLength(std::string_view text) {
  if (KindOf(text[0]) != kDepends) return KindOf(text[0]) == kSeparator ? 1 : 0;
  const char next = text.size() > 1 ? text[1] : '\0';
  switch (text[0]) {
    case '+':  // before a digit, it is HoDoKu's mark of a placed one, or part of an exponent
      return IsDigit(next) ? 0 : 1;
    case '<': {  // a tag, unless it has room for a row of cells
      constexpr std::size_t kLongestTag = 64;
      const std::size_t end = text.substr(0, kLongestTag).find('>');
      const bool tag = end != kNowhere && (next == '/' || absl::ascii_isalpha(next)) &&
                       std::ranges::count_if(text.substr(0, end), IsCell) < 9;
      return tag ? static_cast<int>(end) + 1 : 1;
    }
    case '\\':  // a line break that was written out
      return OneOf(next, "nrt") ? 2 : 1;
    case '\xC2':  // a no-break space
      return next == '\xA0' ? 2 : 0;
    case '\xE2':  // box drawing
      return text.size() > 2 && OneOf(next, "\x94\x95") ? 3 : 0;
    default:
      return text.starts_with(kByteOrderMark) ? 3 : 0;
  }
}

void SplitWords(std::string_view line, std::vector<Word>& words) {
  words.clear();
  bool opens = false;
  for (std::size_t at = 0; at < line.size();) {
    if (const int length = SeparatorLength(line.substr(at)); length > 0) {
      const char c = line[at];
      opens |= OneOf(c, "[({");
      if (!words.empty()) {
        words.back().closes += OneOf(c, "])}") ? 1 : 0;
        words.back().labels |= OneOf(c, ":=");
      }
      at += length;
      continue;
    }
    const std::size_t start = at;
    int cells = 0;
    int letters = 0;
    for (; at < line.size(); ++at) {
      if (KindOf(line[at]) == kCellChar) {
        ++cells;
      } else if (SeparatorLength(line.substr(at)) > 0) {
        break;
      } else if (line[at] != '+') {
        ++letters;
      }
    }
    const std::string_view text = line.substr(start, at - start);
    const bool id = words.empty() && start > 0 && line[start - 1] == '#' && text.size() < 9;
    words.push_back(id ? Word{text} : WordOf(text, cells, letters));
    words.back().opens = std::exchange(opens, false);
  }
}

Cell* ReadWord(const Word& word, Cell* cells) {
  if (word.cells == 1 && word.text[0] != '+') {
    *cells = *CellOf(word.text);
    return cells + 1;
  }
  for (std::string_view text = word.text; !text.empty();) {
    const std::string_view cell = text.substr(0, text[0] == '+' ? 2 : 1);
    *cells++ = {cell, CellValue(cell.back()), BlankOf(cell.back())};
    text.remove_prefix(cell.size());
  }
  return cells;
}

bool IsHugeNumber(std::string_view word) {
  constexpr std::size_t kLongest = 24;
  if (word.size() < 4 || word.size() > kLongest || !IsDigit(word[0])) return false;
  const std::size_t e = word.find_first_not_of("0123456789.,");
  if (e == kNowhere || !OneOf(word[e], "eE")) return false;
  const std::string_view power = word.substr(e + (word.substr(e + 1).starts_with('+') ? 2 : 1));
  return power.size() == 2 && IsDigit(power[1]) && power >= "40" && power <= "80";
}

}  // namespace ninefold
