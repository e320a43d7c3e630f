#include "tools/play/game.h"

#include <array>

#include "absl/strings/str_format.h"
#include "engine/batch/batch_solver.h"
#include "engine/core/errors.h"
#include "engine/core/grid.h"
#include "engine/core/status.h"
#include "engine/generate/generator.h"

namespace ninefold {
namespace {

// Far above what any known grid needs.
constexpr std::uint64_t kGuessesForBoard = 200'000;

absl::StatusOr<Verdict> SolveBoard(BatchSolver& solver, const Grid& board, Proof proof) {
  Verdict verdict;
  solver.Solve({&board, 1}, proof, {&verdict, 1});
  if (verdict.status != Status::kGaveUp) return verdict;
  return absl::InvalidArgumentError(
      absl::StrFormat("this board needs more than %d guesses", kGuessesForBoard));
}

}  // namespace

absl::StatusOr<Grid> NewPuzzle(const std::string& level, std::uint64_t seed) {
  constexpr std::array kExpertTiers = {"subsets", "fish", "guess"};
  Series series = {.seed = seed};
  if (level == "expert") {
    series.criteria.tier = kExpertTiers[seed % kExpertTiers.size()];
  } else if (level == "easy" || level == "medium" || level == "hard") {
    series.criteria.difficulty = level;
    if (level == "easy") series.criteria.tier = "singles";
  } else {
    return absl::InvalidArgumentError("'difficulty' must be easy, medium, hard or expert");
  }
  NINEFOLD_ASSIGN_OR_RETURN(const std::vector<Generated> made, Generate(series));
  return made.front().puzzle;
}

absl::StatusOr<Verdict> JudgeBoard(const Grid& board) {
  BatchSolver solver({.budget = kGuessesForBoard});
  return SolveBoard(solver, board, Proof::kUniqueness);
}

absl::StatusOr<std::vector<int>> FindMistakes(const Grid& puzzle, const Grid& board) {
  BatchSolver solver({.budget = kGuessesForBoard});
  NINEFOLD_ASSIGN_OR_RETURN(const Verdict givens, SolveBoard(solver, puzzle, Proof::kNone));
  if (!HasSolution(givens.status)) return absl::InvalidArgumentError("the givens have no solution");

  std::vector<int> mistakes;
  Grid kept = puzzle;
  for (int cell = 0; cell < kCells; ++cell) {
    if (kept[cell] != 0 || board[cell] == 0) continue;
    kept[cell] = board[cell];
    NINEFOLD_ASSIGN_OR_RETURN(const Verdict verdict, SolveBoard(solver, kept, Proof::kNone));
    if (HasSolution(verdict.status)) continue;
    kept[cell] = 0;
    mistakes.push_back(cell);
  }
  return mistakes;
}

}  // namespace ninefold
