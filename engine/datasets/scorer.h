// Marks a column of a model's answers.
#ifndef NINEFOLD_ENGINE_DATASETS_SCORER_H_
#define NINEFOLD_ENGINE_DATASETS_SCORER_H_

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <utility>

#include "engine/datasets/marks_tally.h"
#include "engine/pipeline/pipeline.h"

namespace ninefold {

struct Score {
  std::string by;  // empty if there are no groups
  MarksTally all;
  std::map<std::string, MarksTally, std::less<>> groups;
  std::uint64_t ambiguous = 0;    // rows whose puzzle has several solutions
  std::uint64_t no_solution = 0;  // or none
  std::uint64_t malformed = 0;    // rows without a puzzle, which are not marked
};

// Must outlive the job that it sets up.
class Scorer {
 public:
  Scorer(std::string column, std::string by) : column_(std::move(column)) {
    score_.by = std::move(by);
  }

  // If the job has an output, each row goes there with its mark.
  void SetUp(Job& job);

  const Score& score() const { return score_; }

 private:
  class Marker;

  std::string column_;
  Score score_;
};

std::string ScoreAsText(const Score& score);

// It carries a version, and keys are only ever added.
std::string ScoreAsJson(const Score& score);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_SCORER_H_
