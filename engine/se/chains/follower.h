// Follows an assumption with the techniques of a level, and measures the chains in what follows.
#ifndef NINEFOLD_ENGINE_SE_CHAINS_FOLLOWER_H_
#define NINEFOLD_ENGINE_SE_CHAINS_FOLLOWER_H_

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "engine/se/chains/inner_patterns.h"
#include "engine/se/chains/static_chains.h"
#include "engine/se/chains/trace.h"

namespace ninefold::se {

// What a dynamic chain may use besides singles. Each level from kPatterns has those patterns.
enum class Level : std::uint8_t {
  kNishio,  // only the singles of one digit
  kSingles,
  kPatterns,
  kForcing,
  kMultiple,  // and forcing chains
  // Dynamic chains of the levels kSingles, kPatterns and kForcing.
  kDynamic,
  kDynamicPatterns,
  kDynamicForcing,
};

// A literal of a trace, which stands for the chain that led to it.
struct Branch {
  Trace* trace;
  Literal end;
};

class DynamicChains;

// Holds working memory.
class Follower {
 public:
  explicit Follower(Effort& effort);
  ~Follower();

  // Before any of the rest. `position` must outlive their use.
  void Start(const Position& position, Level level);

  void Follow(Literal assumption, Trace& trace);

  // Takes a trace further, which has come to its end at a level whose techniques come first in
  // this.
  void Continue(Trace& trace);

  // The literals of each branch, plus the length of each different chain that is nested in them.
  // It stops counting once that is more than `longest`.
  int LengthOf(absl::Span<const Branch> branches, int longest);

 private:
  bool InferByChains(Trace& trace);
  Level InnerLevel() const;

  // Calls `visit` with `branch.end` and each literal that it rests on, until that returns false.
  template <class Visit>
  void Walk(Branch branch, Visit visit);

  // Finds a nested chain again, to learn what it rests on.
  void FindPremises(Trace& trace, Trace::Inference& inference);

  Effort& effort_;
  const Position* position_ = nullptr;
  Level level_ = Level::kSingles;
  InnerPatterns patterns_;
  StaticChains static_chains_;
  Findings findings_;
  std::unique_ptr<DynamicChains> inner_chains_;
  std::unique_ptr<Follower> inner_follower_;
  Trace inner_trace_;

  std::array<std::uint64_t, kLiterals> visited_{};
  std::uint64_t walk_ = 0;
  std::array<Literal, kLiterals + 1> pending_;
  std::vector<std::uint64_t> counted_;  // fingerprints
};

}  // namespace ninefold::se

#endif  // NINEFOLD_ENGINE_SE_CHAINS_FOLLOWER_H_
