// Puzzles to explanations in one call, for other languages.
#ifndef NINEFOLD_ENGINE_EXPLAIN_AS_JSON_H_
#define NINEFOLD_ENGINE_EXPLAIN_AS_JSON_H_

#include <cstdint>
#include <string>

#include "absl/types/span.h"
#include "ninefold/types.h"

namespace ninefold {

// The two fields of `explain --format jsonl`.
struct JsonExplanation {
  Status status;
  std::string steps;  // "[]" unless the status is kUnique
};

// On the calling thread. `budget` is that of `explain --budget`, or kUnlimited.
void ExplainAsJson(absl::Span<const Grid> puzzles, std::uint64_t budget,
                   absl::Span<JsonExplanation> explanations);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_EXPLAIN_AS_JSON_H_
