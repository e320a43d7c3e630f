// The functions that say how hard each puzzle is, and why.
#include <array>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/grid.h"
#include "engine/explain/as_json.h"
#include "engine/puzzles/rating.h"
#include "engine/se/se_rater.h"
#include "engine/trials/depth.h"
#include "tools/python/bindings.h"
#include "tools/python/interruptible.h"

namespace ninefold {
namespace {

// Calls `use(tool, row, puzzle, verdict)` for each puzzle, with a tool from `make(stop)` for each
// thread. A puzzle may take a good part of a second.
template <class Make, class Use>
void ForEachSolved(const py::buffer& cells, int threads, Make make, Use use) {
  const auto puzzles = ItemsOf<const Grid>(cells);
  RunInterruptibly(threads, [&](const driver::Control& control) {
    return driver::ForStretches(puzzles.size(), control, [&] {
      return [&, solver = std::make_shared<BatchSolver>(), tool = make(control.stop)](
                 std::size_t first, std::size_t count) {
        std::vector<Verdict> verdicts(count);
        solver->Solve(puzzles.subspan(first, count), Proof::kUniqueness, absl::MakeSpan(verdicts));
        for (std::size_t i = 0; i < count && !control.stop.stop_requested(); ++i) {
          use(tool.get(), first + i, puzzles[first + i], verdicts[i]);
          (*control.finished)[first + i] = control.stop.stop_requested() ? 0 : 1;
        }
        return true;
      };
    });
  });
}

// Each row of `out` is a status, a number of clues, a tier, a score and a depth. The last two are
// -1 unless the puzzle has one solution.
void RateInto(const py::buffer& cells, bool with_depth, int threads, const py::buffer& out) {
  const auto rows = ItemsOf<std::array<std::int32_t, 5>>(out);
  const auto make = [&](const std::stop_token& /*stop*/) {
    return with_depth ? std::make_shared<DepthFinder>() : nullptr;
  };
  const auto rate = [&](DepthFinder* finder, std::size_t i, const Grid& puzzle, const Verdict& of) {
    rows[i] = {static_cast<int>(of.status), CountGivens(puzzle), 0, -1, -1};
    if (of.status != Status::kUnique) return;
    const Rating rating = RatingOf(puzzle);
    rows[i][2] = static_cast<int>(rating.tier);
    rows[i][3] = rating.score;
    if (with_depth) rows[i][4] = finder->DepthOf(puzzle, of.solution);
  };
  ForEachSolved(cells, threads, make, rate);
}

// Each row of `out` is a status and the three ratings, in tenths. Returns the techniques.
std::vector<std::string_view> RateSeInto(const py::buffer& cells, std::uint64_t budget, int threads,
                                         const py::buffer& out) {
  const auto rows = ItemsOf<std::array<std::int32_t, 4>>(out);
  std::vector<std::string_view> techniques(rows.size());
  const auto rate = [&](SeRater* rater, std::size_t i, const Grid& puzzle, const Verdict& of) {
    const SeGrade grade =
        of.status == Status::kUnique ? rater->Rate(puzzle, of.solution) : SeGrade{};
    const Status status = grade.gave_up ? Status::kGaveUp : of.status;
    rows[i] = {static_cast<int>(status), grade.rating, grade.pearl, grade.diamond};
    techniques[i] = grade.technique;
  };
  const auto make = [&](const std::stop_token& stop) {
    return std::make_shared<SeRater>(budget, stop);
  };
  ForEachSolved(cells, threads, make, rate);
  return techniques;
}

// Returns each puzzle's steps, as JSON.
std::vector<std::string> Explain(const py::buffer& cells, std::uint64_t budget, int threads,
                                 const py::buffer& statuses_out) {
  const auto statuses = ItemsOf<Status>(statuses_out);
  std::vector<std::string> steps(statuses.size());
  WithPuzzlesOf<true>(cells, [&](auto puzzles) {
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
