// Draws rows at random in one pass, as many from each group. Each row gets a rank from the seed and
// its place in the input, and a group keeps its lowest. So a larger sample holds a smaller one.
#ifndef NINEFOLD_ENGINE_DATASETS_SAMPLING_SAMPLER_H_
#define NINEFOLD_ENGINE_DATASETS_SAMPLING_SAMPLER_H_

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/random.h"
#include "engine/pipeline/pipeline.h"
#include "engine/pipeline/sinks.h"

namespace ninefold {

// `index` is the row's place in all the input.
inline std::uint64_t SampleRank(std::uint64_t seed, std::uint64_t index) {
  return Random(seed, index).Next();
}

struct DrawnRow {
  std::uint64_t rank;
  std::uint64_t index;                 // in all the input
  std::shared_ptr<const Chunk> store;  // has a copy of it, as its record `place`
  std::size_t place;
  const std::string* computed_group;  // null unless Grouper::Computes
};

// Must outlive the job that it sets up.
class Sampler {
 public:
  struct Request {
    std::uint64_t rows;  // of each group
    std::string by;
    std::uint64_t seed;
  };

  explicit Sampler(Request request) : request_(std::move(request)) {}

  // Takes over the job's one output, and opens it.
  absl::Status SetUp(Job& job);

  // Once, after the job has run. Rows of one file are written as any filter's are, and those of
  // several as one table.
  absl::Status Write(Totals& totals);

  // Each group, with the rows that were drawn from it.
  std::vector<std::pair<std::string, std::uint64_t>> Sizes() const;

  // The rows that were passed over because they have no tier.
  std::uint64_t without_tier() const { return without_tier_; }

 private:
  class Drawer;

  // Copies the rows that are still drawn to new stores, in the order of the input, and returns
  // them.
  std::vector<const DrawnRow*> Compact();

  Request request_;
  std::uint64_t drawn_ = 0;
  std::uint64_t stored_ = 0;  // with those that have since lost their place
  std::map<std::string, std::vector<DrawnRow>, std::less<>> groups_;  // heaps, highest rank on top
  std::uint64_t without_tier_ = 0;
  std::string first_file_;
  bool several_files_ = false;

  Job writing_;
  Sinks sinks_{writing_};
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_SAMPLING_SAMPLER_H_
