// The names by which users know each Status.
#ifndef NINEFOLD_ENGINE_CORE_STATUS_H_
#define NINEFOLD_ENGINE_CORE_STATUS_H_

#include <array>
#include <optional>
#include <string_view>

#include "ninefold/types.h"

namespace ninefold {

// In the order of the enumeration.
inline constexpr std::array<std::string_view, 7> kStatusNames = {
    "unique", "multiple", "unsolvable", "conflict", "malformed", "gave-up", "solved"};

constexpr std::string_view StatusName(Status status) {
  return kStatusNames[static_cast<int>(status)];
}

constexpr std::optional<Status> ParseStatus(std::string_view name) {
  for (std::size_t i = 0; i < kStatusNames.size(); ++i) {
    if (kStatusNames[i] == name) return static_cast<Status>(i);
  }
  return std::nullopt;
}

constexpr bool HasSolution(Status status) {
  return status == Status::kUnique || status == Status::kMultiple || status == Status::kSolved;
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_STATUS_H_
