#include "engine/generate/climb.h"

#include <bit>
#include <utility>
#include <vector>

#include "engine/core/grid.h"
#include "engine/generate/carving.h"
#include "engine/generate/variations.h"
#include "engine/puzzles/deduction.h"

namespace ninefold {
namespace {

// How little one guess achieves. Try each candidate that singles leave, and follow it with singles:
// this grows with the tries that lead nowhere, and falls with those that end in a contradiction or
// the solution. Climbing on a search's own guesses would only find that search's blind spots.
// Gives 0 as soon as it is clear that the result cannot exceed `to_beat`.
int Resistance(const Grid& puzzle, int to_beat) {
  PencilMarks marks(puzzle);
  Deduce(marks, Tier::kSingles);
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
    Deduce(next, Tier::kSingles);
    if (next.broken() || next.solved()) ++decisive;
  }
  return resistance();
}

}  // namespace

Climber::Climber(const Generated& start, Height height, Random& random, Solver& solver)
    : height_of_(std::move(height)),
      random_(random),
      solver_(solver),
      here_(start),
      height_(height_of_(start, 0)) {}

void Climber::Step() {
  Grid rest = DropGiven();
  if (random_.Below(2) == 0) rest = AddLooseGiven(rest);
  const std::vector<Grid> neighbours = WithAnotherGiven(rest);
  const absl::Span<const Answer> answers = Ask(neighbours);
  std::optional<Generated> best;
  std::int64_t to_beat = height_ * 4 / 5;
  for (std::size_t i = 0; i < neighbours.size(); ++i) {
    if (answers[i].solutions != 1 || !seen_.insert(neighbours[i]).second) continue;
    const Generated neighbour = {neighbours[i], answers[i].solution, Status::kUnique};
    const std::int64_t height = height_of_(neighbour, to_beat);
    if (height <= to_beat) continue;
    to_beat = height;
    best = neighbour;
  }
  if (best) MoveTo(*best);
}

Grid Climber::DropGiven() {
  if (untried_.empty()) {
    for (int cell = 0; cell < kCells; ++cell) {
      if (here_.puzzle[cell] != 0) untried_.push_back(cell);
    }
    random_.Shuffle(untried_);
  }
  Grid rest = here_.puzzle;
  rest[untried_.back()] = 0;
  untried_.pop_back();
  return rest;
}

// Adds a random given that still leaves several solutions, if one of a few does.
Grid Climber::AddLooseGiven(const Grid& rest) {
  const std::vector<Grid> grids = WithAnotherGiven(rest);
  for (int tries = 0; tries < 16; ++tries) {
    const Grid& grid = grids[random_.Below(grids.size())];
    if (Ask({&grid, 1}).front().solutions > 1) return grid;
  }
  return rest;
}

void Climber::MoveTo(const Generated& next) {
  CellMask givens = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    if (next.puzzle[cell] != 0) givens |= MaskOfCell(cell);
  }
  Carving carving(next.solution, cells_, 0, &random_, givens);
  CarveAll({&carving, 1}, solver_);
  here_ = {carving.Puzzle(), next.solution, Status::kUnique};
  height_ = height_of_(here_, 0);
  seen_.insert(here_.puzzle);
  untried_.clear();
}

absl::Span<const Answer> Climber::Ask(absl::Span<const Grid> puzzles) {
  answers_.resize(puzzles.size());
  solver_.Solve(puzzles, {}, absl::MakeSpan(answers_));
  return answers_;
}

std::optional<Generated> Climb(const Generated& start, Random& random, Solver& solver) {
  constexpr int kSteps = 700;
  constexpr int kLeastResistance = 4600;
  const auto resistance = [](const Generated& grids, int to_beat) {
    return Resistance(grids.puzzle, to_beat);
  };
  Climber climber(start, resistance, random, solver);
  std::optional<Generated> hardest;
  std::int64_t to_beat = kLeastResistance;
  for (int step = 0; step < kSteps; ++step) {
    climber.Step();
    if (climber.height() <= to_beat) continue;
    to_beat = climber.height();
    hardest = climber.here();
  }
  return hardest;
}

}  // namespace ninefold
