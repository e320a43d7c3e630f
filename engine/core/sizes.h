// The sizes of grid as users name them.
#ifndef NINEFOLD_ENGINE_CORE_SIZES_H_
#define NINEFOLD_ENGINE_CORE_SIZES_H_

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "engine/core/box_shape.h"

namespace ninefold {

// The sides that need no word about their boxes.
inline constexpr std::array<int, 10> kUsualSides = {4, 6, 8, 9, 10, 12, 15, 16, 20, 25};

// For one of those: boxes that are as square as can be, and no taller than they are wide.
std::optional<Geometry> GeometryOfSide(std::size_t side);
std::optional<Geometry> GeometryOfCells(std::size_t cells);

// From the texts of --size and --box. Nothing if both are empty.
absl::StatusOr<std::optional<Geometry>> ParseGeometry(const std::string& size,
                                                      const std::string& box);

std::string SizeName(Geometry geometry);  // "6x6"
std::string BoxName(Geometry geometry);   // "2x3"

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_SIZES_H_
