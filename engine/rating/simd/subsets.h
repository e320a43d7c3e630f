// Subsets and fish, without trying any group of cells.
//
// Nine items each take a different one of nine choices: a unit's cells and their digits, or a
// digit's rows and their columns. If n items have only n choices between them, no other item can
// take one. That is a naked subset or a fish, and a hidden subset is the complement of a naked one.
// By Hall's theorem, such groups rule out just the choices that are part of no way to share them
// all out. A solution is one such way, and every other differs from it by cycles.
#ifndef NINEFOLD_ENGINE_RATING_SIMD_SUBSETS_H_
#define NINEFOLD_ENGINE_RATING_SIMD_SUBSETS_H_

#include <cstdint>
#include "engine/core/geometry.h"
#include "engine/rating/technique_kernels.h"
#include "engine/solvers/sliced/lanes.h"

namespace ninefold::NINEFOLD_ISA {

// Each column is one such problem, and its item i is the one that takes choice i in the solution.
template <int kProblems>
struct Matchings {
  using Sets = std::int16_t __attribute__((vector_size(sizeof(Lanes))));
  static constexpr int kAtOnce = sizeof(Sets) / 2;
  static constexpr int kRoom = (kProblems + kAtOnce - 1) / kAtOnce * kAtOnce;

  // Leaves in `choices` only those that lie on no cycle, and returns whether there is any.
  NINEFOLD_INLINE bool KeepRuledOut() {
    Sets any = {};
    for (int first = 0; first < kProblems; first += kAtOnce) {
      Sets reach[9];
      NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
        __builtin_memcpy(&reach[i], &choices[i][first], sizeof(Sets));
      }
      NINEFOLD_UNROLL for (int k = 0; k < 9; ++k) {
        NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
          if (i != k) reach[i] |= reach[k] & (reach[i] << (15 - k)) >> 15;
        }
      }
      // Two items are on one cycle if they reach the same items.
      NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
        Sets out;
        __builtin_memcpy(&out, &choices[i][first], sizeof out);
        NINEFOLD_UNROLL for (int k = 0; k < 9; ++k) {
          const auto choice = static_cast<std::int16_t>(1 << k);
          out &= ~((reach[i] == reach[k]) & choice);
        }
        __builtin_memcpy(&choices[i][first], &out, sizeof out);
        any |= out;
      }
    }
    return Any(reinterpret_cast<Lanes>(any));
  }

  std::uint16_t choices[9][kRoom] = {};
};

inline bool UseSubsets(MarkSets& board, const std::uint8_t* solution) {
  using Cells = std::uint32_t __attribute__((vector_size(sizeof(Lanes))));
  constexpr int kAtOnce = sizeof(Cells) / 4;
  std::uint32_t candidates[3][32];
  for (int first = 0; first < 27; first += kAtOnce) {
    Cells bits;
    NINEFOLD_UNROLL for (int i = 0; i < kAtOnce; ++i) bits[i] = 1U << i;
    bits <<= first;
    for (int band = 0; band < 3; ++band) {
      Cells digits = {};
      NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) {
        digits |= reinterpret_cast<Cells>((bits & std::uint32_t{board.places[d][band]}) == bits) &
                  (1U << d);
      }
      __builtin_memcpy(&candidates[band][first], &digits, sizeof digits);
    }
  }
  Matchings<27> units;
  _Pragma("GCC unroll 81") for (int cell = 0; cell < 81; ++cell) {
    std::uint16_t* const choices = units.choices[solution[cell] - 1];
    choices[RowOf(cell)] = choices[9 + ColumnOf(cell)] = choices[18 + BoxOf(cell)] =
        candidates[cell / 27][cell % 27];
  }
  if (!units.KeepRuledOut()) return false;
  for (int band = 0; band < 3; ++band) {
    for (std::uint32_t left = board.open[band]; left != 0; left &= left - 1) {
      const int cell = 27 * band + __builtin_ctz(left);
      const std::uint16_t* const out = units.choices[solution[cell] - 1];
      const std::uint8_t* const unit = &kUnitsOfCell[cell][0];
      for (unsigned digits = out[unit[0]] | out[unit[1]] | out[unit[2]]; digits != 0;
           digits &= digits - 1) {
        board.places[__builtin_ctz(digits)][band] &= ~(left & -left);
      }
    }
  }
  return true;
}

inline bool UseFish(MarkSets& board, const std::uint8_t* solution) {
  Matchings<9> digits;
  _Pragma("GCC unroll 81") for (int cell = 0; cell < 81; ++cell) {
    const int d = solution[cell] - 1;
    digits.choices[ColumnOf(cell)][d] = board.places[d][cell / 27] >> RowOf(cell) % 3 * 9 & 0x1FF;
  }
  if (!digits.KeepRuledOut()) return false;
  for (int cell = 0; cell < 81; ++cell) {
    const int d = solution[cell] - 1;
    board.places[d][cell / 27] &= ~(digits.choices[ColumnOf(cell)][d] << RowOf(cell) % 3 * 9);
  }
  return true;
}

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_RATING_SIMD_SUBSETS_H_
