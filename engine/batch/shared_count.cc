// The puzzle is cut into pieces, each a puzzle with more givens, which the threads take a few at a
// time. They publish their counts as they go, so all stop once the sum reaches the limit.
#include "engine/batch/shared_count.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <vector>

#include "engine/batch/marks.h"
#include "engine/batch/parallel.h"
#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "engine/core/random.h"
#include "tbb/parallel_for.h"
#include "tbb/task_arena.h"
#include "tbb/task_group.h"

namespace ninefold {
namespace {

constexpr std::size_t kPiecesAtOnce = 32;
constexpr std::size_t kTurnsPerThread = 4;

// Adds a piece for each candidate of the blank that has fewest. Returns false if there is no blank.
bool Cut(const Candidates& marks, Grid grid, std::deque<Grid>& pieces) {
  int best = -1;
  DigitSet best_digits = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    if (grid[cell] != 0) continue;
    const DigitSet digits = marks[cell] & DigitsLeftFor(grid, cell);
    if (best < 0 || std::popcount(digits) < std::popcount(best_digits)) {
      best = cell;
      best_digits = digits;
    }
  }
  for (; best_digits != 0; best_digits &= best_digits - 1) {
    grid[best] = LowestDigit(best_digits);
    pieces.push_back(grid);
  }
  return best >= 0;
}

// Each solution of the puzzle solves exactly one piece.
template <class Puzzle>
std::vector<Puzzle> CutIntoPieces(const Puzzle& puzzle, std::size_t wanted) {
  const Candidates marks = CandidatesOf(puzzle);
  std::deque<Grid> pieces = {GivensOf(puzzle)};
  while (!pieces.empty() && pieces.size() < wanted && Cut(marks, pieces.front(), pieces)) {
    pieces.pop_front();
  }
  Random(0).Shuffle(pieces);  // neighbours are alike in size, and should go to different threads
  std::vector<Puzzle> puzzles;
  for (const Grid& givens : pieces) puzzles.push_back(WithGivens(puzzle, givens));
  return puzzles;
}

// One thread's part of the count.
class PieceCounter final : public Interrupt {
 public:
  PieceCounter(std::atomic<std::uint64_t>& total, std::uint64_t limit)
      : total_(total), limit_(limit) {}

  template <class Puzzle>
  void Count(Solver& solver, absl::Span<const Puzzle> pieces) {
    answers_.assign(pieces.size(), {});
    published_ = 0;
    solver.Solve(pieces, {.limit = limit_, .wants_solution = false, .interrupt = this},
                 absl::MakeSpan(answers_));
    Publish();
  }

  bool Requested() override {
    Publish();
    return total_ >= limit_ || tbb::is_current_task_group_canceling();
  }

 private:
  // A piece that is handed over starts again from 0, and what it had found still stands.
  void Publish() {
    std::uint64_t found = 0;
    for (const Answer& answer : answers_) found += answer.solutions;
    if (found <= published_) return;
    total_ += found - published_;
    published_ = found;
  }

  std::atomic<std::uint64_t>& total_;
  std::uint64_t limit_;
  std::vector<Answer> answers_;
  std::uint64_t published_ = 0;
};

template <class Puzzle>
std::uint64_t CountPieces(const Variant& variant, Isa isa, const Puzzle& puzzle,
                          std::uint64_t limit) {
  const int threads = ThreadCount();
  const std::vector<Puzzle> pieces =
      CutIntoPieces(puzzle, threads == 1 ? 1 : threads * kTurnsPerThread * kPiecesAtOnce);
  std::atomic<std::size_t> taken = 0;
  std::atomic<std::uint64_t> total = 0;
  // Isolated, or while this thread waited it could pick up other work that needs its solver.
  tbb::this_task_arena::isolate([&] {
    tbb::parallel_for(0, threads, [&](int /*thread*/) {
      const std::unique_ptr<Solver> solver = variant.make(isa);
      PieceCounter counter(total, limit);
      while (!counter.Requested()) {
        const std::size_t begin = taken.fetch_add(kPiecesAtOnce);
        if (begin >= pieces.size()) break;
        counter.Count(*solver, absl::MakeConstSpan(pieces).subspan(begin, kPiecesAtOnce));
      }
    });
  });
  return std::min(total.load(), limit);
}

}  // namespace

std::uint64_t CountOnEveryThread(const Variant& variant, Isa isa, const Grid& puzzle,
                                 std::uint64_t limit) {
  return CountPieces(variant, isa, puzzle, limit);
}

std::uint64_t CountOnEveryThread(const Variant& variant, Isa isa, const Candidates& puzzle,
                                 std::uint64_t limit) {
  return CountPieces(variant, isa, puzzle, limit);
}

}  // namespace ninefold
