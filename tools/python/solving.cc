// The functions that take each puzzle alone.
#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/pencil.h"
#include "engine/core/status.h"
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
    const absl::Status status =
        marks_in
            ? driver::Solve(rows.size(), driver::CheckedCells(marks), proof, control, take_block)
            : driver::Solve(rows.size(), rows.Loader(), proof, control, take_block);
    sound = status.ok();
    return absl::IsCancelled(status) ? status : absl::OkStatus();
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

// Returns the cells of every solution, end to end, and adds to each puzzle's count.
GridBuffer SolveAll(const py::buffer& cells, std::uint64_t limit, int threads,
                    const py::buffer& counts_out) {
  const auto counts = ItemsOf<std::size_t>(counts_out);
  GridBuffer solutions;
  std::size_t last = 0;  // the row of the latest solution
  WithPuzzlesOf<true>(cells, [&](auto puzzles) {
    RunInterruptibly(threads, [&](const Control& control) {
      if (!puzzles.empty()) solutions.resize(solutions.size() - std::exchange(counts[last], 0));
      const auto take = [&, first = last](std::size_t row, const Grid& solution) {
        solutions.push_back(solution);
        ++counts[last = first + row];
        return true;
      };
      return driver::SolveAll(puzzles.subspan(last), limit, control, take);
    });
  });
  return solutions;
}

void MinimizeInto(const py::buffer& cells, std::optional<std::uint64_t> seed, int threads,
                  const py::buffer& out, const py::buffer& statuses_out) {
  const auto statuses = ItemsOf<Status>(statuses_out);
  WithPuzzlesOf<true>(cells, [&]<class Puzzle>(absl::Span<const Puzzle> puzzles) {
    const auto minimized = ItemsOf<Puzzle>(out);
    RunInterruptibly(threads, [&](const Control& control) {
      // A stop leaves rubbish in the rows that were under way.
      control.finished->resize(puzzles.size());
      for (std::size_t i = 0; i < puzzles.size(); ++i) {
        if ((*control.finished)[i] == 0) minimized[i] = puzzles[i];
      }
      return driver::Minimize(minimized, seed, control, statuses);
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

}  // namespace

void DefineSolving(py::module_& module) {
  module.def("solve", SolveInto).def("solve_to_arrow", SolveToArrow).def("count", CountInto);
  module.def("canon", CanonInto).def("solve_all", SolveAll).def("minimize", MinimizeInto);
  module.def("shuffle", ShuffleInto);
}

}  // namespace ninefold
