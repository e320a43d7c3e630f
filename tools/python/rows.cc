#include "tools/python/rows.h"

#include <algorithm>
#include <string>

#include "absl/strings/ascii.h"
#include "engine/core/cell_text.h"
#include "engine/core/pencil.h"
#include "engine/io/grid_finder.h"
#include "engine/io/roles/contents.h"
#include "engine/io/write/splicer.h"
#include "engine/scoring/replies.h"
#include "tools/python/arrow/writers.h"
#include "tools/python/interruptible.h"

namespace ninefold {
namespace {

Row RowOfObject(const py::handle& item) {
  if (item.is_none()) return {Row::kMissing};
  Py_ssize_t size = 0;
  const char* const text = PyUnicode_AsUTF8AndSize(item.ptr(), &size);
  if (text != nullptr) return {Row::kText, {text, static_cast<std::size_t>(size)}};
  PyErr_Clear();
  return {Row::kOther};
}

std::string_view Bare(std::string_view text) {
  const absl::string_view bare = absl::StripAsciiWhitespace({text.data(), text.size()});
  return {bare.data(), bare.size()};
}

GridFinder& Finder(const Notation& notation) {
  thread_local GridFinder finder;
  if (finder.notation() != notation) finder = GridFinder({.notation = notation});
  return finder;
}

Find PuzzleOfPrompt(std::string_view text, const Notation& notation) {
  const std::optional<std::string> message = MessageInText(text, Speaker::kUser, notation);
  if (message) text = *message;
  return PuzzleIn(text, Finder(notation).FindGrids(text), notation);
}

std::optional<Candidates> ReadMarks(const Row& row) {
  Grid grid;
  return ReadGrid(row, grid) ? CandidatesOf(grid) : ParseMarks(Bare(row.text));
}

// An easy puzzle is solved in the time of a few calls, so this makes none for the usual row.
[[gnu::flatten]] bool ReadGrids(const Rows& rows, std::size_t first, std::size_t count, Grid* out) {
  char blank = '.';
  return rows.ForEach(first, count, [&](std::size_t i, const Row& row) {
    Grid& grid = out[i - first];
    if (row.text.size() != kCells) return ReadGrid(row, grid);
    __builtin_prefetch(row.text.data() + 2048);
    __builtin_prefetch(row.text.data() + 2048 + 64);
    return ReadCells(row.text.data(), blank, grid) || ReadGrid(row, grid);
  });
}

// Sets a byte of `states_out` for each row: 0 if it was read, 1 if it is missing, or else 2.
void ParseInto(const Rows& rows, int threads, const py::buffer& out, const py::buffer& states_out) {
  const auto states = ItemsOf<std::uint8_t>(states_out);
  const auto cells = ItemsOf<std::uint8_t>(out);
  const auto marks = HoldsMarks(out) ? ItemsOf<Candidates>(out) : absl::Span<Candidates>();
  const auto read = [&](std::size_t i, const Row& row) {
    if (!marks.empty()) {
      const std::optional<Candidates> found = ReadMarks(row);
      marks[i] = found.value_or(Candidates());
      return found.has_value();
    }
    const std::optional<AnyGrid> found = ReadGrid(row, rows.notation());
    SetRow(cells, i, found ? *found : AnyGrid(rows.notation().geometry));
    return found.has_value();
  };
  const auto parse = [&](std::size_t i, const Row& row) {
    states[i] = read(i, row) ? 0 : row.kind == Row::kMissing ? 1 : 2;
    return true;
  };
  // A thread costs more than reading this many.
  if (rows.size() < 1024) return static_cast<void>(rows.ForEach(0, rows.size(), parse));
  RunInterruptibly(threads, [&](const driver::Control& control) {
    return driver::ForStretches(rows.size(), control, [&] {
      return
          [&](std::size_t first, std::size_t count) { return rows.ForEach(first, count, parse); };
    });
  });
}

// Whether an Arrow column's first rows that are not null are no 9x9 grids in lists.
bool LacksGrids(const Rows& rows) {
  bool has_other = false;
  return rows.ForEach(0, std::min<std::size_t>(rows.size(), 1000),
                      [&](std::size_t /*i*/, const Row& row) {
                        has_other |= row.kind == Row::kOther;
                        return row.kind != Row::kGrid;
                      }) &&
         has_other;
}

// For a message about a row of an Arrow column. None unless it is text.
py::object TextOf(const Rows& rows, std::size_t i) {
  py::object text = py::none();
  rows.ForEach(i, 1, [&](std::size_t /*i*/, const Row& row) {
    if (row.kind == Row::kText) text = py::bytes(row.text).attr("decode")("utf-8", "replace");
    return true;
  });
  return text;
}

// Why a prompt holds no puzzle. The text may quote part of a character.
py::bytes FaultOfPrompt(std::string_view text, const Notation& notation) {
  return PuzzleOfPrompt(text, notation).fault;
}

py::list Texts(const py::buffer& cells, const Notation& notation, const py::buffer& present_in) {
  const auto present = ItemsOf<const bool>(present_in);
  const auto marks =
      HoldsMarks(cells) ? ItemsOf<const Candidates>(cells) : absl::Span<Candidates>();
  const GridSpan grids = GridsOf(cells, notation);
  py::list texts(present.size());
  Text text;
  for (std::size_t i = 0; i < present.size(); ++i) {
    HeedSignals(i);
    text.Clear();
    marks.empty() ? AppendCells(grids[i], '.', notation, text) : text.Append(ToString(marks[i]));
    texts[i] = present[i] ? py::object(py::str(text.data(), text.size())) : py::none();
  }
  return texts;
}

std::shared_ptr<arrow::Result> ArrowGrids(const Rows& like, const py::buffer& cells,
                                          const py::buffer& present_in) {
  const auto grids = ItemsOf<const Grid>(cells);
  const auto present = ItemsOf<const bool>(present_in);
  arrow::GridWriter writer(like.column(), grids.size());
  for (std::size_t i = 0; i < grids.size(); ++i) {
    HeedSignals(i);
    writer.Set(i, grids[i], present[i]);
  }
  return writer.Finish();
}

std::shared_ptr<arrow::Result> ArrowWords(const Rows& like, const py::buffer& codes,
                                          const std::vector<std::string>& names) {
  return arrow::Words(like.column(), ItemsOf<const std::uint8_t>(codes), names);
}

}  // namespace

Rows::Rows(const py::object& source, const Notation& notation)
    : source_(source), notation_(notation) {
  if (py::isinstance<py::tuple>(source)) {
    texts_.reserve(py::len(source));
    for (const py::handle item : source) texts_.push_back(RowOfObject(item));
    size_ = texts_.size();
  } else if (py::hasattr(source, "__arrow_c_array__") ||
             py::hasattr(source, "__arrow_c_stream__")) {
    size_ = column_.emplace(source).size();
  } else {
    cells_ = GridsOf(source, notation);
    size_ = cells_.size();
  }
}

driver::Load<Grid> Rows::Loader() const {
  if (!cells_.empty()) return driver::CheckedCells(cells_.classic());
  return [this](std::size_t first, std::size_t count, std::vector<Grid>& room) {
    room.resize(std::max(room.size(), count));
    return ReadGrids(*this, first, count, room.data()) ? room.data() : nullptr;
  };
}

bool ReadGrid(const Row& row, Grid& grid) {
  if (row.kind == Row::kGrid) {
    grid = row.cells.classic();
    return true;
  }
  char blank = '.';
  if (row.text.size() == kCells && ReadCells(row.text.data(), blank, grid)) return true;
  const std::optional<Grid> found = ParseGrid(Bare(row.text));
  if (found) grid = *found;
  if (found || row.kind != Row::kText) return found.has_value();
  const Find find = PuzzleOfPrompt(row.text, {});
  grid = find.grid.classic();
  return find.kind == Find::kGrid;
}

std::optional<AnyGrid> ReadGrid(const Row& row, const Notation& notation) {
  if (Grid grid; notation.IsClassic()) {
    return ReadGrid(row, grid) ? std::optional<AnyGrid>(grid) : std::nullopt;
  }
  if (row.kind == Row::kGrid) return AnyGrid(row.cells);
  if (row.kind != Row::kText) return std::nullopt;
  Find find = PuzzleOfPrompt(row.text, notation);
  return find.kind == Find::kGrid ? std::optional(std::move(find.grid)) : std::nullopt;
}

// An array of cells shows a missing label as zeros.
Label ReadLabel(const Row& row, const Notation& notation) {
  Label label = {row.kind == Row::kOther ? Label::kBroken : Label::kEmpty};
  if (row.kind == Row::kGrid) label = {Label::kGrid, row.cells};
  if (row.kind == Row::kText) label = LabelIn(row.text, Finder(notation).FindGrids(row.text));
  return label.state == Label::kGrid && IsEmpty(label.grid) ? Label{} : label;
}

void DefineRows(py::module_& module) {
  py::class_<Rows>(module, "Rows")
      .def(py::init<py::object, Notation>())
      .def("lacks_grids", LacksGrids)
      .def("__len__", &Rows::size)
      .def("holds_text", [](const Rows& rows) { return rows.column().ValueType().size() == 1; })
      .def("parse", ParseInto)
      .def("text", TextOf)
      .def("arrow_grids", ArrowGrids)
      .def("arrow_words", ArrowWords);
  py::class_<arrow::Result, std::shared_ptr<arrow::Result>>(module, "ArrowResult")
      .def(
          "__arrow_c_array__",
          [](arrow::Result& result, const py::object& /*requested*/) { return result.Export(); },
          py::arg("requested_schema") = py::none());
  module.attr("MISSING") = 1;
  module.def("texts", Texts).def("fault_of_prompt", FaultOfPrompt);
}

}  // namespace ninefold
