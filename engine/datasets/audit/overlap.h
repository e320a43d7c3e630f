// Finds the rows of an audit that match a puzzle of the other set, and tells a leak from chance.
//
// There are few enough classes of solution that large, unrelated sets share some. So a row that
// shares only its solution is not judged until all the input has been read.
#ifndef NINEFOLD_ENGINE_DATASETS_AUDIT_OVERLAP_H_
#define NINEFOLD_ENGINE_DATASETS_AUDIT_OVERLAP_H_

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "engine/datasets/duplicates/duplicate_index.h"
#include "engine/datasets/duplicates/match.h"

namespace ninefold {

// Classes are counted instead of rows, so that copies of one puzzle are one coincidence.
struct SharedSolutions {
  std::uint64_t classes = 0;  // in rows that have nothing else in common
  double expected = 0;        // of two unrelated sets that are as large as these

  bool IsBeyondChance() const;
};

class OverlapIndex {
 public:
  struct Puzzle {
    Fingerprint exact;
    MatchClasses classes;
    int side;
  };

  struct Hit {
    Match match;  // the narrowest that holds
    DuplicateIndex::Copy copy;
    bool solution_only;  // a complete grid is all that the two have in common
  };

  void AddOther(const Puzzle& puzzle, const std::string& file, std::uint64_t line);

  // Looks a row of the input up, and counts it. `unique` is whether it has exactly one solution.
  std::optional<Hit> Check(const Puzzle& puzzle, bool unique);

  // Where the other set first has a solution that Check found there.
  Location FindSolution(const Fingerprint& solution) const;

  void Prefetch(const Puzzle& puzzle) const;

  SharedSolutions Shared();

 private:
  std::array<DuplicateIndex, kMatchNames.size()> other_;  // by Match
  // By side: the input's solutions, of which half a fingerprint is enough to count, and the number
  // of the other set's.
  std::array<std::deque<std::uint64_t>, kLargestSide + 1> solutions_;
  std::array<std::uint64_t, kLargestSide + 1> other_solutions_ = {};
  FirstSeen<> shared_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_AUDIT_OVERLAP_H_
