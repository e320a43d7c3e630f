// Cuts a run of steps down to those that its last one needs.
#ifndef NINEFOLD_ENGINE_EXPLAIN_PRUNE_H_
#define NINEFOLD_ENGINE_EXPLAIN_PRUNE_H_

#include <vector>

#include "engine/explain/step.h"

namespace ninefold {

// `open` has the candidates before the first step. Afterwards, leaving out any one step would take
// a premise from a later one.
void KeepNeededSteps(const CandidateSet& open, std::vector<Step>& steps);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_EXPLAIN_PRUNE_H_
