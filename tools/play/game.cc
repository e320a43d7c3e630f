#include "tools/play/game.h"

#include <bit>

#include "absl/strings/str_format.h"
#include "engine/batch/batch_solver.h"
#include "engine/core/errors.h"
#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "engine/core/status.h"
#include "tools/play/event_format.h"
#include "tools/play/watch.h"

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

std::string ExplainHint(const Event& selection, int digit) {
  const std::string cell =
      absl::StrFormat("row %d, column %d", RowOf(selection.cell) + 1, ColumnOf(selection.cell) + 1);
  if (selection.unit != Event::kNone) {
    return absl::StrFormat("In %s, the only place for %d is %s.", UnitName(selection.unit), digit,
                           cell);
  }
  if (std::has_single_bit(selection.candidates)) {
    return absl::StrFormat("Only %d fits in %s: its row, column and box hold all the others.",
                           digit, cell);
  }
  return absl::StrFormat("No single is left. Of the %d candidates in %s, %d leads to a solution.",
                         std::popcount(selection.candidates), cell, digit);
}

}  // namespace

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

absl::StatusOr<Hint> FindHint(const Grid& board) {
  NINEFOLD_ASSIGN_OR_RETURN(const Verdict verdict, JudgeBoard(board));
  if (!HasSolution(verdict.status)) return absl::InvalidArgumentError("the board has no solution");
  if (CountGivens(board) == kCells) return absl::InvalidArgumentError("the board is full");

  Event selection = {};
  const auto keep_first = [&](const Event& event, const Position& /*position*/) {
    selection = event;
    return false;
  };
  NINEFOLD_RETURN_IF_ERROR(Watch({"mrv", board}, keep_first).status());
  const int digit = verdict.solution[selection.cell];
  return Hint{selection.cell, digit, ExplainHint(selection, digit)};
}

}  // namespace ninefold
