#include "engine/io/notation.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/core/sizes.h"
#include "engine/core/text.h"

namespace ninefold {

std::optional<Geometry> Notation::OfSide(std::size_t side) const {
  if (static_cast<int>(side) == geometry.side()) return geometry;
  return any_size && side <= symbol_count_ ? GeometryOfSide(side) : std::nullopt;
}

std::optional<Geometry> Notation::OfCells(std::size_t cells) const {
  if (static_cast<int>(cells) == geometry.cells()) return geometry;
  const std::optional<Geometry> usual = any_size ? GeometryOfCells(cells) : std::nullopt;
  return usual ? OfSide(usual->side()) : std::nullopt;
}

absl::StatusOr<Notation> ParseNotation(const SizeOptions& options) {
  Notation notation;
  notation.any_size = options.size == "any";
  notation.box_given = !options.box.empty();
  NINEFOLD_ASSIGN_OR_RETURN(std::optional<Geometry> geometry,
                            ParseGeometry(notation.any_size ? "" : options.size, options.box));
  if (const std::string& symbols = options.symbols; !symbols.empty()) {
    const auto refuse = [&](const std::string& cause) {
      return absl::InvalidArgumentError("--symbols " + Excerpt(symbols) + ": " + cause);
    };
    const auto is_sound = [&](char c) {
      return absl::ascii_isalnum(c) && std::ranges::count(symbols, c) == 1;
    };
    if (!std::ranges::all_of(symbols, is_sound) || symbols.size() > kLargestSide) {
      return refuse("give up to 25 letters and digits, each of them once");
    }
    if (!geometry) geometry = GeometryOfSide(symbols.size());
    if (!geometry) return refuse("a side of that many needs --box");
    if (geometry->side() != std::ssize(symbols)) {
      return refuse(absl::StrCat("a side of ", geometry->side(), " needs as many symbols"));
    }
    notation.set_symbols(symbols);
  }
  notation.geometry = geometry.value_or(Geometry());
  return notation;
}

std::string Describe(const Notation& notation) {
  const Geometry geometry = notation.geometry;
  const std::string symbols(notation.symbols());
  if (notation.any_size) return "any size, symbols " + symbols;
  return absl::StrCat("size ", SizeName(geometry), ", box ", BoxName(geometry), ", symbols ",
                      symbols.substr(0, geometry.side()));
}

}  // namespace ninefold
