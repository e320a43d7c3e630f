// What the files of the extension share. It works on flat buffers, which the Python half makes,
// checks and dresses, so that one build serves every version of NumPy.
#ifndef NINEFOLD_TOOLS_PYTHON_BINDINGS_H_
#define NINEFOLD_TOOLS_PYTHON_BINDINGS_H_

#include <type_traits>
#include <vector>

#include "absl/types/span.h"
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

// Calls `use` with the array's items: grids if it holds bytes, and otherwise pencil marks.
template <bool kReadOnly = false, class Use>
void WithPuzzlesOf(const py::buffer& array, Use use) {
  if (array.request().itemsize == 1) {
    use(ItemsOf<std::conditional_t<kReadOnly, const Grid, Grid>>(array));
  } else {
    use(ItemsOf<std::conditional_t<kReadOnly, const Candidates, Candidates>>(array));
  }
}

// Grids whose number is not known beforehand, which NumPy takes over without a copy.
struct GridBuffer : std::vector<Grid> {};

void DefineAudit(py::module_& module);
void DefineDatasets(py::module_& module);
void DefineGenerating(py::module_& module);
void DefineRating(py::module_& module);
void DefineRead(py::module_& module);
void DefineRows(py::module_& module);
void DefineScoring(py::module_& module);
void DefineSolving(py::module_& module);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_PYTHON_BINDINGS_H_
