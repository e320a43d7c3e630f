#include "engine/core/grid.h"
#include "tests/io/samples.h"

namespace ninefold {
namespace {

std::string Printed(std::string_view text, const Style& style) {
  const auto printed = PrintAll(Filled(text), style);
  return printed.ok() ? *printed : MessageOf(printed.status());
}

// A quoted CSV field of awkward pieces.
std::string AwkwardField(Random& random) {
  const std::vector<std::string> pieces = {"\"\"", ",", "\n",   "\r\n", "#",  "=1+1", " ",    ";",
                                           "\t",   "é", "\xFF", "\\",   "//", "a",    "\x01", "{"};
  std::string field = "\"";
  for (auto left = random.Below(5); left > 0; --left) field += pieces[random.Below(pieces.size())];
  return field + '"';
}

struct Dataset {
  std::string csv = "note,puzzle,more\n";
  Records puzzles;
};

Dataset RandomDataset(Random& random) {
  Dataset dataset;
  for (auto left = 1 + random.Below(6); left > 0; --left) {
    const int givens = std::array{0, 2, 17, 30, 81}[random.Below(5)];
    Grid puzzle = KeepGivens(RandomSolution(random), givens, random);
    if (random.Below(4) == 0) puzzle[random.Below(81)] = 1 + random.Below(9);
    dataset.puzzles.push_back(ToString(puzzle));
    dataset.csv +=
        AwkwardField(random) + "," + ToString(puzzle) + "," + AwkwardField(random) + "\n";
  }
  return dataset;
}

constexpr std::array kFormats = {Format::kLine, Format::kCsv, Format::kJsonl, Format::kGrid};

TEST(RoundTrip, AnyChainOfFormatsKeepsThePuzzles) {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const Dataset dataset = RandomDataset(random);
    std::string text = dataset.csv;
    for (int step = 0; step < 3; ++step) {
      SCOPED_TRACE(text);
      text = Printed(text, {kFormats[random.Below(4)], kBlanks[random.Below(kBlanks.size())]});
      const Delivery delivery = {.records = 1 + random.Below(4), .trickle = random.Below(2) * 50};
      ASSERT_EQ(Read(text, delivery), dataset.puzzles) << "seed " << seed << "\n" << text;
    }
  }
}

TEST(RoundTrip, DamageBreaksNoPromise) {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    std::string text = Printed(RandomDataset(random).csv, {kFormats[random.Below(4)]});
    for (auto left = 1 + random.Below(3); left > 0 && !text.empty(); --left) {
      text.replace(random.Below(text.size()), random.Below(4), 1, "\n,\"1-[ a"[random.Below(8)]);
    }
    ASSERT_EQ(BrokenPromise(text), std::nullopt) << "seed " << seed << "\n" << text;
  }
}

TEST(Filter, KeepsRowsAsTheyCame) {
  const std::string text = Filled("Id; \"Quiz\"\r\n1; \"<Z>\" ;\"a\nb\"\r\n");
  EXPECT_EQ(Printed("Title\n" + text + "2;<B>\n", {.keeps_rows = true}), text);
  const std::string lines = Filled("{ \"p\" : \"<Z>\", \"n\": 1.50 }\n{\"p\":\"<Z>\"}\n");
  EXPECT_EQ(Printed(lines, {.keeps_rows = true}), lines);
}

TEST(Filter, KeepsTheFieldsAndLabelsOfWhatHasNoRows) {
  const auto filtered = [](const std::string& text) { return Printed(text, {.keeps_rows = true}); };
  const std::string grid = Drawn(kP, "?????????\n");
  for (const auto& [text, expected] : std::vector<std::pair<std::string, std::string>>{
           {R"(["<Z>", "<Q>"])", "<P>\n<Q>\n"},
           {"[{\"p\":\n \"<Z>\", \"id\": 7}]", R"({"p":"<Z>", "id": 7})"
                                               "\n"},
           {R"({"a7": {"p": "<P>", "s": "<S>"}, "b8": {"p": "<Q>", "s": "<S>"}})",
            R"({"key":"a7","p":"<P>","s":"<S>"})"
            "\n"
            R"({"key":"b8","p":"<Q>","s":"<S>"})"
            "\n"},
           {R"({"id": [7, 8], "q": ["<P>", "<Q>"], "a": ["<S>", "<S>"]})",
            R"({"id":7,"puzzle":"<P>","solution":"<S>"})"
            "\n"
            R"({"id":8,"puzzle":"<Q>","solution":"<S>"})"
            "\n"},
           {"<opensudoku><game data='<Z>' note='a'/></opensudoku>", R"({"puzzle":"<P>","note":"a"})"
                                                                    "\n"},
           {grid + "\n" + Drawn(kS, "?????????\n"), "<P>,<S>\n"}}) {
    EXPECT_EQ(filtered(text), Filled(expected)) << text;
  }
}

TEST(Filter, RewritesBlanksInPlace) {
  const Style dots = {.blank = '.', .keeps_rows = true};
  EXPECT_EQ(Printed("a <S> \"<Z>\" 0\n", dots), Filled("a <S> \"<P>\" 0\n"));
  EXPECT_EQ(Printed("x0" + Drawn(kP, "; ?", "0") + "\n", dots), "x0" + Drawn(kP, "; ?") + "\n");
  EXPECT_EQ(Printed("{\"p\": \"<Z>\", \"n\": 0}\n", dots), Filled("{\"p\": \"<P>\", \"n\": 0}\n"));
}

TEST(Csv, NamesFieldsThatHaveNoHeader) {
  EXPECT_EQ(Printed("7 <Z> 1.5\n8 <Z>\n", {Format::kCsv}),
            Filled("field1,puzzle,field3\n7,<Z>,1.5\n8,<Z>,\n"));
  EXPECT_EQ(Printed("Title\n" + Drawn(kP, "? ") + "\n", {Format::kCsv}), Filled("puzzle\n<P>\n"));
}

TEST(Csv, DefusesFormulasButNotNumbersOrGrids) {
  const std::string dashes = Drawn(kQ, "?", "-");
  EXPECT_EQ(Printed("=a;puzzle;b;c;d;e\n=1+1;" + dashes + ";-2.5;@x,y;+a;-\n", {Format::kCsv}),
            "'=a,puzzle,b,c,d,e\n'=1+1," + dashes + ",-2.5,\"'@x,y\",'+a,'-\n");
}

TEST(Csv, PlacesJsonMembersByName) {
  EXPECT_EQ(Printed(R"([{"n": 1.50, "p": "<Z>"}, {"p": "<P>", "t": [1, "a"], "n": null}])",
                    {Format::kCsv}),
            Filled("n,p,t\n1.50,<Z>,\n,<P>,\"[1, \"\"a\"\"]\"\n"));
}

TEST(Csv, CarriesABarePromptBesideItsPuzzle) {
  EXPECT_EQ(Printed(R"(["Solve <Z> now", "Solve <Q> now"])", {Format::kCsv}),
            Filled("text,puzzle\nSolve <Z> now,<P>\nSolve <Q> now,<Q>\n"));
}

TEST(Jsonl, HasDistinctKeysAndValidText) {
  EXPECT_EQ(Printed(",puzzle,a,a\n1,<P>,\"\"\"\xFF\",\\,more\n", {Format::kJsonl}),
            Filled(R"({"field1":"1","puzzle":"<P>","a":"\"�","a_4":"\\","field5":"more"})"
                   "\n"));
}

}  // namespace
}  // namespace ninefold
