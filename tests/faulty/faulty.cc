// A solver for `verify` to catch out. The environment's FAULT names its one fault; with none it is
// correct. As a program, it takes the claim as its argument.
#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <string>
#include <thread>

#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "ninefold/plugin.h"

namespace ninefold {
namespace {

bool Has(std::string_view fault) {
  const char* chosen = std::getenv("FAULT");
  return chosen != nullptr && chosen == fault;
}

struct FaultySearch {
  Grid grid;
  std::uint64_t limit;
  int units = Has("no-box-check") ? 2 : 3;
  std::uint64_t found = 0;
  Grid solution = {};

  DigitSet Allowed(int cell) const {
    DigitSet allowed = kAllDigits;
    for (int unit = 0; unit < units; ++unit) {
      for (const int other : kCellsOfUnit[kUnitsOfCell[cell][unit]]) {
        allowed &= ~DigitBit(grid[other]);
      }
    }
    return allowed;
  }

  void Run() {
    int cell = -1;
    for (int blank = 0, fewest = 10; blank < kCells && fewest > 1; ++blank) {
      const int choices = grid[blank] == 0 ? std::popcount(Allowed(blank)) : 10;
      if (choices < fewest) cell = blank;
      fewest = std::min(fewest, choices);
    }
    if (cell < 0) {
      solution = grid;
      found += Has("counts-twice") && grid.back() == 9 ? 2 : 1;
      return;
    }
    for (DigitSet left = Allowed(cell); left != 0 && found < limit; left &= left - 1) {
      grid[cell] = LowestDigit(left);
      Run();
      grid[cell] = 0;
    }
  }
};

FaultySearch SolveBadly(Grid puzzle, std::uint64_t limit) {
  static bool last_had_none = false;
  if (Has("crashes-on-full") && CountGivens(puzzle) == kCells) std::raise(SIGKILL);
  FaultySearch search = {puzzle, Has("misses-second") ? 1 : limit};
  if (HasConflict(puzzle) && !Has("givens-unchecked")) return search;
  if (Has("overwrites-given")) search.grid.back() = 0;
  if (!(Has("leaks-state") && last_had_none)) search.Run();
  last_had_none = search.found == 0 && !last_had_none;
  if (Has("hangs-on-unsolvable") && search.found == 0) {
    std::this_thread::sleep_for(std::chrono::hours(1));
  }
  return search;
}

std::uint64_t SolveAll(const std::uint8_t* puzzles, std::size_t count, std::uint64_t limit,
                       NinefoldAnswer* answers) {
  for (std::size_t i = 0; i < count; ++i) {
    Grid puzzle;
    std::copy_n(puzzles + kCells * i, kCells, puzzle.begin());
    const FaultySearch search = SolveBadly(puzzle, limit);
    if (search.found == 0 && Has("leaves-count-unset")) continue;
    answers[i].solutions = search.found;
    std::copy(search.solution.begin(), search.solution.end(), answers[i].solution);
  }
  return 0;
}

std::string LineFor(const Grid& puzzle, std::string_view claim) {
  const std::uint64_t limit = claim == "count" ? 50 : claim == "unique" ? 2 : 1;
  const FaultySearch search = SolveBadly(puzzle, limit);
  if (search.found == 0 && HasConflict(puzzle)) return "conflict";
  if (claim == "count") return std::to_string(search.found) + (search.found >= limit ? "+" : "");
  if (search.found == 0) return "unsolvable";
  return ToString(search.solution) + (search.found > 1 ? " multiple" : "");
}

}  // namespace
}  // namespace ninefold

const NinefoldPlugin ninefold_plugin = {
    NINEFOLD_PLUGIN_VERSION + (ninefold::Has("newer") ? 1U : 0U), "faulty", ninefold::SolveAll};

int main(int argc, char** argv) {
  for (std::string line; argc == 2 && std::getline(std::cin, line);) {
    std::cout << ninefold::LineFor(ninefold::ParseGrid(line).value_or(ninefold::Grid{}), argv[1])
              << '\n';
  }
  return 0;
}
