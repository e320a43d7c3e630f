#include "engine/batch/batch_solver.h"

#include <algorithm>

#include "engine/batch/by_size.h"
#include "engine/batch/judge.h"
#include "engine/batch/work_sharing.h"
#include "engine/core/fetch_ahead.h"
#include "engine/core/grid.h"
#include "engine/core/status.h"

namespace ninefold {

BatchSolver::BatchSolver(const SolverChoice& choice)
    : choice_(choice), solver_(choice.variant->make(choice.isa)), first_solution_(choice.isa) {}

void BatchSolver::Solve(absl::Span<const Grid> puzzles, Proof proof, absl::Span<Verdict> verdicts) {
  SolveInBlocks(puzzles, proof, [verdicts](std::size_t first, absl::Span<Verdict> block) {
    std::copy(block.begin(), block.end(), verdicts.begin() + first);
  });
}

void BatchSolver::Solve(absl::Span<const Candidates> puzzles, Proof proof,
                        absl::Span<Verdict> verdicts) {
  ArenaSharing sharing;
  const Question question = sharing.Join({proof == Proof::kNone ? 1U : 2U, choice_.budget});
  const absl::Span<Answer> answers = RoomFor(puzzles.size());
  solver_->Solve(puzzles, question, answers);
  if (!choice_.variant->lesson) {
    LowerSolutions(*solver_, question, puzzles, answers, IsFreeToChoose());
  }
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    const Status status = Judge(puzzles[i], answers[i], question.limit);
    verdicts[i] = {HasSolution(status) ? answers[i].solution : Grid{}, status};
  }
}

void BatchSolver::SolveInBlocks(absl::Span<const Candidates> puzzles, Proof proof, TakeBlock take) {
  std::vector<Verdict> verdicts(puzzles.size());
  Solve(puzzles, proof, absl::MakeSpan(verdicts));
  take(0, absl::MakeSpan(verdicts));
}

void BatchSolver::SolveInBlocks(absl::Span<const Grid> puzzles, Proof proof, TakeBlock take) {
  const Question question = {.limit = proof == Proof::kNone ? 1U : 2U, .budget = choice_.budget};
  const absl::Span<Answer> answers = RoomFor(puzzles.size());

  bool in_order = mostly_multiple_ && IsFreeToChoose() && proof == Proof::kUniqueness;
  if (in_order) {
    first_solution_.Solve(puzzles, answers);
  } else {
    solver_->Solve(puzzles, question, answers);
    // A scalar variant is a second opinion on the kernels, so it takes no help from them.
    in_order = !choice_.variant->vectorised;
    if (in_order && !choice_.variant->lesson) LowerSolutions(*solver_, question, puzzles, answers);
  }

  std::size_t multiple = 0;
  std::array<Verdict, 64> block;
  for (std::size_t first = 0; first < puzzles.size(); first += block.size()) {
    const std::size_t size = std::min(block.size(), puzzles.size() - first);
    for (std::size_t i = first; i < first + size; ++i) {
      FetchAhead(&answers[i]);
      const Status status = Judge(puzzles[i], answers[i], question.limit);
      if (status == Status::kMultiple) {
        ++multiple;
        if (!in_order) first_solution_.Correct(puzzles.subspan(i), answers.subspan(i));
        in_order = true;
      }
      static constexpr Grid kBlank = {};
      block[i - first].solution = HasSolution(status) ? answers[i].solution : kBlank;
      block[i - first].status = status;
    }
    take(first, {block.data(), size});
  }
  mostly_multiple_ = multiple > 16 + puzzles.size() * 3 / 4;
}

absl::Span<const AnyVerdict> BatchSolver::Solve(absl::Span<const GridView> puzzles, Proof proof) {
  std::size_t cells = 0;
  for (const GridView puzzle : puzzles) cells += puzzle.size();
  solutions_.assign(cells, 0);
  verdicts_.resize(puzzles.size());
  std::uint8_t* next = solutions_.data();
  ForEachSize(puzzles, [&](GridSpan grids, absl::Span<const std::size_t> places) {
    const auto take = [&](std::size_t i, AnyVerdict verdict) {
      verdicts_[places[i]] = {{grids.geometry(), next}, verdict.status};
      if (HasSolution(verdict.status)) std::ranges::copy(verdict.solution, next);
      next += grids.geometry().cells();
    };
    if (!grids.geometry().IsClassic()) return SolveOtherSize(grids, proof, take);
    SolveInBlocks(grids.classic(), proof, [&](std::size_t first, absl::Span<Verdict> block) {
      for (const Verdict& verdict : block) take(first++, {verdict.solution, verdict.status});
    });
  });
  return verdicts_;
}

void BatchSolver::SolveOtherSize(GridSpan puzzles, Proof proof,
                                 absl::FunctionRef<void(std::size_t, AnyVerdict)> take) {
  ArenaSharing sharing;
  const Question question = sharing.Join({proof == Proof::kNone ? 1U : 2U, choice_.budget});
  Answers answers;
  answers.Ask(*solver_, puzzles, question);
  const bool lowers = puzzles.geometry().side() <= 9 && !choice_.variant->lesson;
  std::vector<std::size_t> several;
  std::vector<SolvedGrid> solved;
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    const Status status = Judge(puzzles[i], answers[i], question.limit);
    if (lowers && status == Status::kMultiple) {
      several.push_back(i);
      solved.push_back({AnyGrid(puzzles[i]), AnyGrid(answers.solution(i))});
    } else {
      take(i, {answers.solution(i), status});
    }
  }
  LowerSolutions(*solver_, question, absl::MakeSpan(solved));
  for (std::size_t i = 0; i < several.size(); ++i) {
    take(several[i], {solved[i].solution, solved[i].gave_up ? Status::kGaveUp : Status::kMultiple});
  }
}

template <class Puzzles>
void BatchSolver::CountEach(Puzzles puzzles, std::uint64_t limit,
                            absl::Span<SolutionCount> counts) {
  const absl::Span<Answer> answers = RoomFor(puzzles.size());
  ArenaSharing sharing;
  solver_->Solve(puzzles, sharing.Join({limit, choice_.budget, /*wants_solution=*/false}), answers);
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    counts[i] = {answers[i].solutions, Judge(puzzles[i], answers[i], limit)};
  }
}

void BatchSolver::Count(GridSpan puzzles, std::uint64_t limit, absl::Span<SolutionCount> counts) {
  CountEach(puzzles, limit, counts);
}

void BatchSolver::Count(absl::Span<const GridView> puzzles, std::uint64_t limit,
                        absl::Span<SolutionCount> counts) {
  ForEachSize(puzzles, [&](GridSpan grids, absl::Span<const std::size_t> places) {
    std::vector<SolutionCount> own(grids.size());
    CountEach(grids, limit, absl::MakeSpan(own));
    for (std::size_t i = 0; i < own.size(); ++i) counts[places[i]] = own[i];
  });
}

void BatchSolver::Count(absl::Span<const Candidates> puzzles, std::uint64_t limit,
                        absl::Span<SolutionCount> counts) {
  CountEach(puzzles, limit, counts);
}

absl::Span<Answer> BatchSolver::RoomFor(std::size_t puzzles) {
  if (room_ < puzzles) {
    room_ = 2 * puzzles;  // pages that are never touched cost nothing
    answers_ = std::make_unique_for_overwrite<Answer[]>(room_);
  }
  return {answers_.get(), puzzles};
}

}  // namespace ninefold
