// Keeps the first puzzle of each class of puzzles that match.
#ifndef NINEFOLD_ENGINE_DATASETS_DUPLICATES_DEDUPE_H_
#define NINEFOLD_ENGINE_DATASETS_DUPLICATES_DEDUPE_H_

#include <cstdint>
#include <optional>

#include "engine/core/first_seen.h"
#include "engine/datasets/duplicates/match.h"
#include "engine/pipeline/pipeline.h"

namespace ninefold {

// Must outlive the jobs that it sets up.
class Deduplicator {
 public:
  struct Counts {
    std::uint64_t kept = 0;
    std::uint64_t repeated = 0;  // matches an earlier row
    std::uint64_t excluded = 0;  // matches an excluded puzzle
  };

  explicit Deduplicator(std::optional<Match> match) : matching_(match) {}

  const Matching& matching() const { return matching_; }

  // For a job with no output, which runs first.
  void SetUpExclusion(Job& job);

  // For a job with one output.
  void SetUp(Job& job);

  // What those two jobs do with each puzzle's classes, under matching().across and .within.
  void Exclude(const Fingerprint& across) { excluded_.Add(across); }
  bool Keeps(const Fingerprint& within, const Fingerprint& across);

  const Counts& counts() const { return counts_; }

 private:
  class Filter;

  Matching matching_;
  FirstSeen<> excluded_;
  FirstSeen<> seen_;
  Counts counts_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_DUPLICATES_DEDUPE_H_
