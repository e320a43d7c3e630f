// The size of a call's grids, and how its texts write their digits.
#include <optional>
#include <string>
#include "engine/core/grid.h"
#include "engine/core/sizes.h"
#include "engine/io/reader.h"
#include "engine/io/write/splicer.h"
#include "engine/scoring/replies.h"
#include "tools/python/bindings.h"
#include "tools/python/interruptible.h"
#include "tools/python/rows.h"

namespace ninefold {
namespace {

Notation Parsed(const std::string& size, const std::string& box) {
  const absl::StatusOr<Notation> notation = ParseNotation({size, box});
  RaiseIfError(notation.status());
  return *notation;
}

// The first texts are read as the program would read a file of them. If that finds no other size,
// each row can say why it is no 9x9 puzzle.
Notation Detected(const Rows& rows, const std::string& box) {
  constexpr std::size_t kEnoughBytes = 16384;
  std::string sample;
  const bool has_no_classic = rows.ForEach(
      0, std::min<std::size_t>(rows.size(), 1000), [&](std::size_t /*i*/, const Row& row) {
        if (row.kind != Row::kText || sample.size() > kEnoughBytes) return true;
        const std::optional<std::string> prompt = MessageInText(row.text, Speaker::kUser, {});
        sample += "{\"puzzle\":";
        Text quoted;
        AppendJsonString(prompt ? *prompt : row.text, quoted);
        sample.append(quoted.view()).append("}\n");
        Grid grid;
        return !box.empty() || !ReadGrid(row, grid);
      });
  const Notation asked = Parsed("", box);
  if (!has_no_classic || sample.empty()) return asked;
  Reader reader(SourceOf(std::move(sample)), "the puzzles",
                {.size = {.box = box}, .takes_pencil_marks = true});
  RawChunk raw;
  const absl::StatusOr<bool> read = reader.Next(1, raw);
  return read.ok() && *read ? raw.chunk.layout().notation() : asked;
}

// The first row that breaks a rule, but would break none if its boxes were turned.
std::optional<std::size_t> FirstTurned(const Notation& notation, const py::buffer& cells) {
  const GridSpan grids = GridsOf(cells, notation);
  const Geometry turned = Turned(notation.geometry);
  for (std::size_t i = 0; !notation.box_given && turned != notation.geometry && i < grids.size();
       ++i) {
    if (HasConflict(grids[i]) && !HasConflict({turned, grids[i].data()})) return i;
  }
  return std::nullopt;
}

}  // namespace

void DefineNotation(py::module_& module) {
  module.attr("SIDES") = kUsualSides;
  py::class_<Notation>(module, "Notation")
      .def(py::init(&Parsed))
      .def_static("detected", Detected)
      .def("first_turned", FirstTurned)
      .def_property_readonly("classic", &Notation::IsClassic)
      .def_property_readonly("side",
                             [](const Notation& notation) { return notation.geometry.side(); })
      .def_property_readonly("box",
                             [](const Notation& notation) { return BoxName(notation.geometry); });
}

}  // namespace ninefold
