// Where a node branches: on the cell, or the digit in a unit, that promises the smallest trees.
//
//    . . . | x . . | . . .      Placing a candidate removes its digit from the cells marked x. Each
//    . . . | x . . | . . .      of those has a weight, which is high if its cell, row or column is
//    . . . | x . . | . . .      down to two choices, since its loss then forces another placement.
//    x x x | ? . . | x x x
//    . . . | . x x | . . .      The sum is the candidate's reach. Its cost, the expected size of
//    . . . | . x x | . . .      the search under it, halves with every 8 of reach. The constraint
//    . . . | x . . | . . .      whose candidates cost least in all wins, however many it has.
//    . . . | x . . | . . .
//    . . . | x . . | . . .      The four cells in its own box count a quarter.
//
// This is arithmetic and not logic, so a node takes a byte of each vector and not a bit.
#ifndef NINEFOLD_ENGINE_SOLVERS_POOL_CHOOSE_H_
#define NINEFOLD_ENGINE_SOLVERS_POOL_CHOOSE_H_
#include "engine/core/geometry.h"
#include "engine/solvers/pool/planes.h"
#include "engine/solvers/simd/bytes.h"

namespace ninefold::NINEFOLD_ISA {

class Chooser {
 public:
  static constexpr int kWidth = sizeof(Tallies);

  // Takes kWidth nodes. One with nothing to branch on comes out as moving.
  NINEFOLD_NOINLINE void Choose(const Node* const* nodes, NodeState* states) {
    Read(nodes);
    for (int cell = 0; cell < 81; ++cell) {
      Tallies size = {};
      NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) size -= can_[9 * cell + d];
      sizes_[cell] = size;
      cell_weights_[cell] = LookUp(kCellWeight, size);
      costs_[cell] = Tallies{};
    }
    Best best;
    for (int d = 0; d < 9; ++d) {
      Tallies sizes[kUnits];
      Tallies costs[kUnits];
      Segments weights;
      CountPlaces(d, sizes);
      EndStage();
      Weigh(d, sizes, weights);
      EndStage();
      AddCosts(d, weights, costs);
      EndStage();
      for (int unit = 0; unit < kUnits; ++unit) best.Offer(costs[unit], sizes[unit], 9 + unit, d);
    }
    for (int cell = 0; cell < 81; ++cell) {
      best.Offer(costs_[cell], sizes_[cell], cell / 9, cell % 9);
    }
    for (int i = 0; i < kWidth; ++i) {
      states[i] = best.cost[i] == 255 ? kMovingNode : 9 * best.group[i] + best.member[i];
    }
  }

 private:
  // The weights go by the number of choices left, and the costs by a quarter of the reach.
  static constexpr TallyTable kCellWeight = {1, 1, 9, 3, 1, 1, 1, 1, 1, 1};
  static constexpr TallyTable kLineWeight = {0, 0, 5, 1, 1};
  static constexpr TallyTable kCost = {176, 124, 88, 62, 44, 31, 22, 16, 11, 8, 6, 4, 3, 2, 1, 1};

  struct Segments {
    Tallies across[9][3];  // [row][stack]
    Tallies down[3][9];    // [band][column]
  };

  // Constraint 9 * group + member. One that is settled never wins, and of those too dear to tell
  // apart the smallest does.
  struct Best {
    Tallies cost = ~Tallies{};
    Tallies group = {};
    Tallies member = {};

    NINEFOLD_INLINE void Offer(Tallies its_cost, Tallies size, std::uint8_t its_group,
                               std::uint8_t its_member) {
      its_cost = Least(its_cost, size + 240) | reinterpret_cast<Tallies>(size <= 1);
      cost = Least(cost, its_cost);
      const auto wins = cost == its_cost;
      group = wins ? Tallies{} + its_group : group;
      member = wins ? Tallies{} + its_member : member;
    }
  };

  NINEFOLD_INLINE void Read(const Node* const* nodes) {
    using Signed = std::int8_t __attribute__((vector_size(kWidth)));
    for (int first = 0; first < CandidatePlanes::kBytes; first += 16) {
      Lanes rows[16];
      NINEFOLD_UNROLL for (int i = 0; i < 16; ++i) {
        rows[i] = Gather([&](int part) { return nodes[16 * part + i]->bytes + first; });
      }
      DigitPlanes::TransposeBytes(rows);
      for (int i = 0; i < 16; ++i) {
        auto byte = reinterpret_cast<Tallies>(rows[i]);
        NINEFOLD_UNROLL for (int bit = 7; bit >= 0; --bit) {
          can_[8 * (first + i) + bit] =
              reinterpret_cast<Tallies>(reinterpret_cast<Signed>(byte) < 0);
          byte += byte;
        }
      }
    }
  }

  NINEFOLD_INLINE void CountPlaces(int d, Tallies* sizes) const {
    Tallies columns[9] = {};
    for (int band = 0; band < 3; ++band) {
      Tallies boxes[3] = {};
      for (int row = 3 * band; row < 3 * band + 3; ++row) {
        Tallies sum = {};
        NINEFOLD_UNROLL for (int stack = 0; stack < 3; ++stack) {
          Tallies segment = {};
          NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
            const Tallies can = can_[81 * row + 9 * (3 * stack + i) + d];
            segment += can;
            columns[3 * stack + i] -= can;
          }
          boxes[stack] -= segment;
          sum -= segment;
        }
        sizes[row] = sum;
      }
      NINEFOLD_UNROLL for (int stack = 0; stack < 3; ++stack) {
        sizes[18 + 3 * band + stack] = boxes[stack];
      }
    }
    NINEFOLD_UNROLL for (int column = 0; column < 9; ++column) sizes[9 + column] = columns[column];
  }

  NINEFOLD_INLINE void Weigh(int d, const Tallies* sizes, Segments& weights) const {
    for (int box = 0; box < 9; ++box) {
      const int band = box / 3;
      const int stack = box % 3;
      Tallies rows[3], columns[3], weight[9];
      NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
        rows[i] = LookUp(kLineWeight, sizes[3 * band + i]);
        columns[i] = LookUp(kLineWeight, sizes[9 + 3 * stack + i]);
      }
      NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
        const int cell = CellInBox(box, 0) + CellInBox(0, place);
        weight[place] =
            can_[9 * cell + d] & (cell_weights_[cell] + rows[place / 3] + columns[place % 3]);
      }
      NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
        weights.across[3 * band + i][stack] = weight[3 * i] + weight[3 * i + 1] + weight[3 * i + 2];
        weights.down[band][3 * stack + i] = weight[i] + weight[i + 3] + weight[i + 6];
      }
    }
  }

  NINEFOLD_INLINE void AddCosts(int d, const Segments& weights, Tallies* costs) {
    NINEFOLD_UNROLL for (int line = 0; line < 18; ++line) costs[line] = Tallies{};
    for (int box = 0; box < 9; ++box) {
      const int band = box / 3;
      const int stack = box % 3;
      Tallies rows[3], columns[3], cost[9];
      const Tallies all = weights.across[3 * band][stack] + weights.across[3 * band + 1][stack] +
                          weights.across[3 * band + 2][stack];
      NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
        const Tallies* across = weights.across[3 * band + i];
        const int column = 3 * stack + i;
        rows[i] = across[(stack + 1) % 3] + across[(stack + 2) % 3];
        columns[i] = weights.down[(band + 1) % 3][column] + weights.down[(band + 2) % 3][column];
        rows[i] += (all - across[stack]) >> 3;
        columns[i] += (all - weights.down[band][column]) >> 3;
      }
      NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
        const int cell = CellInBox(box, 0) + CellInBox(0, place);
        const Tallies reach = AddCapped(rows[place / 3], columns[place % 3]);
        cost[place] = can_[9 * cell + d] & LookUp(kCost, Least(reach >> 2, Tallies{} + 15));
        costs_[cell] = AddCapped(costs_[cell], cost[place]);
      }
      auto add3 = [](Tallies a, Tallies b, Tallies c) { return AddCapped(AddCapped(a, b), c); };
      NINEFOLD_UNROLL for (int i = 0; i < 3; ++i) {
        rows[i] = add3(cost[3 * i], cost[3 * i + 1], cost[3 * i + 2]);
        costs[3 * band + i] = AddCapped(costs[3 * band + i], rows[i]);
        Tallies& column = costs[9 + 3 * stack + i];
        column = AddCapped(column, add3(cost[i], cost[i + 3], cost[i + 6]));
      }
      costs[18 + box] = add3(rows[0], rows[1], rows[2]);
    }
  }

  Tallies can_[8 * sizeof(Node)];  // [9 * cell + digit - 1]: 255 for a candidate
  Tallies sizes_[81];              // the rest are by cell
  Tallies cell_weights_[81];
  Tallies costs_[81];
};

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_POOL_CHOOSE_H_
