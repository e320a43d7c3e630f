// The threads that oneTBB's algorithms run on.
#ifndef NINEFOLD_ENGINE_BATCH_ARENA_H_
#define NINEFOLD_ENGINE_BATCH_ARENA_H_

#include <functional>

namespace ninefold {

// Runs `work` in an arena of that many threads, even if that is more than the machine has cores.
// 0 means the cores that the process may use. If the system refuses some, the others do their
// share. All have ended when this returns, so the process may then fork.
void WithThreads(int threads, const std::function<void()>& work);

// The cores that the process may use.
int CoreCount();

// Whether this thread works for a call of WithThreads.
bool InArena();

// The threads of the current arena.
int ThreadCount();

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_BATCH_ARENA_H_
