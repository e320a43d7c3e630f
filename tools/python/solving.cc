// The functions that take each puzzle alone.
#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/batch/by_size.h"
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

// As WithPuzzlesOf, but grids of another size come as a GridSpan.
template <class Use>
void WithAnyPuzzles(const py::buffer& cells, const Notation& notation, Use use) {
  notation.geometry.IsClassic() ? WithPuzzlesOf(cells, use) : use(GridsOf(cells, notation));
}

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

// For grids of any size.
void SolveCellsInto(const py::buffer& cells, const Notation& notation, bool any, int threads,
                    const py::buffer& solutions_out, const py::buffer& statuses_out) {
  const GridSpan puzzles = GridsOf(cells, notation);
  const auto solutions = ItemsOf<std::uint8_t>(solutions_out);
  const auto statuses = ItemsOf<Status>(statuses_out);
  const auto take = [&](std::size_t row, absl::Span<const AnyVerdict> block) {
    for (const auto& [solution, status] : block) {
      SetRow(solutions, row, solution);
      statuses[row++] = status;
    }
  };
  RunInterruptibly(threads, [&](const Control& control) {
    return driver::Solve(puzzles, any ? Proof::kNone : Proof::kUniqueness, control, take);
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

void CountInto(const py::buffer& cells, const Notation& notation, std::uint64_t limit, int threads,
               const py::buffer& out) {
  const auto counts = ItemsOf<std::uint64_t>(out);
  WithAnyPuzzles(cells, notation, [&](auto puzzles) {
    RunInterruptibly(threads, [&](const Control& control) {
      return driver::Count(puzzles, limit, control, counts);
    });
  });
}

// Returns the cells of every solution, end to end, and adds to each puzzle's count.
GridList SolveAll(const py::buffer& cells, const Notation& notation, std::uint64_t limit,
                  int threads, const py::buffer& counts_out) {
  const auto counts = ItemsOf<std::size_t>(counts_out);
  GridList solutions(notation.geometry);
  std::size_t last = 0;  // the row of the latest solution
  WithAnyPuzzles(cells, notation, [&](auto puzzles) {
    RunInterruptibly(threads, [&](const Control& control) {
      if (!puzzles.empty()) solutions.resize(solutions.size() - std::exchange(counts[last], 0));
      const auto take = [&, first = last](std::size_t row, GridView solution) {
        solutions.push_back(solution);
        ++counts[last = first + row];
        return true;
      };
      return driver::SolveAll(puzzles.subspan(last), limit, control, take);
    });
  });
  return solutions;
}

template <class Puzzle>
void MinimizeRows(absl::Span<const Puzzle> puzzles, std::optional<std::uint64_t> seed, int threads,
                  absl::Span<Puzzle> minimized, absl::Span<Status> statuses) {
  RunInterruptibly(threads, [&](const Control& control) {
    // A stop leaves rubbish in the rows that were under way.
    control.finished->resize(puzzles.size());
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      if ((*control.finished)[i] == 0) minimized[i] = puzzles[i];
    }
    return driver::Minimize(minimized, seed, control, statuses);
  });
}

void MinimizeInto(const py::buffer& cells, const Notation& notation,
                  std::optional<std::uint64_t> seed, int threads, const py::buffer& out,
                  const py::buffer& statuses_out) {
  const auto statuses = ItemsOf<Status>(statuses_out);
  if (notation.geometry.IsClassic()) {
    return WithPuzzlesOf(cells, [&]<class Puzzle>(absl::Span<const Puzzle> puzzles) {
      MinimizeRows(puzzles, seed, threads, ItemsOf<Puzzle>(out), statuses);
    });
  }
  const std::vector<GridView> views = ViewsOf(GridsOf(cells, notation));
  const std::vector<AnyGrid> puzzles(views.begin(), views.end());
  std::vector<AnyGrid> minimized(puzzles.size());
  MinimizeRows<AnyGrid>(puzzles, seed, threads, absl::MakeSpan(minimized), statuses);
  const auto rows = ItemsOf<std::uint8_t>(out);
  for (std::size_t i = 0; i < minimized.size(); ++i) SetRow(rows, i, minimized[i]);
}

void CanonInto(const py::buffer& cells, int threads, const py::buffer& out) {
  const auto grids = ItemsOf<const Grid>(cells);
  const auto forms = ItemsOf<Grid>(out);
  RunInterruptibly(threads,
                   [&](const Control& control) { return driver::Canon(grids, control, forms); });
}

void ShuffleInto(const py::buffer& cells, const Notation& notation, std::uint64_t seed,
                 std::uint64_t copies, int threads, const py::buffer& out) {
  const std::size_t rows = py::len(cells);
  const GridSpan grids = GridsOf(cells, notation);
  const auto shuffled = ItemsOf<std::uint8_t>(out);
  const auto marks =
      HoldsMarks(cells) ? ItemsOf<const Candidates>(cells) : absl::Span<Candidates>();
  const auto shuffled_marks = ItemsOf<Candidates>(out);
  const auto take = [&](std::size_t row, std::size_t place, const Transform& change) {
    if (marks.empty()) return SetRow(shuffled, place, change(grids[row]));
    shuffled_marks[place] = Transformed(marks[row], change);
  };
  RunInterruptibly(threads, [&](const Control& control) {
    return driver::Shuffle(rows, seed, copies, control, take, notation.geometry);
  });
}

}  // namespace

void DefineSolving(py::module_& module) {
  module.def("solve", SolveInto).def("solve_to_arrow", SolveToArrow).def("count", CountInto);
  module.def("canon", CanonInto).def("solve_all", SolveAll).def("minimize", MinimizeInto);
  module.def("shuffle", ShuffleInto).def("solve_cells", SolveCellsInto);
}

}  // namespace ninefold
