// Says which of a solver's replies are true.
#ifndef NINEFOLD_ENGINE_HARNESS_GRADING_H_
#define NINEFOLD_ENGINE_HARNESS_GRADING_H_

#include <optional>
#include <string>
#include <string_view>

#include "absl/types/span.h"
#include "engine/harness/attempt.h"
#include "engine/harness/contender.h"

namespace ninefold {

// What is wrong with a reply, in a few words, or nothing if it fits all that is known.
std::string_view Objection(const Case& item, const Reply& reply);

// Also holds the replies to the request's limit, budget and layer.
Grades Grade(const Contender& contender, absl::Span<const Case> cases, const Request& request,
             absl::Span<const Reply> replies);

// The attempt's own fault, or else its first mistake.
std::optional<Fault> FirstFault(absl::Span<const Case> cases, const Attempt& attempt);

// One line, such as "crash on 53..7....6..: killed by signal 11 (Segmentation fault)".
std::string Describe(const Fault& fault, absl::Span<const Case> cases);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_HARNESS_GRADING_H_
