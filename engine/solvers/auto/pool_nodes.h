// Makes the pool's nodes, splits them and reads their solutions.
#ifndef NINEFOLD_ENGINE_SOLVERS_AUTO_POOL_NODES_H_
#define NINEFOLD_ENGINE_SOLVERS_AUTO_POOL_NODES_H_
#include <vector>

#include "engine/solvers/pool/node.h"
#include "ninefold/types.h"

namespace ninefold {

Node NodeOf(const Candidates& marks);
Grid SolutionOf(const Node& solved);

// Adds a node for each candidate that `node` has in `constraint`, with that candidate placed.
// Returns how many.
int PushChildren(const Node& node, int constraint, std::vector<Node>& stack);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_AUTO_POOL_NODES_H_
