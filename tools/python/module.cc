// The compiled half of the Python package.
#include <string>
#include <vector>

#include "engine/core/grid.h"
#include "engine/core/status.h"
#include "engine/generate/recipe.h"
#include "engine/puzzles/tier.h"
#include "tools/python/bindings.h"
#include "tools/python/read.h"

namespace ninefold {
namespace {

py::tuple Read(const std::string& file, const std::string& column, const std::string& label_column,
               const std::string& layout, bool skip_malformed, int threads) {
  const auto [puzzles, labels] =
      ReadPuzzles({{file}, column, label_column, layout}, skip_malformed, threads);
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
  module.def("read", Read);
  DefineRows(module);
  DefineSolving(module);
  DefineDatasets(module);
  DefineAudit(module);
}

}  // namespace
}  // namespace ninefold

PYBIND11_MODULE(_engine, module) { ninefold::Define(module); }
