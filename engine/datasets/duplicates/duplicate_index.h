// Where each puzzle was first seen, to tell a duplicate from an equivalent puzzle. Each different
// puzzle takes one entry in one of two tables, which is at most 56 bytes.
#ifndef NINEFOLD_ENGINE_DATASETS_DUPLICATES_DUPLICATE_INDEX_H_
#define NINEFOLD_ENGINE_DATASETS_DUPLICATES_DUPLICATE_INDEX_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/first_seen.h"
#include "engine/datasets/audit/finding.h"

namespace ninefold {

class DuplicateIndex {
 public:
  struct Puzzle {
    Fingerprint exact;
    Fingerprint equivalence_class;
  };

  struct Copy {
    Location where;
    bool exact;
  };

  // The first copy of this very puzzle, or else of an equivalent one.
  std::optional<Copy> Find(const Puzzle& puzzle) const;

  // Returns what Find would have.
  std::optional<Copy> Add(const Puzzle& puzzle, const std::string& file, std::uint64_t line);

  void Prefetch(const Puzzle& puzzle) const { classes_.Prefetch(puzzle.equivalence_class); }

  std::uint64_t classes() const { return classes_.size(); }

 private:
  struct PackedLocation {
    std::uint64_t file : 24;
    std::uint64_t line : 40;
  };

  struct FirstOfClass {
    std::uint64_t exact;  // half a fingerprint is enough within one class
    PackedLocation where;
  };

  Copy CopyOf(const FirstOfClass& first, const Puzzle& puzzle, const PackedLocation* variant) const;

  FirstSeen<FirstOfClass> classes_;
  FirstSeen<PackedLocation> variants_;  // the puzzles that were not the first of their class
  std::vector<std::string> files_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_DUPLICATES_DUPLICATE_INDEX_H_
