// The functions that say how hard each puzzle is, and why.
#include <array>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/grid.h"
#include "engine/explain/as_json.h"
#include "engine/puzzles/rating.h"
#include "engine/trials/depth.h"
#include "tools/python/bindings.h"
#include "tools/python/interruptible.h"

namespace ninefold {
namespace {

// A status, a number of clues, a tier, a score and a depth. The last two are -1 unless the puzzle
// has one solution.
using RatingRow = std::array<std::int32_t, 5>;

// `finder` is null if the depth is not wanted.
RatingRow RatingRowOf(const Grid& puzzle, const Verdict& verdict, DepthFinder* finder) {
  const int status = static_cast<int>(verdict.status);
  if (verdict.status != Status::kUnique) return {status, CountGivens(puzzle), 0, -1, -1};
  const Rating rating = RatingOf(puzzle);
  return {status, rating.clues, static_cast<int>(rating.tier), rating.score,
          finder != nullptr ? finder->DepthOf(puzzle, verdict.solution) : -1};
}

void RateInto(const py::buffer& cells, bool with_depth, int threads, const py::buffer& out) {
  const auto puzzles = ItemsOf<const Grid>(cells);
  const auto rows = ItemsOf<RatingRow>(out);
  RunInterruptibly(threads, [&](const driver::Control& control) {
    const auto rate_block = [&](std::size_t first, absl::Span<Verdict> verdicts) {
      const auto finder = with_depth ? std::make_unique<DepthFinder>() : nullptr;
      for (std::size_t i = 0; i < verdicts.size() && !control.stop.stop_requested(); ++i) {
        rows[first + i] = RatingRowOf(puzzles[first + i], verdicts[i], finder.get());
        (*control.finished)[first + i] = 1;
      }
    };
    return driver::Solve(puzzles.size(), driver::CheckedCells(puzzles), Proof::kUniqueness, control,
                         rate_block);
  });
}

// Each row of `out` is a status and the three ratings. Returns the techniques.
std::vector<std::string_view> RateSeInto(const py::buffer& cells, std::uint64_t budget, int threads,
                                         const py::buffer& out) {
  const auto puzzles = ItemsOf<const Grid>(cells);
  std::vector<SeRating> ratings(puzzles.size());
  RunInterruptibly(threads, [&](const driver::Control& control) {
    return driver::RateSe(puzzles, budget, control, absl::MakeSpan(ratings));
  });
  std::vector<std::string_view> techniques;
  auto* row = ItemsOf<std::array<double, 4>>(out).data();
  for (const auto& [status, rating, pearl, diamond, technique] : ratings) {
    *row++ = {static_cast<double>(status), rating, pearl, diamond};
    techniques.push_back(technique);
  }
  return techniques;
}

// Returns each puzzle's steps, as JSON.
std::vector<std::string> Explain(const py::buffer& cells, std::uint64_t budget, int threads,
                                 const py::buffer& statuses_out) {
  const auto statuses = ItemsOf<Status>(statuses_out);
  std::vector<std::string> steps(statuses.size());
  WithPuzzlesOf(cells, [&](auto puzzles) {
    RunInterruptibly(threads, [&](const driver::Control& control) {
      return driver::ForEach(puzzles.size(), control, [&](std::size_t i) {
        JsonExplanation explanation = ExplainAsJson(puzzles[i], budget, control.stop);
        statuses[i] = explanation.status;
        steps[i] = std::move(explanation.steps);
        (*control.finished)[i] = control.stop.stop_requested() ? 0 : 1;
      });
    });
  });
  return steps;
}

}  // namespace

void DefineRating(py::module_& module) {
  module.def("rate", RateInto).def("rate_se", RateSeInto);
  module.def("explain", Explain);
}

}  // namespace ninefold
