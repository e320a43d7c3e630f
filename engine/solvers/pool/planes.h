// Between a node for each lane and a vector for each candidate, as in sliced/transpose.h.
#ifndef NINEFOLD_ENGINE_SOLVERS_POOL_PLANES_H_
#define NINEFOLD_ENGINE_SOLVERS_POOL_PLANES_H_
#include "engine/solvers/pool/node.h"
#include "engine/solvers/sliced/transpose.h"

namespace ninefold::NINEFOLD_ISA {

struct CandidatePlanes {
  static constexpr int kBytes = (729 + 7) / 8;

  Lanes can[8 * sizeof(Node)];  // [9 * cell + digit - 1]

  NINEFOLD_NOINLINE void Read(const Node* const* nodes) {
    for (int eighth = 0; eighth < 8; ++eighth) {
      for (int first = 0; first < kBytes; first += 16) {
        Lanes rows[16];
        NINEFOLD_UNROLL for (int i = 0; i < 16; ++i) {
          rows[i] = Gather(
              [&](int part) { return nodes[DigitPlanes::LaneOf(part, i, eighth)]->bytes + first; });
        }
        DigitPlanes::TransposeBytes(rows);
        NINEFOLD_UNROLL for (int i = 0; i < 16; ++i) can[8 * (first + i) + eighth] = rows[i];
      }
    }
    for (int byte = 0; byte < kBytes; ++byte) DigitPlanes::TransposeBits(can + 8 * byte);
  }

  // Leaves the planes scrambled.
  NINEFOLD_NOINLINE void Write(Node* nodes) {
    for (int byte = 0; byte < kBytes; ++byte) DigitPlanes::TransposeBits(can + 8 * byte);
    for (int eighth = 0; eighth < 8; ++eighth) {
      for (int first = 0; first < kBytes; first += 16) {
        Lanes rows[16];
        NINEFOLD_UNROLL for (int i = 0; i < 16; ++i) rows[i] = can[8 * (first + i) + eighth];
        DigitPlanes::TransposeBytes(rows);
        NINEFOLD_UNROLL for (int i = 0; i < 16; ++i) {
          Scatter(rows[i], [&](int part) {
            return nodes[DigitPlanes::LaneOf(part, i, eighth)].bytes + first;
          });
        }
      }
    }
  }
};

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_POOL_PLANES_H_
