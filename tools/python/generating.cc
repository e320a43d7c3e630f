// The functions that make new puzzles.
#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

#include "tools/python/bindings.h"
#include "tools/python/interruptible.h"

namespace ninefold {
namespace {

void GenerateInto(const Criteria& criteria, std::uint64_t seed, std::uint64_t skip, int threads,
                  const py::buffer& puzzles_out, const py::buffer& solutions_out) {
  const auto puzzles = ItemsOf<std::uint8_t>(puzzles_out);
  const auto solutions = ItemsOf<std::uint8_t>(solutions_out);
  const std::size_t count = py::len(puzzles_out);
  std::size_t done = 0;
  RunInterruptibly(threads, [&](const driver::Control& control) {
    return driver::Generate({criteria, seed, skip + done, count - done}, control,
                            [&](const AnyGenerated& made) {
                              SetRow(puzzles, done, made.puzzle);
                              SetRow(solutions, done++, made.solution);
                            });
  });
}

// The puzzles, their solutions, their parents and their rounds.
using Neighbourhood = std::tuple<GridList, GridList, GridList, std::vector<std::uint64_t>>;

Neighbourhood Vicinity(const py::buffer& cells, std::uint64_t remove, std::uint64_t add,
                       bool same_pattern, bool minimal, std::uint64_t rounds,
                       std::optional<double> max_grids, int threads) {
  const auto puzzles = ItemsOf<const Grid>(cells);
  const VicinityRequest request = {
      {remove, add, same_pattern}, minimal, rounds, max_grids.value_or(kDefaultMaxGrids)};
  Neighbourhood found;
  RunInterruptibly(threads, [&](const driver::Control& control) {
    found = {};
    return driver::Vicinity(puzzles, request, control,
                            [&](const Neighbour& one, std::uint64_t round) {
                              std::get<0>(found).push_back(one.puzzle);
                              std::get<1>(found).push_back(one.solution);
                              std::get<2>(found).push_back(*one.parent);
                              std::get<3>(found).push_back(round);
                            });
  });
  return found;
}

}  // namespace

void DefineGenerating(py::module_& module) {
  py::class_<Criteria>(module, "Criteria")
      .def(py::init<>())
      .def_readwrite("box", &Criteria::box)
      .def_readwrite("difficulty", &Criteria::difficulty)
      .def_readwrite("clues", &Criteria::clues)
      .def_readwrite("symmetry", &Criteria::symmetry)
      .def_readwrite("tier", &Criteria::tier)
      .def_readwrite("pattern", &Criteria::pattern)
      .def_readwrite("se", &Criteria::se)
      .def_readwrite("allow_multiple", &Criteria::allow_multiple)
      .def_readwrite("shared_grids", &Criteria::shared_grids)
      .def_readwrite("attempts", &Criteria::attempts);
  module.def("generate", GenerateInto).def("vicinity", Vicinity);
}

}  // namespace ninefold
