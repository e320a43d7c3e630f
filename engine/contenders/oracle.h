// Decides what the right answers are. It shares nothing with the layer above the variants, or a
// fault there would pass every comparison.
#ifndef NINEFOLD_ENGINE_CONTENDERS_ORACLE_H_
#define NINEFOLD_ENGINE_CONTENDERS_ORACLE_H_

#include <array>
#include <cstdint>
#include <memory>

#include "engine/contenders/case.h"
#include "engine/solvers/registry.h"

namespace ninefold {

class Oracle {
 public:
  // `judge` gives the answers, within `budget` steps for each case.
  Oracle(const Variant& judge, std::uint64_t budget);

  // Fills in each case from its puzzle, counting up to `limit`.
  void Decide(absl::Span<Case> cases, std::uint64_t limit);

  // Replaces the solution of a decided case with the lexicographically first.
  void FindFirst(Case& item);

  // The quickest solver that it trusts.
  Solver& helper() { return variant_.lesson ? *stand_ins_.front() : *solver_; }

 private:
  Answer AskJudge(const Case& item, std::uint64_t limit);
  void AskStandIns(Case& item, std::uint64_t limit);

  const Variant& variant_;
  std::uint64_t budget_;
  std::unique_ptr<Solver> solver_;
  std::unique_ptr<Solver> scout_;
  std::array<std::unique_ptr<Solver>, 3> stand_ins_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CONTENDERS_ORACLE_H_
