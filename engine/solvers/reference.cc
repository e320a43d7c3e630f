// The backtracking lesson, as taught: find the first empty cell, try the digits 1 to 9, check the
// row, the column and the box, place, recurse, undo. Each placement counts as a guess.
//
// It defines the right answer, so it shares no code or tables with the other variants. Timings are
// judged as ratios to it, so it is never tuned.
#include "engine/solvers/reference.h"

namespace ninefold {
namespace {

struct Lesson {
  const Question& question;
  Answer& answer;
  int board[9][9] = {};
  std::uint64_t placements = 0;

  bool IsSafe(int row, int column, int digit) const {
    for (int i = 0; i < 9; ++i) {
      if (board[row][i] == digit) return false;
    }
    for (const auto& line : board) {
      if (line[column] == digit) return false;
    }
    for (int i = 0; i < 3; ++i) {
      for (int j = 0; j < 3; ++j) {
        if (board[row - row % 3 + i][column - column % 3 + j] == digit) return false;
      }
    }
    return true;
  }

  bool FindEmpty(int& row, int& column) const {
    for (row = 0; row < 9; ++row) {
      for (column = 0; column < 9; ++column) {
        if (board[row][column] == 0) return true;
      }
    }
    return false;
  }

  // Returns true when the search is to stop.
  bool Search() {
    int row = 0;
    int column = 0;
    if (!FindEmpty(row, column)) {
      if (answer.solutions == 0) {
        for (int i = 0; i < 81; ++i) answer.solution[i] = board[i / 9][i % 9];
      }
      return ++answer.solutions == question.limit;
    }
    for (int digit = 1; digit <= 9; ++digit) {
      if (!IsSafe(row, column, digit)) continue;
      if (placements == question.budget) return answer.gave_up = true;
      ++placements;
      board[row][column] = digit;
      if (Search()) return true;
      board[row][column] = 0;
    }
    return false;
  }
};

class ReferenceSolver final : public OneByOneSolver {
  std::uint64_t SolveOne(const Grid& puzzle, const Question& question, Answer& answer) override {
    Lesson lesson{question, answer};
    for (int i = 0; i < 81; ++i) {
      if (puzzle[i] != 0 && !lesson.IsSafe(i / 9, i % 9, puzzle[i])) return 0;
      lesson.board[i / 9][i % 9] = puzzle[i];
    }
    lesson.Search();
    return lesson.placements;
  }
};

}  // namespace

std::unique_ptr<Solver> MakeReference() { return std::make_unique<ReferenceSolver>(); }

}  // namespace ninefold
