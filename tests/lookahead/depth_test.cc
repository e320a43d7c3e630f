#include "engine/lookahead/depth.h"

#include <algorithm>
#include <fstream>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/batch/batch_solver.h"
#include "engine/core/grid.h"
#include "engine/core/transform.h"
#include "gtest/gtest.h"
#include "tests/lookahead/plain_depth.h"
#include "tests/support/grids.h"

namespace ninefold {
namespace {

// Arto Inkala's, of 2012.
constexpr std::string_view kDepthTwo =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

std::vector<std::string> LinesOf(const std::string& path) {
  std::ifstream file(NINEFOLD_SOURCE_DIR "/" + path);
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

void ExpectDepth(const Grid& puzzle, int depth, int ceiling = kDeepest) {
  Verdict verdict;
  BatchSolver().Solve({&puzzle, 1}, Proof::kUniqueness, {&verdict, 1});
  ASSERT_EQ(verdict.status, Status::kUnique);
  for (const Isa isa : SupportedIsas()) {
    EXPECT_EQ(DepthFinder(isa).DepthOf(puzzle, verdict.solution, ceiling), depth)
        << ToString(puzzle) << " on " << IsaName(isa);
  }
}

TEST(Depth, FollowsItsDefinition) {
  std::set<int> seen;
  for (const char* path : {"datasets/minimal.txt", "datasets/extreme.txt"}) {
    const std::vector<std::string> lines = LinesOf(path);
    for (int i = 0; i < 300; ++i) {
      const Grid puzzle = GridOf(lines.at(i));
      const int depth = plain::DepthOf(puzzle);
      ExpectDepth(puzzle, depth);
      seen.insert(depth);
    }
  }
  EXPECT_EQ(seen, (std::set{0, 1, 2}));
}

TEST(Depth, IsTheSameInEveryArrangement) {
  Random random(18);
  for (int i = 0; i < 20; ++i) ExpectDepth(RandomTransform(random)(GridOf(kDepthTwo)), 2);
}

TEST(Depth, StopsAtACeiling) {
  for (int ceiling = 0; ceiling <= 3; ++ceiling) {
    ExpectDepth(GridOf(kClassicPuzzle), 0, ceiling);
    ExpectDepth(GridOf(kDepthTwo), std::min(ceiling, 2), ceiling);
  }
}

TEST(Depth, AgreesWithBerthier) {
  const std::vector<std::string> rows = LinesOf("../shared/depth.csv");
  if (rows.empty()) GTEST_SKIP() << "the public files are not present";
  for (std::size_t i = 1; i < rows.size(); ++i) {
    ExpectDepth(GridOf(rows[i].substr(0, kCells)), rows[i][kCells + 1] - '0');
  }
}

}  // namespace
}  // namespace ninefold
