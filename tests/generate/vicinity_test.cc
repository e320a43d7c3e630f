#include "engine/generate/vicinity.h"

#include <algorithm>
#include <set>
#include <vector>

#include "engine/batch/arena.h"
#include "engine/canon/canon.h"
#include "engine/core/grid.h"
#include "engine/core/transform.h"
#include "engine/generate/class_set.h"
#include "engine/generate/generator.h"
#include "engine/solvers/registry.h"
#include "gtest/gtest.h"
#include "tests/support/grids.h"

namespace ninefold {
namespace {

// Every way to change `count` cells from `first` on. `change` says which digits a cell may get.
template <class Change>
void ChangeCells(const Grid& grid, int first, std::uint64_t count, Change change,
                 std::vector<Grid>& all) {
  if (count == 0) return all.push_back(grid);
  for (int cell = first; cell < kCells; ++cell) {
    for (int digit = 0; digit <= 9; ++digit) {
      if (!change(grid, cell, digit)) continue;
      Grid next = grid;
      next[cell] = digit;
      ChangeCells(next, cell + 1, count - 1, change, all);
    }
  }
}

std::vector<Grid> BruteForce(const Grid& parent, const Move& move) {
  const auto removes = [](const Grid& grid, int cell, int digit) {
    return grid[cell] != 0 && digit == 0;
  };
  const auto adds = [&](const Grid& grid, int cell, int digit) {
    return grid[cell] == 0 && digit != 0 && (!move.same_pattern || parent[cell] != 0);
  };
  std::vector<Grid> rests;
  std::vector<Grid> grids;
  ChangeCells(parent, 0, move.remove, removes, rests);
  for (const Grid& rest : rests) ChangeCells(rest, 0, move.add, adds, grids);
  std::vector<Answer> answers(grids.size());
  AutoVariant().make(BestIsa())->Solve(grids, {}, absl::MakeSpan(answers));
  std::vector<Grid> unique;
  for (std::size_t i = 0; i < grids.size(); ++i) {
    if (answers[i].solutions == 1) unique.push_back(grids[i]);
  }
  return unique;
}

// The first of each class that is not among the parents.
std::vector<Grid> NewByBruteForce(const std::vector<Grid>& parents, const Move& move,
                                  std::set<Grid>& forms) {
  for (const Grid& parent : parents) forms.insert(Canonical(parent));
  std::vector<Grid> fresh;
  for (const Grid& parent : parents) {
    for (const Grid& grid : BruteForce(parent, move)) {
      if (forms.insert(Canonical(grid)).second) fresh.push_back(grid);
    }
  }
  return fresh;
}

std::vector<Grid> Nearby(const std::vector<Grid>& parents, const VicinityRequest& request) {
  std::vector<Grid> all;
  const absl::Status status = SearchVicinity(parents, request, [&](const VicinityPart& part) {
    for (const Neighbour& one : part.found) {
      EXPECT_TRUE(Solves(one.solution, one.puzzle));
      all.push_back(one.puzzle);
    }
    return absl::OkStatus();
  });
  EXPECT_TRUE(status.ok()) << status;
  return all;
}

std::vector<Grid> Parents(const Criteria& criteria, std::uint64_t count) {
  const std::vector<Generated> all = Generate({criteria, 27, 0, count}).value();
  std::vector<Grid> puzzles;
  puzzles.reserve(all.size());
  for (const Generated& made : all) puzzles.push_back(made.puzzle);
  return puzzles;
}

void ExpectBruteForceResult(const std::vector<Grid>& parents, const Move& move) {
  std::set<Grid> forms;
  const std::vector<Grid> expected = NewByBruteForce(parents, move, forms);
  EXPECT_FALSE(expected.empty());
  for (const Isa isa : SupportedIsas()) {
    EXPECT_TRUE(Nearby(parents, {.move = move, .isa = isa}) == expected)
        << "{-" << move.remove << "+" << move.add << "}";
  }
}

TEST(VicinityTest, GivesWhatBruteForceGives) {
  const Criteria minimal = {.difficulty = "minimal"};
  ExpectBruteForceResult(Parents({.difficulty = "medium"}, 20), {1, 0});
  ExpectBruteForceResult(Parents({.difficulty = "medium"}, 2), {3, 0});
  ExpectBruteForceResult(Parents(minimal, 20), {1, 1});
  ExpectBruteForceResult(Parents({.clues = "20"}, 3), {1, 1});
  ExpectBruteForceResult(Parents(minimal, 3), {2, 1});
  ExpectBruteForceResult(Parents(minimal, 4), {2, 2, true});
  ExpectBruteForceResult(Parents(minimal, 4), {2, 1, true});
}

TEST(VicinityTest, ParentsNeedNotHaveOneSolution) {
  Grid ambiguous = Parents({.difficulty = "minimal"}, 1).front();
  *std::ranges::max_element(ambiguous) = 0;
  ExpectBruteForceResult({ambiguous}, {0, 2});
  ExpectBruteForceResult(Parents({.unsolvable = true}, 3), {1, 1});
  Grid conflict = GridOf(kClassicPuzzle);
  conflict[2] = 5;
  ExpectBruteForceResult({conflict}, {1, 1});
  EXPECT_TRUE(Nearby({Grid{}, GridOf("11")}, {.move = {0, 1}}).empty());
}

TEST(VicinityTest, EachRoundSearchesAroundTheLastOnAnyThreadCount) {
  const std::vector<Grid> parents = Parents({.clues = "21"}, 1);
  std::set<Grid> forms;
  std::vector<Grid> expected = NewByBruteForce(parents, {}, forms);
  for (const Grid& grid : NewByBruteForce(expected, {}, forms)) expected.push_back(grid);
  for (const int threads : {1, 3}) {
    WithThreads(threads, [&] { EXPECT_TRUE(Nearby(parents, {.rounds = 2}) == expected); });
  }
}

TEST(VicinityTest, MinimalKeepsThosePuzzlesThatNeedEveryGiven) {
  const std::vector<Grid> parents = Parents({.difficulty = "minimal"}, 1);
  std::vector<Grid> expected = Nearby(parents, {});
  EXPECT_GT(std::erase_if(expected,
                          [](const Grid& one) {
                            return !BruteForce(one, {1, 0}).empty();
                          }),
            0);
  EXPECT_FALSE(expected.empty());
  EXPECT_TRUE(Nearby(parents, {.minimal = true}) == expected);
}

TEST(VicinityTest, RefusesSenselessAndAbsurdRequests) {
  const std::vector<Grid> parents = {GridOf(kClassicPuzzle)};
  const std::vector<VicinityRequest> refused = {
      {.move = {0, 0}},       {.move = {1, 5}}, {.move = {0, 5}},  {.move = {82, 0}},
      {.move = {1, 2, true}}, {.rounds = 0},    {.max_grids = 100}};
  for (const VicinityRequest& request : refused) {
    EXPECT_TRUE(absl::IsInvalidArgument(CheckVicinityRequest(parents, request)));
  }
  EXPECT_TRUE(CheckVicinityRequest(parents, {.move = {2, 2}}).ok());
}

// Complete grids all have the same hash, so only their canonical forms tell them apart.
TEST(ClassSetTest, HoldsOneOfEachClass) {
  Random random(1);
  ClassSet classes;
  for (const int givens : {17, 17, 24, 24, 50, 81, 81, 81}) {
    const Grid grid = KeepGivens(RandomSolution(random), givens, random);
    EXPECT_TRUE(classes.Insert(grid));
    EXPECT_FALSE(classes.Insert(grid));
    for (int copy = 0; copy < 20; ++copy) {
      EXPECT_FALSE(classes.Insert(RandomTransform(random)(grid)));
    }
  }
}

}  // namespace
}  // namespace ninefold
