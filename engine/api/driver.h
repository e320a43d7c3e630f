// Runs the engine over puzzles in memory, on several threads, until it is done or told to stop.
// The C++ library and the Python package are both thin layers over this. A `Puzzle` is a Grid or
// Candidates.
#ifndef NINEFOLD_ENGINE_API_DRIVER_H_
#define NINEFOLD_ENGINE_API_DRIVER_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/types/span.h"
#include "engine/batch/batch_solver.h"
#include "engine/batch/lister.h"
#include "engine/core/transform.h"
#include "engine/generate/generator.h"
#include "engine/generate/minimizer.h"
#include "engine/generate/vicinity.h"
#include "ninefold/rating.h"

namespace ninefold::driver {

// Each function returns Cancelled soon after a stop is requested. Its results then mean nothing.
struct Control {
  int threads = 0;  // for the cores that the process may use
  std::stop_token stop = {};

  // If set, ForStretches flags the rows that it finishes, and passes over those that are flagged.
  // A call that was stopped can then be made again, and keeps the results of those rows.
  std::vector<std::uint8_t>* finished = nullptr;
};

// Runs `work` in an arena. A stop cancels its parallel algorithms, and it must look for the rest.
absl::Status Run(const Control& control, absl::FunctionRef<absl::Status()> work);

// Covers [0, size) with stretches that are short enough for a stop to be prompt. Each thread calls
// `make_work` once, so the work can keep a solver. Work that returns false ends it all with
// InvalidArgument.
using StretchWork = std::function<bool(std::size_t first, std::size_t count)>;
absl::Status ForStretches(std::size_t size, const Control& control,
                          const std::function<StretchWork()>& make_work);

// The same for work that keeps nothing.
template <class Work>
absl::Status ForEach(std::size_t size, const Control& control, const Work& work) {
  return ForStretches(size, control, [&] {
    return [&](std::size_t first, std::size_t count) {
      for (std::size_t i = first; i < first + count && !control.stop.stop_requested(); ++i) work(i);
      return true;
    };
  });
}

// Gives puzzles from where they lie or from `room`, or null if one of them is none. A pass of its
// own to check or parse them would add a fifth to the time of solving easy ones.
template <class Puzzle>
using Load =
    std::function<const Puzzle*(std::size_t first, std::size_t count, std::vector<Puzzle>& room)>;

// Whether no cell, or candidate, is above 9.
bool HoldOnlyCells(absl::Span<const Grid> grids);
bool HoldOnlyCells(absl::Span<const Candidates> marks);

template <class Puzzle>
Load<Puzzle> CheckedCells(absl::Span<const Puzzle> puzzles) {
  return [puzzles](std::size_t first, std::size_t count, std::vector<Puzzle>& /*room*/) {
    return HoldOnlyCells(puzzles.subspan(first, count)) ? &puzzles[first] : nullptr;
  };
}

// `take` is called on several threads, and in no order.
template <class Puzzle>
absl::Status Solve(std::size_t size, const Load<Puzzle>& load, Proof proof, const Control& control,
                   BatchSolver::TakeBlock take) {
  return ForStretches(size, control, [&] {
    return [&, solver = std::make_shared<BatchSolver>(), room = std::vector<Puzzle>()](
               std::size_t first, std::size_t count) mutable {
      const Puzzle* const puzzles = load(first, count, room);
      if (puzzles == nullptr) return false;
      solver->SolveInBlocks(
          absl::MakeConstSpan(puzzles, count), proof,
          [&](std::size_t offset, absl::Span<Verdict> block) { take(first + offset, block); });
      return true;
    };
  });
}

// The same for grids of any size, whose cells have been checked.
absl::Status Solve(GridSpan puzzles, Proof proof, const Control& control,
                   absl::FunctionRef<void(std::size_t first, absl::Span<const AnyVerdict>)> take);

// A limit of 0 is none. `Puzzles` is a span of them.
template <class Puzzles>
absl::Status Count(Puzzles puzzles, std::uint64_t limit, const Control& control,
                   absl::Span<std::uint64_t> counts) {
  return ForStretches(puzzles.size(), control, [&] {
    return [&, solver = std::make_shared<BatchSolver>()](std::size_t first, std::size_t count) {
      std::vector<SolutionCount> found(count);
      solver->Count(puzzles.subspan(first, count), limit == 0 ? kUnlimited : limit,
                    absl::MakeSpan(found));
      for (std::size_t i = 0; i < count; ++i) counts[first + i] = found[i].solutions;
      return true;
    };
  });
}

// Calls `take(puzzle, solution)` in order, on one thread, until it returns false. A limit of 0 is
// none.
template <class Puzzle>
absl::Status SolveAll(absl::Span<const Puzzle> puzzles, std::uint64_t limit, const Control& control,
                      absl::FunctionRef<bool(std::size_t, const Grid&)> take) {
  constexpr std::size_t kAtOnce = 16384;
  return Run(control, [&] {
    Lister<Puzzle> lister({});
    for (std::size_t first = 0; first < puzzles.size(); first += kAtOnce) {
      lister.Start(puzzles.subspan(first, kAtOnce), limit == 0 ? kUnlimited : limit);
      while (const std::optional<Listed> part = lister.Next()) {
        if (control.stop.stop_requested()) return absl::CancelledError();
        for (const Grid* solution : part->solutions) {
          if (!take(first + part->puzzle, *solution)) return absl::OkStatus();
        }
      }
    }
    return absl::OkStatus();
  });
}

absl::Status SolveAll(GridSpan puzzles, std::uint64_t limit, const Control& control,
                      absl::FunctionRef<bool(std::size_t, GridView)> take);

// In place. A `Puzzle` may also be an AnyGrid.
template <class Puzzle>
absl::Status Minimize(absl::Span<Puzzle> puzzles, std::optional<std::uint64_t> seed,
                      const Control& control, absl::Span<Status> statuses) {
  return ForStretches(puzzles.size(), control, [&] {
    return [&, minimizer = std::make_shared<Minimizer>(SolverChoice{})](std::size_t first,
                                                                        std::size_t count) {
      minimizer->Minimize(puzzles.subspan(first, count), {seed, first},
                          statuses.subspan(first, count));
      return true;
    };
  });
}

absl::Status Rate(absl::Span<const Grid> puzzles, const Control& control,
                  absl::Span<Rating> ratings);

absl::Status RateSe(absl::Span<const Grid> puzzles, std::uint64_t budget, const Control& control,
                    absl::Span<SeRating> ratings);

absl::Status Canon(absl::Span<const Grid> grids, const Control& control, absl::Span<Grid> forms);

// Calls `take(row, place, transform)` for each copy of each row, on several threads. `place` counts
// the copies of all the rows.
using TakeTransform = absl::FunctionRef<void(std::size_t, std::size_t, const Transform&)>;
absl::Status Shuffle(std::size_t rows, std::uint64_t seed, std::uint64_t copies,
                     const Control& control, TakeTransform take, Geometry geometry = {});

// `take` is called on one thread, in order.
absl::Status Generate(const Series& series, const Control& control,
                      absl::FunctionRef<void(const AnyGenerated&)> take);

// The same, with the round that found each.
absl::Status Vicinity(absl::Span<const Grid> puzzles, const VicinityRequest& request,
                      const Control& control,
                      absl::FunctionRef<void(const Neighbour&, std::uint64_t round)> take);

}  // namespace ninefold::driver

#endif  // NINEFOLD_ENGINE_API_DRIVER_H_
