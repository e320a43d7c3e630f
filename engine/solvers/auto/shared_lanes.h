// `sliced`, on as many threads as a count finds idle. Whenever one is, a busy thread copies
// its kernel and gives half of the lanes away with the copy, so no solution is found twice:
//
//    thread 1   [################] --> [########........] --> [################]
//    thread 2                      `-> [........########] --> [################]
//                                       split                  idle lanes take over guesses
#ifndef NINEFOLD_ENGINE_SOLVERS_AUTO_SHARED_LANES_H_
#define NINEFOLD_ENGINE_SOLVERS_AUTO_SHARED_LANES_H_

#include <memory>

#include "engine/solvers/kernels.h"

namespace ninefold {

//
// Null if the kernel is not built for that geometry.
std::unique_ptr<Kernel> MakeSharedLanes(const KernelBuild& build, Geometry geometry = {});

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_AUTO_SHARED_LANES_H_
