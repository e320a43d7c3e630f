#include "tools/play/watch.h"

#include <algorithm>
#include <utility>

#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "engine/solvers/scalar/reference.h"
#include "gtest/gtest.h"
#include "tests/support/grids.h"
#include "tools/play/event_format.h"
#include "tools/play/lab.h"

namespace ninefold {
namespace {

// Wikipedia's puzzle against brute force: its first row is empty, and must read 987654321.
Grid HostilePuzzle() {
  return GridOf(
      "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9");
}

// Unique, multiple and unsolvable grids whose whole search is short.
std::vector<Grid> SmallSearches() {
  std::vector<Grid> puzzles;
  for (Random random(8); puzzles.size() < 40;) {
    Grid puzzle = KeepGivens(RandomSolution(random), 32, random);
    if (puzzles.size() % 2 == 1) puzzle[random.Below(kCells)] = 1 + random.Below(9);
    if (!HasConflict(puzzle)) puzzles.push_back(puzzle);
  }
  return puzzles;
}

// At most `most` events, as JSON.
std::vector<std::string> Heard(const WatchedSearch& search, std::size_t most = 100'000) {
  std::vector<std::string> lines;
  EXPECT_TRUE(Watch(search, [&](const Event& event, const Position& position) {
                AppendEventJson(search.puzzle, event, position, lines.emplace_back());
                return lines.size() < most;
              }).ok());
  return lines;
}

std::vector<Placement> Placed(const WatchedSearch& search) {
  std::vector<Placement> placed;
  EXPECT_TRUE(Watch(search, [&](const Event& event, const Position& /*position*/) {
                if (event.kind == Event::Kind::kPlace) placed.push_back({event.cell, event.digit});
                return true;
              }).ok());
  return placed;
}

bool Fits(Grid board, int cell, int digit) {
  if (board[cell] != 0) return false;
  board[cell] = digit;
  return !HasConflict(board);
}

int PlacesIn(const Grid& board, int unit, int digit) {
  return std::count_if(kCellsOfUnit[unit].begin(), kCellsOfUnit[unit].end(),
                       [&](int cell) { return board[cell] == digit || Fits(board, cell, digit); });
}

// Checks an event against the rules alone, and applies it to the board.
bool IsTrue(const Event& event, Grid& board) {
  switch (event.kind) {
    case Event::Kind::kSelect:
      return board[event.cell] == 0 &&
             (event.unit == Event::kNone ||
              PlacesIn(board, event.unit, LowestDigit(event.candidates)) == 1);
    case Event::Kind::kReject:
      if (event.cell == Event::kNone) return PlacesIn(board, event.unit, event.digit) == 0;
      return board[event.holder] == event.digit &&
             kUnitsOfCell[event.cell][event.unit / 9] == event.unit &&
             kUnitsOfCell[event.holder][event.unit / 9] == event.unit;
    case Event::Kind::kPlace:
      return std::exchange(board[event.cell], event.digit) == 0 && !HasConflict(board);
    case Event::Kind::kUndo:
      return std::exchange(board[event.cell], 0) == event.digit;
    case Event::Kind::kSolved:
      return CountGivens(board) == kCells;
  }
  return false;
}

TEST(Watch, TheLessonsPlace4208DigitsOnTheClassicPuzzle) {
  EXPECT_EQ(Placed({"reference", GridOf(kClassicPuzzle)}).size(), 4208);
  EXPECT_EQ(Placed({"bitmask", GridOf(kClassicPuzzle)}).size(), 4208);
}

TEST(Watch, BitmaskPlacesWhatReferencePlacesInTheSameOrder) {
  for (const Grid& puzzle : SmallSearches()) {
    EXPECT_TRUE(Placed({"bitmask", puzzle, {.limit = 2}}) ==
                Placed({"reference", puzzle, {.limit = 2}}))
        << ToString(puzzle);
  }
}

TEST(Watch, MrvNeedsNoGuessWhereSinglesSuffice) {
  EXPECT_EQ(Placed({"mrv", GridOf(kClassicPuzzle)}).size(), 51);
  EXPECT_EQ(Placed({"mrv", HostilePuzzle()}).size(), 64);
}

class EachWatchable : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Watch, EachWatchable, testing::ValuesIn(WatchableSolvers()),
                         [](const auto& test) { return test.param; });

TEST_P(EachWatchable, EveryEventIsTrueAndTheAnswerIsTheReferences) {
  const auto solver = MakeReference();
  for (const Grid& puzzle : SmallSearches()) {
    Grid board = puzzle;
    const auto result = Watch({GetParam(), puzzle, {.limit = 3}},
                              [&](const Event& event, const Position& position) {
                                EXPECT_EQ(CountGivens(puzzle) + position.path.size(),
                                          CountGivens(board) + (event.kind == Event::Kind::kPlace) -
                                              (event.kind == Event::Kind::kUndo));
                                return IsTrue(event, board);
                              });
    ASSERT_TRUE(result->finished) << ToString(puzzle) << " event " << result->position.step;
    Answer expected = {};
    solver->Solve({&puzzle, 1}, {.limit = 3}, {&expected, 1});
    EXPECT_EQ(result->answer.solutions, expected.solutions);
    EXPECT_EQ(Solves(result->answer.solution, puzzle), expected.solutions > 0);
  }
}

TEST_P(EachWatchable, ResumesFromAPlacementWithTheSameEvents) {
  Random random(9);
  for (const Grid& puzzle : SmallSearches()) {
    const Question every_solution = {.limit = kUnlimited};
    const std::vector<std::string> whole = Heard({GetParam(), puzzle, every_solution}, 3000);
    const auto hear_some = [&](const Event& event, const Position& position) {
      if (event.kind != Event::Kind::kPlace || random.Below(20) != 0) return position.step < 2900;
      const auto rest = Heard({GetParam(), puzzle, every_solution, position}, 50);
      EXPECT_EQ(rest.size(), std::min<std::size_t>(50, whole.size() - position.step));
      EXPECT_TRUE(std::equal(rest.begin(), rest.end(), whole.begin() + position.step));
      return position.step < 2900;
    };
    ASSERT_TRUE(Watch({GetParam(), puzzle, every_solution}, hear_some).ok());
  }
}

TEST_P(EachWatchable, RefusesAPathThatTheSearchNeverTakes) {
  const WatchedSearch search = {GetParam(), GridOf(kClassicPuzzle), {}, {.path = {{2, 5}}}};
  EXPECT_EQ(SurveyLeg(search).status().message(), "the search never takes that path");
}

TEST_P(EachWatchable, ConflictingGivensGiveNoEvents) {
  EXPECT_TRUE(Heard({GetParam(), GridOf("11")}).empty());
}

TEST(Lab, APageFromABookmarkOfTheSecondLegMatchesAnUnbrokenSearch) {
  WatchedSearch search = {"bitmask", HostilePuzzle()};
  const Survey first = *SurveyLeg(search);
  ASSERT_FALSE(first.finished);
  EXPECT_LT(first.end.step, kLegEvents + 1000);
  EXPECT_LE(first.outline.low.size(), DepthOutline::kMostRuns);

  const std::uint64_t skipped = first.end.step + 5000;
  Position start;
  std::vector<std::string> expected;
  ASSERT_TRUE(Watch(search, [&](const Event& event, const Position& position) {
                if (position.step == skipped) start = position;
                if (position.step > skipped) {
                  AppendEventJson(search.puzzle, event, position, expected.emplace_back());
                }
                return expected.size() < kPageEvents;
              }).ok());

  EXPECT_FALSE(ReadEventPage(search, skipped).ok()) << "too far from the start";
  search.from = first.bookmarks.back();
  const EventPage page = *ReadEventPage(search, skipped);
  EXPECT_TRUE(page.start == start);
  EXPECT_EQ(page.events, expected);
}

TEST(Lab, AnOutlineKeepsTheExtremesOfEachRun) {
  DepthOutline outline;
  for (int event = 0; event < 4001; ++event) outline.Add(event);
  EXPECT_EQ(outline.stride, 4);
  ASSERT_EQ(outline.low.size(), 1001);
  EXPECT_EQ(outline.low[7], 28);
  EXPECT_EQ(outline.high[7], 31);
  EXPECT_EQ(outline.high.back(), 4000);
}

}  // namespace
}  // namespace ninefold
