#include "engine/core/sizes.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"

namespace ninefold {

std::optional<Geometry> GeometryOfSide(std::size_t side) {
  if (std::ranges::count(kUsualSides, side) == 0) return std::nullopt;
  std::size_t rows = 5;
  while (side % rows != 0 || rows * rows > side) --rows;
  return GeometryOfBox(rows, side / rows);
}

std::optional<Geometry> GeometryOfCells(std::size_t cells) {
  const std::size_t side = std::lround(std::sqrt(cells));
  return side * side == cells ? GeometryOfSide(side) : std::nullopt;
}

absl::StatusOr<std::optional<Geometry>> ParseGeometry(const std::string& size,
                                                      const std::string& box) {
  const auto refuse = [](const auto&... parts) {
    return absl::InvalidArgumentError(absl::StrCat(parts...));
  };
  int side = 0;
  const bool is_number = absl::SimpleAtoi(size, &side);
  if (box.empty()) {
    if (size.empty()) return std::optional<Geometry>();
    if (is_number && GeometryOfSide(side)) return GeometryOfSide(side);
    return refuse("--size ", size, ": the side must be one of ", absl::StrJoin(kUsualSides, ", "),
                  "; any other side up to 25 needs --box");
  }
  const std::pair<std::string, std::string> parts =
      absl::StrSplit(box, absl::MaxSplits(absl::ByAnyChar("xX"), 1));
  Geometry geometry;
  if (!absl::SimpleAtoi(parts.first, &geometry.box_rows) ||
      !absl::SimpleAtoi(parts.second, &geometry.box_columns) ||
      std::min(geometry.box_rows, geometry.box_columns) < 1 ||
      std::max(geometry.box_rows, geometry.box_columns) > kLargestSide || geometry.side() < 2 ||
      geometry.side() > kLargestSide) {
    return refuse("--box ", box,
                  ": give a box's rows and columns, such as 2x3, for a side of 2 to 25");
  }
  if (size.empty() || (is_number && side == geometry.side())) return std::optional(geometry);
  return refuse("--box ", box, " makes a side of ", geometry.side(), ", but --size is ", size);
}

std::string SizeName(Geometry geometry) {
  return absl::StrCat(geometry.side(), "x", geometry.side());
}

std::string BoxName(Geometry geometry) {
  return absl::StrCat(geometry.box_rows, "x", geometry.box_columns);
}

}  // namespace ninefold
