#include "engine/generate/minimizer.h"

#include <algorithm>

#include "engine/batch/judge.h"
#include "engine/batch/work_sharing.h"
#include "engine/generate/clue_removal.h"
#include "engine/generate/restoring.h"

namespace ninefold {
namespace {

struct Minimizing {
  std::size_t index;
  Restoring work;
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

template <class Puzzles>
void Minimizer::Ask(const Puzzles& puzzles, Question question) {
  question.budget = budget_;
  answers_.resize(puzzles.size());
  ArenaSharing sharing;
  solver_->Solve(puzzles, sharing.Join(question), absl::MakeSpan(answers_));
}

void Minimizer::Minimize(absl::Span<Grid> puzzles, const MinimizeOrder& order,
                         absl::Span<Status> statuses) {
  std::vector<AnyGrid> grids(puzzles.begin(), puzzles.end());
  Minimize(absl::MakeSpan(grids), order, statuses);
  std::ranges::transform(grids, puzzles.begin(), &AnyGrid::classic);
}

void Minimizer::Minimize(absl::Span<AnyGrid> puzzles, const MinimizeOrder& order,
                         absl::Span<Status> statuses) {
  GridList all;
  for (const AnyGrid& puzzle : puzzles) all.push_back(puzzle);
  Ask(all, {.wants_solution = false});
  const std::vector<Orbit> cells = OrbitsOf(Symmetry::kNone, all.geometry().side());
  std::vector<ClueRemoval> removals;
  removals.reserve(puzzles.size());
  ForEachUnique(puzzles, answers_, order, statuses, [&](std::size_t i, Random* random) {
    removals.emplace_back(puzzles[i], cells, 0, random);
  });
  ArenaSharing sharing;
  RemoveClues(absl::MakeSpan(removals), *solver_, sharing.Join({.budget = budget_}));
  auto removal = removals.begin();
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    if (statuses[i] != Status::kUnique) continue;
    if (removal->gave_up) statuses[i] = Status::kGaveUp;
    if (!removal->gave_up) puzzles[i] = removal->puzzle();
    ++removal;
  }
}

void Minimizer::Minimize(absl::Span<Candidates> puzzles, const MinimizeOrder& order,
                         absl::Span<Status> statuses) {
  Ask(puzzles, {});
  std::vector<Minimizing> asking;
  ForEachUnique(puzzles, answers_, order, statuses, [&](std::size_t i, Random* random) {
    asking.push_back({i, Restoring(puzzles[i], random)});
  });
  std::vector<Candidates> questions;
  while (!asking.empty()) {
    // Enough to fill the lanes. Questions that look further ahead are more often wasted.
    const std::size_t each = std::clamp<std::size_t>(256 / asking.size(), 1, 4);
    questions.clear();
    std::erase_if(asking, [&](Minimizing& one) {
      if (statuses[one.index] != Status::kUnique) return true;
      one.asked = one.work.Ask(each, questions);
      if (one.asked == 0) puzzles[one.index] = one.work.marks();
      return one.asked == 0;
    });
    Ask(questions, {.limit = 1});
    absl::Span<const Answer> answers = answers_;
    for (Minimizing& one : asking) {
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
