// Reads files for the Python package.
#include <memory>
#include <string>
#include <utility>

#include <tuple>
#include "absl/strings/str_cat.h"
#include "engine/pipeline/pipeline.h"
#include "tools/python/bindings.h"
#include "tools/python/interruptible.h"

namespace ninefold {
namespace {

struct LabelledPuzzles {
  GridList puzzles;
  GridList labels;  // empty if no row has one; otherwise blank for a row that has none
  Notation notation;
};

class Collector final : public Worker {
 public:
  Collector(LabelledPuzzles& all, bool skip_malformed, const std::stop_token& stop)
      : all_(all), skip_malformed_(skip_malformed), stop_(stop) {}

  void Process(const Chunk& /*chunk*/, absl::Span<Printer> /*printers*/) override {}

  absl::Status Finish(const Chunk& chunk, absl::Span<Printer> /*printers*/) override {
    if (!skip_malformed_ && !chunk.faults().empty()) {
      return absl::InvalidArgumentError(chunk.faults().front().Message());
    }
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (chunk.record(i).malformed) continue;
      const Geometry geometry = chunk.puzzle(i).geometry();
      if (all_.puzzles.empty()) {
        all_ = {GridList(geometry), GridList(geometry), chunk.layout().notation()};
      }
      if (geometry != all_.puzzles.geometry()) {
        return absl::InvalidArgumentError(absl::StrCat(
            chunk.layout().file, ":", chunk.record(i).line, ": an array holds grids of one size"));
      }
      all_.notation.geometry = geometry;
      all_.puzzles.push_back(chunk.puzzle(i));
      if (chunk.label(i) == nullptr && all_.labels.empty()) continue;
      all_.labels.resize(all_.puzzles.size());
      if (chunk.label(i) != nullptr) {
        std::ranges::copy(*chunk.label(i), all_.labels.CellsOf(all_.labels.size() - 1));
      }
    }
    return stop_.stop_requested() ? absl::CancelledError() : absl::OkStatus();
  }

 private:
  LabelledPuzzles& all_;
  bool skip_malformed_;
  const std::stop_token& stop_;
};

std::tuple<GridList, GridList, Notation> ReadPuzzles(
    const std::string& file, const std::string& column, const std::string& label_column,
    const std::string& layout, const std::string& size, const std::string& box,
    const std::string& symbols, bool skip_malformed, int threads) {
  const Input input = {.files = {file},
                       .column = column,
                       .label_column = label_column,
                       .layout = layout,
                       .size = {size, box, symbols}};
  LabelledPuzzles all;
  RunInterruptibly(threads, [&](const driver::Control& control) {
    all = {};
    const auto collector = [&] {
      return std::make_unique<Collector>(all, skip_malformed, control.stop);
    };
    return RunPipeline({input, {}, collector, threads}).status();
  });
  return {std::move(all.puzzles), std::move(all.labels), all.notation};
}

}  // namespace

void DefineRead(py::module_& module) { module.def("read", ReadPuzzles); }

}  // namespace ninefold
