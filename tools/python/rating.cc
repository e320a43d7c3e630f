// The functions that say how hard each puzzle is, and why.
#include <array>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/grid.h"
#include "engine/explain/as_json.h"
#include "engine/lookahead/depth.h"
#include "engine/rating/rating.h"
#include "tools/python/bindings.h"
#include "tools/python/interruptible.h"

namespace ninefold {
namespace {

// A status, a number of clues, a tier, a score and a depth. The last two are -1 unless the puzzle
// has one solution.
using RatingRow = std::array<std::int32_t, 5>;

void RateInto(const py::buffer& cells, bool with_depth, int threads, const py::buffer& out) {
  const auto puzzles = ItemsOf<const Grid>(cells);
  const auto rows = ItemsOf<RatingRow>(out);
  std::vector<Rating> ratings(puzzles.size());
  RunInterruptibly(threads, [&](const driver::Control& control) {
    return driver::Rate(puzzles, control, absl::MakeSpan(ratings));
  });
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const auto [status, tier, clues, score] = ratings[i];
    rows[i] = {static_cast<int>(status), clues, static_cast<int>(tier),
               status == Status::kUnique ? score : -1, -1};
  }
  if (!with_depth) return;
  RunInterruptibly(threads, [&](const driver::Control& control) {
    const auto find_depths = [&](std::size_t first, absl::Span<Verdict> verdicts) {
      const auto finder = std::make_unique<DepthFinder>();
      for (std::size_t i = 0; i < verdicts.size() && !control.stop.stop_requested(); ++i) {
        if (verdicts[i].status == Status::kUnique) {
          rows[first + i].back() = finder->DepthOf(puzzles[first + i], verdicts[i].solution);
        }
        (*control.finished)[first + i] = 1;
      }
    };
    return driver::Solve(puzzles.size(), driver::CheckedCells(puzzles), Proof::kUniqueness, control,
                         find_depths);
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
