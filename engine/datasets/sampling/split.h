// Deals rows into parts by their class alone. A puzzle's part thus depends on no other
// row, and stays the same as a dataset grows.
#ifndef NINEFOLD_ENGINE_DATASETS_SAMPLING_SPLIT_H_
#define NINEFOLD_ENGINE_DATASETS_SAMPLING_SPLIT_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/datasets/duplicates/match.h"
#include "engine/pipeline/pipeline.h"

namespace ninefold {

// Must outlive the job that it sets up.
class Splitter {
 public:
  struct Imbalance {
    std::size_t part;
    std::string detail;  // to follow the part's name
    bool large_class;    // one class of rows is large enough to be the cause
    bool grave;          // it got no row, though it was due 50 or one class holds most of the input
  };

  // Fails unless there are two or more fractions, none negative, that add up to 1.
  static absl::StatusOr<Splitter> Make(const std::vector<double>& fractions, std::uint64_t seed,
                                       std::optional<Match> match);

  Match match() const { return match_; }

  // Counts a row of that class, and returns its part, from 0.
  std::size_t Deal(const Fingerprint& puzzle);

  // For a job with an output for each part.
  void SetUp(Job& job);

  // The rows of each part.
  const std::vector<std::uint64_t>& sizes() const { return sizes_; }

  // The parts that are far from their share.
  std::vector<Imbalance> Imbalances() const;

 private:
  class Assigner;

  Splitter() = default;

  // Users' splits depend on exactly this.
  std::size_t PartOf(const Fingerprint& puzzle) const;

  void Count(const Fingerprint& puzzle, std::size_t part);

  std::uint64_t seed_ = 0;
  Match match_ = {};
  std::vector<double> fractions_;
  std::vector<double> ends_;  // of the parts within [0, 1), but for the last that gets any rows
  std::vector<std::uint64_t> sizes_;

  // Rows by 16 bits of their class. A class large enough to upset a split stands out among these.
  std::vector<std::uint64_t> class_sizes_ = std::vector<std::uint64_t>(1 << 16);
};

// Where a part, counted from 0, goes if one name serves them all: "a/b.csv.gz" gives
// "a/b.part1.csv.gz".
std::string PartPath(const std::string& path, std::size_t part);

// The same where the user gave no name: in the current folder, after the input, with an extension
// that fits what is written.
std::string DefaultPartPath(const Input& input, Format format, std::size_t part);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_SAMPLING_SPLIT_H_
