// Decides what the right answers are. It shares nothing with the layer above the variants, or a
// fault there would pass every comparison.
#ifndef NINEFOLD_ENGINE_VERIFY_JUDGE_H_
#define NINEFOLD_ENGINE_VERIFY_JUDGE_H_

#include <array>
#include <cstdint>
#include <memory>

#include "engine/external/reply.h"
#include "engine/solvers/registry.h"

namespace ninefold::verify {

// Counts are known up to this many solutions.
inline constexpr std::uint64_t kCountLimit = 100;

struct Case {
  enum class Basis : std::uint8_t {
    kJudge,
    kStandIns,   // the judge ran out of budget, and two other variants agree
    kUndecided,  // fewer than two of them finished
    kDisputed,   // two finished and disagree, so one of them is faulty
  };

  bool decided() const { return basis == Basis::kJudge || basis == Basis::kStandIns; }

  Grid puzzle;
  Grid solution = {};  // one of them, if there is any
  bool solution_is_first = false;
  Basis basis = Basis::kUndecided;
  Truth truth = {};
  std::size_t place = 0;  // in its block
};

class Judge {
 public:
  Judge(const Variant& variant, std::uint64_t budget);

  // Fills in each case from its puzzle, counting up to `limit`.
  void Decide(absl::Span<Case> cases, std::uint64_t limit);

  // Replaces the solution of a decided case with the lexicographically first.
  void FindFirst(Case& item);

  // The quickest solver that this judge trusts.
  Solver& helper() { return variant_.lesson ? *stand_ins_.front() : *solver_; }

 private:
  Answer AskJudge(const Grid& puzzle, std::uint64_t limit);
  void AskStandIns(Case& item, std::uint64_t limit);

  const Variant& variant_;
  std::uint64_t budget_;
  std::unique_ptr<Solver> solver_;
  std::unique_ptr<Solver> scout_;
  std::array<std::unique_ptr<Solver>, 3> stand_ins_;
};

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_JUDGE_H_
