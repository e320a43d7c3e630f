// Keeps the first puzzle of each equivalence class.
#ifndef NINEFOLD_ENGINE_DATASETS_DEDUPE_H_
#define NINEFOLD_ENGINE_DATASETS_DEDUPE_H_

#include <cstdint>

#include "engine/datasets/first_seen.h"
#include "engine/pipeline/pipeline.h"

namespace ninefold {

// Must outlive the jobs that it sets up.
class Deduplicator {
 public:
  struct Counts {
    std::uint64_t kept = 0;
    std::uint64_t repeated = 0;  // equivalent to an earlier row
    std::uint64_t excluded = 0;  // equivalent to a puzzle that SetUpExclusion's job read
  };

  // For a job with no output, which runs first.
  void SetUpExclusion(Job& job);

  // For a job with one output.
  void SetUp(Job& job);

  const Counts& counts() const { return counts_; }

 private:
  class Sifter;

  FirstSeen<> excluded_;
  FirstSeen<> seen_;
  Counts counts_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_DEDUPE_H_
