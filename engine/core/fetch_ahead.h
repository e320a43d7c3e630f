#ifndef NINEFOLD_ENGINE_CORE_FETCH_AHEAD_H_
#define NINEFOLD_ENGINE_CORE_FETCH_AHEAD_H_

#include "ninefold/types.h"

namespace ninefold {

// For a grid that a loop will soon reach by a pointer.
inline void Fetch(const Grid& grid) {
  __builtin_prefetch(&grid.front());
  __builtin_prefetch(&grid.back());
}

// For a loop that walks a long array a puzzle at a time. The CPU's own prefetcher stops at the end
// of each page, which is every 50 puzzles. Harmless near the end of the array.
inline void FetchAhead(const void* at) {
  __builtin_prefetch(static_cast<const char*>(at) + 2048);
  __builtin_prefetch(static_cast<const char*>(at) + 2048 + 64);
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_FETCH_AHEAD_H_
