// Knuth's Algorithm X on dancing links.
//
// For 9x9, the matrix has a column for each of the 324 constraints, and a row for each of the 729
// candidates with a node in four columns. A column's nodes form a ring through its header, and the
// headers of the columns not yet met form a ring through the root:
//
//   root - cell 0 - cell 1 - ... - digit 9 in box 8
//            |        |                  |
//           node     node               node
//
// A node that is unlinked keeps its own links, so backtracking relinks it in reverse order. As a
// second opinion on the other variants, this one shares no tables with them.
#include "engine/solvers/scalar/dlx.h"

#include <algorithm>
#include <array>
#include <bit>

#include "engine/solvers/scalar/one_by_one.h"

namespace ninefold {
namespace {

template <class Shape>
class DancingLinks {
 public:
  explicit DancingLinks(Shape shape) : shape_(shape) {
    for (int column = 0; column <= root(); ++column) {
      full_.up[column] = full_.down[column] = column;
      full_.left[column] = (column + root()) % (root() + 1);
      full_.right[column] = (column + 1) % (root() + 1);
    }
    for (int cell = 0; cell < cells(); ++cell) {
      const int row = cell / side();
      const int column = cell % side();
      const int box = row / shape.box_rows * shape.box_rows + column / shape.box_columns;
      for (int digit = 0; digit < side(); ++digit) {
        const int node = FirstNode(cell, digit + 1);
        Append(node, cell);
        Append(node + 1, cells() + side() * row + digit);
        Append(node + 2, 2 * cells() + side() * column + digit);
        Append(node + 3, 3 * cells() + side() * box + digit);
      }
    }
  }

  std::uint64_t Run(const typename Shape::Marks& puzzle, const Question& question, Answer& answer) {
    question_ = question;
    answer_ = &answer;
    guesses_ = 0;
    RestoreLinks();
    for (int cell = 0; cell < cells(); ++cell) {
      grid_[cell] = std::has_single_bit(puzzle[cell]) ? std::bit_width(puzzle[cell]) : 0;
      if (grid_[cell] != 0) continue;
      for (unsigned out = puzzle[cell] ^ ((1U << side()) - 1); out != 0; out &= out - 1) {
        for (int i = 0; i < 4; ++i) Unlink(FirstNode(cell, std::countr_zero(out) + 1) + i);
      }
    }
    for (int cell = 0; cell < cells(); ++cell) {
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

 private:
  static constexpr int kMostColumns = 4 * Shape::kMostCells + 1;
  static constexpr int kMostNodes = 4 * (Shape::kMostCells * (Shape::kLargestSide + 1) + 1);
  static_assert(kMostNodes <= 1 << 16);

  struct Links {
    std::array<std::uint16_t, kMostNodes> up, down;
    std::array<std::uint16_t, kMostColumns> left, right, size;
  };

  int side() const { return shape_.box_rows * shape_.box_columns; }
  int cells() const { return side() * side(); }

  // Headers come first, then the root, then the rows. A row starts at a multiple of four, so its
  // nodes are node ^ 1, node ^ 2 and node ^ 3, and it needs no links of its own.
  int root() const { return 4 * cells(); }
  int FirstNode(int cell, int digit) const { return root() + 4 * (side() * cell + digit); }

  void RestoreLinks() {
    for (const auto nodes : {&Links::up, &Links::down}) {
      std::copy_n((full_.*nodes).begin(), FirstNode(cells(), 1), (links_.*nodes).begin());
    }
    for (const auto columns : {&Links::left, &Links::right, &Links::size}) {
      std::copy_n((full_.*columns).begin(), root() + 1, (links_.*columns).begin());
    }
  }

  void Append(int node, int column) {
    column_of_[node] = column;
    full_.up[node] = full_.up[column];
    full_.down[node] = column;
    full_.down[full_.up[column]] = node;
    full_.up[column] = node;
    ++full_.size[column];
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
    int best = links_.right[root()];
    for (int column = best; column != root() && links_.size[best] > 1;
         column = links_.right[column]) {
      if (links_.size[column] < links_.size[best]) best = column;
    }
    return best;
  }

  // Returns true when the search is to stop, and then leaves the links as they are.
  bool Search() {
    if (links_.right[root()] == root()) {
      if (std::uint8_t* solution = question_.PlaceOfNext(*answer_)) {
        std::copy_n(grid_.begin(), cells(), solution);
      }
      return ++answer_->solutions == question_.limit;
    }
    const int column = ShortestColumn();
    Cover(column);
    for (int row = links_.down[column]; row != column; row = links_.down[row]) {
      if (links_.down[row] != column) {  // the last choice is no guess
        if (guesses_ == question_.budget) return answer_->gave_up = true;
        ++guesses_;
      }
      const int candidate = (row - FirstNode(0, 1)) / 4;
      grid_[candidate / side()] = candidate % side() + 1;
      for (int i = 1; i < 4; ++i) Cover(column_of_[row ^ i]);
      if (Search()) return true;
      for (int i = 3; i > 0; --i) Uncover(column_of_[row ^ i]);
    }
    Uncover(column);
    return false;
  }

  Shape shape_;
  std::array<std::uint16_t, kMostNodes> column_of_{};
  Links full_{};  // of the empty grid
  Links links_{};
  std::array<std::uint8_t, Shape::kMostCells> grid_{};
  Question question_;
  Answer* answer_ = nullptr;
  std::uint64_t guesses_ = 0;
};

}  // namespace

std::unique_ptr<Solver> MakeDlx() { return MakeOneByOne<DancingLinks>(); }

}  // namespace ninefold
