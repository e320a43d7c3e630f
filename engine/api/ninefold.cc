// The functions of ninefold.h and pencil.h.
#include "ninefold/ninefold.h"

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "absl/strings/str_cat.h"
#include "engine/api/calls.h"
#include "engine/api/driver.h"
#include "engine/core/grid.h"
#include "engine/core/pencil.h"
#include "engine/core/status.h"
#include "engine/rating/tier.h"
#include "ninefold/pencil.h"

namespace ninefold {
namespace {

bool IsSound(const Grid& grid) { return driver::HoldOnlyCells({&grid, 1}); }
bool IsSound(const Candidates& marks) { return driver::HoldOnlyCells({&marks, 1}); }
bool IsSound(const Puzzle& puzzle) { return IsSound(puzzle.givens) && IsSound(puzzle.solution); }

template <class Item>
void CheckCells(std::span<const Item> items) {
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (IsSound(items[i])) continue;
    throw std::invalid_argument(absl::StrCat("grid ", i, " has a cell above 9"));
  }
}

Grid Transformed(const Transform& change, const Grid& grid) { return change(grid); }
Puzzle Transformed(const Transform& change, const Puzzle& puzzle) {
  return {change(puzzle.givens), change(puzzle.solution)};
}

template <class Item>
std::vector<Item> Shuffled(std::span<const Item> items, const ShuffleOptions& options) {
  CheckCells(items);
  std::vector<Item> shuffled = RoomForCopies<Item>(items.size(), options);
  ThrowIfFailed(driver::Shuffle(items.size(), options.seed, options.copies, ControlOf(options),
                                [&](std::size_t row, std::size_t place, const Transform& change) {
                                  shuffled[place] = Transformed(change, items[row]);
                                }));
  return shuffled;
}

template <class Cells>
std::vector<Verdict> VerdictsOf(std::span<const Cells> puzzles, const SolveOptions& options) {
  std::vector<Verdict> verdicts(puzzles.size());
  const absl::Status status =
      driver::Solve(puzzles.size(), driver::CheckedCells<Cells>(puzzles),
                    options.any ? Proof::kNone : Proof::kUniqueness, ControlOf(options),
                    [&](std::size_t first, absl::Span<Verdict> block) {
                      std::copy(block.begin(), block.end(), &verdicts[first]);
                    });
  if (absl::IsInvalidArgument(status)) CheckCells(puzzles);  // to name the grid
  ThrowIfFailed(status);
  return verdicts;
}

template <class Cells>
std::vector<std::uint64_t> CountsOf(std::span<const Cells> puzzles, const CountOptions& options) {
  CheckCells(puzzles);
  std::vector<std::uint64_t> counts(puzzles.size());
  ThrowIfFailed(driver::Count(absl::MakeConstSpan(puzzles), options.limit, ControlOf(options),
                              absl::MakeSpan(counts)));
  return counts;
}

template <class Cells>
void PassOnAll(std::span<const Cells> puzzles, const TakeSolution& take,
               const SolveAllOptions& options) {
  CheckCells(puzzles);
  ThrowIfFailed(driver::SolveAll<Cells>(puzzles, options.limit, ControlOf(options), take));
}

template <class Cells>
std::vector<Minimized<Cells>> MinimizeEach(std::span<const Cells> puzzles,
                                           const MinimizeOptions& options) {
  CheckCells(puzzles);
  std::vector<Cells> changed(puzzles.begin(), puzzles.end());
  std::vector<Status> statuses(puzzles.size());
  ThrowIfFailed(driver::Minimize(absl::MakeSpan(changed), options.seed, ControlOf(options),
                                 absl::MakeSpan(statuses)));
  std::vector<Minimized<Cells>> results(puzzles.size());
  for (std::size_t i = 0; i < results.size(); ++i) results[i] = {changed[i], statuses[i]};
  return results;
}

}  // namespace

std::string_view Version() { return NINEFOLD_VERSION; }

Grid FromText(std::string_view text) {
  if (const std::optional<Grid> grid = ParseGrid(text)) return *grid;
  throw std::invalid_argument(text.size() == kCells
                                  ? "a cell is neither a digit nor a blank"
                                  : absl::StrCat("a puzzle has 81 cells, not ", text.size()));
}

std::string ToText(const Grid& grid, char blank) {
  CheckCells(std::span(&grid, 1));
  return ToString(grid, blank);
}

std::string_view ToText(Status status) { return StatusName(status); }

std::string_view ToText(Tier tier) { return TierName(tier); }

std::vector<Verdict> Solve(std::span<const Grid> puzzles, const SolveOptions& options) {
  return VerdictsOf(puzzles, options);
}

std::vector<std::uint64_t> Count(std::span<const Grid> puzzles, const CountOptions& options) {
  return CountsOf(puzzles, options);
}

void SolveAll(std::span<const Grid> puzzles, const TakeSolution& take,
              const SolveAllOptions& options) {
  PassOnAll(puzzles, take, options);
}

std::vector<Minimized<Grid>> Minimize(std::span<const Grid> puzzles,
                                      const MinimizeOptions& options) {
  return MinimizeEach(puzzles, options);
}

std::vector<Puzzle> Generate(std::size_t count, const GenerateOptions& options) {
  std::vector<Puzzle> puzzles;
  ThrowIfFailed(
      driver::Generate(SeriesOf(count, options), ControlOf(options), [&](const AnyGenerated& made) {
        puzzles.push_back({made.puzzle.classic(), made.solution.classic()});
      }));
  return puzzles;
}

std::vector<NearbyPuzzle> Vicinity(std::span<const Grid> puzzles, const VicinityOptions& options) {
  CheckCells(puzzles);
  const VicinityRequest request = {{options.remove, options.add, options.same_pattern},
                                   options.minimal,
                                   options.rounds,
                                   options.max_grids};
  std::vector<NearbyPuzzle> found;
  ThrowIfFailed(driver::Vicinity(puzzles, request, ControlOf(options),
                                 [&](const Neighbour& one, std::uint64_t round) {
                                   found.push_back({one.puzzle, one.solution, *one.parent, round});
                                 }));
  return found;
}

std::vector<Grid> Canon(std::span<const Grid> grids, const CanonOptions& options) {
  CheckCells(grids);
  std::vector<Grid> forms(grids.size());
  ThrowIfFailed(driver::Canon(grids, ControlOf(options), absl::MakeSpan(forms)));
  return forms;
}

std::vector<Rating> Rate(std::span<const Grid> puzzles, const RateOptions& options) {
  CheckCells(puzzles);
  std::vector<Rating> ratings(puzzles.size());
  ThrowIfFailed(driver::Rate(puzzles, ControlOf(options), absl::MakeSpan(ratings)));
  return ratings;
}

std::vector<SeRating> RateSe(std::span<const Grid> puzzles, const RateSeOptions& options) {
  CheckCells(puzzles);
  std::vector<SeRating> ratings(puzzles.size());
  ThrowIfFailed(driver::RateSe(puzzles, options.budget.value_or(kUnlimited), ControlOf(options),
                               absl::MakeSpan(ratings)));
  return ratings;
}

std::vector<Grid> Shuffle(std::span<const Grid> grids, const ShuffleOptions& options) {
  return Shuffled(grids, options);
}

std::vector<Puzzle> Shuffle(std::span<const Puzzle> puzzles, const ShuffleOptions& options) {
  return Shuffled(puzzles, options);
}

namespace pencil {

Candidates FromText(std::string_view text) {
  if (text.size() == kCells) return CandidatesOf(ninefold::FromText(text));
  if (const std::optional<Candidates> marks = ParseMarks(text)) return *marks;
  throw std::invalid_argument(
      "pencil marks are 729 characters, each the digit of its place, . or 0");
}

std::string ToText(const Candidates& marks) {
  CheckCells(std::span(&marks, 1));
  return ToString(marks);
}

std::vector<Verdict> Solve(std::span<const Candidates> puzzles, const SolveOptions& options) {
  return VerdictsOf(puzzles, options);
}

std::vector<std::uint64_t> Count(std::span<const Candidates> puzzles, const CountOptions& options) {
  return CountsOf(puzzles, options);
}

void SolveAll(std::span<const Candidates> puzzles, const TakeSolution& take,
              const SolveAllOptions& options) {
  PassOnAll(puzzles, take, options);
}

std::vector<Minimized<Candidates>> Minimize(std::span<const Candidates> puzzles,
                                            const MinimizeOptions& options) {
  return MinimizeEach(puzzles, options);
}

}  // namespace pencil
}  // namespace ninefold
