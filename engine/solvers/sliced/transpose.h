// Between one grid for each lane and one vector for each binary digit of each cell.
//
//   grids, a byte a cell      two cells a byte     16 x 16 bytes       8 x 8 bits
//   lane 0: c0 c1 c2 ...  ->  c0|c48 c1|c49 ...    transposed:     ->  transposed: a vector holds
//   lane 1: c0 c1 c2 ...      c0|c48 c1|c49 ...    a vector holds      one bit of one cell, for
//   ...                                            one byte of 1/8     every lane
//                                                  of the lanes
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_TRANSPOSE_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_TRANSPOSE_H_

#include <cstdint>

#include "engine/solvers/sliced/lanes.h"

namespace ninefold::NINEFOLD_ISA {

class DigitPlanes {
 public:
  // The four binary digits of a cell.
  Lanes* operator[](int cell) { return &bits_[0][0] + Offset(cell); }
  const Lanes* operator[](int cell) const { return &bits_[0][0] + Offset(cell); }

  // Each takes the address of every lane's 81 cells.
  NINEFOLD_NOINLINE void Read(const std::uint8_t* const* grids) {
    for (int eighth = 0; eighth < 8; ++eighth) {
      for (int piece = 0; piece < 3; ++piece) {
        Lanes rows[16];
        NINEFOLD_UNROLL for (int i = 0; i < 16; ++i) {
          auto from = [&](int cell) {
            return Gather([&](int part) { return grids[LaneOf(part, i, eighth)] + cell; });
          };
          rows[i] = from(16 * piece) | from(kHighCells[piece]) << 4;
        }
        TransposeBytes(rows);
        NINEFOLD_UNROLL for (int i = 0; i < 16; ++i) bits_[16 * piece + i][eighth] = rows[i];
      }
    }
    for (auto& byte : bits_) TransposeBits(byte);
  }

  // Leaves the planes scrambled.
  NINEFOLD_NOINLINE void Write(std::uint8_t* const* grids) {
    constexpr std::uint64_t kLowHalves = 0x0F0F0F0F0F0F0F0F;
    for (auto& byte : bits_) TransposeBits(byte);
    for (int eighth = 0; eighth < 8; ++eighth) {
      // Stores wait for their cache lines one by one, but prefetches overlap.
      for (int lane = eighth; lane < kLanes; lane += 8) {
        __builtin_prefetch(grids[lane]);
        __builtin_prefetch(grids[lane] + 64);
      }
      for (int piece = 2; piece >= 0; --piece) {  // the last overlaps the one before, so goes first
        Lanes rows[16];
        NINEFOLD_UNROLL for (int i = 0; i < 16; ++i) rows[i] = bits_[16 * piece + i][eighth];
        TransposeBytes(rows);
        NINEFOLD_UNROLL for (int i = 0; i < 16; ++i) {
          auto to = [&](int cell, Lanes digits) {
            Scatter(digits, [&](int part) { return grids[LaneOf(part, i, eighth)] + cell; });
          };
          to(16 * piece, rows[i] & kLowHalves);
          to(kHighCells[piece], rows[i] >> 4 & kLowHalves);
        }
      }
    }
  }

  static constexpr int LaneOf(int part, int byte, int bit) { return 128 * part + 8 * byte + bit; }

  static NINEFOLD_INLINE void TransposeBytes(Lanes* rows) {
    NINEFOLD_UNROLL for (int round = 0; round < 4; ++round) {
      Lanes zipped[16];
      NINEFOLD_UNROLL for (int i = 0; i < 8; ++i) {
        zipped[2 * i] = ZipLow(rows[i], rows[i + 8]);
        zipped[2 * i + 1] = ZipHigh(rows[i], rows[i + 8]);
      }
      NINEFOLD_UNROLL for (int i = 0; i < 16; ++i) rows[i] = zipped[i];
    }
  }

  // In every byte, swaps bit j of vector i with bit i of vector j.
  static NINEFOLD_INLINE void TransposeBits(Lanes* vectors) {
    constexpr std::uint64_t kLow[] = {0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F};
    Lanes x[8];
    NINEFOLD_UNROLL for (int i = 0; i < 8; ++i) x[i] = vectors[i];
    NINEFOLD_UNROLL for (int round = 0; round < 3; ++round) {
      const int step = 1 << round;
      NINEFOLD_UNROLL for (int i = 0; i < 8; ++i) {
        if ((i & step) != 0) continue;
        const Lanes differ = (x[i] >> step ^ x[i + step]) & kLow[round];
        x[i] ^= differ << step;
        x[i + step] ^= differ;
      }
    }
    NINEFOLD_UNROLL for (int i = 0; i < 8; ++i) vectors[i] = x[i];
  }

 private:
  // A grid is read in three pieces of 16 bytes. The low halves of those hold cells 0 to 47, and the
  // high halves 16 cells from each of these.
  static constexpr int kHighCells[3] = {48, 64, 65};

  static constexpr int Offset(int cell) {
    return cell < 48 ? 8 * cell : 8 * (cell < 80 ? cell - 48 : 47) + 4;
  }

  Lanes bits_[48][8];
};

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_TRANSPOSE_H_
