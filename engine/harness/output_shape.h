// How a program lays out its answers. It is learnt from a trial on known puzzles, and every later
// run is held to it.
//
//   Solver 1.0                 header: a fixed number of lines
//   Puzzle 1                   filler: known by its first words and its number of words
//   53..7.…,534678…            an answer, here after an echo of the puzzle
//   Puzzle 2
//   55.....…,no solution       an answer without a grid
//   Solved in 3 ms             footer: a fixed number of lines
//
// A grid that is drawn on several lines counts as one line.
#ifndef NINEFOLD_ENGINE_HARNESS_OUTPUT_SHAPE_H_
#define NINEFOLD_ENGINE_HARNESS_OUTPUT_SHAPE_H_

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/types/span.h"
#include "engine/harness/reply.h"

namespace ninefold {

struct OutputShape {
  enum class Echo { kNone, kOnTheSameLine, kOnItsOwnLine };

  bool plain = true;  // one line for each puzzle, which starts with the answer, and nothing else
  std::size_t header = 0;
  std::size_t footer = 0;
  std::vector<std::string> fillers = {};
  Echo echo = Echo::kNone;
  bool drawn = false;

  // In the trial. These bound how much a run may print.
  std::size_t lines_per_puzzle = 1;
};

struct PrintedAnswer {
  std::string text;
  Reply reply;
};

// Easy puzzles with one solution each.
std::vector<Case> TrialCases(Geometry geometry);

// From what a program printed for TrialCases(). Gives nothing unless the right answers are there.
std::optional<OutputShape> LearnShape(std::string_view output, Claim claim, Geometry geometry);

// If the output has that shape, there is an answer for each case.
std::vector<PrintedAnswer> ReadAnswers(std::string_view output, const OutputShape& shape,
                                       Claim claim, absl::Span<const Case> cases);

// Such as "1 line before the answers, and each puzzle again before its answer". Empty if plain.
std::string Describe(const OutputShape& shape);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_HARNESS_OUTPUT_SHAPE_H_
