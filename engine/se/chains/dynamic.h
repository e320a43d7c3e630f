// Dynamic chains use the links that their own removals make. Every candidate is assumed on and then
// off, and a step is a conflict, or a literal that follows from each of some alternatives.
#ifndef NINEFOLD_ENGINE_SE_CHAINS_DYNAMIC_H_
#define NINEFOLD_ENGINE_SE_CHAINS_DYNAMIC_H_

#include <array>
#include <deque>

#include "engine/se/chains/follower.h"

namespace ninefold::se {

// The value of the shortest chains of a level.
constexpr int BaseOf(Level level) {
  return level == Level::kNishio ? 75 : std::min(80 + 5 * static_cast<int>(level), 105);
}

// Holds working memory.
class DynamicChains {
 public:
  explicit DynamicChains(Effort& effort) : effort_(effort), follower_(effort) {}

  void Find(const Position& position, Level level, Findings& findings);

  // The same, after the level below has found nothing in the same position. Up to kMultiple, each
  // level only adds a technique, so the traces go on from where they ended.
  void FindOneLevelUp(const Position& position, Level level, Findings& findings);

 private:
  void Search(const Position& position, Level level, bool continues, Findings& findings);
  void FindContradiction(Literal assumption, Trace& trace);

  // Adds a chain like `chain` for each literal that all of `traces` have.
  void FindCommon(absl::Span<Trace* const> traces, Chain chain);
  void Measure(absl::Span<const Branch> branches, Chain chain);

  Effort& effort_;
  Follower follower_;
  Findings* findings_ = nullptr;
  int base_ = 0;
  std::deque<Trace> traces_;
  std::array<Trace*, kCandidates> trace_of_on_;
  std::array<int, kLiterals> shortest_;  // for each conclusion
};

}  // namespace ninefold::se

#endif  // NINEFOLD_ENGINE_SE_CHAINS_DYNAMIC_H_
