// Between one grid for each lane and one vector for each binary digit of each cell.
//
//   grids, a byte a cell      two cells a byte     16 x 16 bytes       8 x 8 bits
//   lane 0: c0 c1 c2 ...  ->  c0|c16 c1|c17 ...    transposed:     ->  transposed: a vector holds
//   lane 1: c0 c1 c2 ...      c0|c16 c1|c17 ...    a vector holds      one bit of one cell, for
//   ...                                            one byte of 1/8     every lane
//                                                  of the lanes
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_TRANSPOSE_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_TRANSPOSE_H_

#include <bit>
#include <cstdint>

#include "engine/solvers/sliced/lanes.h"
#include "engine/solvers/sliced/shape.h"

namespace ninefold::NINEFOLD_ISA::inline NINEFOLD_SHAPE {

inline constexpr int kDigitBits = std::bit_width(unsigned{kSide});

class DigitPlanes {
 public:
  // The binary digits of a cell.
  Lanes* At(int box, int place) { return &bits_[0][0] + kOffsets.of[box][place]; }
  const Lanes* At(int box, int place) const { return &bits_[0][0] + kOffsets.of[box][place]; }

  // Each takes the address of every lane's cells.
  NINEFOLD_NOINLINE void Read(const std::uint8_t* const* grids) {
    for (int eighth = 0; eighth < 8; ++eighth) {
      for (int piece = 0; piece < kPieces; ++piece) {
        Lanes rows[16];
        NINEFOLD_UNROLL for (int i = 0; i < 16; ++i) {
          auto from = [&](int half) {
            const int cell = StartOf(kPerByte * piece + half);
            return Gather([&](int part) { return grids[LaneOf(part, i, eighth)] + cell; });
          };
          rows[i] = HasHighHalf(piece) ? from(0) | from(1) << 4 : from(0);
        }
        TransposeBytes(rows);
        NINEFOLD_UNROLL for (int i = 0; i < 16; ++i) bits_[16 * piece + i][eighth] = rows[i];
      }
    }
    for (auto& byte : bits_) TransposeBits(byte);
  }

  // Leaves the planes scrambled.
  NINEFOLD_NOINLINE void Write(std::uint8_t* const* grids) {
    constexpr std::uint64_t kOneDigit = 0x0101010101010101 * ((1 << kDigitBits) - 1);
    for (auto& byte : bits_) TransposeBits(byte);
    for (int eighth = 0; eighth < 8; ++eighth) {
      // Stores wait for their cache lines one by one, but prefetches overlap.
      for (int lane = eighth; lane < kLanes; lane += 8) {
        NINEFOLD_UNROLL for (int cell = 0; cell < kCells; cell += 64) {
          __builtin_prefetch(grids[lane] + cell);
        }
      }
      // The last stretch may overlap the one before, so it goes first.
      for (int piece = kPieces - 1; piece >= 0; --piece) {
        Lanes rows[16];
        NINEFOLD_UNROLL for (int i = 0; i < 16; ++i) rows[i] = bits_[16 * piece + i][eighth];
        TransposeBytes(rows);
        NINEFOLD_UNROLL for (int i = 0; i < 16; ++i) {
          auto to = [&](int half) {
            const int cell = StartOf(kPerByte * piece + half);
            Scatter(rows[i] >> 4 * half & kOneDigit,
                    [&](int part) { return grids[LaneOf(part, i, eighth)] + cell; });
          };
          if (HasHighHalf(piece)) to(1);
          to(0);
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
  // A grid is read in stretches of 16 cells. Where a digit fits half a byte, two make one piece.
  static constexpr int kPerByte = kDigitBits <= 4 ? 2 : 1;
  static constexpr int kStretches = (kCells + 15) / 16;
  static constexpr int kPieces = (kStretches + kPerByte - 1) / kPerByte;

  static constexpr int StartOf(int stretch) {
    return stretch + 1 < kStretches ? 16 * stretch : kCells - 16;
  }
  static constexpr bool HasHighHalf(int piece) {
    return kPerByte == 2 && (kStretches % 2 == 0 || piece + 1 < kPieces);
  }

  struct Offsets {
    std::uint16_t of[kSide][kSide];
  };
  static const Offsets kOffsets;

  Lanes bits_[16 * kPieces][8];
};

constexpr DigitPlanes::Offsets DigitPlanes::kOffsets = [] {
  Offsets offsets = {};
  for (int i = 0; i < kCells; ++i) {
    const int cell = CellAt(i / kSide, i % kSide);
    const int stretch = cell / 16;
    offsets.of[i / kSide][i % kSide] =
        8 * (stretch / kPerByte * 16 + cell - StartOf(stretch)) + stretch % kPerByte * 4;
  }
  return offsets;
}();

}  // namespace ninefold::NINEFOLD_ISA::NINEFOLD_SHAPE

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_TRANSPOSE_H_
