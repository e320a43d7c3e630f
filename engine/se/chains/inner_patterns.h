// The patterns that a dynamic chain may use where its singles end: locked candidates, hidden pairs,
// naked pairs and X-wings. Explainer applies every instance of the first kind that it finds.
#ifndef NINEFOLD_ENGINE_SE_CHAINS_INNER_PATTERNS_H_
#define NINEFOLD_ENGINE_SE_CHAINS_INNER_PATTERNS_H_

#include <array>
#include <cstdint>
#include <vector>

#include "engine/se/chains/trace.h"

namespace ninefold::se {

// Holds working memory.
class InnerPatterns {
 public:
  // Adds the inferences of the first kind that has any, and returns whether one had. The trace's
  // source has none of these patterns left to use.
  bool Infer(Trace& trace);

 private:
  // Two constraints of a family that have the same two choices, or one whose choices are locked.
  struct Instance {
    std::uint32_t order;
    const std::array<Constraint, 9>* family;
    std::array<Constraint, 2> constraints;
  };

  void FindLocked(const Trace& trace, Constraint base);
  void FindPairs(const Trace& trace, Trace::Technique kind, Constraint constraint);
  void FindPairIn(const Trace& trace, const std::array<Constraint, 9>& family, int least_open,
                  Constraint constraint, std::uint32_t order, int members_shift);

  std::vector<Instance> found_;
};

}  // namespace ninefold::se

#endif  // NINEFOLD_ENGINE_SE_CHAINS_INNER_PATTERNS_H_
