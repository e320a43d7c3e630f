// Decides what the right answers are. It shares nothing with the layer above the variants, or a
// fault there would pass every comparison.
#ifndef NINEFOLD_ENGINE_HARNESS_ORACLE_H_
#define NINEFOLD_ENGINE_HARNESS_ORACLE_H_

#include <array>
#include <cstdint>
#include <memory>

#include "engine/harness/case.h"
#include "engine/solvers/registry.h"

namespace ninefold {

class Oracle {
 public:
  // `judge` gives the answers, within `budget` steps for each case.
  Oracle(const Variant& judge, std::uint64_t budget);

  // Fills in each case from its puzzle, counting up to `limit`.
  void Decide(absl::Span<Case> cases, std::uint64_t limit);

  // Replaces the solution of a decided case with the lexicographically first, up to 9x9.
  void FindFirst(Case& item);

  // The quickest solver that it trusts, of those with no heavy tail at that size.
  Solver& helper(Geometry geometry) {
    if (!variant_.lesson && (geometry.side() <= 16 || variant_.vectorised)) return *solver_;
    return geometry.side() <= 16 ? *stand_ins_.front() : *stand_ins_.back();
  }

 private:
  struct Solved {
    Answer answer;
    AnyGrid solution;
  };

  Solved AskOnce(Solver& solver, const Case& item, const Question& question);
  static void SetTruth(const Solved& solved, std::uint64_t limit, Case::Basis basis, Case& item);
  Solved AskJudge(const Case& item, std::uint64_t limit);
  void AskStandIns(Case& item, std::uint64_t limit);

  const Variant& variant_;
  std::uint64_t budget_;
  std::unique_ptr<Solver> solver_;
  std::unique_ptr<Solver> scout_;
  std::array<std::unique_ptr<Solver>, 4> stand_ins_;
  Answers answers_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_HARNESS_ORACLE_H_
