#include "engine/datasets/dedupe.h"

namespace ninefold {

// Without an output, it collects the classes to exclude.
class Deduplicator::Sifter final : public Worker {
 public:
  explicit Sifter(Deduplicator& shared) : shared_(shared), classifier_(shared.match_) {}

  void Process(const Chunk& chunk, absl::Span<Printer> /*printers*/) override {
    classes_ = classifier_.Classify(chunk);
  }

  absl::Status Finish(const Chunk& chunk, absl::Span<Printer> printers) override {
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (i + kPrefetchDistance < chunk.size()) {
        shared_.excluded_.Prefetch(classes_[i + kPrefetchDistance]);
        shared_.seen_.Prefetch(classes_[i + kPrefetchDistance]);
      }
      if (chunk.record(i).malformed) continue;
      if (printers.empty()) {
        shared_.Exclude(classes_[i]);
      } else if (shared_.Keeps(classes_[i])) {
        printers[0].Row(i);
      }
    }
    return absl::OkStatus();
  }

 private:
  Deduplicator& shared_;
  Classifier classifier_;
  absl::Span<const Fingerprint> classes_;
};

bool Deduplicator::Keeps(const Fingerprint& puzzle) {
  const bool excluded = excluded_.Find(puzzle) != nullptr;
  const bool kept = !excluded && seen_.Add(puzzle) == nullptr;
  ++(kept ? counts_.kept : excluded ? counts_.excluded : counts_.repeated);
  return kept;
}

void Deduplicator::SetUpExclusion(Job& job) {
  job.input.wants_labels = false;
  job.make_worker = [this] { return std::make_unique<Sifter>(*this); };
}

void Deduplicator::SetUp(Job& job) {
  job.outputs[0].style.keeps_rows = true;
  job.make_worker = [this] { return std::make_unique<Sifter>(*this); };
}

}  // namespace ninefold
