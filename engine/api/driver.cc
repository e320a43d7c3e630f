#include "engine/api/driver.h"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <memory>
#include <utility>

#include "engine/batch/by_size.h"
#include "engine/batch/parallel.h"
#include "engine/batch/sized_lister.h"
#include "engine/canon/canon.h"
#include "engine/canon/shuffle.h"
#include "engine/core/geometry.h"
#include "engine/core/status.h"
#include "engine/core/stopwatch.h"
#include "engine/rating/rating.h"
#include "engine/se/se_rater.h"
#include "tbb/task_group.h"

namespace ninefold::driver {

absl::Status Run(const Control& control, absl::FunctionRef<absl::Status()> work) {
  absl::Status status;
  WithThreads(control.threads, [&] {
    tbb::task_group group;  // cancelling it stops a long search in the middle of a puzzle
    const std::stop_callback cancel(control.stop, [&group] { group.cancel(); });
    group.run_and_wait([&] { status = work(); });
  });
  return control.stop.stop_requested() ? absl::CancelledError() : status;
}

absl::Status ForStretches(std::size_t size, const Control& control,
                          const std::function<StretchWork()>& make_work) {
  constexpr std::size_t kLongestStretch = 16384;
  std::atomic<bool> sound = true;
  std::vector<std::uint8_t> own_flags;
  std::vector<std::uint8_t>& finished = control.finished != nullptr ? *control.finished : own_flags;
  finished.resize(size);
  return Run(control, [&] {
    ShareOut(size, [&](const NextSlice& next) {
      const StretchWork work = make_work();
      std::size_t stride = 256;
      for (std::size_t begin = 0, end = 0; begin < end || next(begin, end);) {
        if (!sound || control.stop.stop_requested()) return;
        std::uint8_t* const flags = &finished[begin];
        const std::size_t most = std::min(stride, end - begin);
        const auto* const change = static_cast<std::uint8_t*>(std::memchr(flags, *flags ^ 1, most));
        const std::size_t count = change != nullptr ? change - flags : most;
        const std::size_t first = std::exchange(begin, begin + count);
        if (*flags != 0) continue;
        const Stopwatch clock;
        if (!work(first, count)) {
          sound = false;
        } else if (!control.stop.stop_requested()) {
          std::fill_n(flags, count, 1);
        }
        stride = clock.Seconds() < 0.1 ? std::min(4 * stride, kLongestStretch) : stride / 2 + 1;
      }
    });
    return sound ? absl::OkStatus() : absl::InvalidArgumentError("a row is not a puzzle");
  });
}

bool HoldOnlyCells(absl::Span<const Grid> grids) {
  using Cells = std::uint8_t __attribute__((vector_size(16)));
  Cells largest = {};
  for (const Grid& grid : grids) {
#pragma GCC unroll 6
    for (const int start : {0, 16, 32, 48, 64, 65}) {
      Cells cells;
      std::memcpy(&cells, &grid[start], sizeof cells);
      largest = cells > largest ? cells : largest;
    }
  }
  std::uint8_t most = 0;
  for (int lane = 0; lane < 16; ++lane) most = std::max<std::uint8_t>(most, largest[lane]);
  return most <= 9;
}

bool HoldOnlyCells(absl::Span<const Candidates> marks) {
  return std::ranges::all_of(
      marks, [](const Candidates& cells) { return std::ranges::max(cells) <= kAllDigits; });
}

absl::Status Solve(GridSpan puzzles, Proof proof, const Control& control,
                   absl::FunctionRef<void(std::size_t, absl::Span<const AnyVerdict>)> take) {
  return ForStretches(puzzles.size(), control, [&] {
    return [&, solver = std::make_shared<BatchSolver>()](std::size_t first, std::size_t count) {
      take(first, solver->Solve(ViewsOf(puzzles.subspan(first, count)), proof));
      return true;
    };
  });
}

absl::Status SolveAll(GridSpan puzzles, std::uint64_t limit, const Control& control,
                      absl::FunctionRef<bool(std::size_t, GridView)> take) {
  return Run(control, [&] {
    SizedLister lister({});
    lister.Start(ViewsOf(puzzles), limit == 0 ? kUnlimited : limit);
    while (const std::optional<ListedSolution> next = lister.Next()) {
      if (control.stop.stop_requested()) return absl::CancelledError();
      if (HasSolution(next->verdict.status) && !take(next->puzzle, next->verdict.solution)) break;
    }
    return absl::OkStatus();
  });
}

absl::Status Rate(absl::Span<const Grid> puzzles, const Control& control,
                  absl::Span<Rating> ratings) {
  return ForStretches(puzzles.size(), control, [&] {
    return [&, solver = std::make_shared<BatchSolver>()](std::size_t first, std::size_t count) {
      ninefold::Rate(*solver, puzzles.subspan(first, count), ratings.subspan(first, count));
      return true;
    };
  });
}

absl::Status RateSe(absl::Span<const Grid> puzzles, std::uint64_t budget, const Control& control,
                    absl::Span<SeRating> ratings) {
  return ForStretches(puzzles.size(), control, [&] {
    return [&, solver = std::make_shared<BatchSolver>(SolverChoice{.budget = budget}),
            rater = std::make_shared<SeRater>(budget, control.stop)](std::size_t first,
                                                                     std::size_t count) {
      std::vector<Verdict> verdicts(count);
      solver->Solve(puzzles.subspan(first, count), Proof::kUniqueness, absl::MakeSpan(verdicts));
      for (std::size_t i = 0; i < count; ++i) {
        const auto& [solution, status] = verdicts[i];
        const SeGrade grade =
            status == Status::kUnique ? rater->Rate(puzzles[first + i], solution) : SeGrade();
        ratings[first + i] = grade.gave_up
                                 ? SeRating{Status::kGaveUp, 0, 0, 0, {}}
                                 : SeRating{status, grade.rating / 10.0, grade.pearl / 10.0,
                                            grade.diamond / 10.0, grade.technique};
      }
      return true;
    };
  });
}

absl::Status Canon(absl::Span<const Grid> grids, const Control& control, absl::Span<Grid> forms) {
  return ForEach(grids.size(), control, [&](std::size_t i) { forms[i] = Canonical(grids[i]); });
}

absl::Status Shuffle(std::size_t rows, std::uint64_t seed, std::uint64_t copies,
                     const Control& control, TakeTransform take, Geometry geometry) {
  return ForEach(rows * copies, control, [&](std::size_t place) {
    take(place / copies, place, ShuffleTransform(seed, place / copies, place % copies, geometry));
  });
}

absl::Status Generate(const Series& series, const Control& control,
                      absl::FunctionRef<void(const AnyGenerated&)> take) {
  return Run(control, [&] {
    return ninefold::Generate(series, [&](absl::Span<const AnyGenerated> some) {
      // A stop cuts searches short, so this round may not be the series' own.
      if (control.stop.stop_requested()) return absl::CancelledError();
      for (const AnyGenerated& made : some) take(made);
      return absl::OkStatus();
    });
  });
}

absl::Status Vicinity(absl::Span<const Grid> puzzles, const VicinityRequest& request,
                      const Control& control,
                      absl::FunctionRef<void(const Neighbour&, std::uint64_t round)> take) {
  return Run(control, [&] {
    return SearchVicinity(puzzles, request, [&](const VicinityPart& part) {
      if (control.stop.stop_requested()) return absl::CancelledError();
      for (const Neighbour& one : part.found) take(one, part.round);
      return absl::OkStatus();
    });
  });
}

}  // namespace ninefold::driver
