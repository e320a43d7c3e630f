// The compiled half of the Python package. It works on flat buffers, which the Python half makes,
// checks and dresses, so that one build serves every version of NumPy.
#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "engine/batch/parallel.h"
#include "engine/core/status.h"
#include "engine/generate/generator.h"
#include "engine/io/text/cells.h"
#include "engine/puzzles/canon.h"
#include "engine/puzzles/rating.h"
#include "engine/puzzles/shuffle.h"
#include "pybind11/pybind11.h"
#include "pybind11/stl.h"
#include "tools/python/interruptible.h"
#include "tools/python/read.h"

namespace ninefold {
namespace {

namespace py = pybind11;

// The array must be contiguous, and must outlive the span.
template <class T>
absl::Span<T> ItemsOf(const py::buffer& array) {
  const py::buffer_info info = array.request(/*writable=*/!std::is_const_v<T>);
  return {static_cast<T*>(info.ptr), info.size * info.itemsize / sizeof(T)};
}

// Returns how many were puzzles before the first that is not.
std::size_t Parse(const py::list& texts, const py::buffer& cells) {
  const auto grids = ItemsOf<Grid>(cells);
  for (std::size_t i = 0; i < grids.size(); ++i) {
    const py::object text = texts[i];
    Py_ssize_t size = 0;
    const char* bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
    if (bytes == nullptr) {
      PyErr_Clear();
      return i;
    }
    if (size == kCells && ReadCells(bytes, '.', grids[i])) continue;
    const absl::string_view bare = absl::StripAsciiWhitespace(absl::string_view(bytes, size));
    const std::optional<Grid> grid = ParseGrid({bare.data(), bare.size()});
    if (!grid) return i;
    grids[i] = *grid;
  }
  return grids.size();
}

py::list Texts(const py::buffer& cells) {
  py::list texts;
  for (const Grid& grid : ItemsOf<const Grid>(cells)) {
    char text[kCells];
    WriteCells(grid, '.', text);
    texts.append(py::str(text, kCells));
  }
  return texts;
}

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

bool HoldOnlyCells(absl::Span<const Grid> grids) {
  Bytes16 valid = ~Bytes16{};
  for (const Grid& grid : grids) {
#pragma GCC unroll 6
    for (const int start : kVectorStarts) {
      valid &= reinterpret_cast<Bytes16>(LoadBytes(&grid[start]) <= 9);
    }
  }
  return AllBitsSet(valid);
}

// Returns false if a cell is above 9. It looks for itself, as NumPy's pass would cost 8 ns a puzzle
// on one thread, and this one brings the puzzles into the cache.
bool SolveInto(const py::buffer& cells, bool any, int threads, const py::buffer& solutions_out,
               const py::buffer& statuses_out) {
  const auto puzzles = ItemsOf<const Grid>(cells);
  const auto solutions = ItemsOf<Grid>(solutions_out);
  const auto statuses = ItemsOf<StatusText>(statuses_out);
  std::atomic<bool> sound = true;
  ForStretches(puzzles.size(), threads, [&] {
    return [&, solver = std::make_shared<BatchSolver>()](std::size_t begin, std::size_t length) {
      if (!HoldOnlyCells(puzzles.subspan(begin, length))) sound = false;
      if (!sound) return;
      solver->SolveInBlocks(puzzles.subspan(begin, length), any ? Proof::kNone : Proof::kUniqueness,
                            [&](std::size_t first, absl::Span<Verdict> block) {
                              std::size_t row = begin + first;
                              for (const auto& [solution, status] : block) {
                                solutions[row] = solution;
                                statuses[row++] = kStatusTexts[static_cast<int>(status)];
                              }
                            });
    };
  });
  return sound;
}

void CountInto(const py::buffer& cells, std::uint64_t limit, int threads, const py::buffer& out) {
  const auto puzzles = ItemsOf<const Grid>(cells);
  const auto numbers = ItemsOf<std::uint64_t>(out);
  ForStretches(puzzles.size(), threads, [&] {
    return [&, solver = std::make_shared<BatchSolver>()](std::size_t begin, std::size_t length) {
      std::vector<SolutionCount> counts(length);
      solver->Count(puzzles.subspan(begin, length), limit == 0 ? kUnlimited : limit,
                    absl::MakeSpan(counts));
      for (std::size_t i = 0; i < length; ++i) numbers[begin + i] = counts[i].solutions;
    };
  });
}

// Each row of `out` is a status, a number of clues, a tier and a score.
void RateInto(const py::buffer& cells, int threads, const py::buffer& out) {
  const auto puzzles = ItemsOf<const Grid>(cells);
  const auto rows = ItemsOf<std::array<std::int32_t, 4>>(out);
  ForStretches(puzzles.size(), threads, [&] {
    return [&, solver = std::make_shared<BatchSolver>()](std::size_t begin, std::size_t length) {
      std::vector<Rating> ratings(length);
      Rate(*solver, puzzles.subspan(begin, length), absl::MakeSpan(ratings));
      for (const auto& [status, tier, clues, score] : ratings) {
        rows[begin++] = {static_cast<int>(status), clues, static_cast<int>(tier), score};
      }
    };
  });
}

template <class MakeGrid>
void FillGrids(const py::buffer& out, int threads, const MakeGrid& make) {
  const auto grids = ItemsOf<Grid>(out);
  ForStretches(grids.size(), threads, [&] {
    return [&](std::size_t begin, std::size_t length) {
      for (std::size_t i = begin; i < begin + length; ++i) grids[i] = make(i);
    };
  });
}

void CanonInto(const py::buffer& cells, int threads, const py::buffer& out) {
  const auto grids = ItemsOf<const Grid>(cells);
  FillGrids(out, threads, [&](std::size_t i) { return Canonical(grids[i]); });
}

void ShuffleInto(const py::buffer& cells, std::uint64_t seed, std::uint64_t copies, int threads,
                 const py::buffer& out) {
  const auto grids = ItemsOf<const Grid>(cells);
  FillGrids(out, threads, [&](std::size_t i) {
    return ShuffleTransform(seed, i / copies, i % copies)(grids[i / copies]);
  });
}

void GenerateInto(const Criteria& criteria, std::uint64_t seed, std::uint64_t skip, int threads,
                  const py::buffer& puzzles_out, const py::buffer& solutions_out) {
  const auto puzzles = ItemsOf<Grid>(puzzles_out);
  const auto solutions = ItemsOf<Grid>(solutions_out);
  std::size_t done = 0;
  RunInterruptibly(threads, [&](const Interrupted& interrupted) {
    return Generate({criteria, seed, skip, puzzles.size()}, [&](absl::Span<const Generated> some) {
      for (const Generated& made : some) {
        puzzles[done] = made.puzzle;
        solutions[done++] = made.solution;
      }
      return interrupted ? absl::CancelledError() : absl::OkStatus();
    });
  });
}

py::tuple Read(const std::string& file, const std::string& column, const std::string& label_column,
               bool skip_malformed, int threads) {
  const auto [puzzles, labels] =
      ReadPuzzles({{file}, column, label_column}, skip_malformed, threads);
  const auto bytes = [](const std::vector<Grid>& grids) {
    return py::bytearray(reinterpret_cast<const char*>(grids.data()), grids.size() * kCells);
  };
  return py::make_tuple(bytes(puzzles), bytes(labels));
}

void Define(py::module_& module) {
  module.attr("VERSION") = NINEFOLD_VERSION;
  module.attr("STATUSES") = kStatusNames;
  module.attr("TIERS") = kTierNames;
  module.attr("BLANKS") = kBlanks;
  module.attr("ATTEMPTS") = kDefaultAttempts;
  using Word = std::string;
  py::class_<Criteria>(module, "Criteria")
      .def(py::init<Word, Word, Word, Word, bool, bool, std::uint64_t>());
  module.def("parse", Parse).def("texts", Texts).def("read", Read);
  module.def("solve", SolveInto).def("count", CountInto).def("rate", RateInto);
  module.def("canon", CanonInto).def("shuffle", ShuffleInto).def("generate", GenerateInto);
}

}  // namespace
}  // namespace ninefold

PYBIND11_MODULE(_engine, module) { ninefold::Define(module); }
