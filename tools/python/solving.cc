// The functions that take each puzzle alone.
#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/pencil.h"
#include "engine/core/status.h"
#include "engine/explain/as_json.h"
#include "tools/python/arrow/writers.h"
#include "tools/python/bindings.h"
#include "tools/python/interruptible.h"
#include "tools/python/rows.h"

namespace ninefold {
namespace {

using driver::Control;

// An item of a NumPy array of type U10. NumPy takes 30 ns to look one up, which is most of what
// solving an easy puzzle costs.
using StatusText = std::array<char32_t, 10>;

constexpr auto kStatusTexts = [] {
  std::array<StatusText, kStatusNames.size()> texts{};
  for (std::size_t i = 0; i < texts.size(); ++i) {
    std::copy(kStatusNames[i].begin(), kStatusNames[i].end(), texts[i].begin());
  }
  return texts;
}();

// Solves `marks`, or else the rows. Returns false if one of those is not 81 cells.
template <class Take>
bool SolveRows(const Rows& rows, const std::optional<py::buffer>& marks_in, bool any, int threads,
               Take take) {
  const auto marks = marks_in ? ItemsOf<const Candidates>(*marks_in) : absl::Span<Candidates>();
  const Proof proof = any ? Proof::kNone : Proof::kUniqueness;
  const auto take_block = [&](std::size_t row, absl::Span<Verdict> block) {
    for (const Verdict& verdict : block) take(row++, verdict);
  };
  bool sound = false;
  RunInterruptibly(threads, [&](const Control& control) {
    sound = (marks_in ? driver::Solve(rows.size(), driver::CheckedCells(marks), proof, control,
                                      take_block)
                      : driver::Solve(rows.size(), rows.Loader(), proof, control, take_block))
                .ok();
    return absl::OkStatus();
  });
  return sound;
}

bool SolveInto(const Rows& rows, const std::optional<py::buffer>& marks, bool any, int threads,
               const py::buffer& solutions_out, const py::buffer& statuses_out) {
  const auto solutions = ItemsOf<Grid>(solutions_out);
  const auto statuses = ItemsOf<StatusText>(statuses_out);
  return SolveRows(rows, marks, any, threads, [=](std::size_t row, const Verdict& verdict) {
    solutions[row] = verdict.solution;
    statuses[row] = kStatusTexts[static_cast<int>(verdict.status)];
  });
}

// Null in place of false.
std::shared_ptr<arrow::Result> SolveToArrow(const Rows& rows,
                                            const std::optional<py::buffer>& marks, bool any,
                                            int threads, const py::buffer& statuses_out) {
  arrow::GridWriter solutions(rows.column(), rows.size());
  const auto statuses = ItemsOf<Status>(statuses_out);
  const auto take = [&solutions, statuses](std::size_t row, const Verdict& verdict) {
    solutions.Set(row, verdict.solution, HasSolution(verdict.status));
    statuses[row] = verdict.status;
  };
  return SolveRows(rows, marks, any, threads, take) ? solutions.Finish() : nullptr;
}

void CountInto(const py::buffer& cells, std::uint64_t limit, int threads, const py::buffer& out) {
  const auto counts = ItemsOf<std::uint64_t>(out);
  WithPuzzlesOf<true>(cells, [&](auto puzzles) {
    RunInterruptibly(threads, [&](const Control& control) {
      return driver::Count(puzzles, limit, control, counts);
    });
  });
}

// Each row of `out` is a status, a number of clues, a tier and a score.
void RateInto(const py::buffer& cells, int threads, const py::buffer& out) {
  const auto puzzles = ItemsOf<const Grid>(cells);
  std::vector<Rating> ratings(puzzles.size());
  RunInterruptibly(threads, [&](const Control& control) {
    return driver::Rate(puzzles, control, absl::MakeSpan(ratings));
  });
  auto* row = ItemsOf<std::array<std::int32_t, 4>>(out).data();
  for (const auto& [status, tier, clues, score] : ratings) {
    *row++ = {static_cast<int>(status), clues, static_cast<int>(tier), score};
  }
}

// Returns each puzzle's steps, as JSON.
std::vector<std::string> Explain(const py::buffer& cells, std::uint64_t budget, int threads,
                                 const py::buffer& statuses_out) {
  const auto statuses = ItemsOf<Status>(statuses_out);
  std::vector<std::string> steps(statuses.size());
  WithPuzzlesOf<true>(cells, [&](auto puzzles) {
    RunInterruptibly(threads, [&](const Control& control) {
      return driver::ForEach(puzzles.size(), control, [&](std::size_t i) {
        JsonExplanation explanation = ExplainAsJson(puzzles[i], budget);
        statuses[i] = explanation.status;
        steps[i] = std::move(explanation.steps);
      });
    });
  });
  return steps;
}

// Returns the cells of every solution, end to end, and adds to each puzzle's count.
py::bytearray SolveAll(const py::buffer& cells, std::uint64_t limit, int threads,
                       const py::buffer& counts_out) {
  const auto counts = ItemsOf<std::int64_t>(counts_out);
  std::string solutions;
  const auto take = [&](std::size_t row, const Grid& solution) {
    solutions.append(reinterpret_cast<const char*>(solution.data()), solution.size());
    ++counts[row];
    return true;
  };
  WithPuzzlesOf<true>(cells, [&](auto puzzles) {
    RunInterruptibly(threads, [&](const Control& control) {
      return driver::SolveAll(puzzles, limit, control, take);
    });
  });
  return py::bytearray(solutions);
}

void MinimizeInPlace(const py::buffer& cells, std::optional<std::uint64_t> seed, int threads,
                     const py::buffer& statuses_out) {
  const auto statuses = ItemsOf<Status>(statuses_out);
  WithPuzzlesOf(cells, [&](auto puzzles) {
    RunInterruptibly(threads, [&](const Control& control) {
      return driver::Minimize(puzzles, seed, control, statuses);
    });
  });
}

void CanonInto(const py::buffer& cells, int threads, const py::buffer& out) {
  const auto grids = ItemsOf<const Grid>(cells);
  const auto forms = ItemsOf<Grid>(out);
  RunInterruptibly(threads,
                   [&](const Control& control) { return driver::Canon(grids, control, forms); });
}

void ShuffleInto(const py::buffer& cells, std::uint64_t seed, std::uint64_t copies, int threads,
                 const py::buffer& out) {
  WithPuzzlesOf<true>(cells, [&]<class Puzzle>(absl::Span<const Puzzle> puzzles) {
    const auto shuffled = ItemsOf<Puzzle>(out);
    const auto take = [&](std::size_t row, std::size_t place, const Transform& change) {
      if constexpr (std::is_same_v<Puzzle, Grid>) {
        shuffled[place] = change(puzzles[row]);
      } else {
        shuffled[place] = Transformed(puzzles[row], change);
      }
    };
    RunInterruptibly(threads, [&](const Control& control) {
      return driver::Shuffle(puzzles.size(), seed, copies, control, take);
    });
  });
}

void GenerateInto(const Criteria& criteria, std::uint64_t seed, std::uint64_t skip, int threads,
                  const py::buffer& puzzles_out, const py::buffer& solutions_out) {
  const auto puzzles = ItemsOf<Grid>(puzzles_out);
  const auto solutions = ItemsOf<Grid>(solutions_out);
  std::size_t done = 0;
  RunInterruptibly(threads, [&](const Control& control) {
    return driver::Generate({criteria, seed, skip, puzzles.size()}, control,
                            [&](const Generated& made) {
                              puzzles[done] = made.puzzle;
                              solutions[done++] = made.solution;
                            });
  });
}

}  // namespace

void DefineSolving(py::module_& module) {
  using Name = std::string;
  py::class_<Criteria>(module, "Criteria")
      .def(py::init<Name, Name, Name, Name, bool, bool, std::uint64_t>());
  module.def("solve", SolveInto).def("solve_to_arrow", SolveToArrow).def("count", CountInto);
  module.def("rate", RateInto).def("explain", Explain).def("canon", CanonInto);
  module.def("solve_all", SolveAll).def("minimize", MinimizeInPlace);
  module.def("shuffle", ShuffleInto).def("generate", GenerateInto);
}

}  // namespace ninefold
