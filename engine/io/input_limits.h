// The limits on input, and the errors that name them.
#ifndef NINEFOLD_ENGINE_IO_INPUT_LIMITS_H_
#define NINEFOLD_ENGINE_IO_INPUT_LIMITS_H_

#include <cstddef>

#include "absl/status/status.h"

namespace ninefold {

inline constexpr std::size_t kLongestLine = std::size_t{1} << 20;
inline constexpr std::size_t kLargestDocument = std::size_t{256} << 20;
inline constexpr int kDeepestNesting = 64;

inline absl::Status LineTooLong() {
  return absl::ResourceExhaustedError("the line is longer than the limit of 1 MiB");
}
inline absl::Status DocumentTooLarge() {
  return absl::ResourceExhaustedError("the document is larger than the limit of 256 MiB");
}
inline absl::Status NestedTooDeep() {
  return absl::ResourceExhaustedError("the document is nested deeper than the limit of 64 levels");
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_INPUT_LIMITS_H_
