// The puzzles that a solver is timed on, with what is true of each.
#ifndef NINEFOLD_BENCH_WORKLOAD_H_
#define NINEFOLD_BENCH_WORKLOAD_H_

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "engine/harness/case.h"

namespace ninefold::bench {

struct PuzzleSet {
  // The file and line of puzzles[i], or else its number.
  std::string Origin(std::size_t i) const;

  std::string name;
  GridList puzzles;  // not empty

  // The file and line of puzzles[i], if they came from one.
  std::function<std::string(std::size_t i)> where = {};

  std::vector<Candidates> marks = {};  // if there is one for each puzzle, these are the puzzles
};

// Of the puzzles in order, so it does not depend on the file's layout.
std::string Checksum(const PuzzleSet& corpus);

// `puzzles` grids: `distinct` neighbours of the sample, repeated in turn. Each grid has a random
// transform of its own, which `stream` and its place determine.
struct Draw {
  std::size_t first;
  std::size_t distinct;
  std::size_t puzzles;
  std::uint64_t stream;
  bool as_given = false;  // no transforms after all
};

// A seeded random sample of a corpus, which must outlive it.
class Workload {
 public:
  // A `most` of 0 takes all.
  Workload(const PuzzleSet& corpus, std::size_t most, std::uint64_t seed);

  const PuzzleSet& corpus() const { return *corpus_; }
  std::size_t size() const { return sample_.size(); }

  // A case's place is that of its puzzle in the corpus. The cases are decided.
  std::vector<Case> Take(const Draw& draw) const;

 private:
  void Decide(std::size_t first, std::size_t count) const;

  const PuzzleSet* corpus_;
  std::uint64_t seed_;
  mutable std::vector<Case> sample_;  // pencil marks are dear, so are decided only when taken
};

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_WORKLOAD_H_
