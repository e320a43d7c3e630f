#include "bench/document.h"

#include "bench/units.h"
#include "engine/core/numbers.h"
#include "gmock/gmock.h"

namespace ninefold::bench {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Units, FiguresHaveThreeSignificantDigits) {
  EXPECT_EQ(FormatNumber(0), "0");
  EXPECT_EQ(FormatNumber(0.01234), "0.0123");
  EXPECT_EQ(FormatNumber(0.0000356), "0.0000356");
  EXPECT_EQ(FormatNumber(0.9999), "1.00");
  EXPECT_EQ(FormatNumber(9.999), "10.0");
  EXPECT_EQ(FormatNumber(99.96), "100");
  EXPECT_EQ(FormatNumber(1'004'999), "1,000,000");
  EXPECT_EQ(WithCommas(1'004'099), "1,004,099");
  EXPECT_EQ(FormatRate(999'700), "1.00 M");
  EXPECT_EQ(FormatTime(12.34e-6), "12.3 µs");
  EXPECT_EQ(FormatTime(1234), "1,230 s");
}

TEST(Document, TextAlignsByCharactersAndNotBytes) {
  const Table table = {{"solver", "time"}, 1, {{"a", "1.00 µs"}, {"b\nc", "10.0 ms"}}};
  EXPECT_EQ(ToText({{"Title", {"Note."}, table}}),
            "== Title ==\n"
            "solver     time\n"
            "a       1.00 µs\n"
            "b c     10.0 ms\n"
            "Note.\n");
}

TEST(Document, MarkdownKeepsNamesAsText) {
  const Table table = {{"solver", "time"}, 1, {{"a|<b>*", "1"}}};
  EXPECT_EQ(ToMarkdown({{"Title", {}, table}}),
            "### Title\n\n| solver | time |\n|---|--:|\n| a\\|\\<b\\>\\* | 1 |\n");
}

TEST(Document, HtmlKeepsNamesAsText) {
  const std::string name = "<script>";
  const Plot plot = {name, FormatRate, {{name, {{name, {2, 1, 3}, name, 0}}}}};
  const std::string html = ToHtml({{name, {name}, {{name}, 1, {{name}}}, {plot}}});
  EXPECT_THAT(html, Not(HasSubstr(name)));
  EXPECT_THAT(html, HasSubstr("<td class=text>&lt;script&gt;</td>"));
}

TEST(Plot, EqualFactorsAreEqualDistances) {
  const std::string svg = ToSvg({"", FormatRate, {{"", {{"", {100, 10, 100'000}, "", 0}}}}});
  EXPECT_THAT(svg, HasSubstr(R"(<circle cx="70.0")"));  // one decade of the four in 280 pixels
  EXPECT_THAT(svg, HasSubstr(">10 k</text>"));
}

TEST(Plot, TicksHaveNoTrailingZeros) {
  const std::string svg = ToSvg({"", FormatFactor, {{"", {{"", {1, 0.002, 90}, "", 0}}}}});
  for (const std::string tick : {"0.001", "0.01", "0.1", "1", "10", "100"}) {
    EXPECT_THAT(svg, HasSubstr(">" + tick + "×</text>"));
  }
}

}  // namespace
}  // namespace ninefold::bench
