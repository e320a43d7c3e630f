#include "engine/harness/output_shape.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "engine/core/grid.h"
#include "engine/core/numbers.h"
#include "engine/harness/grading.h"
#include "engine/harness/output_lines.h"

namespace ninefold {
namespace {

using Echo = OutputShape::Echo;

std::vector<std::string> WordsOf(std::string_view text) {
  return absl::StrSplit(std::string(text), absl::ByAnyChar(" \t\r\n,;:|"), absl::SkipEmpty());
}

template <class Item>
bool Holds(const std::vector<Item>& items, const Item& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

// What stays the same in a line such as "Puzzle 12 took 3.4 ms".
std::string PatternOf(const OutputLine& line) {
  if (!line.grids.empty()) return "a grid";
  std::vector<std::string> words = WordsOf(line.text);
  const std::string text = absl::StrJoin(words, " ");
  return absl::StrCat(words.size(), " ", text.substr(0, text.find_first_of("0123456789")));
}

// Labels and further fields may stand around the answer.
Reply ReplyOfLine(const OutputLine& line, Claim claim, Geometry geometry) {
  const std::vector<std::string> words = WordsOf(line.tail);
  if (claim != Claim::kCount && !line.grids.empty()) {
    const bool multiple = claim == Claim::kUnique && Holds<std::string>(words, "multiple");
    return ParseReply(ToString(line.grids.back()) + (multiple ? " multiple" : ""), claim, geometry);
  }
  Reply reply = ParseReply("", claim);
  for (const std::string& word : words) {
    if (reply.kind == Reply::Kind::kUnreadable) reply = ParseReply(word, claim);
  }
  return reply;
}

std::vector<PrintedAnswer> ReadPlain(std::string_view output, Claim claim,
                                     absl::Span<const Case> cases) {
  std::vector<std::string> lines = absl::StrSplit(std::string(output), '\n');
  if (lines.back().empty()) lines.pop_back();
  while (lines.size() > cases.size() && WordsOf(lines.back()).empty()) lines.pop_back();
  std::vector<PrintedAnswer> answers;
  answers.reserve(lines.size());
  for (const std::string& line : lines) {
    answers.push_back({line, ParseReply(line, claim, cases[0].puzzle.geometry())});
  }
  return answers;
}

bool AnswersAll(const std::vector<PrintedAnswer>& answers, const std::vector<Case>& cases) {
  return std::equal(answers.begin(), answers.end(), cases.begin(), cases.end(),
                    [](const PrintedAnswer& answer, const Case& item) {
                      return Objection(item, answer.reply).empty();
                    });
}

bool IsAnswerTo(const OutputLine& line, const Case& item, Claim claim) {
  if (claim != Claim::kCount) return Holds(line.grids, item.solution);
  const std::vector<std::string> words = WordsOf(line.tail);
  return words.size() == 1 && Objection(item, ParseReply(words[0], claim)).empty();
}

// Only a proposal: it stands if it reads the trial's answers.
OutputShape GuessShape(std::string_view output, const std::vector<Case>& cases, Claim claim) {
  OutputShape shape = {.plain = false};
  shape.lines_per_puzzle = std::count(output.begin(), output.end(), '\n') / cases.size() + 1;
  std::vector<std::string> before;
  std::vector<std::string> after;
  std::size_t next = 0;
  for (const OutputLine& line : SplitOutput(output, cases[0].puzzle.geometry())) {
    const bool answer = next < cases.size() && IsAnswerTo(line, cases[next], claim);
    if (next < cases.size() && Holds(line.grids, cases[next].puzzle)) {
      shape.echo = answer ? Echo::kOnTheSameLine : Echo::kOnItsOwnLine;
    }
    if (answer) {
      shape.drawn |= line.text.find('\n') != std::string_view::npos;
      ++next;
    } else if (line.grids.empty()) {
      (next == 0 ? before : next < cases.size() ? shape.fillers : after).push_back(PatternOf(line));
    }
  }
  const auto is_fixed = [&](const std::string& pattern) { return !Holds(shape.fillers, pattern); };
  shape.header = std::count_if(before.begin(), before.end(), is_fixed);
  shape.footer = std::count_if(after.begin(), after.end(), is_fixed);
  return shape;
}

// Those that are neither header, filler nor footer.
std::vector<OutputLine> AnswerLines(std::string_view output, const OutputShape& shape,
                                    Geometry geometry) {
  std::vector<OutputLine> lines;
  for (OutputLine& line : SplitOutput(output, geometry)) {
    if (!lines.empty() && WordsOf(line.text) == std::vector<std::string>{"multiple"}) {
      lines.back().tail = line.text;
    } else if (!Holds(shape.fillers, PatternOf(line))) {
      lines.push_back(std::move(line));
    }
  }
  if (lines.size() < shape.header + shape.footer) return {};
  return {lines.begin() + shape.header, lines.end() - shape.footer};
}

}  // namespace

std::vector<Case> TrialCases(Geometry geometry) {
  Case item = SimplestCase(geometry);
  // One blank in each column.
  for (int cell = 0; cell < geometry.cells(); cell += geometry.side() + 1) item.puzzle[cell] = 0;
  Random random(1);
  std::vector<Case> cases(3);
  for (Case& each : cases) each = RandomlyTransformed(item, random);
  return cases;
}

std::optional<OutputShape> LearnShape(std::string_view output, Claim claim, Geometry geometry) {
  const std::vector<Case> cases = TrialCases(geometry);
  for (const OutputShape& shape : {OutputShape(), GuessShape(output, cases, claim)}) {
    if (AnswersAll(ReadAnswers(output, shape, claim, cases), cases)) return shape;
  }
  return std::nullopt;
}

std::vector<PrintedAnswer> ReadAnswers(std::string_view output, const OutputShape& shape,
                                       Claim claim, absl::Span<const Case> cases) {
  if (shape.plain) return ReadPlain(output, claim, cases);
  const Geometry geometry = cases[0].puzzle.geometry();
  std::vector<OutputLine> lines = AnswerLines(output, shape, geometry);
  const std::size_t step = shape.echo == Echo::kOnItsOwnLine ? 2 : 1;
  std::vector<PrintedAnswer> answers;
  for (std::size_t i = step - 1; i < lines.size(); i += step) {
    OutputLine& line = lines[i];
    if (shape.echo == Echo::kOnTheSameLine && i < cases.size() && !line.grids.empty() &&
        line.grids.front() == cases[i].puzzle && !cases[i].marks) {
      line.grids.erase(line.grids.begin());
    }
    answers.push_back({std::string(line.text), ReplyOfLine(line, claim, geometry)});
  }
  return answers;
}

std::string Describe(const OutputShape& shape) {
  if (shape.plain) return "";
  std::vector<std::string> parts;
  if (shape.header > 0) parts.push_back(Counted(shape.header, "line") + " before the answers");
  if (shape.echo != Echo::kNone) parts.emplace_back("each puzzle again before its answer");
  if (shape.drawn) parts.emplace_back("each grid on several lines");
  if (!shape.fillers.empty()) parts.emplace_back("other lines between the answers");
  if (shape.footer > 0) parts.push_back(Counted(shape.footer, "line") + " after the answers");
  return parts.empty() ? "other text around each answer" : absl::StrJoin(parts, ", and ");
}

}  // namespace ninefold
