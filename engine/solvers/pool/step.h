// One step of the pool's search, for a node in each lane. No lane keeps anything between steps, so
// the nodes may come from one puzzle or from many, and from any thread.
//
//    nodes -> bit planes -> four passes -> nodes -> byte planes -> a constraint to branch on
//                                            |      (only those that are stuck)
//                                            dead, solved or still moving
#ifndef NINEFOLD_ENGINE_SOLVERS_POOL_STEP_H_
#define NINEFOLD_ENGINE_SOLVERS_POOL_STEP_H_
#include "engine/solvers/pool/choose.h"
#include "engine/solvers/pool/node.h"
#include "engine/solvers/pool/rules.h"

namespace ninefold::NINEFOLD_ISA {

class PoolStep final : public PoolKernel {
 public:
  void Step(const Node* const* nodes, int count, Node* after, NodeState* states) override {
    const Node* all[kLanes];
    for (int lane = 0; lane < kLanes; ++lane) all[lane] = nodes[lane < count ? lane : 0];
    planes_.Read(all);
    rules_.Start(planes_);
    Lanes alive = Filter(~kNoLanes, [&](int lane) { return lane < count; });
    Rules::Seen seen;
    for (int pass = 0; pass < 4; ++pass) {
      seen = pass % 2 == 0 ? rules_.Pass<false>(planes_) : rules_.Pass<true>(planes_);
      alive &= seen.alive;
    }
    planes_.Write(after);
    for (int lane = 0; lane < count; ++lane) states[lane] = kDeadNode;
    ForEach(alive & ~seen.open, [&](int lane) { states[lane] = kSolvedNode; });
    ForEach(alive & seen.open & seen.moved, [&](int lane) { states[lane] = kMovingNode; });
    Choose(alive & seen.open & ~seen.moved, after, states);
  }

 private:
  void Choose(Lanes stuck, const Node* nodes, NodeState* states) {
    const Node* picked[kLanes];
    NodeState chosen[kLanes];
    int count = 0;
    ForEach(stuck, [&](int lane) { picked[count++] = nodes + lane; });
    for (int i = count; i % Chooser::kWidth != 0; ++i) picked[i] = nodes;
    for (int i = 0; i < count; i += Chooser::kWidth) chooser_.Choose(picked + i, chosen + i);
    for (int i = 0; i < count; ++i) states[picked[i] - nodes] = chosen[i];
  }

  CandidatePlanes planes_;
  Rules rules_;
  Chooser chooser_;
};

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_POOL_STEP_H_
