// One puzzle in nine vectors, one for each place in a box. A word of a vector holds the candidates,
// a bit for each digit, of that place in one box:
//
//              stack 0  1  2  0
//      band 0      [ 0  1  2  0 ]        Work within a box is then plain logic between vectors, for
//      band 1      [ 3  4  5  3 ]        all boxes and all digits at once. A box reaches the others
//      band 2      [ 6  7  8  6 ]        of its band or stack by a rotation. The fourth row and
//      band 0      [ 0  1  2  0 ]        column repeat the first, so no word needs masking.
#ifndef NINEFOLD_ENGINE_SOLVERS_BANDS_BOARD_H_
#define NINEFOLD_ENGINE_SOLVERS_BANDS_BOARD_H_

#include <cstdint>
#include <cstring>

#include "engine/core/geometry.h"
#include "engine/solvers/simd/target.h"

namespace ninefold::NINEFOLD_ISA {

NINEFOLD_INLINE Words IsZero(Words v) { return Equal(v, Words{}); }
NINEFOLD_INLINE Words WithoutLowest(Words v) { return v & (v + Splat(-1)); }

// Word by word, f(the cell that the word stands for).
template <class F>
NINEFOLD_INLINE Words ByCell(int place, F f) {
  std::uint64_t rows[3];
  NINEFOLD_UNROLL for (int band = 0; band < 3; ++band) {
    auto word = [&](int stack) -> std::uint64_t { return f(CellInBox(3 * band + stack, place)); };
    rows[band] = word(0) * 0x0001000000000001 | word(1) << 16 | word(2) << 32;
  }
  using Rows = std::uint64_t __attribute__((vector_size(32)));
  const Rows square = {rows[0], rows[1], rows[2], rows[0]};
  return __builtin_bit_cast(Words, square);
}

struct Board {
  Words can[9];

  NINEFOLD_INLINE void Load(const std::uint8_t* givens) {
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      const Words given = ByCell(place, [&](int cell) { return 1U << givens[cell]; }) >> 1;
      can[place] = given | (IsZero(given) & Splat(kAllDigits));
    }
  }

  NINEFOLD_INLINE void Load(const std::uint16_t* marks) {
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      can[place] = ByCell(place, [&](int cell) { return marks[cell]; });
    }
  }

  NINEFOLD_INLINE void Store(std::uint8_t* solution) const {
    std::uint16_t words[9][16];
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      const Words doubled = can[place] << 1;
      std::memcpy(words[place], &doubled, sizeof doubled);
    }
    asm("" : "+m"(words));  // loads are cheaper than taking the vectors apart
    NINEFOLD_UNROLL for (int box = 0; box < 9; ++box) {
      NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
        solution[CellInBox(box, place)] = __builtin_ctz(words[place][box + box / 3]);
      }
    }
  }

  NINEFOLD_INLINE void Store(std::uint16_t* marks) const {
    std::uint16_t words[9][16];
    std::memcpy(words, can, sizeof words);
    NINEFOLD_UNROLL for (int box = 0; box < 9; ++box) {
      NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
        marks[CellInBox(box, place)] = words[place][box + box / 3];
      }
    }
  }
};

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_BANDS_BOARD_H_
