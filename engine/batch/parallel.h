// Spreads a span of puzzles over the threads of the current oneTBB arena.
#ifndef NINEFOLD_ENGINE_BATCH_PARALLEL_H_
#define NINEFOLD_ENGINE_BATCH_PARALLEL_H_

#include <cstddef>
#include <cstdint>
#include <functional>

#include "absl/types/span.h"
#include "engine/batch/arena.h"
#include "engine/batch/batch_solver.h"

namespace ninefold {

// Long enough to hide the idle lanes at the end of a slice, and few enough bytes to stay cached.
inline constexpr std::size_t kLongestSlice = 16384;

// Cuts [0, size) into slices and calls `work` once on each thread that gets some. It takes slices
// with `next(begin, end)` until that returns false, so it can keep a solver between them.
using NextSlice = std::function<bool(std::size_t& begin, std::size_t& end)>;
void ShareOut(std::size_t size, const std::function<void(const NextSlice& next)>& work,
              std::size_t longest_slice = kLongestSlice);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_BATCH_PARALLEL_H_
