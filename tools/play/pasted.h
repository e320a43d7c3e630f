#ifndef NINEFOLD_TOOLS_PLAY_PASTED_H_
#define NINEFOLD_TOOLS_PLAY_PASTED_H_

#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "ninefold/types.h"

namespace ninefold {

// The puzzles in pasted text, in any layout that a file may have. At least one, and none malformed.
absl::StatusOr<std::vector<Grid>> ReadPasted(std::string_view text);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_PLAY_PASTED_H_
