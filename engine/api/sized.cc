#include "ninefold/sized.h"
#include <algorithm>
#include <stdexcept>
#include "absl/strings/str_cat.h"
#include "engine/api/calls.h"
#include "engine/core/grid.h"
#include "engine/core/sizes.h"

namespace ninefold::sized {
namespace {

Geometry CheckedGeometry(Box box) {
  const auto geometry = ParseGeometry("", absl::StrCat(box.rows, "x", box.columns));
  if (!geometry.ok()) throw std::invalid_argument("a box must make a side of 2 to 25");
  return **geometry;
}

GridList CheckedGrids(std::span<const Grid> grids) {
  GridList list(grids.empty() ? Geometry() : CheckedGeometry(grids[0].box));
  const Geometry geometry = list.geometry();
  for (const auto& [box, cells] : grids) {
    if (box != grids[0].box || std::ssize(cells) != geometry.cells() ||
        std::ranges::max(cells) > geometry.side()) {
      throw std::invalid_argument(absl::StrCat("grid ", list.size(), " is not ", SizeName(geometry),
                                               " with boxes of ", BoxName(geometry)));
    }
    list.push_back({geometry, cells.data()});
  }
  return list;
}

Grid Copied(GridView grid) {
  return {{grid.geometry().box_rows, grid.geometry().box_columns}, {grid.begin(), grid.end()}};
}

}  // namespace

Grid FromText(std::string_view text, std::optional<Box> box) {
  const std::optional<Geometry> geometry =
      box ? CheckedGeometry(*box) : GeometryOfCells(text.size());
  if (!geometry || std::ssize(text) != geometry->cells()) {
    throw std::invalid_argument(absl::StrCat(text.size(), " cells make no grid of that kind"));
  }
  if (const std::optional<AnyGrid> grid = ParseGrid(text, *geometry)) return Copied(*grid);
  throw std::invalid_argument("a cell is neither a digit of the grid nor a blank");
}

std::string ToText(const Grid& grid, char blank) {
  return ToString(CheckedGrids({&grid, 1})[0], blank);
}

std::vector<Verdict> Solve(std::span<const Grid> puzzles, const SolveOptions& options) {
  std::vector<Verdict> verdicts(puzzles.size());
  const auto take = [&](std::size_t i, absl::Span<const AnyVerdict> block) {
    for (const auto& [solution, status] : block) verdicts[i++] = {Copied(solution), status};
  };
  ThrowIfFailed(driver::Solve(CheckedGrids(puzzles),
                              options.any ? Proof::kNone : Proof::kUniqueness, ControlOf(options),
                              take));
  return verdicts;
}

std::vector<std::uint64_t> Count(std::span<const Grid> puzzles, const CountOptions& options) {
  std::vector<std::uint64_t> counts(puzzles.size());
  ThrowIfFailed(driver::Count<GridSpan>(CheckedGrids(puzzles), options.limit, ControlOf(options),
                                        absl::MakeSpan(counts)));
  return counts;
}

void SolveAll(std::span<const Grid> puzzles, const TakeSolution& take,
              const SolveAllOptions& options) {
  ThrowIfFailed(driver::SolveAll(
      CheckedGrids(puzzles), options.limit, ControlOf(options),
      [&](std::size_t i, GridView solution) { return take(i, Copied(solution)); }));
}

std::vector<Minimized<Grid>> Minimize(std::span<const Grid> puzzles,
                                      const MinimizeOptions& options) {
  const GridList list = CheckedGrids(puzzles);
  std::vector<AnyGrid> changed(list.size());
  for (std::size_t i = 0; i < list.size(); ++i) changed[i] = AnyGrid(list[i]);
  std::vector<Status> statuses(list.size());
  ThrowIfFailed(driver::Minimize(absl::MakeSpan(changed), options.seed, ControlOf(options),
                                 absl::MakeSpan(statuses)));
  std::vector<Minimized<Grid>> results(list.size());
  for (std::size_t i = 0; i < list.size(); ++i) results[i] = {Copied(changed[i]), statuses[i]};
  return results;
}

std::vector<Puzzle> Generate(Box box, std::size_t count, const GenerateOptions& options) {
  Series series = SeriesOf(count, options);
  series.criteria.box = BoxName(CheckedGeometry(box));
  std::vector<Puzzle> puzzles;
  ThrowIfFailed(driver::Generate(series, ControlOf(options), [&](const AnyGenerated& made) {
    puzzles.push_back({Copied(made.puzzle), Copied(made.solution)});
  }));
  return puzzles;
}

std::vector<Grid> Shuffle(std::span<const Grid> grids, const ShuffleOptions& options) {
  const GridList list = CheckedGrids(grids);
  std::vector<Grid> shuffled = RoomForCopies<Grid>(list.size(), options);
  const auto take = [&](std::size_t row, std::size_t place, const Transform& change) {
    shuffled[place] = Copied(change(list[row]));
  };
  ThrowIfFailed(driver::Shuffle(list.size(), options.seed, options.copies, ControlOf(options), take,
                                list.geometry()));
  return shuffled;
}

}  // namespace ninefold::sized
