// The solutions of one puzzle that has many, in lexicographic order and bounded memory.
//
// Filling in the first blanks in every possible way cuts the puzzle into pieces, which are in order
// themselves. Each round solves the next pieces, on every thread, and sorts each one's solutions:
//
//    1 2 3 4 5 . .     solved in this round         How many blanks are filled, and how many pieces
//    1 2 3 4 6 . .                                  a round takes, follow from what the last round
//    1 2 3 5 . . .     cut when their turn comes    found. A piece that proves too large is cut
//    1 2 4 . . . .                                  again.
#ifndef NINEFOLD_ENGINE_BATCH_LONG_LIST_H_
#define NINEFOLD_ENGINE_BATCH_LONG_LIST_H_
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "absl/types/span.h"
#include "engine/batch/batch_solver.h"
#include "engine/batch/sorted_solutions.h"

namespace ninefold {

template <class Puzzle>
class LongList {
 public:
  explicit LongList(const SolverChoice& choice) : choice_(choice) {}

  void Start(const Puzzle& puzzle, std::uint64_t limit);

  // The next solutions, which last until the next call. There may be none, though more will follow.
  absl::Span<const Grid* const> Next();

  bool Done() const { return pieces_.empty() || wanted_ == 0 || gave_up_; }
  bool gave_up() const { return gave_up_; }

 private:
  // One thread's part of a round.
  struct Share {
    std::unique_ptr<Solver> solver;
    std::vector<Puzzle> pieces;
    SortedSolutions solutions;
    std::uint64_t guesses = 0;
  };

  void TakePieces();
  void Cut(Grid piece, int cell);
  absl::Span<const std::unique_ptr<Share>> SolveRound();
  void PutBack(std::size_t unfinished);
  void Adapt();

  SolverChoice choice_;
  Puzzle puzzle_ = {};
  Candidates marks_ = {};
  std::uint64_t wanted_ = 0;
  std::uint64_t budget_ = 0;  // what is left of it
  bool gave_up_ = false;
  int depth_ = 0;             // a piece has no blank before this cell
  std::size_t width_ = 0;     // the pieces of a round
  std::size_t goal_ = 0;      // and the solutions hoped for
  double piece_size_ = 0;     // the solutions expected of each
  std::vector<Grid> pieces_;  // their givens; the last comes first
  std::vector<Grid> round_;
  std::vector<std::unique_ptr<Share>> shares_;
  std::vector<const Grid*> found_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_BATCH_LONG_LIST_H_
