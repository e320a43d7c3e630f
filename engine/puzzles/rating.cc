// Users store scores, so nothing here may change one: not the order of the search, nor its seeds.
#include "engine/puzzles/rating.h"

#include <algorithm>
#include <bit>
#include <vector>

#include "engine/batch/parallel.h"
#include "engine/core/grid.h"
#include "engine/core/random.h"
#include "engine/puzzles/canon.h"
#include "engine/puzzles/deduction.h"

namespace ninefold {
namespace {

// One search is at the mercy of its first few guesses.
constexpr int kScoreSearches = 8;

int RandomCell(CellSet cells, Random& random) {
  std::array<std::uint8_t, kCells> members;
  int count = 0;
  for (int band = 0; band < 3; ++band) {
    for (std::uint32_t left = cells[band]; left != 0; left &= left - 1) {
      members[count++] = 27 * band + std::countr_zero(left);
    }
  }
  return members[random.Below(count)];
}

// Tries every candidate of a cell with the fewest, and adds the effort to `score`.
void SearchForScore(const PencilMarks& marks, Random& random, int ceiling, int& score) {
  const int cell = RandomCell(marks.Tightest(), random);
  for (unsigned left = marks.CandidatesOf(cell); left != 0; left &= left - 1) {
    if (score >= ceiling) return;
    PencilMarks next = marks;
    next.Place(cell, LowestDigit(left));
    score += 1 + Deduce(next, Tier::kLocked).rounds;
    if (!next.broken() && !next.solved()) SearchForScore(next, random, ceiling, score);
  }
}

}  // namespace

Rating RatingOf(const Grid& puzzle, int ceiling) {
  PencilMarks marks(puzzle);
  auto [tier, score] = Deduce(marks, Tier::kFish);
  if (!marks.solved() && !marks.broken()) {
    // Deduction is blind to the arrangement, but a search is not. The canonical form is dear, and
    // each search adds at least two tries.
    if (score + 2 * kScoreSearches >= ceiling) score = ceiling;
    if (score < ceiling) Deduce(marks = PencilMarks(Canonical(puzzle)), Tier::kFish);
    for (int search = 0; search < kScoreSearches && score < ceiling; ++search) {
      Random random(search);
      SearchForScore(marks, random, ceiling, score);
    }
  }
  return {Status::kUnique, tier, CountGivens(puzzle), std::min(score, ceiling)};
}

void Rate(BatchSolver& solver, absl::Span<const Grid> puzzles, absl::Span<Rating> ratings) {
  std::vector<SolutionCount> counts(puzzles.size());
  solver.Count(puzzles, 2, absl::MakeSpan(counts));
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    const Status status = counts[i].status;
    ratings[i] = status == Status::kUnique
                     ? RatingOf(puzzles[i])
                     : Rating{status, Tier::kGuess, CountGivens(puzzles[i]), 0};
  }
}

void RateInParallel(absl::Span<const Grid> puzzles, absl::Span<Rating> ratings) {
  ShareOut(puzzles.size(), [&](const NextSlice& next) {
    BatchSolver solver;
    for (std::size_t begin = 0, end = 0; next(begin, end);) {
      Rate(solver, puzzles.subspan(begin, end - begin), ratings.subspan(begin, end - begin));
    }
  });
}

}  // namespace ninefold
