#include "engine/solvers/auto/pool_nodes.h"

#include <array>
#include <bit>

#include "engine/core/geometry.h"
#include "engine/core/grid.h"

namespace ninefold {
namespace {

constexpr auto kBitsOfConstraint = [] {
  std::array<std::array<std::uint16_t, 9>, kPoolConstraints> bits{};
  for (int j = 0; j < 9; ++j) {
    for (int cell = 0; cell < kCells; ++cell) bits[cell][j] = 9 * cell + j;
    for (int i = 0; i < 9 * kUnits; ++i) bits[kCells + i][j] = 9 * kCellsOfUnit[i / 9][j] + i % 9;
  }
  return bits;
}();

// For each candidate, the others that placing it rules out.
const std::vector<Node>& RivalsOfBit() {
  static const std::vector<Node> kRivals = [] {
    std::vector<Node> rivals(std::size_t{9} * kCells);
    for (const auto& bits : kBitsOfConstraint) {
      for (const int bit : bits) {
        for (const int rival : bits) rivals[bit].bytes[rival / 8] |= (rival != bit) << rival % 8;
      }
    }
    return rivals;
  }();
  return kRivals;
}

}  // namespace

Node NodeOf(const Candidates& marks) {
  Node node = {};
#pragma GCC unroll 81
  for (int cell = 0; cell < kCells; ++cell) {
    const unsigned shifted = marks[cell] << cell % 8;
    node.bytes[9 * cell / 8] |= shifted;
    node.bytes[9 * cell / 8 + 1] |= shifted >> 8;
  }
  return node;
}

Grid SolutionOf(const Node& solved) {
  Grid solution;
#pragma GCC unroll 81
  for (int cell = 0; cell < kCells; ++cell) {
    const std::uint8_t* at = solved.bytes + 9 * cell / 8;
    solution[cell] = LowestDigit((at[0] | at[1] << 8) >> cell % 8);
  }
  return solution;
}

int PushChildren(const Node& node, int constraint, std::vector<Node>& stack) {
  const auto& bits = kBitsOfConstraint[constraint];
  const Node* const rivals = RivalsOfBit().data();
  unsigned present = 0;
#pragma GCC unroll 9
  for (int j = 0; j < 9; ++j) present |= (node.bytes[bits[j] / 8] >> bits[j] % 8 & 1U) << j;
  for (unsigned left = present; left != 0; left &= left - 1) {
    const Node& gone = rivals[bits[std::countr_zero(left)]];
    Node child;
    for (std::size_t i = 0; i < sizeof(Node); ++i) child.bytes[i] = node.bytes[i] & ~gone.bytes[i];
    stack.push_back(child);
  }
  return kSizeOfSet[present];
}

}  // namespace ninefold
