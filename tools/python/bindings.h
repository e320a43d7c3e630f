// What the files of the extension share. It works on flat buffers, which the Python half makes,
// checks and dresses, so that one build serves every version of NumPy.
#ifndef NINEFOLD_TOOLS_PYTHON_BINDINGS_H_
#define NINEFOLD_TOOLS_PYTHON_BINDINGS_H_

#include <type_traits>
#include <vector>

#include <algorithm>
#include "absl/types/span.h"
#include "engine/core/any_grid.h"
#include "engine/io/notation.h"
#include "ninefold/types.h"
#include "pybind11/pybind11.h"
#include "pybind11/stl.h"

namespace ninefold {

namespace py = pybind11;

// The array must be contiguous, and must outlive the span.
template <class T>
absl::Span<T> ItemsOf(const py::buffer& array) {
  const py::buffer_info info = array.request(/*writable=*/!std::is_const_v<T>);
  return absl::Span<T>(static_cast<T*>(info.ptr), info.size * info.itemsize / sizeof(T));
}

// The array has a row of bytes for each grid, and must outlive the span.
inline GridSpan GridsOf(const py::buffer& array, const Notation& notation) {
  const auto cells = ItemsOf<const std::uint8_t>(array);
  return {notation.geometry, cells.data(), cells.size() / notation.geometry.cells()};
}

// Writes a grid as a row of such an array.
inline void SetRow(absl::Span<std::uint8_t> rows, std::size_t i, GridView grid) {
  std::ranges::copy(grid, &rows[i * grid.size()]);
}

inline bool HoldsMarks(const py::buffer& array) { return array.request().itemsize != 1; }

// Calls `use` with the array's items: 9x9 grids if it holds bytes, and otherwise pencil marks.
template <class Use>
void WithPuzzlesOf(const py::buffer& array, Use use) {
  HoldsMarks(array) ? use(ItemsOf<const Candidates>(array)) : use(ItemsOf<const Grid>(array));
}

void DefineAudit(py::module_& module);
void DefineDatasets(py::module_& module);
void DefineGenerating(py::module_& module);
void DefineNotation(py::module_& module);
void DefineRating(py::module_& module);
void DefineRead(py::module_& module);
void DefineRows(py::module_& module);
void DefineScoring(py::module_& module);
void DefineSolving(py::module_& module);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_PYTHON_BINDINGS_H_
