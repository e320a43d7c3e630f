// The puzzles that a solver is timed on, with what is true of each.
#ifndef NINEFOLD_BENCH_WORKLOAD_H_
#define NINEFOLD_BENCH_WORKLOAD_H_

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "engine/external/reply.h"
#include "ninefold/types.h"

namespace ninefold::bench {

struct PuzzleSet {
  std::string name;
  std::vector<Grid> puzzles;  // not empty

  // The file and line of puzzles[i], if they came from one.
  std::function<std::string(std::size_t i)> where = {};
};

// Of the puzzles in order, so it does not depend on the file's layout.
std::string Checksum(const PuzzleSet& corpus);

// A complete grid without its ones and twos, which can therefore swap places. It is quick for any
// solver.
Grid GridWithSeveralSolutions();

// `puzzles` grids: `distinct` neighbours of the sample, repeated in turn. Each grid has a random
// transform of its own, which `stream` and its place determine.
struct Draw {
  std::size_t first;
  std::size_t distinct;
  std::size_t puzzles;
  std::uint64_t stream;
};

struct Batch {
  std::vector<Grid> puzzles;
  std::vector<Truth> truths;
};

// A seeded random sample of a corpus, which must outlive it.
class Workload {
 public:
  // Counts solutions with `weighted`, on the threads of the current arena. A `most` of 0 takes all.
  Workload(const PuzzleSet& corpus, std::size_t most, std::uint64_t seed);

  const PuzzleSet& corpus() const { return *corpus_; }
  std::size_t size() const { return sample_.size(); }

  Batch Take(const Draw& draw) const;

  // Names the puzzle that a drawn grid was made from.
  std::string Origin(const Draw& draw, std::size_t index) const;

 private:
  struct Entry {
    std::size_t index;  // in the corpus
    Truth truth;
  };

  const Entry& Source(const Draw& draw, std::size_t index) const {
    return sample_[(draw.first + index % draw.distinct) % sample_.size()];
  }

  const PuzzleSet* corpus_;
  std::uint64_t seed_;
  std::vector<Entry> sample_;
};

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_WORKLOAD_H_
