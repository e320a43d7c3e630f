#include "engine/io/corpus.h"
#include "engine/io/reader.h"
#include "tests/io/samples.h"

namespace ninefold {
namespace {

std::string Plain(std::string_view cells) { return Drawn(cells, "?????????\n"); }

// Three bands of `row`, with `between` between them and `outside` around them.
std::string Banded(const std::string& cells, const char* row, const std::string& between,
                   const std::string& outside, const char* blank) {
  const auto band = [&](int i) { return Drawn(cells.substr(27 * i, 27), row, blank); };
  return outside + band(0) + between + band(1) + between + band(2) + outside;
}

TEST(Grids, AreReadInEveryStyleWithAnythingBetweenThem) {
  struct Look {
    const char* row;
    const char* between;
    const char* outside;
  };
  for (const auto& [row, between, outside] : {
           Look{"?????????\n", "", ""},
           Look{"??? ??? ???\n", "\n", ""},
           Look{"? ? ? ? ? ? ? ? ? \n", "", ""},
           Look{"?,?,?, ?,?,?, ?,?,?,\n", "\n", ""},
           Look{"\"?\";\"?\";\"?\";\"?\";\"?\";\"?\";\"?\";\"?\";\"?\"\n", "", ""},
           Look{"?\t?\t?\t?\t?\t?\t?\t?\t?\n", "", ""},
           Look{"[?, ?, ?, ?, ?, ?, ?, ?, ?]\n", "", ""},
           Look{"???|???|???\n", "---+---+---\n", ""},
           Look{"???|???|???\n", "---|---|---\n", ""},
           Look{" |???|???|???|\n", " |---+---+---|\n", " *-----------*\n"},
           Look{"| ? ? ? | ? ? ? | ? ? ? |\n", ":-------+-------+-------:\n",
                ".-------.-------.\n"},
           Look{"? ? ? | ? ? ? | ? ? ?\n", "- - - + - - - + - - -\n", ""},
           Look{"│ ? ? ? │ ? ? ? │ ? ? ? │\n", "├───────┼───────┼───────┤\n", "═════════\n"},
       }) {
    for (const char* blank : {".", "0", "-", "_", "*"}) {
      for (const char* title :
           {"", "\n", "Grid 02\n", "# next\n", "\n12\n", "ID: 12345678\n", "2024-01-31\n"}) {
        ExpectRead(title + Banded(kP, row, between, outside, blank) + title +
                       Banded(kQ, row, between, outside, blank),
                   {"<P>", "<Q>"});
      }
    }
  }
}

TEST(Grids, MayHaveBlankRowsThatLookLikeTheLinesBetweenBands) {
  const std::string line = "---|---|---\n";
  for (int row = 0; row < 9; ++row) {
    const std::string grid = std::string(kP).replace(9 * row, 9, 9, '.');
    for (const std::string& outside : {std::string(), line}) {
      const std::string drawn = Banded(grid, "???|???|???\n", line, outside, "-");
      ExpectRead(drawn, {grid});
      ExpectRead(std::string(drawn).append("\n").append(drawn), {grid, grid});
    }
  }
}

TEST(Grids, MayLeaveBlanksEmpty) {
  for (const char* row :
       {"?,?,?,?,?,?,?,?,?\n", "?;?;?;?;?;?;?;?;?;\n", "?\t?\t?\t?\t?\t?\t?\t?\t?\n",
        "| ? | ? | ? | ? | ? | ? | ? | ? | ? |\n"}) {
    const std::string bare = Drawn(".........", row, "");
    const std::string ends_blank = kP.substr(0, 72) + ".........";
    for (const std::string& between : {std::string(), std::string("\n"), bare, bare + bare}) {
      std::string text;
      for (const std::string& grid : {kQ, kP, kQ, ends_blank}) {
        text += Drawn(grid, row, "") + between;
      }
      ExpectRead(text, {"<Q>", "<P>", "<Q>", ends_blank});
    }
  }
}

TEST(Grids, MayBeWrittenAsFloats) {
  const std::string floats = Drawn(kP, "?.0,?.0,?.0,?.0,?.0,?.0,?.0,?.0,?.0\n", "#");
  ExpectRead(absl::StrReplaceAll(floats, {{"#.0", ""}}), {"<P>"});
  ExpectRead(
      absl::StrReplaceAll(floats, {{"#", "0"}, {".0", ".000000000000000000e+00"}, {",", " "}}),
      {"<P>"});
  ExpectRead(Drawn(kP, "?.0,", "0") + "\n", {"<P>"});
}

TEST(Grids, TellRulesFromRowsOfBlanks) {
  ExpectRead(Plain(kP) + "---------\n" + Plain(kQ) + "*********\n", {"<P>", "<Q>"});
  ExpectRead(Banded(kP, "?,?,?,?,?,?,?,?,?\n", ",,,,,,,,\n", ",,,,,,,,\n", "0"), {"<P>"});
  ExpectRead(Banded(kP, "???|???|???\n", "---|---|---\n", "", "-"), {"<P>"});
  ExpectRead(Drawn(std::string(81, '.'), "?????????\n", "-"), {std::string(81, '.')});
}

TEST(Grids, MayHaveEmptyLinesAnywhere) {
  ExpectRead(Drawn(kP + kQ, "?????????\n\n"), {"<P>", "<Q>"});
  ExpectRead(Plain(kP.substr(0, 36)) + "\n" + Plain(kP.substr(36)) + "\n" + Plain(kQ),
             {"<P>", "<Q>"});
  ExpectRead(Plain(kP.substr(0, 36)) + "\n" + Plain(kP.substr(36)) + Plain(kQ), {"<P>", "<Q>"});
}

TEST(Grids, MayStandUnderColumnNumbers) {
  ExpectRead("0,1,2,3,4,5,6,7,8\n" + Drawn(kP, "?,?,?,?,?,?,?,?,?\n", "0"), {"<P>"});
  ExpectRead("A,B,C,D,E,F,G,H,I\n" + Drawn(kP, "?,?,?,?,?,?,?,?,?\n", ""), {"<P>"});
}

TEST(Grids, WithABrokenRowAreOneMalformedRecord) {
  for (const char* between : {"", "\n", "Next\n"}) {
    for (const int row : {0, 4, 8}) {
      for (const char* broken : {"53..7...\n", "53..7.....\n", "53..a....\n"}) {
        const std::string grid = Plain(kP).replace(10 * row, 10, broken);
        ExpectRead(Plain(kP) + between + grid + between + Plain(kQ), {"<P>", "malformed", "<Q>"});
      }
    }
  }
  ExpectRead(Plain(kP).replace(40, 10, "4..8\n") + Plain(kQ), {"malformed", "<Q>"});
}

TEST(Grids, WithTooFewRowsDoNotShiftTheNext) {
  for (const char* between : {"\n", "Next\n"}) {
    for (const int rows : {1, 3, 6, 8}) {
      ExpectRead(Plain(kP.substr(0, 9 * rows)) + between + Plain(kP) + between + Plain(kQ),
                 {"malformed", "<P>", "<Q>"});
    }
  }
  ExpectRead(Plain(kP) + Plain(kQ.substr(0, 72)), {"<P>", "malformed"});
}

TEST(Grids, WithTooFewRowsDoNotTakeInTheNextTitle) {
  const Records records = Read("11.1.2024\n" + Plain(kP.substr(0, 72)) + "12.1.2024\n" + Plain(kP));
  EXPECT_THAT(records, testing::Each(testing::AnyOf("malformed", kP)));
  EXPECT_THAT(records, testing::Contains("malformed"));
}

TEST(Grids, WithABrokenFirstRowDoNotTakeInTheSpacer) {
  for (const char* separator : {",", "\t"}) {
    for (const char* broken :
         {"5,O,,,7,,,,", ",,l,,,,,,", "5,3,,,7,,,4a,", ",,,,7,,,", ",,7", "5,3,,,7,,7,,,"}) {
      const std::string sheet =
          broken + ("\n" + Drawn(kP.substr(9), "?,?,?,?,?,?,?,?,?\n", "")) + ",,,,,,,,\n";
      EXPECT_EQ(Read(absl::StrReplaceAll(sheet, {{",", separator}})), Records{"malformed"})
          << broken;
    }
  }
}

TEST(Grids, WithARowTwiceDoNotLoseTheirEmptyLastRow) {
  const std::string rows = kP.substr(0, 18) + kP.substr(9, 63) + std::string(9, '.');
  const Records records = Read(Drawn(rows, "?????????\n", "-") + Drawn(kP, "?????????\n", "-"));
  EXPECT_THAT(records, testing::Contains("malformed"));
}

TEST(Grids, WithARowTwiceAreMalformedAfterOthersOfTheirShape) {
  const std::string twice = kP.substr(0, 18) + kP.substr(9, 63);
  EXPECT_EQ(Read("123456789\n" + Plain(kP) + Plain(kP) + Plain(twice) + Plain(kP)),
            (Records{kP, kP, "malformed", kP}));
}

TEST(Grids, InBrokenListsAreNeitherSkippedNorJoined) {
  for (const char* blank : {"0", "null", "None"}) {
    const std::string list = "[" + Drawn(kP, "[?, ?, ?, ?, ?, ?, ?, ?, ?], ", blank);
    const std::string sound = list.substr(0, list.size() - 2) + "]";
    const std::string broken = absl::StrReplaceAll(sound, {{"1], [7", "l], [7"}});
    for (const char* between : {", ", ",\n"}) {
      EXPECT_EQ(Read(absl::StrCat("grids = [", broken, between, sound, "]\n")),
                (Records{"malformed", kP}))
          << blank;
    }
  }
}

TEST(Grids, WithFewGivensStillHaveTheirLabel) {
  const std::string sparse = kP.substr(0, 9) + std::string(72, '.');
  ExpectRead(Plain(sparse) + "\n" + Plain(kS), {sparse + " <S>"});
}

TEST(Grids, WithAStraySeparatorAreMalformed) {
  ExpectRead("," + Drawn(kP, "?,?,?,?,?,?,?,?,?\n", ""), {"malformed"});
}

TEST(Grids, ThatMayStartOnThreeLinesAreRefusedWithEveryOption) {
  const std::string row = "?,?,?,?,?,?,?,?,?\n";
  const std::string spacers = ",,,,,,,,\n,,,,,,,,\n";
  std::string rows(63, '.');  // each has its own digit, so that no start makes a box clash
  for (int i = 0; i < 7; ++i) rows[10 * i] = static_cast<char>('1' + i);
  const std::string sheet = spacers + Drawn(rows, row, "") + spacers + Drawn(kS, row, "");
  const std::string refusal = MessageOf(ReadAll(sheet, {}).status());
  for (const char* option : {"first=1,between=2", "first=2,between=1", "first=3"}) {
    EXPECT_THAT(refusal, testing::HasSubstr(option));
  }
}

TEST(Grids, WhoseEdgeRowMayBeASpacerAreMalformedAmongGridsOfAnotherDrawing) {
  const std::string commas = Drawn(kQ, "?,?,?,?,?,?,?,?,?\n", "");
  ExpectRead(commas + commas, {"<Q>", "<Q>"});
  ExpectRead(Plain(kP) + commas, {"<P>", "malformed"});
  ExpectRead(Drawn(kP, "?;?;?;?;?;?;?;?;?\n", "") + commas, {"<P>", "malformed"});
}

TEST(Grids, WithAShortRowDoNotPassForASmallerSize) {
  const std::string rows = "8,6,,1,3,,,,\n4,,5,,,,1,\n,,,,,,,8,\n,,,3,,7,,6,\n,,4,,8,,,,\n";
  EXPECT_EQ(Read(rows + ",,,,,,,,\n,,7,,,,,,\n,,,,,,5,,\n,,,,,3,,9,\n").back(), "malformed");
}

TEST(Grids, KeepTheirLinesAfterManySpacers) {
  std::string sheet;
  for (int i = 0; i < 6; ++i) sheet += Drawn(kP, "?,?,?,?,?,?,?,?,?\n", "") + ",,,,,,,,\n";
  Reader reader(SourceOf(sheet), "test", {});
  const absl::StatusOr<Corpus> corpus = ReadCorpus(reader);
  ASSERT_TRUE(corpus.ok());
  ASSERT_EQ(corpus->places.size(), 6);
  EXPECT_EQ(corpus->Where(5), "test:51");
}

TEST(Grids, MayStandAmongRows) { ExpectRead("<P>\n" + Plain(kQ) + "<P>\n", {"<P>", "<Q>", "<P>"}); }

TEST(SadMan, GivesOnlyItsPuzzleSection) {
  ExpectRead("#A me\n[Properties]\nLevel=1\n[Puzzle]\n" + Plain(kP) + "[State]\n" + Plain(kS) +
                 "[PencilMarks]\n" + Drawn(kP, "?,?,?,?,?,?,?,?,?\n", "12"),
             {"<P>"});
  ExpectRead("[Puzzle]\n" + Plain(kP) + "[State]\n" + Plain(kS) + "<Q>\n", {"<P>", "malformed"});
  ExpectRead("[Easy]\n" + Plain(kP) + "[Hard]\n" + Plain(kQ), {"<P>", "<Q>"});
}

}  // namespace
}  // namespace ninefold
