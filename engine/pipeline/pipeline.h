// Runs a job over an input of any size, on every thread, in bounded memory and in input order.
//
//   read -> parse -> number -> Worker::Process -> Worker::Finish, write
//   serial  parallel  serial   parallel           serial, in order
#ifndef NINEFOLD_ENGINE_PIPELINE_PIPELINE_H_
#define NINEFOLD_ENGINE_PIPELINE_PIPELINE_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/types/span.h"
#include "engine/io/chunk.h"
#include "engine/io/input.h"
#include "engine/io/summary.h"
#include "engine/io/write/printer.h"
#include "engine/pipeline/output.h"

namespace ninefold {

// Has one chunk at a time, from Process to Finish, and is then reused. So it can keep a solver, and
// results from the one call to the other. There are at most two workers for each thread.
// `printers` has one for each of the job's outputs; either call may print.
class Worker {
 public:
  virtual ~Worker() = default;

  // Runs at the same time as other workers' calls.
  virtual void Process(const Chunk& chunk, absl::Span<Printer> printers) = 0;

  // Runs for one chunk at a time, in input order, so it may use what the workers share. Only
  // here does Printer::MakeRoom write.
  virtual absl::Status Finish(const Chunk& /*chunk*/, absl::Span<Printer> /*printers*/) {
    return absl::OkStatus();
  }
};

struct Job {
  Input input;
  std::vector<Output> outputs;                           // may be none
  std::function<std::unique_ptr<Worker>()> make_worker;  // called by one thread at a time
  int threads = 0;  // 0 means the cores that the process may use

  // In records. A job that prints K rows for each record divides this by K.
  std::size_t longest_chunk = 32768;

  // Asked at the end: whether the output lacks a puzzle because the budget ran out. Then, as after
  // a malformed record, an output that is also an input is left as it was.
  std::function<bool()> gave_up = {};

  // The same, for a job that may part a label from its puzzle.
  std::function<bool()> spoiled_label = {};

  // For rows in memory, in place of the input's files, in a job with no output. It resets the
  // chunk, fills it with at most that many records, and sets its first index. An empty chunk ends
  // the run.
  std::function<void(std::size_t records, Chunk& chunk)> source = {};
};

struct Totals {
  std::uint64_t records = 0;  // malformed ones too
  std::uint64_t malformed = 0;
  std::optional<double> fraction;  // of the input's bytes, where their number is known
  double seconds = 0;
  InputSummary input;
  std::vector<std::string> skipped;    // the members of archives that hold no puzzle
  std::vector<std::string> unwritten;  // for each output that was left as it was, which and why
};

// Hears of each chunk, in input order, once it is written.
using ChunkListener = std::function<void(const Chunk& chunk, const Totals& so_far)>;

// On an error, no output file is replaced. Standard output keeps what came before the error.
absl::StatusOr<Totals> RunPipeline(const Job& job, const ChunkListener& listener = {});

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_PIPELINE_PIPELINE_H_
