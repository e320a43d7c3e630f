// The compiled half of the Python package.
#include <cstdint>

#include "engine/core/grid.h"
#include "engine/core/status.h"
#include "engine/rating/tier.h"
#include "tools/python/bindings.h"

namespace ninefold {
namespace {

void Define(py::module_& module) {
  module.attr("VERSION") = NINEFOLD_VERSION;
  module.attr("STATUSES") = kStatusNames;
  module.attr("TIERS") = kTierNames;
  module.attr("BLANKS") = kBlanks;
  py::class_<GridList>(module, "GridList", py::buffer_protocol()).def_buffer([](GridList& grids) {
    return py::buffer_info(const_cast<std::uint8_t*>(GridSpan{grids}.data()),
                           std::ssize(grids) * grids.geometry().cells());
  });
  DefineNotation(module);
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
