// Knuth's Algorithm X on dancing links.
//
// The matrix has a column for each of the 324 constraints, and a row for each of the 729 candidates
// with a node in four columns. A column's nodes form a ring through its header, and the headers of
// the columns not yet met form a ring through the root:
//
//   root - cell 0 - cell 1 - ... - digit 9 in box 8
//            |        |                  |
//           node     node               node
//
// A node that is unlinked keeps its own links, so backtracking relinks it in reverse order. As a
// second opinion on the other variants, this one shares no tables with them.
#include "engine/solvers/dlx.h"

#include <array>
#include <bit>

namespace ninefold {
namespace {

class DlxSolver final : public OneByOneSolver {
 public:
  DlxSolver() {
    for (int column = 0; column <= kRoot; ++column) {
      full_.up[column] = full_.down[column] = column;
      full_.left[column] = (column + kRoot) % (kRoot + 1);
      full_.right[column] = (column + 1) % (kRoot + 1);
    }
    for (int cell = 0; cell < 81; ++cell) {
      const int row = cell / 9;
      const int column = cell % 9;
      const int box = row / 3 * 3 + column / 3;
      for (int digit = 0; digit < 9; ++digit) {
        const int node = FirstNode(cell, digit + 1);
        Append(node, cell);
        Append(node + 1, 81 + 9 * row + digit);
        Append(node + 2, 162 + 9 * column + digit);
        Append(node + 3, 243 + 9 * box + digit);
      }
    }
  }

 private:
  // Headers come first, then the root, then the rows. A row starts at a multiple of four, so its
  // nodes are node ^ 1, node ^ 2 and node ^ 3, and it needs no links of its own.
  static constexpr int kRoot = 324;
  static constexpr int kFirstRow = 328;
  static constexpr int kNodes = kFirstRow + 4 * 729;

  struct Links {
    std::array<std::uint16_t, kNodes> up, down;
    std::array<std::uint16_t, kRoot + 1> left, right, size;
  };

  static int FirstNode(int cell, int digit) { return kFirstRow + 4 * (9 * cell + digit - 1); }

  void Append(int node, int column) {
    column_of_[node] = column;
    full_.up[node] = full_.up[column];
    full_.down[node] = column;
    full_.down[full_.up[column]] = node;
    full_.up[column] = node;
    ++full_.size[column];
  }

  std::uint64_t SolveOne(const Candidates& puzzle, const Question& question,
                         Answer& answer) override {
    question_ = question;
    answer_ = &answer;
    guesses_ = 0;
    links_ = full_;
    for (int cell = 0; cell < 81; ++cell) {
      grid_[cell] = std::has_single_bit(puzzle[cell]) ? std::bit_width(puzzle[cell]) : 0;
      if (grid_[cell] != 0) continue;
      for (unsigned out = puzzle[cell] ^ 0b111'111'111; out != 0; out &= out - 1) {
        for (int i = 0; i < 4; ++i) Unlink(FirstNode(cell, std::countr_zero(out) + 1) + i);
      }
    }
    for (int cell = 0; cell < 81; ++cell) {
      if (grid_[cell] == 0) continue;
      for (int i = 0; i < 4; ++i) {
        const int column = column_of_[FirstNode(cell, grid_[cell]) + i];
        const bool met_already = links_.right[links_.left[column]] != column;
        if (met_already) return 0;
        Cover(column);
      }
    }
    Search();
    return guesses_;
  }

  void Unlink(int node) {
    links_.down[links_.up[node]] = links_.down[node];
    links_.up[links_.down[node]] = links_.up[node];
    --links_.size[column_of_[node]];
  }

  // Removes a column, and its rows from the other columns.
  void Cover(int column) {
    links_.right[links_.left[column]] = links_.right[column];
    links_.left[links_.right[column]] = links_.left[column];
    for (int row = links_.down[column]; row != column; row = links_.down[row]) {
      for (int i = 1; i < 4; ++i) Unlink(row ^ i);
    }
  }

  void Uncover(int column) {
    for (int row = links_.up[column]; row != column; row = links_.up[row]) {
      for (int i = 3; i > 0; --i) {
        const int node = row ^ i;
        links_.down[links_.up[node]] = links_.up[links_.down[node]] = node;
        ++links_.size[column_of_[node]];
      }
    }
    links_.right[links_.left[column]] = links_.left[links_.right[column]] = column;
  }

  // The first column that leaves no choice, or else the one with the fewest rows.
  int ShortestColumn() const {
    int best = links_.right[kRoot];
    for (int column = best; column != kRoot && links_.size[best] > 1;
         column = links_.right[column]) {
      if (links_.size[column] < links_.size[best]) best = column;
    }
    return best;
  }

  // Returns true when the search is to stop, and then leaves the links as they are.
  bool Search() {
    if (links_.right[kRoot] == kRoot) {
      if (Grid* solution = question_.PlaceOfNext(*answer_)) *solution = grid_;
      return ++answer_->solutions == question_.limit;
    }
    const int column = ShortestColumn();
    Cover(column);
    for (int row = links_.down[column]; row != column; row = links_.down[row]) {
      if (links_.down[row] != column) {  // the last choice is no guess
        if (guesses_ == question_.budget) return answer_->gave_up = true;
        ++guesses_;
      }
      const int candidate = (row - kFirstRow) / 4;
      grid_[candidate / 9] = candidate % 9 + 1;
      for (int i = 1; i < 4; ++i) Cover(column_of_[row ^ i]);
      if (Search()) return true;
      for (int i = 3; i > 0; --i) Uncover(column_of_[row ^ i]);
    }
    Uncover(column);
    return false;
  }

  std::array<std::uint16_t, kNodes> column_of_{};
  Links full_{};  // of the empty grid
  Links links_{};
  Grid grid_{};
  Question question_;
  Answer* answer_ = nullptr;
  std::uint64_t guesses_ = 0;
};

}  // namespace

std::unique_ptr<Solver> MakeDlx() { return std::make_unique<DlxSolver>(); }

}  // namespace ninefold
