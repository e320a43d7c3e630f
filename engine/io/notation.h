// The size of a file's grids, and how it writes their digits.
#ifndef NINEFOLD_ENGINE_IO_NOTATION_H_
#define NINEFOLD_ENGINE_IO_NOTATION_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/core/grid.h"

namespace ninefold {

class Notation {
 public:
  // 9x9, in the digits 1 to 9.
  constexpr Notation() { set_symbols(kSymbols); }

  // Whether it is that, for which the reader has a scanner and fast paths of its own.
  constexpr bool IsClassic() const {
    return geometry.IsClassic() && !any_size && has_usual_symbols();
  }

  // The geometry of its grids that have that side or that many cells, if there can be any.
  std::optional<Geometry> OfSide(std::size_t side) const;
  std::optional<Geometry> OfCells(std::size_t cells) const;

  // In the order of the digits. Letters are read in either case, and written as they are here.
  constexpr std::string_view symbols() const { return {symbols_.data(), symbol_count_}; }
  constexpr void set_symbols(std::string_view symbols) {
    symbol_count_ = symbols.size();
    symbols_ = {};
    digits_ = {};
    usual_ = symbols.starts_with(kSymbols.substr(0, 9));
    for (const int other_case : {0x20, 0}) {
      for (std::size_t i = 0; i < symbols.size(); ++i) {
        symbols_[i] = symbols[i];
        digits_[symbols[i] > '9' ? symbols[i] ^ other_case : symbols[i]] = i + 1;
      }
    }
  }
  constexpr bool has_usual_symbols() const { return usual_; }  // as far as 9
  constexpr bool CountsFromZero() const { return symbols_[0] == '0'; }

  // 0 if the character is no symbol.
  constexpr int DigitOf(char c) const { return (c & 0x80) == 0 ? digits_[c] : 0; }

  bool operator==(const Notation&) const = default;

  Geometry geometry = {};
  bool any_size = false;   // the other usual sizes are read too
  bool box_given = false;  // so nobody needs to be told that the boxes may be turned

 private:
  bool usual_ = true;
  std::uint8_t symbol_count_ = 0;
  std::array<char, kLargestSide> symbols_ = {};
  std::array<std::uint8_t, 128> digits_ = {};
};

// The texts of --size, --box and --symbols. What is empty is detected.
struct SizeOptions {
  std::string size = {};
  std::string box = {};
  std::string symbols = {};
};

// What the options fix, with the rest as in the classic notation.
absl::StatusOr<Notation> ParseNotation(const SizeOptions& options);

// For the summary: "size 6x6, box 2x3, symbols 123456".
std::string Describe(const Notation& notation);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_NOTATION_H_
