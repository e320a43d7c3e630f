// A puzzle to its explanation in one call, for other languages.
#ifndef NINEFOLD_ENGINE_EXPLAIN_AS_JSON_H_
#define NINEFOLD_ENGINE_EXPLAIN_AS_JSON_H_

#include <cstdint>
#include <stop_token>
#include <string>

#include "ninefold/types.h"

namespace ninefold {

// The two fields of `explain --format jsonl`.
struct JsonExplanation {
  Status status;
  std::string steps;  // "[]" unless the status is kUnique
};

// On the calling thread. `budget` is that of `explain --budget`, or kUnlimited. It gives up
// soon after `stop` is requested.
JsonExplanation ExplainAsJson(const Grid& puzzle, std::uint64_t budget, std::stop_token stop = {});
JsonExplanation ExplainAsJson(const Candidates& marks, std::uint64_t budget,
                              std::stop_token stop = {});

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_EXPLAIN_AS_JSON_H_
