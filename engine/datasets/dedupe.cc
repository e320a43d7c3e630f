#include "engine/datasets/dedupe.h"

#include "engine/datasets/classes.h"

namespace ninefold {

// Without an output, it collects the classes to exclude.
class Deduplicator::Sifter final : public Worker {
 public:
  explicit Sifter(Deduplicator& shared) : shared_(shared) {}

  void Process(const Chunk& chunk, absl::Span<Printer> /*printers*/) override {
    classes_ = ClassesOf(chunk);
  }

  absl::Status Finish(const Chunk& chunk, absl::Span<Printer> printers) override {
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (i + kPrefetchDistance < chunk.size()) {
        shared_.excluded_.Prefetch(classes_[i + kPrefetchDistance]);
        shared_.seen_.Prefetch(classes_[i + kPrefetchDistance]);
      }
      if (chunk.record(i).malformed) continue;
      if (printers.empty()) {
        shared_.excluded_.Add(classes_[i]);
      } else if (shared_.excluded_.Find(classes_[i]) != nullptr) {
        ++shared_.counts_.excluded;
      } else if (shared_.seen_.Add(classes_[i]) != nullptr) {
        ++shared_.counts_.repeated;
      } else {
        ++shared_.counts_.kept;
        printers[0].Row(i);
      }
    }
    return absl::OkStatus();
  }

 private:
  Deduplicator& shared_;
  std::vector<Fingerprint> classes_;
};

void Deduplicator::SetUpExclusion(Job& job) {
  job.input.wants_labels = false;
  job.make_worker = [this] { return std::make_unique<Sifter>(*this); };
}

void Deduplicator::SetUp(Job& job) {
  job.outputs[0].style.keeps_rows = true;
  job.make_worker = [this] { return std::make_unique<Sifter>(*this); };
}

}  // namespace ninefold
