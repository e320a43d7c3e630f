#include "engine/generate/hardness.h"

#include <bit>
#include <utility>

#include "engine/core/grid.h"
#include "engine/generate/variations.h"
#include "engine/rating/pencil_marks.h"

namespace ninefold {

int Resistance(const Grid& puzzle, int to_beat) {
  PencilMarks marks(puzzle);
  while (marks.PlaceSingles()) continue;
  std::vector<std::pair<int, int>> tries;
  for (int cell = 0; cell < kCells; ++cell) {
    unsigned digits = marks.CandidatesOf(cell);
    if (std::has_single_bit(digits)) continue;
    for (; digits != 0; digits &= digits - 1) tries.emplace_back(cell, LowestDigit(digits));
  }
  int decisive = 0;
  const auto resistance = [&] { return 1000 * (std::ssize(tries) - decisive) / (decisive + 20); };
  for (const auto& [cell, digit] : tries) {
    if (resistance() <= to_beat) return 0;
    PencilMarks next = marks;
    next.Place(cell, digit);
    while (!next.solved() && next.PlaceSingles()) continue;
    if (next.broken() || next.solved()) ++decisive;
  }
  return resistance();
}

Hardness::Hardness(Measure measure, Random& random, NeighbourFinder& finder)
    : measure_(std::move(measure)), random_(random), finder_(finder) {}

Scored Hardness::Start(const Generated& puzzle) {
  seen_.insert(puzzle.puzzle);
  untried_.clear();
  return {puzzle, measure_(puzzle, 0)};
}

std::vector<Scored> Hardness::Neighbours(absl::Span<const Scored> puzzles) {
  Grid rest = DropGiven(puzzles.front().grids.puzzle);
  if (random_.Below(2) == 0) rest = AddLooseGiven(rest);
  std::vector<Scored> unseen;
  for (const Neighbour& one : finder_.Find({&rest, 1}, {.remove = 0, .add = 1})) {
    if (seen_.insert(one.puzzle).second) unseen.push_back({{one.puzzle, one.solution}});
  }
  return unseen;
}

std::int64_t Hardness::Height(const Scored& puzzle, std::int64_t to_beat) {
  return measure_(puzzle.grids, to_beat);
}

void Hardness::Arrive(Scored& puzzle) {
  Neighbour minimal = {nullptr, puzzle.grids.puzzle, puzzle.grids.solution};
  finder_.Minimize({&minimal, 1}, cells_, &random_);
  puzzle = Start({minimal.puzzle, minimal.solution});
}

Grid Hardness::DropGiven(Grid puzzle) {
  if (untried_.empty()) {
    for (int cell = 0; cell < kCells; ++cell) {
      if (puzzle[cell] != 0) untried_.push_back(cell);
    }
    random_.Shuffle(untried_);
  }
  puzzle[untried_.back()] = 0;
  untried_.pop_back();
  return puzzle;
}

// Adds a random given that still leaves several solutions, if one of a few does.
Grid Hardness::AddLooseGiven(const Grid& rest) {
  const std::vector<Grid> grids = WithAnotherGiven(rest);
  for (int tries = 0; tries < 16; ++tries) {
    const Grid& grid = grids[random_.Below(grids.size())];
    Answer answer;
    finder_.solver().Solve({&grid, 1}, {}, {&answer, 1});
    if (answer.solutions > 1) return grid;
  }
  return rest;
}

std::optional<Generated> ClimbToExtreme(const Generated& start, Random& random,
                                        NeighbourFinder& finder) {
  constexpr int kSteps = 700;
  constexpr int kLeastResistance = 4600;
  const auto resistance = [](const Generated& grids, int to_beat) {
    return Resistance(grids.puzzle, to_beat);
  };
  Hardness hardness(resistance, random, finder);
  Climber climber(hardness.Start(start), hardness);
  std::optional<Generated> hardest;
  std::int64_t to_beat = kLeastResistance;
  for (int step = 0; step < kSteps; ++step) {
    climber.Step();
    if (climber.highest().height <= to_beat) continue;
    to_beat = climber.highest().height;
    hardest = climber.highest().grids;
  }
  return hardest;
}

}  // namespace ninefold
