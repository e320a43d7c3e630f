// The backtracking lesson, as taught: find the first empty cell, try each digit in turn, check the
// row, the column and the box, place, recurse, undo. Each placement counts as a guess.
//
// It defines the right answer, so it shares no code or tables with the other variants. Timings are
// judged as ratios to it, so it is never tuned.
#include "engine/solvers/scalar/reference.h"

#include "engine/solvers/scalar/one_by_one.h"

namespace ninefold {
namespace {

struct AnyDigit {
  bool operator()(int /*cell*/, int /*digit*/) const { return true; }
};

template <class Shape, class Watcher, class Allowed = AnyDigit>
struct Lesson {
  [[no_unique_address]] Shape shape;
  const Question& question;
  Answer& answer;
  [[no_unique_address]] Watcher watcher;
  [[no_unique_address]] Allowed allowed = {};
  int board[Shape::kLargestSide][Shape::kLargestSide] = {};
  std::uint64_t placements = 0;

  int side() const { return shape.box_rows * shape.box_columns; }

  bool IsSafe(int row, int column, int digit) const {
    const auto holds = [&](int r, int c) {
      if (board[r][c] == digit) watcher.Reject(side() * row + column, digit, side() * r + c);
      return board[r][c] == digit;
    };
    for (int i = 0; i < side(); ++i) {
      if (holds(row, i)) return false;
    }
    for (int i = 0; i < side(); ++i) {
      if (holds(i, column)) return false;
    }
    const int top = row - row % shape.box_rows;
    const int left = column - column % shape.box_columns;
    for (int i = 0; i < shape.box_rows; ++i) {
      for (int j = 0; j < shape.box_columns; ++j) {
        if (holds(top + i, left + j)) return false;
      }
    }
    return true;
  }

  bool FindEmpty(int& row, int& column) const {
    for (row = 0; row < side(); ++row) {
      for (column = 0; column < side(); ++column) {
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
      if (std::uint8_t* solution = question.PlaceOfNext(answer)) {
        for (int i = 0; i < side() * side(); ++i) solution[i] = board[i / side()][i % side()];
      }
      return ++answer.solutions == question.limit;
    }
    const int cell = side() * row + column;
    watcher.Select(cell, (1U << side()) - 1);
    for (int digit = 1; digit <= side(); ++digit) {
      if (!allowed(cell, digit) || !IsSafe(row, column, digit)) continue;
      if (placements == question.budget) return answer.gave_up = true;
      ++placements;
      board[row][column] = digit;
      if (watcher.Place(cell, digit) && Search()) return true;
      board[row][column] = 0;
      watcher.Undo(cell, digit);
    }
    return false;
  }

  std::uint64_t Run(const std::uint8_t* puzzle) {
    for (int i = 0; i < side() * side(); ++i) {
      if (puzzle[i] != 0 && !IsSafe(i / side(), i % side(), puzzle[i])) return 0;
      board[i / side()][i % side()] = puzzle[i];
    }
    Search();
    return placements;
  }
};

template <class Shape>
struct Reference {
  explicit Reference(Shape of) : shape(of) {}

  std::uint64_t Run(const std::uint8_t* puzzle, const Question& question, Answer& answer) const {
    return Lesson<Shape, NoObserver>{shape, question, answer, {}}.Run(puzzle);
  }

  // Pencil marks. A cell that allows one digit is a given.
  std::uint64_t Run(const Candidates& puzzle, const Question& question, Answer& answer) const {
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
    return Lesson<Shape, NoObserver, decltype(allowed)>{shape, question, answer, {}, allowed}.Run(
        givens.data());
  }

  Shape shape;
};

}  // namespace

std::unique_ptr<Solver> MakeReference() { return MakeOneByOne<Reference>(); }

Answer ObserveReference(const Grid& puzzle, const Question& question, Observer& observer) {
  Answer answer = {};
  Lesson<Classic, Observer&>{{}, question, answer, observer}.Run(puzzle.data());
  return answer;
}

}  // namespace ninefold
