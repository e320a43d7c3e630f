// All that follows from one assumption, with the reason for each literal. A dynamic chain's length
// depends on which reason was met first, so this keeps Explainer's order: candidates that are off
// wait in a queue, and one that comes on turns its rivals off at once.
#ifndef NINEFOLD_ENGINE_SE_CHAINS_TRACE_H_
#define NINEFOLD_ENGINE_SE_CHAINS_TRACE_H_

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "absl/types/span.h"
#include "engine/se/chains/chain.h"

namespace ninefold::se {

class Trace {
 public:
  // A technique that was used inside the trace, to turn candidates off.
  struct Inference {
    std::optional<Chain> chain = {};  // none for a pattern
    int round = 0;                    // for a chain: the saved position in which it was found

    // The candidates that had to be off first, as a range of `premises`. Few chains end up being
    // needed, so theirs are left unknown until then.
    bool known = false;
    std::uint32_t first_premise = 0;
    std::uint32_t last_premise = 0;
    std::uint64_t fingerprint = 0;  // equal for equal chains
  };

  // Follows the links that `source` has, of Chain::kX or kXy, until it reaches `goal`. In this and
  // the next, `source` must outlive the trace's use.
  void FollowLinks(const ChoiceTable& source, Literal assumption, Chain::Kind kind, Literal goal);

  // Follows singles, of one digit for Chain::kX, until they end or conflict.
  void FollowSingles(const ChoiceTable& source, Literal assumption, Chain::Kind kind);

  // Turns a candidate off because of the last of `inferences`, unless it is off already. Resume
  // then follows the singles that this leaves, and returns whether there was anything to follow.
  void Infer(Candidate candidate);
  bool Resume();

  bool Has(Literal literal) const {
    return (states_[CandidateOf(literal)] >> literal % 2 & 1) != 0;
  }
  absl::Span<const Candidate> ons() const { return {ons_.data(), on_count_}; }
  absl::Span<const Candidate> offs() const { return {offs_.data(), off_count_}; }

  // A candidate that has a reason to be on and one to be off.
  std::optional<Candidate> conflict() const { return conflict_; }

  const ChoiceTable& source() const { return *source_; }
  const ChoiceTable& choices() const { return choices_; }

  // A technique can find something new only where a constraint has come down to three choices or
  // to two. This gives those that have done so since the technique last asked.
  enum Technique { kLocked, kHiddenPair, kNakedPair, kXWing, kForcingChain };
  absl::Span<const Constraint> TakeNarrowed(Technique technique) {
    const std::size_t first = std::exchange(taken_[technique], narrowed_count_);
    return {narrowed_.data() + first, narrowed_count_ - first};
  }

  // A candidate is on because it was the last of a constraint. It is off because a rival was on,
  // or by an inference, whose index is added to kInferred.
  static constexpr std::uint16_t kAssumed = 0xFFFF;
  static constexpr std::uint16_t kInferred = kCandidates;
  std::uint16_t ReasonFor(Literal literal) const { return reasons_[literal]; }

  std::vector<Inference> inferences;
  std::vector<Candidate> premises;
  std::vector<ChoiceTable> rounds;

 private:
  static constexpr std::uint8_t kIsOff = 1;
  static constexpr std::uint8_t kIsOn = 2;

  template <bool kDynamic>
  void Start(const ChoiceTable& source, Literal assumption, Chain::Kind kind);
  template <bool kDynamic>
  bool TurnRivalsOff(Candidate candidate);
  template <bool kDynamic>
  bool TakeNextOff();

  const ChoiceTable* source_ = nullptr;
  bool uses_cells_ = true;
  std::optional<Candidate> conflict_;
  std::size_t on_count_ = 0;
  std::size_t off_count_ = 0;
  std::size_t next_off_ = 0;
  std::size_t narrowed_count_ = 0;
  std::array<std::size_t, kForcingChain + 1> taken_;
  ChoiceTable choices_;  // without the candidates that have left the queue, unless it is static
  std::array<std::uint8_t, kCandidates> states_;
  std::array<std::uint16_t, kLiterals> reasons_;
  std::array<Candidate, kCandidates> ons_;
  std::array<Candidate, kCandidates + 1> offs_;
  std::array<Constraint, 2 * kConstraints + 1> narrowed_;
};

}  // namespace ninefold::se

#endif  // NINEFOLD_ENGINE_SE_CHAINS_TRACE_H_
