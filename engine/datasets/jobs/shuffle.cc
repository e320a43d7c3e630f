#include "engine/datasets/jobs/shuffle.h"

#include <algorithm>
#include <memory>

#include "engine/canon/shuffle.h"
#include "engine/core/status.h"

namespace ninefold {
namespace {

class ShuffleWorker final : public Worker {
 public:
  explicit ShuffleWorker(Shuffling& shuffling) : shuffling_(shuffling) {}

  void Process(const Chunk& chunk, absl::Span<Printer> printers) override {
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (std::ranges::count(chunk.labels(i), Label::kBroken, &Label::state) > 0) {
        ++shuffling_.broken_labels;
      }
    }
    record_ = copy_ = 0;
    Continue(chunk, printers[0]);
  }

  absl::Status Finish(const Chunk& chunk, absl::Span<Printer> printers) override {
    Continue(chunk, printers[0]);
    return absl::OkStatus();
  }

 private:
  void Continue(const Chunk& chunk, Printer& printer) {
    for (; record_ < chunk.size(); ++record_, copy_ = 0) {
      for (; copy_ < shuffling_.copies && !chunk.record(record_).malformed; ++copy_) {
        if (!printer.MakeRoom()) return;
        printer.Rewritten(record_, ShuffleTransform(shuffling_.seed, chunk.first_index() + record_,
                                                    copy_, chunk.puzzle(record_).geometry()));
      }
    }
  }

  Shuffling& shuffling_;
  std::size_t record_ = 0;  // with copy_, the next row to print
  std::uint64_t copy_ = 0;
};

}  // namespace

void SetUpShuffle(Shuffling& shuffling, Job& job) {
  job.input.takes_pencil_marks = true;
  job.input.wants_places = true;
  job.outputs[0].style.keeps_rows = true;
  job.longest_chunk = std::max<std::size_t>(1, job.longest_chunk / shuffling.copies);
  job.spoiled_label = [&shuffling] { return shuffling.broken_labels > 0; };
  job.make_worker = [&shuffling] { return std::make_unique<ShuffleWorker>(shuffling); };
}

}  // namespace ninefold
