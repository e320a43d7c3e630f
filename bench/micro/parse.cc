// Reading and parsing each layout on one thread, from a cached file, as `solve` does it.
#include <cstdio>
#include <memory>

#include "absl/strings/str_cat.h"
#include "bench/micro/suite.h"
#include "engine/core/grid.h"
#include "engine/core/transform.h"
#include "engine/generate/corpora.h"
#include "engine/io/corpus.h"
#include "engine/pipeline/pipeline.h"

namespace ninefold::bench {
namespace {

std::string AsLine(const std::string& cells) { return cells + '\n'; }
std::string AsCsv(const std::string& cells) { return absl::StrCat("17,", cells, ",easy\n"); }
std::string AsJsonLine(const std::string& cells) {
  return absl::StrCat(R"({"puzzle":")", cells, "\"}\n");
}
std::string AsGrid(const std::string& cells) {
  std::string text;
  for (int row = 0; row < 9; ++row) absl::StrAppend(&text, cells.substr(9 * row, 9), "\n");
  return text + '\n';
}

class IdleWorker final : public Worker {
  void Process(const Chunk& /*chunk*/, absl::Span<Printer> /*printers*/) override {}
};

void Parse(benchmark::State& state, std::string (*layout)(const std::string& cells)) {
  const GridList corpus = ShippedCorpora().front().puzzles;
  const absl::Span<const Grid> shipped = corpus.classic();
  std::vector<Grid> puzzles(100'000);
  std::string text;
  Random random(1);
  for (Grid& puzzle : puzzles) {
    puzzle = RandomTransform(random)(shipped[random.Below(shipped.size())]);
    text += layout(ToString(puzzle));
  }
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
  if (!file || std::fputs(text.c_str(), file.get()) < 0 || std::fflush(file.get()) != 0) {
    return Fail(state, "cannot write a temporary file");
  }
  const Job job = {.input = {.files = {absl::StrCat("/proc/self/fd/", fileno(file.get()))},
                             .wants_labels = false},
                   .outputs = {},
                   .make_worker = [] { return std::make_unique<IdleWorker>(); },
                   .threads = 1};
  const absl::StatusOr<Corpus> read = ReadCorpus(job.input);
  if (!read.ok() || read->puzzles.classic() != absl::MakeConstSpan(puzzles)) {
    return Fail(state, "the puzzles were misread");
  }
  while (state.KeepRunning()) {
    const absl::StatusOr<Totals> totals = RunPipeline(job);
    if (!totals.ok() || totals->records != puzzles.size()) return Fail(state, "puzzles were lost");
  }
  state.SetItemsProcessed(state.iterations() * puzzles.size());
  state.SetBytesProcessed(state.iterations() * text.size());
}

BENCHMARK_CAPTURE(Parse, line, AsLine)->Name("parse/line")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(Parse, csv, AsCsv)->Name("parse/csv")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(Parse, jsonl, AsJsonLine)->Name("parse/jsonl")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(Parse, grid, AsGrid)->Name("parse/grid")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ninefold::bench
