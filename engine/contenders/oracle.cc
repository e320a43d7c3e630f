#include "engine/contenders/oracle.h"

#include <algorithm>
#include <optional>

#include "engine/core/geometry.h"
#include "engine/solvers/bitmask.h"
#include "engine/solvers/dlx.h"
#include "engine/solvers/mrv.h"
#include "engine/solvers/weighted.h"

namespace ninefold {
namespace {

bool RepeatsAGiven(const Grid& puzzle) {
  bool in_row[9][10] = {};
  bool in_column[9][10] = {};
  bool in_box[3][3][10] = {};
  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) {
      const int digit = puzzle[9 * row + column];
      if (digit == 0) continue;
      bool& box = in_box[row / 3][column / 3][digit];
      if (in_row[row][digit] || in_column[column][digit] || box) return true;
      in_row[row][digit] = in_column[column][digit] = box = true;
    }
  }
  return false;
}

Answer AskOnce(Solver& solver, const Case& item, const Question& question) {
  Answer answer{};
  if (item.marks) {
    solver.Solve({item.marks.get(), 1}, question, {&answer, 1});
  } else {
    solver.Solve({&item.puzzle, 1}, question, {&answer, 1});
  }
  return answer;
}

void SetTruth(const Answer& answer, std::uint64_t limit, Case::Basis basis, Case& item) {
  item.basis = basis;
  item.truth = {answer.solutions, answer.solutions == limit,
                answer.solutions == 0 && RepeatsAGiven(item.puzzle)};
  item.solution = answer.solutions > 0 ? answer.solution : Grid{};
}

}  // namespace

Oracle::Oracle(const Variant& judge, std::uint64_t budget)
    : variant_(judge), budget_(budget), solver_(judge.make(BestIsa())) {
  if (&judge == &ReferenceVariant()) scout_ = MakeBitmask();
  // Each has search code of its own. The first has no heavy tail.
  stand_ins_ = {MakeWeighted(), MakeDlx(), MakeMrv()};
}

void Oracle::Decide(absl::Span<Case> cases, std::uint64_t limit) {
  for (Case& item : cases) {
    const Answer answer = AskJudge(item, limit);
    item.solution_is_first = variant_.lesson && !answer.gave_up;
    if (answer.gave_up) {
      AskStandIns(item, limit);
    } else {
      SetTruth(answer, limit, Case::Basis::kJudge, item);
    }
  }
}

// `bitmask` walks the reference's tree in a fraction of the time, so it can tell when the reference
// would only use up its budget. No answer of the scout's is ever used.
Answer Oracle::AskJudge(const Case& item, std::uint64_t limit) {
  const Question question = {.limit = limit, .budget = budget_};
  if (scout_ && AskOnce(*scout_, item, question).gave_up) return {0, {}, true};
  return AskOnce(*solver_, item, question);
}

void Oracle::AskStandIns(Case& item, std::uint64_t limit) {
  constexpr std::uint64_t kLeastBudget = 1'000'000;
  const Question question = {.limit = limit, .budget = std::max(budget_, kLeastBudget)};
  item.basis = Case::Basis::kUndecided;
  std::optional<Answer> first;
  for (const std::unique_ptr<Solver>& stand_in : stand_ins_) {
    const Answer answer = AskOnce(*stand_in, item, question);
    if (answer.gave_up) continue;
    if (first) {
      const bool agree = answer.solutions == first->solutions &&
                         (answer.solutions != 1 || answer.solution == first->solution);
      SetTruth(*first, limit, agree ? Case::Basis::kStandIns : Case::Basis::kDisputed, item);
      return;
    }
    first = answer;
  }
}

// Asks for a solution that first differs in each cell in turn, by a smaller digit.
void Oracle::FindFirst(Case& item) {
  if (!item.solution_is_first && item.truth.solutions > 1) {
    Grid prefix = item.puzzle;
    Candidates marks = MarksOf(item);
    for (std::size_t cell = 0; cell < prefix.size(); ++cell) {
      const DigitSet allowed = marks[cell];
      for (int digit = 1; item.puzzle[cell] == 0 && digit < item.solution[cell]; ++digit) {
        prefix[cell] = digit;
        marks[cell] = allowed & DigitBit(digit);
        if (marks[cell] == 0 || RepeatsAGiven(prefix)) continue;
        Answer answer{};
        stand_ins_.front()->Solve({&marks, 1}, {.limit = 1}, {&answer, 1});
        if (answer.solutions > 0) item.solution = answer.solution;
      }
      prefix[cell] = item.solution[cell];
      marks[cell] = DigitBit(prefix[cell]);
    }
  }
  item.solution_is_first = true;
}

}  // namespace ninefold
