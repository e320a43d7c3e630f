// What the names that people give to columns and keys say about the grids under them.
#ifndef NINEFOLD_ENGINE_IO_ROLES_NAMES_H_
#define NINEFOLD_ENGINE_IO_ROLES_NAMES_H_

#include <cstdint>
#include <string_view>

namespace ninefold {

enum class Meaning : std::uint8_t {
  kNone,
  kPuzzleLike,  // "quiz", "board"
  kPuzzle,      // "puzzle" itself, which settles every doubt

  // None of these is the puzzle while anything else could be.
  kLabelLike,  // "target"
  kSolution,   // a label even if it is no grid
  kWorking,    // "draft", "reply"
  kCanonical,
  kRules,  // "cages": the puzzle is not a classic one
};

// In any case, and in the singular or the plural.
Meaning MeaningOf(std::string_view name);

constexpr bool MeansPuzzle(Meaning meaning) {
  return meaning == Meaning::kPuzzleLike || meaning == Meaning::kPuzzle;
}
constexpr bool MeansLabel(Meaning meaning) {
  return meaning == Meaning::kLabelLike || meaning == Meaning::kSolution;
}
constexpr bool MeansNoPuzzle(Meaning meaning) { return meaning >= Meaning::kLabelLike; }

inline bool IsPuzzleName(std::string_view name) { return MeansPuzzle(MeaningOf(name)); }
inline bool IsLabelName(std::string_view name) { return MeansLabel(MeaningOf(name)); }

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_ROLES_NAMES_H_
