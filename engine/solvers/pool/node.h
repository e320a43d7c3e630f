// What the pool's kernel and its driver pass between them. Plain data, as in kernels.h.
#ifndef NINEFOLD_ENGINE_SOLVERS_POOL_NODE_H_
#define NINEFOLD_ENGINE_SOLVERS_POOL_NODE_H_
#include <cstdint>

namespace ninefold {

// A board that waits to be searched. Bit 9 * cell + digit - 1 is set if that is a candidate.
struct alignas(32) Node {
  std::uint8_t bytes[96];
};

// The candidates of which exactly one is true: those of a cell, numbered as the cell is, or those
// of a digit in a unit, numbered 81 + 9 * unit + digit - 1.
inline constexpr int kPoolConstraints = 324;

// What became of a node: a constraint to branch on, or one of these.
using NodeState = std::uint16_t;
inline constexpr NodeState kDeadNode = kPoolConstraints;
inline constexpr NodeState kSolvedNode = kPoolConstraints + 1;
inline constexpr NodeState kMovingNode = kPoolConstraints + 2;  // the rules have more to say

class PoolKernel {
 public:
  virtual ~PoolKernel();

  // Applies the rules to `count` nodes. Each array has room for every lane.
  virtual void Step(const Node* const* nodes, int count, Node* after, NodeState* states) = 0;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_POOL_NODE_H_
