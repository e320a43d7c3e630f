// A solver for `verify` to catch out. The environment's FAULT names its one fault; with none it is
// correct. As a program, it takes the claim as its argument. As a library, it has both interfaces.
#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <map>
#include <string>
#include <thread>

#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "engine/core/pencil.h"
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
  Candidates marks;
  int units = Has("no-box-check") ? 2 : 3;
  std::uint64_t most_guesses = Has("caps-guesses") ? 3000 : UINT64_MAX;
  std::uint64_t found = 0;
  std::uint64_t guesses = 0;
  Grid solution = {};

  DigitSet Allowed(int cell) const {
    DigitSet allowed = marks[cell];
    for (int unit = 0; unit < units; ++unit) {
      for (const int other : kCellsOfUnit[kUnitsOfCell[cell][unit]]) {
        allowed &= ~DigitBit(grid[other]);
      }
    }
    return allowed;
  }

  void Run() {
    if (guesses > most_guesses) return;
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
    guesses += std::popcount(Allowed(cell)) > 1 ? 1 : 0;
    for (DigitSet left = Allowed(cell); left != 0 && found < limit; left &= left - 1) {
      grid[cell] = LowestDigit(left);
      Run();
      grid[cell] = 0;
    }
  }
};

FaultySearch SolveBadly(const Candidates& marks, std::uint64_t limit) {
  static bool last_had_none = false;
  const Grid puzzle = GivensOf(marks);
  if (Has("crashes-on-full") && CountGivens(puzzle) == kCells) std::raise(SIGKILL);
  FaultySearch search = {puzzle, Has("misses-second") ? 1 : limit, marks};
  if (Has("ignores-marks") || Has("overwrites-given")) search.marks.fill(kAllDigits);
  if (HasConflict(puzzle) && !Has("givens-unchecked")) return search;
  if (Has("overwrites-given")) search.grid.back() = 0;
  if (!(Has("leaks-state") && last_had_none)) search.Run();
  last_had_none = search.found == 0 && !last_had_none;
  const bool hard = limit > 1 && search.found == 1 && search.guesses > 500;
  const bool sparse = CountGivens(puzzle) > 0 && CountGivens(puzzle) < 12;
  if (Has("fails-on-hard") && hard) search.found = 0;
  if ((Has("hangs-on-unsolvable") && search.found == 0) ||
      (Has("hangs-on-hard") && hard && search.guesses > 5000) ||
      (Has("hangs-on-sparse") && sparse)) {
    std::this_thread::sleep_for(std::chrono::hours(1));
  }
  return search;
}

FaultySearch SolveBadly(const Grid& puzzle, std::uint64_t limit) {
  if (!Has("short-cache-key")) return SolveBadly(CandidatesOf(puzzle), limit);
  // Only proper puzzles are kept, so that only a pair of them can show the fault.
  static std::map<Grid, FaultySearch> cache;
  Grid key = puzzle;
  key[57] = 0;
  const FaultySearch search = SolveBadly(CandidatesOf(puzzle), 2);
  return search.found == 1 ? cache.emplace(key, search).first->second : search;
}

std::uint64_t SolveAll(const std::uint8_t* puzzles, std::size_t count, std::uint64_t limit,
                       NinefoldAnswer* answers) {
  std::uint64_t guesses = 0;
  for (std::size_t i = 0; i < count; ++i) {
    Grid puzzle;
    std::copy_n(puzzles + kCells * i, kCells, puzzle.begin());
    const FaultySearch search = SolveBadly(puzzle, limit);
    if (search.found == 0 && Has("leaves-count-unset")) continue;
    answers[i].solutions = search.found;
    std::copy(search.solution.begin(), search.solution.end(), answers[i].solution);
    guesses += search.guesses * (Has("guesses-twice") ? 2 : 1);
  }
  return guesses;
}

Candidates MarksOfLine(std::string_view line) {
  Candidates marks = CandidatesOf(ParseGrid(line).value_or(Grid{}));
  for (std::size_t i = 0; line.size() > kCells && i < line.size(); ++i) {
    if (line[i] == '.') marks[i / 9] &= ~DigitBit(i % 9 + 1);
  }
  return marks;
}

std::string LineFor(const Candidates& puzzle, std::string_view claim) {
  const std::uint64_t limit = claim == "count" ? 50 : claim == "unique" ? 2 : 1;
  const FaultySearch search = SolveBadly(puzzle, limit);
  if (search.found == 0 && HasConflict(GivensOf(puzzle))) return "conflict";
  if (claim == "count") return std::to_string(search.found) + (search.found >= limit ? "+" : "");
  if (search.found == 0) return "unsolvable";
  return ToString(search.solution) + (search.found > 1 ? " multiple" : "");
}

}  // namespace
}  // namespace ninefold

const NinefoldPlugin ninefold_plugin = {
    ninefold::Has("older") ? 1 : NINEFOLD_PLUGIN_VERSION + (ninefold::Has("newer") ? 1U : 0U),
    "faulty", ninefold::SolveAll, nullptr, nullptr};

// Like tdoku, it needs its text terminated, and gives a solution only at a limit of 1.
extern "C" std::size_t FaultyFunction(const char* puzzle, std::size_t limit,
                                      std::uint32_t /*configuration*/, char* solution,
                                      std::size_t* guesses) {
  const std::string_view line = puzzle;
  const auto search = ninefold::SolveBadly(
      ninefold::MarksOfLine(ninefold::Has("reads-81") ? line.substr(0, ninefold::kCells) : line),
      limit);
  if (limit == 1) ninefold::ToString(search.solution).copy(solution, ninefold::kCells);
  *guesses = search.guesses;
  return search.found;
}

int main(int argc, char** argv) {
  for (std::string line; argc == 2 && std::getline(std::cin, line);) {
    std::cout << ninefold::LineFor(ninefold::MarksOfLine(line), argv[1]) << '\n';
  }
  return 0;
}
