// The compiled half of the Python package.
#include <cstdint>

#include "engine/core/grid.h"
#include "engine/core/status.h"
#include "engine/puzzles/tier.h"
#include "tools/python/bindings.h"

namespace ninefold {
namespace {

void Define(py::module_& module) {
  module.attr("VERSION") = NINEFOLD_VERSION;
  module.attr("STATUSES") = kStatusNames;
  module.attr("TIERS") = kTierNames;
  module.attr("BLANKS") = kBlanks;
  py::class_<GridBuffer>(module, "GridBuffer", py::buffer_protocol())
      .def_buffer([](GridBuffer& grids) {
        return py::buffer_info(reinterpret_cast<std::uint8_t*>(grids.data()),
                               std::ssize(grids) * kCells);
      });
  DefineRead(module);
  DefineRows(module);
  DefineSolving(module);
  DefineGenerating(module);
  DefineRating(module);
  DefineScoring(module);
  DefineDatasets(module);
  DefineAudit(module);
}

}  // namespace
}  // namespace ninefold

PYBIND11_MODULE(_engine, module) { ninefold::Define(module); }
