// The functions that say how hard each puzzle is, and why.
#include <array>
#include <memory>
#include <string>
#include <vector>

#include "engine/explain/as_json.h"
#include "engine/se/se_rater.h"
#include "engine/trials/depth.h"
#include "tools/python/bindings.h"
#include "tools/python/interruptible.h"

namespace ninefold {
namespace {

// Each row of `out` is a status, a number of clues, a tier and a score.
void RateInto(const py::buffer& cells, int threads, const py::buffer& out) {
  const auto puzzles = ItemsOf<const Grid>(cells);
  std::vector<Rating> ratings(puzzles.size());
  RunInterruptibly(threads, [&](const driver::Control& control) {
    return driver::Rate(puzzles, control, absl::MakeSpan(ratings));
  });
  auto* row = ItemsOf<std::array<std::int32_t, 4>>(out).data();
  for (const auto& [status, tier, clues, score] : ratings) {
    *row++ = {static_cast<int>(status), clues, static_cast<int>(tier), score};
  }
}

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
          use(*tool, first + i, puzzles[first + i], verdicts[i]);
          (*control.finished)[first + i] = control.stop.stop_requested() ? 0 : 1;
        }
        return true;
      };
    });
  });
}

void DepthInto(const py::buffer& cells, int threads, const py::buffer& out) {
  const auto depths = ItemsOf<std::int32_t>(out);
  const auto find = [&](DepthFinder& finder, std::size_t i, const Grid& puzzle, const Verdict& of) {
    depths[i] = of.status == Status::kUnique ? finder.DepthOf(puzzle, of.solution) : -1;
  };
  const auto make = [](const std::stop_token&) { return std::make_shared<DepthFinder>(); };
  ForEachSolved(cells, threads, make, find);
}

// Each row of `out` is a status and the three ratings, in tenths. Returns the techniques.
std::vector<std::string_view> RateSeInto(const py::buffer& cells, std::uint64_t budget, int threads,
                                         const py::buffer& out) {
  const auto rows = ItemsOf<std::array<std::int32_t, 4>>(out);
  std::vector<std::string_view> techniques(rows.size());
  const auto rate = [&](SeRater& rater, std::size_t i, const Grid& puzzle, const Verdict& of) {
    const SeGrade grade =
        of.status == Status::kUnique ? rater.Rate(puzzle, of.solution) : SeGrade{};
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
  module.def("rate", RateInto).def("depth", DepthInto).def("rate_se", RateSeInto);
  module.def("explain", Explain);
}

}  // namespace ninefold
