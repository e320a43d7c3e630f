// Passing an absl::Status up to the caller.
#ifndef NINEFOLD_ENGINE_CORE_ERRORS_H_
#define NINEFOLD_ENGINE_CORE_ERRORS_H_

#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

#define NINEFOLD_RETURN_IF_ERROR(expression)                                \
  do {                                                                      \
    if (absl::Status failure = (expression); !failure.ok()) return failure; \
  } while (false)

// `target` may be a declaration, so it cannot be put in parentheses.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define NINEFOLD_ASSIGN_OR_RETURN(target, ...) \
  NINEFOLD_ASSIGN_THROUGH(NINEFOLD_JOIN(result_on_line_, __LINE__), target, __VA_ARGS__)
#define NINEFOLD_ASSIGN_THROUGH(result, target, ...) \
  auto result = (__VA_ARGS__);                       \
  if (!result.ok()) return result.status();          \
  target = *std::move(result)
// NOLINTEND(bugprone-macro-parentheses)
#define NINEFOLD_JOIN(a, b) NINEFOLD_JOIN_EXPANDED(a, b)
#define NINEFOLD_JOIN_EXPANDED(a, b) a##b

#endif  // NINEFOLD_ENGINE_CORE_ERRORS_H_
