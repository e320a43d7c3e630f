// The public interface. It throws where the engine returns a status, so that its users need
// nothing but the standard library.
#include "ninefold/ninefold.h"

#include <functional>
#include <optional>
#include <stdexcept>

#include "absl/strings/str_cat.h"
#include "engine/batch/parallel.h"
#include "engine/core/grid.h"
#include "engine/core/status.h"
#include "engine/generate/generator.h"
#include "engine/puzzles/canon.h"

namespace ninefold {
namespace {

void CheckCells(std::span<const Grid> grids) {
  for (std::size_t i = 0; i < grids.size(); ++i) {
    unsigned above_nine = 0;
    for (const std::uint8_t cell : grids[i]) above_nine |= static_cast<unsigned>(cell > 9);
    if (above_nine != 0)
      throw std::invalid_argument(absl::StrCat("grid ", i, " has a cell above 9"));
  }
}

void RunOn(int threads, const std::function<void()>& work) {
  if (threads < 0 || threads > 1024) throw std::invalid_argument("threads must be from 0 to 1024");
  WithThreads(threads, work);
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
  CheckCells({&grid, 1});
  return ToString(grid, blank);
}

std::string_view ToText(Status status) { return StatusName(status); }

std::vector<Verdict> Solve(std::span<const Grid> puzzles, const SolveOptions& options) {
  CheckCells(puzzles);
  std::vector<Verdict> verdicts(puzzles.size());
  const Proof proof = options.any ? Proof::kNone : Proof::kUniqueness;
  RunOn(options.threads, [&] { SolveInParallel({}, puzzles, proof, absl::MakeSpan(verdicts)); });
  return verdicts;
}

std::vector<std::uint64_t> Count(std::span<const Grid> puzzles, const CountOptions& options) {
  CheckCells(puzzles);
  std::vector<SolutionCount> counts(puzzles.size());
  const std::uint64_t limit = options.limit == 0 ? kUnlimited : options.limit;
  RunOn(options.threads, [&] { CountInParallel({}, puzzles, limit, absl::MakeSpan(counts)); });
  std::vector<std::uint64_t> solutions;
  solutions.reserve(counts.size());
  for (const SolutionCount& count : counts) solutions.push_back(count.solutions);
  return solutions;
}

std::vector<Puzzle> Generate(std::size_t count, const GenerateOptions& options) {
  const Criteria criteria = {options.difficulty, options.clues, options.symmetry, options.tier};
  std::vector<Puzzle> puzzles;
  absl::Status status;
  RunOn(options.threads, [&] {
    status = Generate({criteria, options.seed, options.skip, count}, [&](const auto& some) {
      for (const Generated& made : some) puzzles.push_back({made.puzzle, made.solution});
      return absl::OkStatus();
    });
  });
  if (status.ok()) return puzzles;
  const std::string message(status.message());
  if (absl::IsInvalidArgument(status)) throw std::invalid_argument(message);
  throw std::runtime_error(message);
}

std::vector<Grid> Canon(std::span<const Grid> grids, const CanonOptions& options) {
  CheckCells(grids);
  std::vector<Grid> forms(grids.size());
  RunOn(options.threads, [&] {
    ShareOut(grids.size(), [&](const NextSlice& next) {
      for (std::size_t begin = 0, end = 0; next(begin, end);) {
        for (std::size_t i = begin; i < end; ++i) forms[i] = Canonical(grids[i]);
      }
    });
  });
  return forms;
}

}  // namespace ninefold
