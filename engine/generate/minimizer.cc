#include "engine/generate/minimizer.h"

#include <algorithm>

#include "engine/batch/crew.h"
#include "engine/batch/judge.h"
#include "engine/generate/carving.h"
#include "engine/generate/clue_removal.h"
#include "engine/generate/restoring.h"

namespace ninefold {
namespace {

template <class Work>
struct Minimizing {
  std::size_t index;
  Work work;
  std::size_t asked = 0;
};

// Calls start(index, its Random or null) for each puzzle that has exactly one solution.
template <class Puzzle, class Start>
void ForEachUnique(absl::Span<Puzzle> puzzles, const std::vector<Answer>& answers,
                   const MinimizeOrder& order, absl::Span<Status> statuses, Start start) {
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    statuses[i] = Judge(puzzles[i], answers[i], 2);
    Random random(order.seed.value_or(0), order.first_number + i);
    if (statuses[i] == Status::kUnique) start(i, order.seed ? &random : nullptr);
  }
}

}  // namespace

Minimizer::Minimizer(const SolverChoice& choice)
    : budget_(choice.budget), solver_(choice.variant->make(choice.isa)) {}

template <class Puzzle>
void Minimizer::Ask(absl::Span<const Puzzle> puzzles, Question question) {
  question.budget = budget_;
  answers_.resize(puzzles.size());
  ArenaCrew crew;
  solver_->Solve(puzzles, crew.Join(question), absl::MakeSpan(answers_));
}

void Minimizer::Minimize(absl::Span<Grid> puzzles, const MinimizeOrder& order,
                         absl::Span<Status> statuses) {
  Ask<Grid>(puzzles, {});
  std::vector<Minimizing<Carving>> all;
  all.reserve(puzzles.size());
  std::vector<Minimizing<Carving>*> asking;
  ForEachUnique(puzzles, answers_, order, statuses, [&](std::size_t i, Random* random) {
    all.push_back({i, Carving(answers_[i].solution, cells_, 0, random, MaskOfGivens(puzzles[i]))});
    asking.push_back(&all.back());
  });
  std::vector<Grid> questions;
  while (!asking.empty()) {
    questions.clear();
    std::erase_if(asking, [&](Minimizing<Carving>* one) {
      if (statuses[one->index] != Status::kUnique) return true;
      const bool asks = one->work.Advance();
      (asks ? questions.emplace_back() : puzzles[one->index]) = one->work.Puzzle();
      return !asks;
    });
    Ask<Grid>(questions, {.wants_solution = false});
    for (std::size_t i = 0; i < asking.size(); ++i) {
      if (answers_[i].gave_up) statuses[asking[i]->index] = Status::kGaveUp;
      asking[i]->work.Hear(answers_[i].solutions == 1);
    }
  }
}

void Minimizer::Minimize(absl::Span<AnyGrid> puzzles, const MinimizeOrder& order,
                         absl::Span<Status> statuses) {
  GridList all;
  for (const AnyGrid& puzzle : puzzles) all.push_back(puzzle);
  ArenaCrew crew;
  const Question question = crew.Join({.budget = budget_, .wants_solution = false});
  answers_.resize(puzzles.size());
  solver_->Solve(all, question, absl::MakeSpan(answers_));
  std::vector<ClueRemoval> removals;
  ForEachUnique(puzzles, answers_, order, statuses, [&](std::size_t i, Random* random) {
    removals.emplace_back(puzzles[i], 0, random);
  });
  RemoveClues(absl::MakeSpan(removals), Symmetry::kNone, solver_.get(), question);
  auto removal = removals.begin();
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    if (statuses[i] != Status::kUnique) continue;
    if (removal->gave_up) statuses[i] = Status::kGaveUp;
    if (!removal->gave_up) puzzles[i] = removal->puzzle;
    ++removal;
  }
}

void Minimizer::Minimize(absl::Span<Candidates> puzzles, const MinimizeOrder& order,
                         absl::Span<Status> statuses) {
  Ask<Candidates>(puzzles, {});
  std::vector<Minimizing<Restoring>> asking;
  ForEachUnique(puzzles, answers_, order, statuses, [&](std::size_t i, Random* random) {
    asking.push_back({i, Restoring(puzzles[i], random)});
  });
  std::vector<Candidates> questions;
  while (!asking.empty()) {
    // Enough to fill the lanes. Questions that look further ahead are more often wasted.
    const std::size_t each = std::clamp<std::size_t>(256 / asking.size(), 1, 4);
    questions.clear();
    std::erase_if(asking, [&](Minimizing<Restoring>& one) {
      if (statuses[one.index] != Status::kUnique) return true;
      one.asked = one.work.Ask(each, questions);
      if (one.asked == 0) puzzles[one.index] = one.work.marks();
      return one.asked == 0;
    });
    Ask<Candidates>(questions, {.limit = 1});
    absl::Span<const Answer> answers = answers_;
    for (Minimizing<Restoring>& one : asking) {
      const absl::Span<const Answer> own = answers.first(one.asked);
      answers.remove_prefix(one.asked);
      if (std::any_of(own.begin(), own.end(), [](const Answer& a) { return a.gave_up; })) {
        statuses[one.index] = Status::kGaveUp;
      } else {
        one.work.Hear(own);
      }
    }
  }
}

}  // namespace ninefold
