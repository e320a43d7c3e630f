// The boundary of the kernel in simd/, which follows singles in 256 lanes at once. It is compiled
// for each instruction set, so only plain data crosses here.
#ifndef NINEFOLD_ENGINE_LOOKAHEAD_SWEEP_H_
#define NINEFOLD_ENGINE_LOOKAHEAD_SWEEP_H_

#include <cstdint>

namespace ninefold {

// A position seldom has more open candidates, so wider vectors would gain nothing.
inline constexpr int kTrialLanes = 256;
inline constexpr int kTrialWords = kTrialLanes / 64;

// One bit for each lane.
using TrialLanes = std::uint64_t __attribute__((vector_size(kTrialLanes / 8), aligned(32)));

// What has become of one candidate, in each lane.
struct alignas(64) TrialState {
  TrialLanes placed;
  TrialLanes removed;
};

// The constraints that are not yet met, over the open candidates alone. Each has at least two.
struct OpenConstraints {
  int count[10];  // by size
  // By size: the members of one constraint after another, as the byte offsets of their states.
  std::uint16_t members[10][4 * 729];
};

enum class SweepKind {
  kRound,  // breadth first: the digits placed so far remove their rivals, then singles are placed
  kEager,  // each constraint sees what those before it found, which reaches the same end sooner
  kBlind,  // as kEager, but quicker, for it takes every lane to have moved
};

struct SweepResult {
  TrialLanes broken;
  TrialLanes moved;
};

struct SweepKernel {
  void (*sweep)(const OpenConstraints& constraints, SweepKind kind, TrialState* states,
                SweepResult& result);
  // Adds, for each of `count` states, the number of `lanes` in which it was removed.
  void (*count_removals)(const TrialState* states, int count, const TrialLanes& lanes, int* totals);
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_LOOKAHEAD_SWEEP_H_
