// Counts the solutions of one puzzle on every thread of the current oneTBB arena.
#ifndef NINEFOLD_ENGINE_BATCH_SHARED_COUNT_H_
#define NINEFOLD_ENGINE_BATCH_SHARED_COUNT_H_

#include <cstdint>

#include "engine/solvers/registry.h"

namespace ninefold {

// At most `limit`. If the enclosing task group is cancelled, returns early with too few.
std::uint64_t CountOnEveryThread(const Variant& variant, Isa isa, const Grid& puzzle,
                                 std::uint64_t limit);
std::uint64_t CountOnEveryThread(const Variant& variant, Isa isa, const Candidates& puzzle,
                                 std::uint64_t limit);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_BATCH_SHARED_COUNT_H_
