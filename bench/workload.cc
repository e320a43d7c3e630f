#include "bench/workload.h"

#include <algorithm>
#include <numeric>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/batch/parallel.h"
#include "engine/core/grid.h"
#include "engine/core/transform.h"
#include "engine/solvers/weighted.h"

namespace ninefold::bench {

std::string Checksum(const PuzzleSet& corpus) {
  std::uint64_t hash = corpus.puzzles.size();
  for (const Grid& puzzle : corpus.puzzles) {
    for (int row = 0; row < 9; ++row) {
      std::uint64_t digits = 1;
      for (int column = 0; column < 9; ++column) digits = 10 * digits + puzzle[9 * row + column];
      hash = Mix(hash ^ digits);
    }
  }
  return absl::StrFormat("%016x", hash);
}

Grid GridWithSeveralSolutions() {
  Grid grid = kPatternedGrid;
  for (std::uint8_t& digit : grid) digit = digit > 2 ? digit : 0;
  return grid;
}

Workload::Workload(const PuzzleSet& corpus, std::size_t most, std::uint64_t seed)
    : corpus_(&corpus), seed_(seed), sample_(corpus.puzzles.size()) {
  if (most > 0 && most < sample_.size()) sample_.resize(most);
  std::vector<std::size_t> order(corpus.puzzles.size());
  std::iota(order.begin(), order.end(), 0);
  Random(seed).Shuffle(order);
  ShareOut(sample_.size(), [&](const NextSlice& next) {
    const std::unique_ptr<Solver> judge = MakeWeighted();
    for (std::size_t i = 0, end = 0; next(i, end);) {
      for (; i < end; ++i) {
        const Grid& puzzle = corpus.puzzles[order[i]];
        Answer answer;
        judge->Solve({&puzzle, 1}, {.limit = 2}, {&answer, 1});
        sample_[i] = {order[i], {answer.solutions, answer.solutions == 2, HasConflict(puzzle)}};
      }
    }
  });
}

Batch Workload::Take(const Draw& draw) const {
  Random random(seed_, draw.stream);
  Batch batch = {std::vector<Grid>(draw.puzzles), std::vector<Truth>(draw.puzzles)};
  for (std::size_t i = 0; i < draw.puzzles; ++i) {
    const Entry& source = Source(draw, i);
    batch.puzzles[i] = RandomTransform(random)(corpus_->puzzles[source.index]);
    batch.truths[i] = source.truth;
  }
  return batch;
}

std::string Workload::Origin(const Draw& draw, std::size_t index) const {
  const std::size_t source = Source(draw, index).index;
  if (corpus_->where) return corpus_->where(source);
  return absl::StrCat("puzzle ", source + 1, " of ", corpus_->name);
}

}  // namespace ninefold::bench
