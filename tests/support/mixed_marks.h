// Seeded pencil marks of every status, on which `reference` is quick.
#ifndef NINEFOLD_TESTS_SUPPORT_MIXED_MARKS_H_
#define NINEFOLD_TESTS_SUPPORT_MIXED_MARKS_H_

#include <algorithm>
#include <vector>

#include "engine/core/pencil.h"
#include "tests/support/grids.h"

namespace ninefold {

// `solution` with that many draws of a further candidate.
inline Candidates WithRivals(const Grid& solution, int draws, Random& random) {
  Candidates marks = CandidatesOf(solution);
  for (; draws > 0; --draws) marks[random.Below(kCells)] |= DigitBit(1 + random.Below(9));
  return marks;
}

inline std::vector<Candidates> MixedMarks(std::size_t count, std::uint64_t seed) {
  Random random(seed);
  std::vector<Candidates> puzzles;
  while (puzzles.size() < count) {
    const Grid solution = RandomSolution(random);
    Candidates marks = WithRivals(solution, 30 + random.Below(170), random);
    std::fill(marks.end() - random.Below(24), marks.end(), kAllDigits);
    // A third lose a digit of the solution, which may leave a cell empty or at odds with a peer.
    if (const int cell = random.Below(3 * kCells); cell < kCells) {
      marks[cell] ^= DigitBit(solution[cell]);
    }
    puzzles.push_back(marks);
  }
  return puzzles;
}

}  // namespace ninefold

#endif  // NINEFOLD_TESTS_SUPPORT_MIXED_MARKS_H_
