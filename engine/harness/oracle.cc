#include "engine/harness/oracle.h"

#include <algorithm>
#include <optional>

#include "engine/core/geometry.h"
#include "engine/solvers/scalar/bitmask.h"
#include "engine/solvers/scalar/dlx.h"
#include "engine/solvers/scalar/mrv.h"
#include "engine/solvers/scalar/sat.h"
#include "engine/solvers/scalar/weighted.h"

namespace ninefold {
namespace {

bool RepeatsAGiven(GridView puzzle) {
  const auto [height, width] = static_cast<AnyBox>(puzzle.geometry());
  const int side = height * width;
  unsigned in_row[kLargestSide] = {};
  unsigned in_column[kLargestSide] = {};
  unsigned in_box[kLargestSide] = {};
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      if (puzzle[side * row + column] == 0) continue;
      const unsigned digit = 1U << puzzle[side * row + column];
      unsigned& box = in_box[row / height + column / width * width];
      if (((in_row[row] | in_column[column] | box) & digit) != 0) return true;
      in_row[row] |= digit;
      in_column[column] |= digit;
      box |= digit;
    }
  }
  return false;
}

}  // namespace

Oracle::Solved Oracle::AskOnce(Solver& solver, const Case& item, const Question& question) {
  const GridSpan puzzle(GridView{item.puzzle});
  const Question with_room = answers_.Prepare(puzzle, question);
  if (item.marks) {
    solver.Solve({item.marks.get(), 1}, with_room, answers_.span());
  } else {
    solver.Solve(puzzle, with_room, answers_.span());
  }
  return {answers_[0],
          answers_[0].solutions > 0 ? AnyGrid(answers_.solution(0)) : AnyGrid(puzzle.geometry())};
}

void Oracle::SetTruth(const Solved& solved, std::uint64_t limit, Case::Basis basis, Case& item) {
  const std::uint64_t solutions = solved.answer.solutions;
  item.basis = basis;
  item.truth = {solutions, solutions == limit, solutions == 0 && RepeatsAGiven(item.puzzle)};
  item.solution = solved.solution;
}

Oracle::Oracle(const Variant& judge, std::uint64_t budget)
    : variant_(judge), budget_(budget), solver_(judge.make(BestIsa())) {
  if (&judge == &ReferenceVariant()) scout_ = MakeBitmask();
  // Each has search code of its own. The first has no heavy tail.
  stand_ins_ = {MakeWeighted(), MakeDlx(), MakeMrv(), MakeSat()};
}

void Oracle::Decide(absl::Span<Case> cases, std::uint64_t limit) {
  for (Case& item : cases) {
    const Solved solved = AskJudge(item, limit);
    item.solution_is_first = variant_.lesson && !solved.answer.gave_up;
    if (solved.answer.gave_up) {
      AskStandIns(item, limit);
    } else {
      SetTruth(solved, limit, Case::Basis::kJudge, item);
    }
  }
}

// `bitmask` walks the reference's tree in a fraction of the time, so it can tell when the reference
// would only use up its budget. No answer of the scout's is ever used.
Oracle::Solved Oracle::AskJudge(const Case& item, std::uint64_t limit) {
  const Question question = {.limit = limit, .budget = budget_};
  if (scout_ && AskOnce(*scout_, item, question).answer.gave_up) return {{0, {}, true}, {}};
  return AskOnce(*solver_, item, question);
}

void Oracle::AskStandIns(Case& item, std::uint64_t limit) {
  // Above 9x9 a guess costs more, and `sat` takes over sooner.
  const std::uint64_t least = item.puzzle.geometry().side() <= 9 ? 1'000'000 : 0;
  const Question question = {.limit = limit, .budget = std::max(budget_, least)};
  item.basis = Case::Basis::kUndecided;
  std::optional<Solved> first;
  for (const std::unique_ptr<Solver>& stand_in : stand_ins_) {
    Solved solved = AskOnce(*stand_in, item, question);
    if (solved.answer.gave_up) continue;
    if (first) {
      const bool agree = solved.answer.solutions == first->answer.solutions &&
                         (solved.answer.solutions != 1 || solved.solution == first->solution);
      SetTruth(*first, limit, agree ? Case::Basis::kStandIns : Case::Basis::kDisputed, item);
      return;
    }
    first = std::move(solved);
  }
}

// Asks for a solution that first differs in each cell in turn, by a smaller digit.
void Oracle::FindFirst(Case& item) {
  if (item.puzzle.geometry().side() > 9) return;
  Case prefix = item;
  for (int cell = 0;
       !item.solution_is_first && item.truth.solutions > 1 && cell < item.puzzle.size(); ++cell) {
    for (int digit = 1; item.puzzle[cell] == 0 && digit < item.solution[cell]; ++digit) {
      if (item.marks && ((*item.marks)[cell] & DigitBit(digit)) == 0) continue;
      SetCell(prefix, cell, digit);
      if (RepeatsAGiven(prefix.puzzle)) continue;
      const Solved solved = AskOnce(*stand_ins_.front(), prefix, {.limit = 1});
      if (solved.answer.solutions > 0) item.solution = solved.solution;
    }
    SetCell(prefix, cell, item.solution[cell]);
  }
  item.solution_is_first = true;
}

}  // namespace ninefold
