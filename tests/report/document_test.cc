#include "engine/report/document.h"

#include <string>
#include <vector>

#include "absl/strings/str_format.h"
#include "engine/report/escape.h"
#include "engine/report/plots.h"
#include "gmock/gmock.h"

namespace ninefold::report {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string Plain(double value) { return absl::StrFormat("%.3f", value); }

Document OfTable(const std::vector<Row>& rows) {
  return {"", {{.title = "Title", .table = {{Name("solver"), {"time"}}, rows}}}};
}

TEST(Document, TextAlignsByCharactersAndNotBytes) {
  EXPECT_EQ(ToText(OfTable({{"a", "1.00 µs"}, {"b\nc", "10.0 ms"}})),
            "== Title ==\n"
            "solver     time\n"
            "a       1.00 µs\n"
            "b c     10.0 ms\n");
}

TEST(Document, MarkdownKeepsNamesAsText) {
  EXPECT_EQ(ToMarkdown(OfTable({{"a|<b>*", "1"}})),
            "### Title\n\n| solver | time |\n|---|--:|\n| a\\|\\<b\\>\\* | 1 |\n");
}

TEST(Document, CsvKeepsNamesAsTextAndNumbersAsNumbers) {
  EXPECT_EQ(ToCsv(OfTable({{"=1+1", "-1"}, {"a,\"b\"", "2"}, {"", ""}}).sections[0].table),
            "solver,time\n'=1+1,-1\n\"a,\"\"b\"\"\",2\n,\n");
}

TEST(Document, HtmlKeepsNamesAsText) {
  const std::string name = "<script>";
  const Chart chart = {name, name, Plain, Plain, {name}, {{name, {{1, 1}}}}};
  const std::vector<Figure> figures = {Draw({name, Plain, {{name, {{name, 2, 1, 3, name, 0}}}}}),
                                       DrawScatter(chart), DrawTrend(chart)};
  const std::string html =
      ToHtml({name, {{name, {name}, figures, {{Name(name)}, {{name}}}, {name}, name}}});
  EXPECT_THAT(html, Not(HasSubstr(name)));
  EXPECT_THAT(html, HasSubstr(">&lt;script&gt;</td>"));
  EXPECT_THAT(html, HasSubstr("(log scale)</figcaption>"));
  EXPECT_THAT(ToSvg(figures[0]), Not(HasSubstr(name)));
}

TEST(Escape, WhatIsNotUtf8OrCouldDriveATerminalIsReplaced) {
  EXPECT_EQ(Printable("caf\xE9 µs\x1B[0m\n\xEF\xBF\xBF"), "caf\uFFFD µs [0m\n\uFFFD");
}

TEST(Escape, ALongNameKeepsBothEnds) {
  EXPECT_EQ(Abridged("µµµ-4567-ééé", 7), "µµµ…ééé");
  EXPECT_EQ(Abridged("µµµ-ééé", 7), "µµµ-ééé");
}

TEST(Figure, LongLabelsStayDifferent) {
  EXPECT_THAT(ShortLabels({"nightly-build-17-linux", "nightly-build-18-linux"}, 7),
              ElementsAre(HasSubstr("7"), HasSubstr("8")));
  EXPECT_THAT(ShortLabels({"aaaa-1-aaaa", "aaaa-2-aaaa", "b"}, 5), ElementsAre("#1", "#2", "#3"));
  EXPECT_THAT(ShortLabels({"v1", "v2"}, 5), ElementsAre("v1", "v2"));
}

TEST(LogAxis, LongLabelsDoNotOverprint) {
  const auto ticks = LogAxis({9'000, 110'000}, 0, 200).TicksAcross([](double value) {
    return absl::StrFormat("%.0f times", value);
  });
  ASSERT_EQ(ticks.size(), 2);
  EXPECT_GT(ticks[1].position - ticks[0].position, kCharacterWidth * ticks[1].label.size());
}

TEST(LogAxis, EqualFactorsAreEqualDistances) {
  const LogAxis axis({10, 0, 100'000}, 0, 100);
  EXPECT_NEAR(axis.Position(1000), 50, 1e-9);
  EXPECT_NEAR(axis.Position(100) - axis.Position(10), axis.Position(3000) - axis.Position(300),
              1e-9);
}

TEST(LogAxis, HasRoundTicksOverAnyRange) {
  const auto ticks = [](double least, double most) {
    std::vector<std::string> labels;
    for (const LogAxis::Tick& tick : LogAxis({least, most}, 0, 1).Ticks(Plain, 5)) {
      labels.push_back(tick.label);
    }
    return labels;
  };
  EXPECT_THAT(ticks(0.98, 1.09), ElementsAre("0.95", "1", "1.05", "1.1"));
  EXPECT_THAT(ticks(11.5, 43), ElementsAre("20", "30", "40"));
  EXPECT_THAT(ticks(1.5, 25), ElementsAre("2", "5", "10", "20"));
  EXPECT_THAT(ticks(0.005, 90), ElementsAre("0.01", "0.1", "1", "10", "100"));
  EXPECT_THAT(ticks(1, 1e6), ElementsAre("1", "100", "10000", "1000000"));
}

}  // namespace
}  // namespace ninefold::report
