// Files of puzzles with the ratings that Sudoku Explainer gives them.
#ifndef NINEFOLD_TESTS_SE_RATED_H_
#define NINEFOLD_TESTS_SE_RATED_H_

#include <cmath>
#include <fstream>
#include <string>
#include <vector>

#include "absl/strings/str_split.h"
#include "engine/batch/batch_solver.h"
#include "engine/se/se_rater.h"
#include "tests/support/grids.h"

namespace ninefold {

struct RatedPuzzle {
  Grid puzzle;
  Grid solution;
  std::vector<std::string> fields;  // the puzzle and its rating; then pearl, diamond and technique

  int rating() const { return static_cast<int>(std::lround(10 * std::stod(fields[1]))); }
};

// `path` starts at the project's root. A file that is missing has no puzzles.
inline std::vector<RatedPuzzle> ReadRated(const std::string& path) {
  std::vector<RatedPuzzle> rows;
  std::ifstream file(NINEFOLD_SOURCE_DIR "/" + path);
  BatchSolver solver;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with('#') || line.starts_with("puzzle")) continue;
    RatedPuzzle& row = rows.emplace_back();
    row.fields = absl::StrSplit(line, ',');
    row.puzzle = GridOf(row.fields[0]);
    Verdict verdict;
    solver.Solve({&row.puzzle, 1}, Proof::kUniqueness, {&verdict, 1});
    row.solution = verdict.solution;
  }
  return rows;
}

inline std::vector<RatedPuzzle> OwnRated() { return ReadRated("tests/se/rated.csv"); }

}  // namespace ninefold

#endif  // NINEFOLD_TESTS_SE_RATED_H_
