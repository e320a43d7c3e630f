#include "engine/io/corpus.h"
#include "engine/io/reader.h"
#include "tests/io/samples.h"

namespace ninefold {
namespace {

TEST(Rows, TakeEveryBlank) {
  for (const char* blank : {".", "0", "-", "_", "*", "x", "X", "?"}) {
    ExpectRead(Drawn(kP, "?", blank) + "\n<Q>\n" + Drawn(kQ, "?", blank) + "\n",
               {"<P>", "<Q>", "<Q>"});
  }
}

TEST(Rows, TakeEverySeparatorWithOrWithoutHeaderAndQuotes) {
  for (const char* separator : {",", ";", "\t", " ", "   ", ":", "|", ", ", " | "}) {
    for (const char* header :
         {"", "ID~QUIZ~ANSWER~X\n", "My list\n\n\"id\"~\"puzzle\"~\"a\"~\"b\"\n"}) {
      for (const char* rows :
           {"1~<P>~<S>~2.5\n\n2~<Q>~<S>~3\n",
            "\"1\"~\"<P>\"~\"<S>\"~\"a~b\"\n~~~\n\"2\"~\"<Q>\"~\"<S>\"~\"\"\"\"\n"}) {
        ExpectRead(absl::StrReplaceAll(std::string(header) + rows, {{"~", separator}}),
                   {"<P> <S>", "<Q> <S>"});
      }
    }
  }
}

TEST(Rows, NeverTakeTheSolutionForThePuzzle) {
  ExpectRead("<S>,<P>\n<S>,<Q>\n", {"<P> <S>", "<Q> <S>"});
  ExpectRead("<S>,<B>\n<S>,<Q>\n", {"malformed", "<Q> <S>"});
  ExpectRead("<B>,<S>\n", {"malformed"});
  ExpectRead(",<S>\n<P>,<S>\n,<S>\noops,<S>\n", {"malformed", "<P> <S>", "malformed", "malformed"});
  ExpectRead("quizzes,solutions\n,<S>\n", {"malformed"});
  ExpectRead("<Q>,<P>\n<S>,<P>\n<S>,<P>\n", {"<P> <Q>", "<P> <S>", "<P> <S>"});
}

TEST(Rows, MayMostlyLackTheirLabel) {
  ExpectRead("<P>,\n<P>,\n<Q>,<S>\n", {"<P>", "<P>", "<Q> <S>"});
  std::string text = "puzzle,solution\n";
  for (int i = 0; i < 1000; ++i) text += "<P>,\n";
  EXPECT_EQ(Read(text + "<Q>,<S>\n").back(), kQ + " " + kS);
}

TEST(Rows, PreferTheColumnNamedPuzzle) {
  ExpectRead("start,Puzzle\n<P>,<Q>\n", {"<Q>"});
  ExpectRead("start,now\n<P>,<Q>\n", {"<P>"});
  ExpectRead("Puzzle\n<P>\n", {"<P>"});
}

TEST(Rows, WithTwoPuzzlesThatNoNameTellsApartAreRefused) {
  ExpectRefused("easy,hard\n<P>,<Q>\n<P>,<Q>\n", "choose one with --column");
  ExpectRead("1,<P>\n2,<P>,<Q>\n3,<Q>\n", {"<P>", "malformed", "<Q>"});
  ExpectRead("<P>\n<P>,<Q>\n<Q>\n", {"<P>", "<P>", "<Q>", "<Q>"});
  ExpectRead("canonical\n<P>\n", {"<P>"});
}

TEST(Rows, ThatStateOtherRulesAreNotSolvedAsClassicPuzzles) {
  std::string map;
  for (int cell = 0; cell < 81; ++cell) map += static_cast<char>('1' + cell / 9);
  ExpectRead("puzzle,cages\n<P>,\n<P>,[]\n<Q>,r1c1+r1c2=10\n", {"<P>", "<P>", "malformed"});
  ExpectRead("<P>," + map + "\n", {"malformed"});
  EXPECT_EQ(Read("a,regions\n<P>," + map + "\n", {.input = {.column = "a"}}), Records{kP});
}

TEST(Rows, KeepHodokusDeletedCandidates) {
  Reader reader(SourceOf(Filled("<P>:413 131\n<P>:413\n")), "test", {.takes_pencil_marks = true});
  const Corpus corpus = ReadCorpus(reader).value();
  ASSERT_EQ(corpus.candidates.size(), 2U);
  EXPECT_EQ(corpus.candidates[0][2], 0b111110111);
  EXPECT_EQ(corpus.candidates[0][18], 0b111111110);
  EXPECT_EQ(corpus.candidates[1][2], 0b111110111);
}

TEST(Pairs, MayStartLateButALoneSolutionIsAPuzzle) {
  ExpectRead("<Q>\n<Q>\n<Q>\n<P>\n<S>\n<P>\n<S>\n", {"<Q>", "<Q>", "<Q>", "<P> <S>", "<P> <S>"});
  ExpectRead("<P>\n<S>\n<Q>\n<P>\n<S>\n", {"<P> <S>", "<Q>", "<P> <S>"});
  ExpectRead("<P>\n<S>\n<Q>\n<Q>\n", {"<P>", "<S>", "<Q>", "<Q>"});
  const std::string other = ToString(kPatternedGrid);
  ExpectRefused("<S>\n<P>\n" + other + "\n" + other.substr(0, 30) + std::string(51, '.') + "\n",
                "paired=0");
  EXPECT_EQ(Read("<P>\n<S>\n", {.input = {.layout = "lines,paired=0"}}), (Records{kP, kS}));
}

TEST(Refusals, NameTheOptionThatWouldReadTheFile) {
  ExpectRefused("[\n{\"id\": 007, \"puzzle\": \"<P>\"}\n]\n", "--layout lines reads it");
  const std::string refusal = Read(Drawn(kP, "?????????\n"), {.input = {.column = "quiz"}})[0];
  EXPECT_THAT(refusal, testing::HasSubstr("--column quiz: the file has no fields"));
}

TEST(Rows, FollowTheColumnFlags) {
  const char* const text = "a,b,c\n<P>,<Q>,<S>\n";
  EXPECT_EQ(Read(text, {.input = {.column = "B"}}), Records{kQ + " " + kS});
  EXPECT_EQ(Read(text, {.input = {.column = "2", .label_column = "a"}}), Records{kQ + " " + kP});
  EXPECT_THAT(Read(text, {.input = {.column = "d"}})[0], testing::HasSubstr("'a', 'b', 'c'"));
  EXPECT_THAT(Read(text, {.input = {.column = "4"}})[0], testing::HasSubstr("from 1 to 3"));
}

TEST(Rows, OfCompleteGridsAreReadAsSuch) {
  ExpectRead("<S>\n<S>\n", {"<S>", "<S>"});
  ExpectRead("id,solution\n1,<S>\n", {"<S>"});
}

TEST(Rows, SkipWhatIsNotData) {
  ExpectRead("2\nTop 2, by me\n2024-01-31\n=====\n# <Q>\n<P>\n// x\n\nHard ones\n---+---\n<Q>\n",
             {"<P>", "<Q>"});
  ExpectRead("List\n" + std::string(81, '-') + "\n<P>\n" + std::string(80, '-') + "\n", {"<P>"});
  ExpectRead("Export,,\n,,\nid,puzzle,n\n1,<P>,2\n,,\nid,puzzle,n\n2,<Q>,3\n", {"<P>", "<Q>"});
  ExpectRead("| n | puzzle |\n|---|---|\n| 1 | <P> |\n", {"<P>"});
}

TEST(Rows, MayStartLikeAComment) {
  ExpectRead("#,puzzle\n#N/A,<P>\n#2,<P>\n3,<Q>\n", {"<P>", "<P>", "<Q>"});
}

TEST(Rows, MayStandUnderATitleThatLooksLikeAHeader) {
  ExpectRead("Sudoku\n2\n<P>#a\nHard\n<Q>\n", {"<P>", "<Q>"});
}

TEST(Rows, MayHaveMoreOrFewerFieldsThanTheHeader) {
  ExpectRead("puzzle,a,b\n<P>\n<Q>,1,2,3,4\n", {"<P>", "<Q>"});
  ExpectRead("<P>\n<Q> # hard\n<P>,x\n<Q>\t1\n", {"<P>", "<Q>", "<P>", "<Q>"});
  ExpectRead("No. 1: <P>, 3.5\nNo. 2: <Q>, 4\n", {"<P>", "<Q>"});
}

TEST(Rows, ThatAreNearlyPuzzlesAreMalformed) {
  for (const std::string& broken :
       {kP.substr(1), kP + "1", kP + kP, "a" + kP.substr(1), kP.substr(0, 30), Drawn(kP, "?", "~"),
        Drawn(kP, "?", " "), kP.substr(0, 40) + " " + kP.substr(40), std::string(80, '.')}) {
    ExpectRead("<P>\n" + broken + "\n<Q>\n", {"<P>", "malformed", "<Q>"});
  }
  ExpectRead("<B>\n", {"malformed"});
  EXPECT_THAT(Read("<P>\n1 0 0 4\n0 0 1 0\n0 1 0 0\n4 0 0 1\n"), testing::Contains("malformed"));
  ExpectRead("id,puzzle\n1,\n2,<P>\n3\n4,none\n", {"malformed", "<P>", "malformed", "malformed"});
  ExpectRead("1,,27\n2,<P>,30\n3,n/a,31\n", {"malformed", "<P>", "malformed"});
  ExpectRead("a1 <P> 7.2\nb2 7.1\n", {"<P>", "malformed"});
}

TEST(Rows, MayHaveLineBreaksInQuotes) {
  ExpectRead("note,puzzle\n\"a\n<Q>\n\"\"b\",<P>\n\"\n\",<Q>\n", {"<P>", "<Q>"});
}

TEST(Rows, AreNotSwallowedByAStrayQuote) {
  ExpectRead("<P>,\"open\n<Q>,5\" disk\n<P>,\"again\n<Q>,x\n", {"<P>", "<Q>", "<P>", "<Q>"});
}

TEST(Rows, MayHoldOneCellInEachField) {
  const auto fields = [](const std::string& grid, const char* blank = "0") {
    return Drawn(grid, ",?", blank).substr(1);
  };
  ExpectRead(fields(kP) + "\n" + fields(kQ) + "\n", {"<P>", "<Q>"});
  ExpectRead(fields(kP, "") + "\n" + fields(kQ, "") + "\n", {"<P>", "<Q>"});
  ExpectRead(Drawn(kP, "? ") + "\n", {"<P>"});
  ExpectRead("1," + fields(kP) + ",easy\n2," + fields(kQ) + ",hard\n", {"<P>", "<Q>"});
  ExpectRead(fields(kS) + "," + fields(kP) + "\n", {"<P> <S>"});
  ExpectRead(fields(kP) + "\n" + fields(kP.substr(1)) + "\n", {"<P>", "malformed"});
  ExpectRead(fields(kP.substr(1)) + "\n" + fields(kP) + "\n", {"malformed", "<P>"});
  std::string numbers = "0";
  for (int i = 1; i < 81; ++i) numbers += "," + std::to_string(i);
  ExpectRead(numbers + "\n" + fields(kP) + "\n", {"<P>"});
  ExpectRead("c" + absl::StrReplaceAll(numbers, {{",", ",c"}}) + "\n" + fields(kP) + "\n", {"<P>"});
}

TEST(Rows, OfTabbedCellsMayEndInManyEmptyOnes) {
  const std::string puzzle = kP.substr(0, 54) + std::string(27, '.');
  ExpectRead("p-1" + Drawn(puzzle, "\t?", "") + "\n", {puzzle});
}

TEST(Rows, DoNotTakeTheirIdForAMissingCell) {
  const std::string short_row = "#1\t" + Drawn(Filled("<Z>").substr(1), "? ") + "\n";
  ExpectRead(short_row + "#2\t" + Drawn(Filled("<Z>"), "? ") + "\n", {"malformed", "<P>"});
  ExpectRead(short_row, {"malformed"});
}

TEST(Rows, MayEndInBareCarriageReturns) { EXPECT_EQ(Read("<P>\r<Q>\r"), (Records{kP, kQ})); }

TEST(Rows, MayFollowMegabytesOfComments) {
  std::string text;
  while (text.size() < 3 << 20) text += "# " + std::string(1000, 'c') + "\n";
  EXPECT_EQ(Read(text + "id,puzzle\n1,<P>\n"), Records{kP});
}

TEST(Nothing, IsNoError) {
  for (const char* text :
       {"", "\n \n", "quizzes,solutions\n", "puzzle\n", "Title\nid;puzzle\n;\n"}) {
    ExpectRead(text, {});
  }
}

TEST(NoPuzzle, NamesTheCause) {
  ExpectRefused("Dear reader,\nthere is no puzzle here.\n", "no puzzle found");
  ExpectRefused("hello world\n", "no puzzle found");
  ExpectRefused(Drawn(kP, "| ? ? ? | ? ? ? | ? ? ? |\n", "1249"), "pencil marks");
  ExpectRefused(Drawn(std::string(81, '.'), "12.4....?"), "pencil marks");
  ExpectRefused("puzzle\n4.3E+78\n", "spreadsheet");
  ExpectRefused("quizzes;solutions\n4,30021E+78;8,64371E+80\n", "spreadsheet");
  ExpectRefused("version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 1\n", "Git LFS");
  ExpectRefused(Drawn(kP, std::string_view("?\0", 2)), "UTF-16");
}

TEST(Limits, AllowALineOfOneMebibyteAndNoMore) {
  const std::string longest = kP + "," + std::string((1 << 20) - 82, 'a');
  EXPECT_EQ(Read("<Q>,b\n" + longest + "\n<Q>,b\n"), (Records{kQ, kP, kQ}));
  ExpectRefused("<Q>,b\n" + longest + "a\n", "test:2: the line is longer than the limit of 1 MiB");
}

TEST(Rows, DoNotTakeTheLabelOfAQuotedPromptForAPuzzle) {
  ExpectRead("<Q>|7\n<Q>|8\n\"Solve this:\n<P>\n\",\"<S>\"\n", {"<Q>", "<Q>", "<P>", "malformed"});
  ExpectRead("<Q> 7\n<Q> 8\n9,<S>," + Drawn(kP, "????????? ") + "\n", {"<Q>", "<Q>", "<P> <S>"});
  ExpectRead("<Q>,5\" square\n<P>,plain\n", {"<Q>", "<P>"});
}

TEST(Rows, WithoutAHeaderDoNotTakeAnotherPuzzleForALabel) {
  const std::string other(kP.rbegin(), kP.rend());
  ExpectRead("<P>,<S>\n<P>,<S>\n<P>," + other + "\n", {"<P> <S>", "<P> <S>", "malformed"});
}

TEST(Rows, ThatAreOneJsonListAreMalformedUnderAHeader) {
  const std::string list = "[" + Drawn(kP, ",?", "0").substr(1) + "]";
  ExpectRead("id quiz note\n7 <Q> easy\n[" + list + ", " + list + ", " + list + "]\n",
             {"<Q>", "malformed"});
}

TEST(Rows, WithADamagedGridAreNotReadAsASmallerOneInsideIt) {
  const std::string cells = "9" + std::string("1......2.3.....4") + "9" + kP.substr(19);
  ExpectRead("id,puzzle\n7," + Drawn(cells, "? ") + "\n", {"malformed"});
}

TEST(Rows, OfASmallSizeDoNotPassOverALargerGrid) {
  const Records records = Read("1......2.3.....4\nSolve " + Drawn(kP, "??? ") + "now\n",
                               {.input = {.size = {.size = "4"}}});
  EXPECT_EQ(records.back(), "malformed");
}

}  // namespace
}  // namespace ninefold
