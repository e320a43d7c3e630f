#include "engine/batch/first_solution.h"

#include "engine/batch/marks.h"
#include "engine/solvers/scalar/weighted.h"

namespace ninefold {
namespace {

// One puzzle on its way to its first solution. The cells before `cell` have their final digits.
struct Lowering {
  Candidates marks;
  Answer* answer;
  int cell = 0;

  // Goes on to a cell that might take a lower digit, and asks that. Returns false if there is none.
  bool Ask(std::vector<Candidates>& questions) {
    for (; cell < kCells; KeepDigit()) {
      const DigitSet lower = marks[cell] & (DigitBit(answer->solution[cell]) - 1);
      if (lower == 0) continue;
      questions.push_back(marks);
      questions.back()[cell] = lower;
      return true;
    }
    return false;
  }

  void Hear(const Answer& reply) {
    if (reply.gave_up) {
      answer->gave_up = true;
      cell = kCells;
    } else if (reply.solutions == 0) {
      KeepDigit();
    } else {
      answer->solution = reply.solution;
    }
  }

  void KeepDigit() {
    Settle(marks, cell, answer->solution[cell]);
    ++cell;
  }
};

// These questions mostly have many solutions, which `weighted` is the surer to find, while `auto`
// is quicker to show that there is none. So they take turns, with budgets that grow.
void AskInTurns(Solver& solver, const std::vector<Candidates>& questions, Question question,
                absl::Span<Answer> replies) {
  constexpr std::uint64_t kFirstTurn = 1024;
  constexpr std::uint64_t kGuessesPerWeightedGuess = 4;
  const auto ask = [&](Solver& asked, std::uint64_t budget, std::size_t first, std::size_t count) {
    Question turn = question;
    turn.budget = budget;
    turn.sharing = nullptr;
    asked.Solve(absl::MakeConstSpan(questions).subspan(first, count), turn,
                replies.subspan(first, count));
  };
  ask(solver, kFirstTurn, 0, questions.size());
  std::unique_ptr<Solver> weighted;
  for (std::size_t i = 0; i < questions.size(); ++i) {
    for (std::uint64_t budget = 2 * kFirstTurn; replies[i].gave_up && !question.IsInterrupted();
         budget *= 4) {
      if (!weighted) weighted = MakeWeighted();
      ask(*weighted, budget / kGuessesPerWeightedGuess, i, 1);
      if (replies[i].gave_up) ask(solver, budget, i, 1);
    }
  }
}

template <class Puzzle>
void LowerEach(Solver& solver, Question question, absl::Span<const Puzzle> puzzles,
               absl::Span<Answer> answers, bool in_turns = false) {
  question.limit = 1;
  std::vector<Lowering> asking;
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    if (answers[i].solutions <= 1) continue;
    asking.push_back({WithGivensSettled(CandidatesOf(puzzles[i])), &answers[i]});
  }
  std::vector<Candidates> questions;
  std::vector<Answer> replies(asking.size());
  while (!asking.empty()) {
    questions.clear();
    std::erase_if(asking, [&](Lowering& lowering) { return !lowering.Ask(questions); });
    if (in_turns) {
      AskInTurns(solver, questions, question, absl::MakeSpan(replies));
    } else {
      solver.Solve(questions, question, absl::MakeSpan(replies).first(asking.size()));
    }
    for (std::size_t i = 0; i < asking.size(); ++i) asking[i].Hear(replies[i]);
  }
}

// For a puzzle on which row order has a heavy tail.
void LowerSolution(const Grid& puzzle, Answer& answer) {
  LowerSolutions(*MakeWeighted(), {}, {&puzzle, 1}, {&answer, 1});
}

}  // namespace

void LowerSolutions(Solver& solver, const Question& question, absl::Span<const Grid> puzzles,
                    absl::Span<Answer> answers) {
  LowerEach(solver, question, puzzles, answers);
}

void LowerSolutions(Solver& solver, const Question& question, absl::Span<const Candidates> puzzles,
                    absl::Span<Answer> answers, bool with_weighted) {
  LowerEach(solver, question, puzzles, answers, with_weighted);
}

void LowerSolutions(Solver& solver, Question question, absl::Span<SolvedGrid> grids) {
  question.limit = 1;
  GridList questions;
  std::vector<SolvedGrid*> askers;
  Answers replies;
  for (int cell = 0; !grids.empty() && cell < grids[0].givens.size(); ++cell) {
    questions.clear();
    askers.clear();
    for (SolvedGrid& grid : grids) {
      if (grid.givens[cell] != 0 || grid.gave_up) continue;
      const unsigned lower = (1U << (grid.solution[cell] - 1)) - 1;
      for (unsigned left = lower & DigitsLeftFor(grid.givens, cell); left != 0; left &= left - 1) {
        grid.givens[cell] = LowestDigit(left);
        questions.push_back(grid.givens);
        askers.push_back(&grid);
      }
    }
    if (!askers.empty()) replies.Ask(solver, questions, question);
    for (std::size_t i = askers.size(); i-- > 0;) {  // so the lowest digit has the last word
      askers[i]->gave_up |= replies[i].gave_up;
      if (replies[i].solutions > 0) askers[i]->solution = AnyGrid(replies.solution(i));
    }
    for (SolvedGrid& grid : grids) grid.givens[cell] = grid.solution[cell];
  }
}

void FirstSolutionFinder::Correct(absl::Span<const Grid> puzzles, absl::Span<Answer> answers) {
  puzzles_.clear();
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    if (answers[i].solutions > 1) puzzles_.push_back(puzzles[i]);
  }
  if (answers_.size() < puzzles_.size()) answers_.resize(puzzles_.size());
  cascade_.SolveInOrder(puzzles_, 1, absl::MakeSpan(answers_).first(puzzles_.size()));

  auto first = answers_.begin();
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    if (answers[i].solutions <= 1) continue;
    if (first->gave_up) {
      LowerSolution(puzzles[i], answers[i]);
    } else {
      answers[i].solution = first->solution;
    }
    ++first;
  }
}

void FirstSolutionFinder::Solve(absl::Span<const Grid> puzzles, absl::Span<Answer> answers) {
  const absl::Span<const std::size_t> given_up = cascade_.SolveInOrder(puzzles, 2, answers);
  for (const std::size_t i : std::vector(given_up.begin(), given_up.end())) {
    cascade_.Solve(puzzles.subspan(i, 1), {.limit = 2}, answers.subspan(i, 1));
    LowerSolution(puzzles[i], answers[i]);
  }
}

}  // namespace ninefold
