// How deeply trial and error must be nested to solve a puzzle. trials.h has the definition.
#ifndef NINEFOLD_ENGINE_LOOKAHEAD_DEPTH_H_
#define NINEFOLD_ENGINE_LOOKAHEAD_DEPTH_H_

#include "engine/lookahead/trials.h"

namespace ninefold {

// Each level fills a cell, so no depth is above this.
inline constexpr int kDeepest = 81;

// Holds working memory, so each thread needs its own.
class DepthFinder {
 public:
  explicit DepthFinder(Isa isa = BestIsa()) : trials_(isa) {}

  // `solution` is the only one. A depth above `ceiling` is given as that, which is quicker.
  int DepthOf(const Grid& puzzle, const Grid& solution, int ceiling = kDeepest);

 private:
  Trials trials_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_LOOKAHEAD_DEPTH_H_
