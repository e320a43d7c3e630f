#include "absl/strings/str_cat.h"
#include "engine/io/corpus.h"
#include "engine/io/reader.h"
#include "tests/io/samples.h"

namespace ninefold {
namespace {

std::string Array(const std::string& cells, const char* row = "[?,?,?,?,?,?,?,?,?],",
                  const char* blank = "0") {
  const std::string rows = Drawn(cells, row, blank);
  return "[" + rows.substr(0, rows.rfind(',')) + "]";
}

TEST(Json, HoldsGridsInEveryForm) {
  for (const std::string& grid :
       {std::string("\"<P>\""), Array(kP), Array(kP, "\n  [?, ?, ?, ?, ?, ?, ?, ?, ?],"),
        Array(kP, "[?,?,?,?,?,?,?,?,?],", "null"), Array(kP, "?,"), Array(kP, "?.0,"),
        Array(kP, R"(["?","?","?","?","?","?","?","?","?"],)", "."),
        Array(kP, R"(["?","?","?","?","?","?","?","?","?"],)", ""), Array(kP, "\"?????????\",")}) {
    ExpectRead(grid, {"<P>"});
    ExpectRead(absl::StrCat("[", grid, ",\n", grid, "]\n"), {"<P>", "<P>"});
    ExpectRead(
        R"({"n": 1, "data": {"grids": [{"value": )" + grid + R"(, "key": )" + Array(kS) + "}]}}",
        {"<P> <S>"});
  }
}

TEST(Json, TakesACompleteGridBesideAPuzzleForItsLabel) {
  ExpectRead(R"([{"a": "<S>", "b": "<P>"}, {"a": "<S>", "b": "<Q>"}])", {"<P> <S>", "<Q> <S>"});
  ExpectRead(R"([["<P>", "<S>"], ["<S>", "<Q>"]])", {"<P> <S>", "<Q> <S>"});
  ExpectRead(R"({"q": {"0": "<P>", "1": "<Q>"}, "a": {"0": "<S>", "1": "<S>"}})",
             {"<P> <S>", "<Q> <S>"});
  ExpectRead(R"({"easy": "<P>", "hard": "<Q>"})", {"<P>", "<Q>"});
  ExpectRead(R"({"now": "<Q>", "puzzle": "<P>"})", {"<P>"});
  ExpectRead(R"(["<S>", "<S>"])", {"<S>", "<S>"});
}

TEST(Json, TakesAModelsDraftsForNoPuzzles) {
  const std::string draft = kS.substr(0, 27) + kP.substr(27);
  ExpectRead(R"([{"q": "<P>", "log": [")" + draft + R"(", "<S>"]}, {"q": "<P>", "draft": ")" +
                 draft + "\"}]",
             {"<P> <S>", "<P>"});
}

TEST(Json, HasNoPuzzleThatGoesUnread) {
  const std::string other = kS.substr(40) + std::string(40, '.');
  ExpectRead(R"({"canonical": "<P>"})", {"<P>"});
  ExpectRead(R"({"puzzle": "<P>", "more": [")" + other + "\"]}", {"<P>", other});
  ExpectRead(R"({"puzzles": ["<P>", "<Q>"], "solutions": ["<S>"]})", {"<P>", "<Q>", "malformed"});
  ExpectRead(R"({"cages": [[1, 2]], "puzzles": ["<P>", "<Q>"]})", {"malformed", "malformed"});
}

TEST(Json, KeepsThePlaceOfABrokenPuzzle) {
  ExpectRead(R"(["<P>", "<B>", "oops", null, "<Q>"])",
             {"<P>", "malformed", "malformed", "malformed", "<Q>"});
  ExpectRead(R"([{"q": null, "a": "<S>"}, {"q": "<P>", "a": "<S>"}, {"id": 3}])",
             {"malformed", "<P> <S>", "malformed"});
  ExpectRead(R"({"puzzle": "<B>", "solution": "<S>"})", {"malformed"});
  ExpectRead("[" + Array(kP.substr(9)) + "," + Array(kP, "[?,?,?,?,?,?,?,?,?],", "10") + "," +
                 Array(kQ) + "]",
             {"malformed", "malformed", "<Q>"});
}

TEST(Json, MayBeSeveralDocuments) {
  ExpectRead("{\n \"p\": \"<P>\"\n}\n{\n \"p\": \"<Q>\"\n}\n", {"<P>", "<Q>"});
}

TEST(Json, ThatIsCutShortIsRefused) {
  ExpectRefused("[\n\"<P>\",\n\"<Q>\"", "test:3: the JSON is cut short");
  ExpectRefused(R"({"a": 1})", "no puzzle found");
}

TEST(Json, MayBeALongDocumentWithArraysInsideItsStrings) {
  const auto array = [](const std::string& cells) {
    return "[" + Drawn(cells, ",?", "0").substr(1) + "]";
  };
  std::string text = "[";
  for (int i = 0; i < 500; ++i) text += array(kP) + ",\n";
  Records expected(500, kP);
  expected.insert(expected.end(), {kQ, "malformed", kQ});
  EXPECT_EQ(Read(text + "\"Solve:\\n" + array(kQ) + "\", " + array(kP.substr(1)) + ", " +
                 array(kQ) + "]"),
            expected);
}

TEST(Json, MayBeAListThatIsReadInManyParts) {
  std::string items;
  for (int i = 0; i < 3000; ++i) items += R"({"note": "\\\"], \\", "q": "<P>", "a": "<S>"},)";
  Records expected(3000, kP + " " + kS);
  expected.insert(expected.end(), {"malformed", kQ});
  EXPECT_EQ(Read("[" + items + R"({"a": "<S>"}, {"q": "<Q>"}])"), expected);
  ExpectRefused("[" + items + "\n]", "test:");
  ExpectRefused("[" + items + "\n{}", "cut short");
}

TEST(Json, ItemsThatLookLikeTheOneBeforeAreStillCheckedAndKeepTheirLines) {
  const std::string item = Filled("\n {\"id\": 1,\n  \"q\": \"<P>\", \"\\u00e9\": \"<S>\"},");
  std::string items;
  for (int i = 0; i < 1500; ++i) items += item;
  const std::string bad = absl::StrReplaceAll(item, {{kP, kP.substr(1)}});
  const std::string list = "[" + items + bad + items + Filled("\n {\"q\": \"<Q>\"}]");
  for (const bool fields : {false, true}) {
    Reader reader(SourceOf(list), "test", {.wants_fields = fields});
    const absl::StatusOr<Corpus> corpus = ReadCorpus(reader);
    ASSERT_TRUE(corpus.ok());
    ASSERT_EQ(corpus->places.size(), 3001);
    EXPECT_EQ(corpus->Where(1499), "test:3000");
    EXPECT_EQ(corpus->malformed.at(0).line, 3002);
    EXPECT_EQ(corpus->Where(3000), "test:6004");
    EXPECT_EQ(ToString(corpus->labels[1499].value()), kS);
  }
  ExpectRefused("[" + items + absl::StrReplaceAll(item, {{" 1,", " 01,"}}) + items + "7]",
                "test:3002");
}

TEST(Json, LinesThatLookLikeTheOneBeforeAreStillChecked) {
  const std::string good = R"({"id": 1, "tag": "a", "puzzle": "<P>", "more": [1]})"
                           "\n";
  for (const auto& [from, to] : {std::pair{"1,", "1.2.3,"},
                                 {"1,", ","},
                                 {"1,", "007,"},
                                 {"1,", "1.,"},
                                 {"\"a\"", "\"\xFF\""},
                                 {"\"a\"", R"("\")"},
                                 {"<P>", "<B>"},
                                 {"[1]}", "[1]"}}) {
    const std::string bad = absl::StrReplaceAll(good, {{from, to}});
    EXPECT_EQ(Read(absl::StrCat(good, good, bad, good), {.input = {.wants_labels = false}}),
              (Records{kP, kP, "malformed", kP}))
        << bad;
  }
}

TEST(Json, ReportsADamagedCompleteGridAmongPuzzlesUnderIds) {
  const std::string damaged = Drawn(kS, "?????????\\n").insert(53, " 2");
  const Records records = Read(R"({"a": "<P>", "b": ")" + damaged + R"(", "c": "<Q>"})");
  EXPECT_THAT(records, testing::Contains("malformed"));
}

TEST(Json, MayNest64DeepAndNoMore) {
  const auto nested = [](int depth) {
    return std::string(depth, '[') + "\"<P>\"" + std::string(depth, ']');
  };
  EXPECT_EQ(Read(nested(64)), Records{kP});
  ExpectRefused(nested(65), "limit of 64");
  ExpectRefused("[\"<P>\"]\n" + nested(65), "test:2: the document is nested deeper");
}

TEST(Json, OnOneLineMayBeLongerThanALine) {
  const std::string long_line = R"({"p": "<P>", "x": ")" + std::string(1 << 20, 'a') + "\"}\n";
  EXPECT_EQ(Read(long_line), Records{kP});
  ExpectRefused(long_line + long_line, "limit of 1 MiB");
}

TEST(JsonLines, AreATable) {
  ExpectRead(R"({"q": "<P>", "a": "<S>"}

{"q": "", "a": "<S>"}
{"a": "<S>"}
{"q": "<P>
{"q": "<Q>", "other": "<P>"}
)",
             {"<P> <S>", "malformed", "malformed", "malformed", "<Q>"});
  ExpectRead("{\"q\": \"<P>\n{\"q\": \"<Q>\"}\n", {"malformed", "<Q>"});
  ExpectRead(Array(kP) + "\n" + Array(kQ) + "\n", {"<P>", "<Q>"});
}

TEST(JsonLines, FollowTheColumnFlag) {
  EXPECT_EQ(Read(R"({"a": "<P>", "b": "<Q>"})", {.input = {.column = "b"}}), Records{kQ});
}

TEST(OtherDocuments, AreText) {
  const auto element = [](const std::string& cells) {
    return "<g id=\"1\">" + Drawn(cells, "?????????\n") + "</g>\n";
  };
  ExpectRead("<?xml version='1.0'?>\n<all>\n" + element(kP) + element(kQ) + "</all>\n",
             {"<P>", "<Q>"});
  ExpectRead("{\"puzzles\": [\n'<P>',\n'<Q>',\n]}\n", {"<P>", "<Q>"});
}

TEST(OpenSudoku, GivesEachGame) {
  ExpectRead(
      "<?xml version='1.0'?>\n<opensudoku><!-- <game data='<Q>'/> -->\n<game data='<Z>'/>\n"
      "<game data=\"<B>\"/></opensudoku>\n",
      {"<P>", "malformed"});
}

TEST(OpenSudoku, GivesOnlyTheGivensOfASavedGame) {
  std::string cells;
  for (int i = 0; i < 81; ++i) cells += kS.substr(i, 1) + (kP[i] == '.' ? "|1,2,|1|" : "|-|0|");
  ExpectRead("<opensudoku version='2'><folder name='a'><game data='version: 1&#10;" + cells +
                 "'/></folder></opensudoku>",
             {"<P>"});
}

TEST(OpenSudoku, ThatIsCutShortOrTooDeepIsRefused) {
  ExpectRefused("<opensudoku>\n<game data='<P>'/>\n", "cut short");
  ExpectRefused("<opensudoku>" + Drawn(std::string(64, '.'), "<a?>", "") + "<game data='<P>'/>",
                "limit of 64");
}

}  // namespace
}  // namespace ninefold
