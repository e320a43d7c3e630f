#include "engine/datasets/duplicates/dedupe.h"

namespace ninefold {

// Without an output, it collects the classes to exclude.
class Deduplicator::Filter final : public Worker {
 public:
  explicit Filter(Deduplicator& shared)
      : shared_(shared), within_(shared.matching_.within), across_(shared.matching_.across) {}

  void Process(const Chunk& chunk, absl::Span<Printer> printers) override {
    if (printers.empty()) {
      across_classes_ = across_.Classify(chunk.views());
      within_classes_ = across_classes_;
      return;
    }
    const bool differ =
        shared_.excluded_.size() > 0 && shared_.matching_.across != shared_.matching_.within;
    within_classes_ = within_.Classify(chunk.views());
    across_classes_ = differ ? across_.Classify(chunk.views()) : within_classes_;
  }

  absl::Status Finish(const Chunk& chunk, absl::Span<Printer> printers) override {
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (i + kPrefetchDistance < chunk.size()) {
        shared_.excluded_.Prefetch(across_classes_[i + kPrefetchDistance]);
        shared_.seen_.Prefetch(within_classes_[i + kPrefetchDistance]);
      }
      if (chunk.record(i).malformed) continue;
      if (printers.empty()) {
        shared_.Exclude(across_classes_[i]);
      } else if (shared_.Keeps(within_classes_[i], across_classes_[i])) {
        printers[0].Row(i);
      }
    }
    return absl::OkStatus();
  }

 private:
  Deduplicator& shared_;
  Classifier within_;
  Classifier across_;
  absl::Span<const Fingerprint> within_classes_;
  absl::Span<const Fingerprint> across_classes_;
};

bool Deduplicator::Keeps(const Fingerprint& within, const Fingerprint& across) {
  const bool excluded = excluded_.Find(across) != nullptr;
  const bool kept = !excluded && seen_.Add(within) == nullptr;
  ++(kept ? counts_.kept : excluded ? counts_.excluded : counts_.repeated);
  return kept;
}

void Deduplicator::SetUpExclusion(Job& job) {
  job.input.wants_labels = false;
  job.make_worker = [this] { return std::make_unique<Filter>(*this); };
}

void Deduplicator::SetUp(Job& job) {
  job.outputs[0].style.keeps_rows = true;
  job.make_worker = [this] { return std::make_unique<Filter>(*this); };
}

}  // namespace ninefold
