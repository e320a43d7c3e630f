// Puzzles as text, for the tests of the readers.
#ifndef NINEFOLD_TESTS_IO_SAMPLES_H_
#define NINEFOLD_TESTS_IO_SAMPLES_H_

#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_replace.h"
#include "engine/core/text.h"
#include "gmock/gmock.h"
#include "tests/fuzz/reader_checks.h"
#include "tests/support/grids.h"

namespace ninefold {

using Records = std::vector<std::string>;

inline const std::string kP(kClassicPuzzle);
inline const std::string kS(kClassicSolution);
inline const std::string kQ = std::string(9, '.') + kP.substr(9);  // its first row is blank

// "<P>" and "<Q>" become puzzles, "<S>" their solution, "<B>" a puzzle with a cell missing, and
// "<Z>" the first puzzle with zeros for blanks.
inline std::string Filled(std::string_view text) {
  return absl::StrReplaceAll(ToAbsl(text), {{"<P>", kP},
                                            {"<Q>", kQ},
                                            {"<S>", kS},
                                            {"<B>", kP.substr(1)},
                                            {"<Z>", absl::StrReplaceAll(kP, {{".", "0"}})}});
}

// Puts the cells in place of the '?'s of `pattern`, which is repeated as often as it takes.
inline std::string Drawn(std::string_view cells, std::string_view pattern,
                         std::string_view blank = ".") {
  std::string text;
  while (!cells.empty()) {
    for (const char c : pattern) {
      if (c != '?') {
        text += c;
      } else if (!cells.empty()) {
        text += cells[0] == '.' ? blank : cells.substr(0, 1);
        cells.remove_prefix(1);
      }
    }
  }
  return text;
}

// The records of `text`, or its error as the only one.
inline Records Read(std::string_view text, const Delivery& delivery = {}) {
  const auto records = ReadAll(Filled(text), delivery);
  return records.ok() ? *records : Records{MessageOf(records.status())};
}

// In one chunk, in many, and with Windows' byte-order mark, line ends and Ctrl-Z.
inline void ExpectRead(std::string_view text, Records expected) {
  SCOPED_TRACE(text);
  for (std::string& record : expected) record = Filled(record);
  EXPECT_EQ(Read(text), expected);
  EXPECT_EQ(Read(text, {.records = 1}), expected);
  const std::string crlf = absl::StrReplaceAll(ToAbsl(text), {{"\n", "\r\n"}});
  EXPECT_EQ(Read("\xEF\xBB\xBF" + crlf + "\x1A"), expected);
  EXPECT_EQ(BrokenPromise(Filled(text)), std::nullopt);
  if (text.ends_with('\n')) text.remove_suffix(1);
  EXPECT_EQ(Read(text), expected);
}

inline void ExpectRefused(std::string_view text, const std::string& cause) {
  const auto records = ReadAll(Filled(text));
  ASSERT_FALSE(records.ok()) << text.substr(0, 200);
  EXPECT_THAT(MessageOf(records.status()), testing::HasSubstr(cause));
}

}  // namespace ninefold

#endif  // NINEFOLD_TESTS_IO_SAMPLES_H_
