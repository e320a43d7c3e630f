// The backtracking lesson, as taught: find the first empty cell, try the digits 1 to 9, check the
// row, the column and the box, place, recurse, undo. Each placement counts as a guess.
//
// It defines the right answer, so it shares no code or tables with the other variants. Timings are
// judged as ratios to it, so it is never tuned.
#include "engine/solvers/reference.h"

namespace ninefold {
namespace {

struct AnyDigit {
  bool operator()(int /*cell*/, int /*digit*/) const { return true; }
};

template <class Watcher, class Allowed = AnyDigit>
struct Lesson {
  const Question& question;
  Answer& answer;
  [[no_unique_address]] Watcher watcher;
  [[no_unique_address]] Allowed allowed = {};
  int board[9][9] = {};
  std::uint64_t placements = 0;

  bool IsSafe(int row, int column, int digit) const {
    const auto holds = [&](int r, int c) {
      if (board[r][c] == digit) watcher.Reject(9 * row + column, digit, 9 * r + c);
      return board[r][c] == digit;
    };
    for (int i = 0; i < 9; ++i) {
      if (holds(row, i)) return false;
    }
    for (int i = 0; i < 9; ++i) {
      if (holds(i, column)) return false;
    }
    for (int i = 0; i < 3; ++i) {
      for (int j = 0; j < 3; ++j) {
        if (holds(row - row % 3 + i, column - column % 3 + j)) return false;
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
      watcher.Solved();
      if (Grid* solution = question.PlaceOfNext(answer)) {
        for (int i = 0; i < 81; ++i) (*solution)[i] = board[i / 9][i % 9];
      }
      return ++answer.solutions == question.limit;
    }
    watcher.Select(9 * row + column, 0b111'111'111);
    for (int digit = 1; digit <= 9; ++digit) {
      if (!allowed(9 * row + column, digit) || !IsSafe(row, column, digit)) continue;
      if (placements == question.budget) return answer.gave_up = true;
      ++placements;
      board[row][column] = digit;
      if (watcher.Place(9 * row + column, digit) && Search()) return true;
      board[row][column] = 0;
      watcher.Undo(9 * row + column, digit);
    }
    return false;
  }

  std::uint64_t Run(const Grid& puzzle) {
    for (int i = 0; i < 81; ++i) {
      if (puzzle[i] != 0 && !IsSafe(i / 9, i % 9, puzzle[i])) return 0;
      board[i / 9][i % 9] = puzzle[i];
    }
    Search();
    return placements;
  }
};

class ReferenceSolver final : public OneByOneSolver {
  std::uint64_t SolveGrid(const Grid& puzzle, const Question& question, Answer& answer) override {
    return Lesson<NoObserver>{question, answer, {}}.Run(puzzle);
  }

  // A cell that allows one digit is a given.
  std::uint64_t SolveOne(const Candidates& puzzle, const Question& question,
                         Answer& answer) override {
    const auto allowed = [&](int cell, int digit) {
      return (puzzle[cell] >> (digit - 1) & 1) != 0;
    };
    Grid givens = {};
    for (int cell = 0; cell < 81; ++cell) {
      if (puzzle[cell] == 0) return 0;
      for (int digit = 1; digit <= 9; ++digit) {
        if (puzzle[cell] == 1 << (digit - 1)) givens[cell] = digit;
      }
    }
    return Lesson<NoObserver, decltype(allowed)>{question, answer, {}, allowed}.Run(givens);
  }
};

}  // namespace

std::unique_ptr<Solver> MakeReference() { return std::make_unique<ReferenceSolver>(); }

Answer ObserveReference(const Grid& puzzle, const Question& question, Observer& observer) {
  Answer answer = {};
  Lesson<Observer&>{question, answer, observer}.Run(puzzle);
  return answer;
}

}  // namespace ninefold
