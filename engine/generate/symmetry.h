// The patterns that a puzzle's givens can be made to follow.
#ifndef NINEFOLD_ENGINE_GENERATE_SYMMETRY_H_
#define NINEFOLD_ENGINE_GENERATE_SYMMETRY_H_

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace ninefold {

enum class Symmetry { kNone, kRotate180, kRotate90, kMirror, kDiagonal };

// In the order of the enumeration.
inline constexpr std::array<std::string_view, 5> kSymmetryNames = {"none", "rotate180", "rotate90",
                                                                   "mirror", "diagonal"};

// Cells that a symmetry maps to each other, so that they are all given or all blank.
struct Orbit {
  std::array<std::uint16_t, 4> cells;  // if there are fewer, the rest repeat them
  int size;
};

// In the order of their first cells.
std::vector<Orbit> OrbitsOf(Symmetry symmetry, int side = 9);

// The numbers of clues from `fewest` to `most` that whole orbits can add up to, ascending.
std::vector<int> ClueCountsOf(Symmetry symmetry, int fewest, int most, int side = 9);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_SYMMETRY_H_
