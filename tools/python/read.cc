#include "tools/python/read.h"

#include <memory>

#include "absl/strings/str_replace.h"
#include "engine/pipeline/pipeline.h"
#include "tools/python/interruptible.h"

namespace ninefold {
namespace {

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
      all_.puzzles.push_back(chunk.puzzles()[i]);
      if (chunk.label(i) == nullptr && all_.labels.empty()) continue;
      all_.labels.resize(all_.puzzles.size());
      if (chunk.label(i) != nullptr) all_.labels.back() = *chunk.label(i);
    }
    return stop_.stop_requested() ? absl::CancelledError() : absl::OkStatus();
  }

 private:
  LabelledPuzzles& all_;
  bool skip_malformed_;
  const std::stop_token& stop_;
};

}  // namespace

LabelledPuzzles ReadPuzzles(const Input& input, bool skip_malformed, int threads) {
  LabelledPuzzles all;
  RunInterruptibly(threads, [&](const driver::Control& control) {
    const auto collector = [&] {
      return std::make_unique<Collector>(all, skip_malformed, control.stop);
    };
    const absl::Status status = RunPipeline({input, {}, collector, threads}).status();
    if (status.ok()) return absl::OkStatus();
    // The reader names the program's options, and here they are keywords.
    return absl::InvalidArgumentError(absl::StrReplaceAll(
        status.message(),
        {{"--label-column", "label_column"}, {"--column", "column"}, {"--layout", "layout"}}));
  });
  return all;
}

}  // namespace ninefold
