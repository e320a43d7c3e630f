#include "engine/io/detect/notation_search.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/core/sizes.h"
#include "engine/core/text.h"
#include "engine/io/text/grid_scanner.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {
namespace {

constexpr std::string_view kLetters = "ABCDEFGHIJKLMNOPQRSTUVWXY";
constexpr std::string_view kFromZero = "0123456789ABCDEFGHIJKLMNO";
constexpr std::array<std::string_view, 3> kSymbolSets = {kSymbols, kLetters, kFromZero};
constexpr int kHexadecimal = 16;

struct NotationTrial {
  Notation notation;
  NotationFit fit;

  auto Rank() const { return std::pair(fit.sound_cells, fit.grids); }
  bool IsClean() const { return fit.sound_cells > 0 && 2 * fit.malformed <= fit.grids; }
  // Grids that break the rules, or have no given, are believed only if the file has nothing else.
  bool IsCredible() const {
    if (fit.sound_cells > 0 && fit.highest_digit > 0) return true;
    return fit.grids > 0 && fit.malformed == 0 && !fit.has_titles && notation.has_usual_symbols() &&
           (fit.sound_cells > 0 || !fit.may_be_cut);
  }
};

// The side of the first grid that stands plainly in the text, whatever its layout.
std::optional<int> GuessSide(std::string_view sample) {
  Frame frame = {.prose = true};
  frame.notation.any_size = true;
  for (const std::string_view symbols : kSymbolSets) {
    frame.notation.set_symbols(symbols);
    GridScanner scanner(frame);
    scanner.Start(sample.substr(0, 16 << 10), 1, true);
    for (GridScanner::Step step; (step = scanner.Next()) != GridScanner::kStopped;) {
      if (step != GridScanner::kFound) continue;
      const Find& find = scanner.finds()[0];
      if (find.kind == Find::kGrid) return find.grid.geometry().side();
    }
  }
  return std::nullopt;
}

// The side of a word that is too long to be a 9x9 grid that was cut.
std::optional<int> SideOfLongWord(std::string_view sample) {
  for (sample = sample.substr(0, 16 << 10); !sample.empty();) {
    const std::string_view line = TakeLine(sample);
    for (const std::string_view text : {FindGridLikeWord(line), line}) {
      if (const std::optional<int> side = OtherSide(text); side && GeometryOfSide(*side)) {
        return side;
      }
    }
  }
  return std::nullopt;
}

absl::Status ZeroIsInDoubt(int side) {
  return absl::InvalidArgumentError(absl::StrCat(
      "0 may be a blank or a digit; choose with --symbols ", std::string(kSymbols.substr(0, side)),
      " or --symbols ", std::string(kFromZero.substr(0, side))));
}

// The best of the sets of symbols for one size.
absl::StatusOr<NotationTrial> TrySymbols(Notation notation, TryNotation read) {
  const int side = notation.any_size ? kHexadecimal : notation.geometry.side();
  notation.box_given = true;
  const auto with = [&](std::string_view symbols) {
    notation.set_symbols(symbols);
    return NotationTrial{notation, notation.IsClassic() ? NotationFit() : read(notation)};
  };
  NotationTrial best = with(kSymbols);
  const bool zeros = (best.fit.writing.blanks & BlankOf('0')) != 0 && best.fit.highest_digit < side;
  if (best.fit.sound_cells > 0 && best.fit.malformed == 0 && !zeros) return best;
  const NotationTrial from_zero =
      notation.geometry.IsClassic() && !notation.any_size ? best : with(kFromZero);
  if (from_zero.Rank() > best.Rank() && from_zero.fit.sound_cells > best.fit.sound_cells) {
    if (side != kHexadecimal) return ZeroIsInDoubt(side);
    best = from_zero;
  } else if (zeros && best.fit.sound_cells > 0 &&
             (from_zero.Rank() == best.Rank() ||
              (side == kHexadecimal && best.fit.highest_digit == side - 1))) {
    return ZeroIsInDoubt(side);
  }
  const NotationTrial letters = with(kLetters);
  return letters.Rank() > best.Rank() ? letters : best;
}

}  // namespace

NotationFit NotationFit::Of(const Chunk& chunk) {
  NotationFit fit = {.malformed = chunk.faults().size(),
                     .has_titles = chunk.skipped_lines() > 0,
                     .writing = chunk.writing};
  for (std::size_t i = 0; i < chunk.size(); ++i) {
    if (chunk.record(i).malformed) continue;
    const GridView grid = chunk.puzzle(i);
    const bool sound = !HasConflict(grid) || !HasConflict({Turned(grid.geometry()), grid.data()});
    ++fit.grids;
    fit.sound_cells += sound ? grid.size() : 0;
    fit.highest_digit =
        std::max<int>(fit.highest_digit, std::ranges::max(chunk.label(i) ? *chunk.label(i) : grid));
    Grid start = {};
    if (grid.size() < kCells) std::ranges::copy(grid, start.begin());
    fit.may_be_cut &= grid.size() < kCells && !HasConflict(start);
  }
  return fit;
}

absl::StatusOr<std::optional<Notation>> FindNotation(std::string_view sample,
                                                     const SizeOptions& asked, TryNotation read) {
  constexpr std::size_t kLongestForEverySide = 1 << 20;
  NINEFOLD_ASSIGN_OR_RETURN(Notation notation, ParseNotation(asked));
  if (!asked.symbols.empty()) return std::optional<Notation>();
  const bool size_asked = !asked.size.empty() || !asked.box.empty();
  std::vector<Geometry> sizes;
  if (size_asked) {
    sizes = {notation.geometry};
  } else {
    const std::optional<int> guess = GuessSide(sample);
    if (guess) sizes = {GeometryOfSide(*guess).value()};
    // Part of a larger grid may pass for a small one.
    for (const int side : kUsualSides) {
      if (side > guess.value_or(0) && side * side <= std::ssize(sample) &&
          sample.size() <= kLongestForEverySide) {
        sizes.push_back(GeometryOfSide(side).value());
      }
    }
  }
  std::optional<NotationTrial> best;
  for (const Geometry geometry : sizes) {
    notation.geometry = geometry;
    NINEFOLD_ASSIGN_OR_RETURN(const NotationTrial trial, TrySymbols(notation, read));
    if (trial.IsCredible() && (!best || trial.Rank() > best->Rank())) best = trial;
    if (best && best->IsClean()) break;
  }
  if (!best) {
    // Its own size gives the clearest account of what is wrong with such a grid.
    const std::optional<int> side = size_asked ? std::nullopt : SideOfLongWord(sample);
    if (side) notation.geometry = GeometryOfSide(*side).value();
    return side ? std::optional(notation) : std::nullopt;
  }
  std::string symbols(best->notation.symbols());
  if (best->fit.writing.lower_case) absl::AsciiStrToLower(&symbols);
  notation.geometry = best->notation.geometry;
  notation.set_symbols(symbols);
  return std::optional(notation);
}

}  // namespace ninefold
