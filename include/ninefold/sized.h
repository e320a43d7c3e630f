// The library's functions for grids of any size from 4x4 to 25x25. Each is like that of the same
// name in ninefold.h. The grids of one call have one box, and a grid whose cells do not fit its box
// throws std::invalid_argument.
#ifndef NINEFOLD_SIZED_H_
#define NINEFOLD_SIZED_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ninefold/ninefold.h"

#pragma GCC visibility push(default)
namespace ninefold::sized {

// The side of the grid is rows * columns.
struct Box {
  int rows = 3;
  int columns = 3;

  bool operator==(const Box&) const = default;
};

struct Grid {
  Box box;
  std::vector<std::uint8_t> cells;  // in row order: 1 to the side, or 0 for a blank

  bool operator==(const Grid&) const = default;
};

// A character for each cell: 1 to 9 and then A to P, or a blank. Without `box`, the length decides,
// and the boxes are no taller than they are wide.
Grid FromText(std::string_view text, std::optional<Box> box = {});
std::string ToText(const Grid& grid, char blank = '.');

struct Verdict {
  Grid solution;  // above 9x9, any one of several
  Status status;
};

std::vector<Verdict> Solve(std::span<const Grid> puzzles, const SolveOptions& options = {});

std::vector<std::uint64_t> Count(std::span<const Grid> puzzles, const CountOptions& options = {});

using TakeSolution = std::function<bool(std::size_t puzzle, const Grid& solution)>;
void SolveAll(std::span<const Grid> puzzles, const TakeSolution& take,
              const SolveAllOptions& options = {});

std::vector<Minimized<Grid>> Minimize(std::span<const Grid> puzzles,
                                      const MinimizeOptions& options = {});

struct Puzzle {
  Grid givens;
  Grid solution;
};

std::vector<Puzzle> Generate(Box box, std::size_t count, const GenerateOptions& options = {});

// One seed gives the same transforms to the puzzles and, in a second call, to their solutions.
std::vector<Grid> Shuffle(std::span<const Grid> grids, const ShuffleOptions& options = {});

}  // namespace ninefold::sized
#pragma GCC visibility pop

#endif  // NINEFOLD_SIZED_H_
