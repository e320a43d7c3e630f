// What a solver said about a puzzle.
#ifndef NINEFOLD_ENGINE_HARNESS_REPLY_H_
#define NINEFOLD_ENGINE_HARNESS_REPLY_H_

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include <optional>
#include "engine/harness/case.h"

namespace ninefold {

// What a solver promises: any solution; that and whether it is the only one; or how many there are.
enum class Claim { kSolution, kUnique, kCount };

// In the order of the enumeration.
inline constexpr std::array<std::string_view, 3> kClaimNames = {"solution", "unique", "count"};

// Asserts no more than the solver claims.
struct Reply {
  enum class Kind : std::uint8_t {
    kExactly,     // that many solutions; 0 means that the givens break no rule
    kAtLeast,     // that many, or more
    kConflict,    // a digit is given twice
    kNone,        // no solution, for whichever reason
    kGaveUp,      // it says that it does not know
    kUnreadable,  // not something that a solver with this claim prints
    kMissing,     // a plugin left its answer as it was
  };

  std::uint64_t solutions = 0;
  AnyGrid solution = {};
  bool has_solution = false;
  Kind kind = Kind::kNone;
};

// One line of a program's output, without its newline.
Reply ParseReply(std::string_view line, Claim claim, Geometry geometry = {});

// From a solver that counts up to `limit`.
Reply ReplyOfCount(std::uint64_t solutions, std::uint64_t limit,
                   std::optional<GridView> solution = {});

std::string Describe(const Truth& truth);
std::string Describe(const Reply& reply);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_HARNESS_REPLY_H_
