// What must hold for random files that are joined, changed part of the way, or sent with pauses.
#include <optional>
#include <set>

#include "engine/io/reader.h"
#include "tests/io/random_file.h"
#include "tests/io/samples.h"

namespace ninefold {
namespace {

// Nothing unless the run would exit 0.
std::optional<Records> Outcome(std::string_view bytes, const Delivery& delivery = {}) {
  const auto records = ReadAll(bytes, delivery);
  if (!records.ok() || std::ranges::count(*records, "malformed") > 0) return std::nullopt;
  return *records;
}

std::string Shown(const std::optional<Records>& records) {
  return records ? absl::StrJoin(*records, "\n") : "a failure";
}

// The manual makes a lone solution among other puzzles a puzzle, so a file of one pair is no part.
RandomFile SoundFile(std::uint64_t seed) {
  for (;; seed += std::uint64_t{1} << 32) {
    if (RandomFile file(seed); !file.damaged() && !file.IsOnePair()) return file;
  }
}

Records WithoutEmptyRows(Records records) {
  for (std::string& record : records) {
    for (int at = kCells - 9; at >= 0; at -= 9) {
      if (record.substr(at, 9) == ".........") record.erase(at, 9);
    }
  }
  return records;
}

TEST(RandomFiles, JoinedEndToEndAreBothReadOrNotAtAll) {
  int read = 0;
  int ambiguous = 0;
  const std::vector<int> seeds = SeedsToTry(1500);
  for (const int seed : seeds) {
    const RandomFile first = SoundFile(2 * seed);
    const RandomFile second = SoundFile(2 * seed + 1);
    const std::string text = first.text() + second.text();
    const std::optional<Records> outcome = Outcome(text, {.records = 1U + seed % 7});
    if (!outcome) continue;
    Records expected = first.Records();
    for (const std::string& record : second.Records()) expected.push_back(record);
    // Two sheets can make a third sound one, in which a spacer of theirs is a grid's empty row.
    if (outcome != expected && !first.sheet_separator().empty() &&
        first.sheet_separator() == second.sheet_separator() &&
        WithoutEmptyRows(*outcome) == WithoutEmptyRows(expected)) {
      ++ambiguous;
      continue;
    }
    EXPECT_TRUE(outcome == expected) << "seed " << seed << "\n"
                                     << text << "was read as\n"
                                     << Shown(outcome) << "\nand not as\n"
                                     << Shown(expected);
    ++read;
  }
  RecordProperty("read", read);
  RecordProperty("ambiguous", ambiguous);
  EXPECT_LE(ambiguous, std::ssize(seeds) / 50'000);
  EXPECT_GT(read, std::ssize(seeds) / 10);
}

TEST(RandomFiles, GiveOneResultHoweverAPipePauses) {
  int failed = 0;
  const std::vector<int> seeds = SeedsToTry(1000);
  for (const int seed : seeds) {
    const RandomFile file(seed);
    const Input input = {.wants_labels = seed % 2 == 0, .interactive = true};
    std::optional<Records> steady = Outcome(file.bytes(), {.input = input});
    std::optional<Records> paused =
        Outcome(file.bytes(), {.trickle = 20U + seed % 397, .pauses = true, .input = input});
    failed += steady && !paused ? 1 : 0;
    if (!steady || !paused) continue;
    for (Records* records : {&*steady, &*paused}) {
      for (std::string& record : *records) {
        record.resize(input.wants_labels ? record.size() : kCells);
      }
    }
    EXPECT_TRUE(paused == steady) << "seed " << seed << "\n"
                                  << file.text() << "was read as\n"
                                  << Shown(paused);
  }
  RecordProperty("failed", failed);
  EXPECT_LT(failed, std::ssize(seeds) / 5);
}

// A file whose records are all like `usual`, and then like `changed`. "<P>" and "<S>" are a puzzle
// and its solution, "<O>" is another puzzle, and "<B>" has a cell missing.
struct Change {
  const char* head;
  const char* usual;
  const char* changed;
};

constexpr Change kChanges[] = {
    {"", "<P>\n", "<P>,<S>,7.2\n"},
    {"", "<P>\n", "17\t<P>\n"},
    {"", "<P>\n", "<P>\n<S>\n"},
    {"", "<P>\n", "<P>,<O>\n"},
    {"", "<P>\n", "<B>\n"},
    {"", "<P>\n", "<P> ED=7.1/1.2/1.2\n"},
    {"", "7,<P>\n", "7,<P>,<S>\n"},
    {"", "7,<P>\n", "7,<P>,easy,<O>\n"},
    {"", "7,<P>\n", "7,4.3E+78\n"},
    {"puzzle,solution\n", "<P>,NA\n", "<P>,<S>\n"},
    {"puzzle,solution\n", "<P>,\n", "<P>,<O>\n"},
    {"puzzle,solution\n", "<P>,<S>\n", "<S>,<P>\n"},
    {"puzzle,output\n", "<P>,\n", "<P>,9.18E+80\n"},
    {"id,quiz,note\n", "7,<P>,\n", "7,<P>,<S>,more\n"},
    {"a,b\n", "<P>,none\n", "<P>,<O>\n"},
    {"puzzle,cages\n", "<P>,\n", "<P>,r1c1=3\n"},
    {"", "{\"q\": \"<P>\"}\n", "{\"q\": \"<P>\", \"a\": \"<S>\", \"level\": 3}\n"},
    {"", "{\"q\": \"<P>\"}\n", "{\"q\": \"<P>\", \"r\": \"<O>\"}\n"},
    {"", "{\"q\": \"<P>\"}\n", "{\"a\": \"<S>\"}\n"},
    {"", "{\"id\": 7, \"q\": \"<P>\"}\n", "{\"id\": 007, \"q\": \"<P>\"}\n"},
    {"", "{\"q\": \"<P>\", \"x\": \"\"}\n", "{\"q\": \"<P>\", \"x\": \"<S>\"}\n"},
    {"", "{\"q\": \"<P>\"}\n", "#2,<P>\n"},
    {"", "<p>\n", "<p>\n<s>\n"},
    {"", "<p>\n", "<P>,<S>\n"},
    {"", "Grid 7\n<p>", "Grid 7\n<b>"},
};

std::string RandomRecord(std::string_view pattern, Random& random, char blank) {
  const Grid solution = RandomSolution(random);
  const std::string puzzle = ToString(KeepGivens(solution, 22 + random.Below(20), random), blank);
  const std::string other = ToString(KeepGivens(RandomSolution(random), 30, random), blank);
  const auto drawn = [](const std::string& cells) { return Drawn(cells, "?????????\n"); };
  return absl::StrReplaceAll(ToAbsl(pattern), {{"<P>", puzzle},
                                               {"<S>", ToString(solution)},
                                               {"<O>", other},
                                               {"<B>", puzzle.substr(1)},
                                               {"<p>", drawn(puzzle)},
                                               {"<s>", drawn(ToString(solution))},
                                               {"<b>", drawn(puzzle).erase(14, 1)}});
}

// The fields and labels of the records after the first `skipped`. Nothing unless it would exit 0.
std::optional<Records> Tail(std::string text, std::size_t skipped) {
  Reader reader(SourceOf(std::move(text)), "test", {.wants_fields = true});
  Records records;
  std::size_t count = 0;
  for (RawChunk raw;;) {
    const absl::StatusOr<bool> more = reader.Next(1000, raw);
    if (!more.ok() || (*more && !raw.chunk.faults().empty())) return std::nullopt;
    if (!*more) return records;
    for (std::size_t i = 0; i < raw.chunk.size(); ++i) {
      if (count++ < skipped) continue;
      records.push_back(ToString(raw.chunk.puzzles()[i]));
      for (const Label& label : raw.chunk.labels(i)) {
        if (label.state != Label::kEmpty) {
          absl::StrAppend(&records.back(), " ", label.state, ":",
                          label.state == Label::kBroken ? "" : ToString(label.grid));
        }
      }
      std::set<std::string_view> texts;
      for (const Field& field : raw.chunk.fields(i)) {
        if (!field.puzzle && !field.label && !field.text.empty()) texts.insert(field.text);
      }
      for (const std::string_view each : texts) records.back().append(" ").append(each);
    }
  }
}

TEST(RandomFiles, ChangeKindAtRow5AsAtRow5000) {
  for (const int seed : SeedsToTry(2 * std::ssize(kChanges))) {
    Random random(seed);
    const Change& change = kChanges[seed % std::size(kChanges)];
    const char blank = ".0"[random.Below(2)];
    std::string usual;
    for (int row = 0; row < 4; ++row) usual += RandomRecord(change.usual, random, blank);
    std::string rest;
    for (auto left = 2 + random.Below(8); left > 0; --left) {
      rest += RandomRecord(change.changed, random, blank);
    }
    for (auto left = random.Below(3); left > 0; --left) {
      rest += RandomRecord(change.usual, random, blank);
    }
    std::string late = change.head;
    for (int row = 0; row < 5000; row += 4) late += usual;
    const std::optional<Records> early = Tail(absl::StrCat(change.head, usual, rest), 4);
    const std::optional<Records> outcome = Tail(std::move(late.append(rest)), 5000);
    EXPECT_TRUE(outcome == early) << "seed " << seed << "\n"
                                  << change.head << usual << rest << "early:\n"
                                  << Shown(early) << "\nlate:\n"
                                  << Shown(outcome);
  }
}

}  // namespace
}  // namespace ninefold
