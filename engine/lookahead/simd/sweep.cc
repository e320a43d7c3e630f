// Naked and hidden singles, and nothing more, as two rules on each constraint:
//
//     member   placed     removed
//       a      0100…      1001…       A member is removed where another is placed,
//       b      0001…      1100…       and placed where all the others are removed.
//       c      0000…      1101…
//              ^ a bit for each lane  Where all are removed, as in lane 0, a rule is broken.
//
// Only open candidates take part, and constraints come sorted by size, so the work is straight-line
// logic on a few hundred cache lines.
#include "engine/lookahead/sweep.h"

#include "engine/solvers/simd/target.h"

namespace ninefold::NINEFOLD_ISA {
namespace {

// Without 256-bit vectors, the two halves of the lanes take turns.
constexpr int kSlices = NINEFOLD_VECTOR_BITS >= kTrialLanes ? 1 : 2;
using Slice = std::uint64_t __attribute__((vector_size(sizeof(TrialLanes) / kSlices), may_alias));

NINEFOLD_INLINE Slice& SliceOf(TrialLanes& lanes, int slice) {
  return reinterpret_cast<Slice*>(&lanes)[slice];
}

// Combines, for each item, all the others.
template <int kSize, class Combine>
NINEFOLD_INLINE void OfOthers(const Slice* items, Combine combine, Slice* others) {
  others[1] = items[0];
  NINEFOLD_UNROLL for (int i = 2; i < kSize; ++i) others[i] = combine(others[i - 1], items[i - 1]);
  Slice after = items[kSize - 1];
  NINEFOLD_UNROLL for (int i = kSize - 2; i > 0; --i) {
    others[i] = combine(others[i], after);
    after = combine(after, items[i]);
  }
  others[0] = after;
}

template <bool kRemoves, bool kPlaces, bool kWatches, int kSize = 2>
void ApplyRules(const OpenConstraints& constraints, TrialState* states, int slice,
                SweepResult& result) {
  Slice broken = {};
  Slice moved = kWatches || !kPlaces ? Slice{} : ~Slice{};
  const std::uint16_t* members = constraints.members[kSize];
  for (int left = constraints.count[kSize]; left > 0; --left, members += kSize) {
    TrialState* state[kSize];
    Slice placed[kSize];
    Slice removed[kSize];
    Slice others[kSize];
    NINEFOLD_UNROLL for (int i = 0; i < kSize; ++i) {
      state[i] = reinterpret_cast<TrialState*>(reinterpret_cast<char*>(states) + members[i]);
      placed[i] = SliceOf(state[i]->placed, slice);
      removed[i] = SliceOf(state[i]->removed, slice);
    }
    if constexpr (kRemoves) {
      OfOthers<kSize>(
          placed, [](Slice a, Slice b) { return a | b; }, others);
      NINEFOLD_UNROLL for (int i = 0; i < kSize; ++i) {
        if constexpr (kWatches) moved |= others[i] & ~removed[i];
        SliceOf(state[i]->removed, slice) = removed[i] |= others[i];
      }
    }
    if constexpr (kPlaces) {
      OfOthers<kSize>(
          removed, [](Slice a, Slice b) { return a & b; }, others);
      broken |= others[0] & removed[0];
      NINEFOLD_UNROLL for (int i = 0; i < kSize; ++i) {
        if constexpr (kWatches) moved |= others[i] & ~placed[i];
        SliceOf(state[i]->placed, slice) = placed[i] | others[i];
      }
    }
  }
  SliceOf(result.broken, slice) |= broken;
  SliceOf(result.moved, slice) |= moved;
  if constexpr (kSize < 9) {
    ApplyRules<kRemoves, kPlaces, kWatches, kSize + 1>(constraints, states, slice, result);
  }
}

void Sweep(const OpenConstraints& constraints, SweepKind kind, TrialState* states,
           SweepResult& result) {
  result.broken = result.moved = TrialLanes{};
  for (int slice = 0; slice < kSlices; ++slice) {
    if (kind == SweepKind::kEager) {
      ApplyRules<true, true, true>(constraints, states, slice, result);
    } else if (kind == SweepKind::kBlind) {
      ApplyRules<true, true, false>(constraints, states, slice, result);
    } else {
      ApplyRules<true, false, false>(constraints, states, slice, result);
      ApplyRules<false, true, true>(constraints, states, slice, result);
    }
  }
}

void CountRemovals(const TrialState* states, int count, const TrialLanes& lanes, int* totals) {
  for (int i = 0; i < count; ++i) {
    NINEFOLD_UNROLL for (int word = 0; word < kTrialWords; ++word) {
      totals[i] += __builtin_popcountll(states[i].removed[word] & lanes[word]);
    }
  }
}

}  // namespace

extern const SweepKernel kSweepKernel = {Sweep, CountRemovals};

}  // namespace ninefold::NINEFOLD_ISA
