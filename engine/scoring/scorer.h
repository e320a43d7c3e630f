// Marks the replies in a model's log.
#ifndef NINEFOLD_ENGINE_SCORING_SCORER_H_
#define NINEFOLD_ENGINE_SCORING_SCORER_H_

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "engine/pipeline/pipeline.h"
#include "engine/scoring/marks_tally.h"

namespace ninefold {

struct ScoreTotals {
  std::string by;  // empty if there are no groups
  MarksTally all;
  std::map<std::string, MarksTally, std::less<>> groups;
  std::uint64_t ambiguous = 0;    // rows whose puzzle has several solutions
  std::uint64_t no_solution = 0;  // or none
  std::uint64_t malformed = 0;    // rows without a puzzle or a reply field, which are not marked
};

// Must outlive the job that it sets up.
class Scorer {
 public:
  struct Request {
    std::vector<std::string> fields;  // that hold replies
    std::string answer_tag;
    std::string by;
  };

  explicit Scorer(Request request) : request_(std::move(request)) { score_.by = request_.by; }

  // If the job has an output, each row goes there with its mark, once for each of its replies.
  void SetUp(Job& job);

  const ScoreTotals& score() const { return score_; }

 private:
  class Marker;

  Request request_;
  ScoreTotals score_;
};

std::string ScoreAsText(const ScoreTotals& score);

// It carries a version, and keys are only ever added.
std::string ScoreAsJson(const ScoreTotals& score);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SCORING_SCORER_H_
