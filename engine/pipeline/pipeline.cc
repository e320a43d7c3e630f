#include "engine/pipeline/pipeline.h"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <mutex>
#include <utility>

#include "engine/batch/parallel.h"
#include "engine/core/errors.h"
#include "engine/core/stopwatch.h"
#include "engine/io/reader.h"
#include "engine/pipeline/chunk_sizer.h"
#include "engine/pipeline/sinks.h"
#include "tbb/parallel_pipeline.h"

namespace ninefold {
namespace {

// All that one chunk needs on its way through. It is used again and again, with its memory.
struct Slot {
  RawChunk raw;
  std::unique_ptr<Worker> worker;
  std::vector<Printer> printers;
  std::optional<double> fraction;
  double parsing_seconds = 0;
  absl::Status status;  // an error waits its turn, so that what came before it is written

  bool HasWork() const { return status.ok() && raw.chunk.size() > 0; }
};

// The input, with what the outputs ask of its reader.
Input InputOf(const Job& job) {
  Input input = job.input;
  input.reads_in_parallel = ThreadCount() > 1;
  for (const Output& output : job.outputs) {
    std::error_code unknown;
    AskFor(output.style, input);
    input.wants_fields |= output.style.keeps_rows && !input.label_file.empty();   // see StyleFor
    if (Reads(input, output.path)) input.wants_labels = input.wants_rows = true;  // to see a loss
    input.interactive |= output.path.empty() || output.path == "-" ||
                         std::filesystem::is_other(output.path, unknown);
  }
  return input;
}

class Pipeline {
 public:
  Pipeline(const Job& job, const ChunkListener& listener)
      : job_(job),
        listener_(listener),
        sizer_(ThreadCount(), std::max<std::size_t>(job.longest_chunk, 1)),
        sinks_(job) {}

  absl::StatusOr<Totals> Run() {
    if (!job_.source) {
      NINEFOLD_ASSIGN_OR_RETURN(reader_, Reader::Open(InputOf(job_)));
    }
    NINEFOLD_RETURN_IF_ERROR(sinks_.Open());
    Flow();
    NINEFOLD_RETURN_IF_ERROR(status_);
    NINEFOLD_RETURN_IF_ERROR(sinks_.Commit(totals_));
    if (reader_) totals_.skipped = reader_->skipped();
    totals_.seconds = clock_.Seconds();
    return totals_;
  }

 private:
  void Flow() {
    constexpr auto kInOrder = tbb::filter_mode::serial_in_order;
    constexpr auto kParallel = tbb::filter_mode::parallel;
    const auto stage = [this](tbb::filter_mode mode, void (Pipeline::*step)(Slot&)) {
      return tbb::make_filter<Slot*, Slot*>(mode, [this, step](Slot* slot) {
        if (slot->status.ok() && !stopped_) (this->*step)(*slot);
        return slot;
      });
    };
    const auto read = tbb::make_filter<void, Slot*>(kInOrder, [this](tbb::flow_control& control) {
      Slot* const slot = Read();
      if (slot == nullptr) control.stop();
      return slot;
    });
    const auto write = tbb::make_filter<Slot*, void>(kInOrder, [this](Slot* slot) {
      if (!stopped_) status_ = slot->status.ok() ? Write(*slot) : slot->status;
      stopped_ = !status_.ok();
      const std::lock_guard lock(idle_mutex_);
      idle_.push_back(slot);
    });
    // The spare slots let a thread go on while its last chunk waits for an earlier one.
    const int threads = ThreadCount();
    tbb::parallel_pipeline(threads + threads / 2, read & stage(kParallel, &Pipeline::Parse) &
                                                      stage(kInOrder, &Pipeline::Number) &
                                                      stage(kParallel, &Pipeline::Process) & write);
  }

  // Null at the end.
  Slot* Read() {
    if (stopped_ || read_failed_) return nullptr;
    if (job_.source) {
      Slot& slot = IdleSlot();
      job_.source(sizer_.Next(SIZE_MAX), slot.raw.chunk);
      return slot.HasWork() ? &slot : nullptr;
    }
    const absl::StatusOr<std::size_t> left = reader_->Look(sizer_.Lookahead());
    if (left.ok() && *left == 0) return nullptr;
    Slot& slot = IdleSlot();
    slot.status = left.ok() ? reader_->Take(sizer_.Next(*left), slot.raw) : left.status();
    read_failed_ = !slot.status.ok();
    if (!read_failed_) slot.fraction = reader_->Fraction();
    return &slot;
  }

  void Parse(Slot& slot) {
    if (job_.source) return;
    const Stopwatch clock;
    slot.raw.Parse();
    slot.parsing_seconds = clock.Seconds();
  }

  void Number(Slot& slot) {
    if (job_.source) return;
    slot.status = slot.raw.Finish();
    slot.raw.chunk.set_first_index(numbered_);
    if (numbered_ == 0 && slot.HasWork()) {
      for (std::size_t i = 0; i < job_.outputs.size(); ++i) {
        sinks_.SetStyle(i, StyleFor(job_.outputs[i], slot.raw.chunk.layout()));
      }
    }
    numbered_ += slot.raw.chunk.size();
  }

  void Process(Slot& slot) {
    if (!slot.HasWork()) return;
    const Stopwatch clock;
    while (slot.printers.size() < job_.outputs.size()) {
      slot.printers.emplace_back(sinks_.style(slot.printers.size()));
    }
    for (Printer& printer : slot.printers) printer.Start(slot.raw.chunk);
    slot.worker->Process(slot.raw.chunk, absl::MakeSpan(slot.printers));
    sizer_.Observe(slot.raw.chunk.size(), clock.Seconds(), slot.parsing_seconds);
  }

  absl::Status Write(Slot& slot) {
    const Chunk& chunk = slot.raw.chunk;
    totals_.input.Add(chunk);
    if (!slot.HasWork()) return absl::OkStatus();
    for (std::size_t i = 0; i < slot.printers.size(); ++i) {
      slot.printers[i].set_drain(
          [this, i, &chunk](std::string_view text) { return sinks_.Write(i, chunk, text); });
    }
    NINEFOLD_RETURN_IF_ERROR(slot.worker->Finish(chunk, absl::MakeSpan(slot.printers)));
    for (std::size_t i = 0; i < slot.printers.size(); ++i) {
      NINEFOLD_RETURN_IF_ERROR(slot.printers[i].status());
      NINEFOLD_RETURN_IF_ERROR(sinks_.Write(i, chunk, slot.printers[i].text().view()));
    }
    totals_.records += chunk.size();
    totals_.malformed += chunk.faults().size();
    totals_.fraction = slot.fraction;
    totals_.seconds = clock_.Seconds();
    if (listener_) listener_(chunk, totals_);
    return absl::OkStatus();
  }

  // The one that was used last, whose memory is likeliest to be in a cache.
  Slot& IdleSlot() {
    if (const std::lock_guard lock(idle_mutex_); !idle_.empty()) {
      Slot& slot = *idle_.back();
      idle_.pop_back();
      return slot;
    }
    Slot& slot = *slots_.emplace_back(std::make_unique<Slot>());
    slot.worker = job_.make_worker();
    return slot;
  }

  const Job& job_;
  const ChunkListener& listener_;
  const Stopwatch clock_;
  ChunkSizer sizer_;
  std::atomic<bool> stopped_ = false;
  std::mutex idle_mutex_;
  std::vector<Slot*> idle_;

  // Each of these groups belongs to one serial stage.
  std::unique_ptr<Reader> reader_;
  std::vector<std::unique_ptr<Slot>> slots_;
  bool read_failed_ = false;

  std::uint64_t numbered_ = 0;

  Sinks sinks_;  // its styles are set in the number stage, before any chunk is processed
  Totals totals_;
  absl::Status status_;
};

}  // namespace

absl::StatusOr<Totals> RunPipeline(const Job& job, const ChunkListener& listener) {
  absl::StatusOr<Totals> totals;
  WithThreads(job.threads, [&] { totals = Pipeline(job, listener).Run(); });
  return totals;
}

}  // namespace ninefold
