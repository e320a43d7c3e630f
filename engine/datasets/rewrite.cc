#include "engine/datasets/rewrite.h"

#include <algorithm>

#include "engine/core/status.h"
#include "engine/puzzles/canon.h"
#include "engine/puzzles/shuffle.h"

namespace ninefold {
namespace {

class ShuffleWorker final : public Worker {
 public:
  explicit ShuffleWorker(Shuffling& shuffling) : shuffling_(shuffling) {}

  void Process(const Chunk& chunk, absl::Span<Printer> printers) override {
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (chunk.record(i).malformed) continue;
      if (chunk.record(i).label_state == LabelState::kBroken) ++shuffling_.broken_labels;
      const Grid* const label = chunk.label(i);
      for (std::uint64_t copy = 0; copy < shuffling_.copies; ++copy) {
        const Transform change = ShuffleTransform(shuffling_.seed, chunk.first_index() + i, copy);
        const Grid new_label = label != nullptr ? change(*label) : Grid{};
        printers[0].Rewritten(i, change(chunk.puzzles()[i]),
                              label != nullptr ? &new_label : nullptr);
      }
    }
  }

 private:
  Shuffling& shuffling_;
};

class CanonWorker final : public Worker {
  void Process(const Chunk& chunk, absl::Span<Printer> printers) override {
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (chunk.record(i).malformed) {
        printers[0].Result(i, {StatusName(Status::kMalformed)}, {Value()});
      } else {
        const Grid canonical = Canonical(chunk.puzzles()[i]);
        printers[0].Result(i, {&canonical}, {&canonical});
      }
    }
  }
};

}  // namespace

void SetUpShuffle(Shuffling& shuffling, Job& job) {
  job.outputs[0].style.keeps_rows = true;
  job.longest_chunk = std::max<std::size_t>(1, job.longest_chunk / shuffling.copies);
  job.make_worker = [&shuffling] { return std::make_unique<ShuffleWorker>(shuffling); };
}

void SetUpCanon(Job& job) {
  job.input.wants_labels = false;
  job.outputs[0].style.fields = {"canonical"};
  job.make_worker = [] { return std::make_unique<CanonWorker>(); };
}

}  // namespace ninefold
