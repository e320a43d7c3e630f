// The rounds of singles and of locked candidates, as PencilMarks defines them, on a board in each
// lane. A triad is the three cells that a box shares with a row ("across") or a column ("down").
#ifndef NINEFOLD_ENGINE_RATING_SIMD_ROUNDS_H_
#define NINEFOLD_ENGINE_RATING_SIMD_ROUNDS_H_

#include <cstdint>
#include "engine/rating/technique_kernels.h"
#include "engine/solvers/sliced/lanes.h"
#include "engine/solvers/sliced/transpose.h"

namespace ninefold::NINEFOLD_ISA {

class Rounds {
 public:
  void Run(MarkSets* const* boards, int count, bool locked, RoundsResult* results) {
    MarkSets idle = {};  // which is broken at once
    std::uint8_t* addresses[kLanes];
    for (int lane = 0; lane < kLanes; ++lane) {
      addresses[lane] = reinterpret_cast<std::uint8_t*>(lane < count ? boards[lane] : &idle);
    }
    for (int set = 0; set < kSets; ++set) Read(addresses, set);

    Number<kMostRounds> rounds = {};
    Lanes going = ~kNoLanes;
    Lanes broken = kNoLanes;
    Lanes lacked_single = kNoLanes;
    for (unsigned round = 0; round < kMostRounds && 4 * Count(going) > count; ++round) {
      const Survey survey = FindSingles();
      broken |= going & survey.open & ~survey.sound;
      going &= survey.open & survey.sound;
      const Lanes stuck = going & ~survey.has_single;
      lacked_single |= stuck;
      const Lanes removed = Apply(locked ? stuck : kNoLanes);
      Lanes carry = going &= ~stuck | removed;
      for (Lanes& bit : rounds.bit) {
        bit ^= carry;
        carry &= ~bit;
      }
      broken |= going & survey.clash;
      going &= ~survey.clash;
    }

    for (int set = 0; set < kSets; ++set) Write(set, addresses);
    for (int lane = 0; lane < count; ++lane) {
      const auto has = [lane](Lanes lanes) { return (lanes[lane / 64] >> lane % 64 & 1) != 0; };
      results[lane] = {0, has(lacked_single), has(broken), !has(going)};
      NINEFOLD_UNROLL for (int k = 0; k < rounds.kBits; ++k) {
        results[lane].rounds |= has(rounds.bit[k]) << k;
      }
    }
  }

 private:
  static constexpr unsigned kMostRounds = 15;
  static constexpr int kSets = 10;  // of MarkSets
  static constexpr int kOpen = 9;

  // Something for each row, column and box.
  struct Units {
    Lanes rows[9], columns[9], boxes[9];
  };

  struct Survey {
    Lanes open = kNoLanes;    // a cell is open
    Lanes sound = ~kNoLanes;  // each cell has a digit, and each digit a place in each unit
    Lanes has_single = kNoLanes;
    Lanes clash = kNoLanes;  // the singles cannot all be placed
  };

  // Counts a set's cells in each unit, as far as two. `cell(c)` is called once for each.
  template <class Cell>
  static NINEFOLD_INLINE void CountInUnits(Cell cell, Units& some, Units& several) {
    Lanes down_some[3][9], down_several[3][9];
    for (int band = 0; band < 3; ++band) {
      Lanes across_some[3][3], across_several[3][3];  // [row][stack]
      NINEFOLD_UNROLL for (int stack = 0; stack < 3; ++stack) {
        Lanes x[3][3];
        NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
          x[i / 3][i % 3] = cell(band, i / 3, 3 * stack + i % 3);
        }
        NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
          across_some[i][stack] = AnyOf<3>(x[i]);
          across_several[i][stack] = SeveralOf<3>(x[i]);
          down_some[band][3 * stack + i] = Or3(x[0][i], x[1][i], x[2][i]);
          down_several[band][3 * stack + i] = Majority(x[0][i], x[1][i], x[2][i]);
        }
        Join<1>(&down_some[band][3 * stack], &down_several[band][3 * stack],
                some.boxes[3 * band + stack], several.boxes[3 * band + stack]);
      }
      NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
        Join<1>(across_some[i], across_several[i], some.rows[3 * band + i],
                several.rows[3 * band + i]);
      }
    }
    NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
      Join<9>(&down_some[0][0] + i, &down_several[0][0] + i, some.columns[i], several.columns[i]);
    }
  }

  // From the counts of three triads, kStep apart, to that of their unit.
  template <int kStep>
  static NINEFOLD_INLINE void Join(const Lanes* some, const Lanes* several, Lanes& unit_some,
                                   Lanes& unit_several) {
    unit_some = AnyOf<3, kStep>(some);
    unit_several = AnyOf<3, kStep>(several) | Majority(some[0], some[kStep], some[2 * kStep]);
  }

  // Whether a place of digit d + 1 has others in all its units.
  NINEFOLD_INLINE Lanes Rivalled(int d, int band, int row, int column) const {
    const Units& several = several_[d];
    return And3(several.rows[3 * band + row], several.columns[column],
                several.boxes[3 * band + column / 3]);
  }

  NINEFOLD_NOINLINE Survey FindSingles() {
    Survey survey;
    for (int cell = 0; cell < 81; ++cell) {
      Lanes digits[9];
      NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) digits[d] = sets_[d][cell];
      survey.sound &= AnyOf<9>(digits);
      survey.open |= sets_[kOpen][cell];
      undecided_[cell] = SeveralOf<9>(digits);
      filled_[cell] = kNoLanes;
    }
    for (int d = 0; d < 9; ++d) {
      Units some, twice;
      CountInUnits(
          [&](int band, int row, int column) { return sets_[d][27 * band + 9 * row + column]; },
          some, several_[d]);
      survey.sound &= And3(AllOf<9>(some.rows), AllOf<9>(some.columns), AllOf<9>(some.boxes));
      EndStage();
      const auto take_single = [&](int band, int row, int column) __attribute__((always_inline)) {
        const int cell = 27 * band + 9 * row + column;
        const Lanes single = DropIf(sets_[d][cell] & sets_[kOpen][cell],
                                    Rivalled(d, band, row, column), undecided_[cell]);
        survey.clash = OrAnd(survey.clash, single, filled_[cell]);
        filled_[cell] |= single;
        return single;
      };
      CountInUnits(take_single, placed_[d], twice);
      survey.clash |= Or3(AnyOf<9>(twice.rows), AnyOf<9>(twice.columns), AnyOf<9>(twice.boxes));
      survey.has_single |= AnyOf<9>(placed_[d].rows);
      EndStage();
    }
    return survey;
  }

  // Of the nine triads of a band or stack, by line and then by box, those that pointing or claiming
  // rules out.
  static NINEFOLD_INLINE void FindLocked(const Lanes (&has)[3][3], Lanes (&out)[3][3]) {
    Lanes points[3][3], claims[3][3];
    NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
      const int line = i / 3, box = i % 3;
      points[line][box] = has[line][box] & ~(has[(line + 1) % 3][box] | has[(line + 2) % 3][box]);
      claims[line][box] = has[line][box] & ~(has[line][(box + 1) % 3] | has[line][(box + 2) % 3]);
    }
    NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
      const int line = i / 3, box = i % 3;
      out[line][box] = Or3(points[line][(box + 1) % 3] | points[line][(box + 2) % 3],
                           claims[(line + 1) % 3][box], claims[(line + 2) % 3][box]);
    }
  }

  // Places the singles, and uses locked candidates in the lanes of `locking`, which have none.
  // Returns those of them in which that removed a candidate.
  NINEFOLD_NOINLINE Lanes Apply(Lanes locking) {
    Lanes removed = kNoLanes;
    for (int d = 0; d < 9; ++d) {
      Lanes* const can = sets_[d];
      Lanes across_out[9][3], down_out[9][3];  // [line][box along it]
      for (int chute = 0; chute < 3; ++chute) {
        Lanes across[3][3], down[3][3], out[3][3];
        NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
          across[i / 3][i % 3] = AnyOf<3>(can + 27 * chute + 3 * i);
        }
        FindLocked(across, out);
        NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
          removed = OrAnd(removed, across[i / 3][i % 3], out[i / 3][i % 3]);
          across_out[3 * chute + i / 3][i % 3] =
              OrAnd(placed_[d].rows[3 * chute + i / 3] | placed_[d].boxes[3 * chute + i % 3],
                    locking, out[i / 3][i % 3]);
        }
        NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
          down[i / 3][i % 3] = AnyOf<3, 9>(can + 27 * (i % 3) + 3 * chute + i / 3);
        }
        FindLocked(down, out);
        NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
          removed = OrAnd(removed, down[i / 3][i % 3], out[i / 3][i % 3]);
          down_out[3 * chute + i / 3][i % 3] =
              OrAnd(placed_[d].columns[3 * chute + i / 3], locking, out[i / 3][i % 3]);
        }
      }
      EndStage();
      for (int band = 0; band < 3; ++band) {
        _Pragma("GCC unroll 27") for (int i = 0; i < 27; ++i) {
          const int cell = 27 * band + i, row = i / 9, column = i % 9;
          const Lanes ruled_out = across_out[3 * band + row][column / 3] | down_out[column][band];
          can[cell] &=
              ~Select(filled_[cell], Rivalled(d, band, row, column) & undecided_[cell], ruled_out);
        }
      }
    }
    for (int cell = 0; cell < 81; ++cell) sets_[kOpen][cell] &= ~filled_[cell];
    return removed & locking;
  }

  // A CellSet is sixteen bytes, which are transposed as in sliced/transpose.h.
  NINEFOLD_NOINLINE void Read(const std::uint8_t* const* boards, int set) {
    Lanes bits[12][8];
    for (int eighth = 0; eighth < 8; ++eighth) {
      Lanes rows[16];
      NINEFOLD_UNROLL for (int i = 0; i < 16; ++i) {
        rows[i] = Gather(
            [&](int part) { return boards[DigitPlanes::LaneOf(part, i, eighth)] + 16 * set; });
      }
      DigitPlanes::TransposeBytes(rows);
      NINEFOLD_UNROLL for (int i = 0; i < 12; ++i) bits[i][eighth] = rows[i];
    }
    for (auto& byte : bits) DigitPlanes::TransposeBits(byte);
    for (int band = 0; band < 3; ++band) {
      __builtin_memcpy(&sets_[set][27 * band], &bits[4 * band], 27 * sizeof(Lanes));
    }
  }

  NINEFOLD_NOINLINE void Write(int set, std::uint8_t* const* boards) const {
    Lanes bits[12][8];
    for (int band = 0; band < 3; ++band) {
      for (Lanes& bit : bits[4 * band + 3]) bit = kNoLanes;
      __builtin_memcpy(&bits[4 * band], &sets_[set][27 * band], 27 * sizeof(Lanes));
    }
    for (auto& byte : bits) DigitPlanes::TransposeBits(byte);
    for (int eighth = 0; eighth < 8; ++eighth) {
      Lanes rows[16];
      NINEFOLD_UNROLL for (int i = 0; i < 16; ++i) rows[i] = i < 12 ? bits[i][eighth] : kNoLanes;
      DigitPlanes::TransposeBytes(rows);
      NINEFOLD_UNROLL for (int i = 0; i < 16; ++i) {
        Scatter(rows[i],
                [&](int part) { return boards[DigitPlanes::LaneOf(part, i, eighth)] + 16 * set; });
      }
    }
  }

  Lanes sets_[kSets][81];
  Lanes undecided_[81];  // the cell has several candidates
  Lanes filled_[81];     // by a single of this round
  Units several_[9];     // [digit - 1]: it has several places there
  Units placed_[9];      // it is a single there
};

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_RATING_SIMD_ROUNDS_H_
