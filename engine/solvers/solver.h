// What every variant does: for each puzzle of a span, it counts solutions up to a limit and within
// a budget, and gives one of them.
#ifndef NINEFOLD_ENGINE_SOLVERS_SOLVER_H_
#define NINEFOLD_ENGINE_SOLVERS_SOLVER_H_

#include <cstdint>
#include <functional>
#include <limits>
#include <type_traits>

#include "absl/types/span.h"
#include "ninefold/types.h"

namespace ninefold {

inline constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();

// Lets a caller call off a long count. While it is asked, each Answer::solutions is a floor.
class Interrupt {
 public:
  virtual ~Interrupt() = default;
  virtual bool Requested() = 0;
};

struct Answer {
  std::uint64_t solutions;  // at most the limit; 0 if the givens conflict; a floor if it gave up
  Grid solution;            // set if there is one
  bool gave_up;
};

// Takes every solution that a search meets, in any order. One that starts again repeats some.
class SolutionList {
 public:
  virtual ~SolutionList() = default;
  // The place for one more of `answer`'s solutions. The solver fills it before it returns.
  virtual Grid& Add(const Answer& answer) = 0;
};

// Other threads, with which a solver may share a long search.
class Crew {
 public:
  virtual ~Crew() = default;
  // Runs `first`, and then helps until every part that was given is done.
  virtual void Lead(const std::function<void()>& first) = 0;
  // Whether another part would be welcome. Any part may ask, and give.
  virtual bool Wanting() = 0;
  virtual void Give(std::function<void()> part) = 0;
};

struct Question {
  std::uint64_t limit = 2;            // stop at this many solutions; at least 1
  std::uint64_t budget = kUnlimited;  // give up on a puzzle that needs more guesses than this
  bool wants_solution = true;         // if not, a solver may leave Answer::solution unset
  Interrupt* interrupt = nullptr;     // if set, a solver may ask it whether to give up
  SolutionList* list = nullptr;       // if set, solutions go there and not to Answer::solution
  Crew* crew = nullptr;               // if set, its threads ask `interrupt` too

  // Where the solution that is about to be counted goes, if anywhere.
  Grid* PlaceOfNext(Answer& answer) const {
    if (list != nullptr) return &list->Add(answer);
    return answer.solutions == 0 && wants_solution ? &answer.solution : nullptr;
  }
};

// Holds working memory, so each thread needs its own.
class Solver {
 public:
  virtual ~Solver() = default;

  // Sets answers[i] for puzzles[i], and returns the guesses made on all of them together.
  virtual std::uint64_t Solve(absl::Span<const Grid> puzzles, const Question& question,
                              absl::Span<Answer> answers) = 0;
  // The same for pencil marks, in which only the nine low bits of a cell may be set.
  virtual std::uint64_t Solve(absl::Span<const Candidates> puzzles, const Question& question,
                              absl::Span<Answer> answers) = 0;
};

// The base of the variants that take one puzzle at a time.
class OneByOneSolver : public Solver {
 public:
  std::uint64_t Solve(absl::Span<const Grid> puzzles, const Question& question,
                      absl::Span<Answer> answers) final {
    return SolveEach(puzzles, question, answers);
  }
  std::uint64_t Solve(absl::Span<const Candidates> puzzles, const Question& question,
                      absl::Span<Answer> answers) final {
    return SolveEach(puzzles, question, answers);
  }

 private:
  template <class Puzzle>
  std::uint64_t SolveEach(absl::Span<const Puzzle> puzzles, const Question& question,
                          absl::Span<Answer> answers) {
    std::uint64_t guesses = 0;
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      answers[i].solutions = 0;
      answers[i].gave_up = false;
      if constexpr (std::is_same_v<Puzzle, Grid>) {
        guesses += SolveGrid(puzzles[i], question, answers[i]);
      } else {
        guesses += SolveOne(puzzles[i], question, answers[i]);
      }
    }
    return guesses;
  }

  // `answer` starts with no solutions and not given up. Returns the guesses made.
  virtual std::uint64_t SolveOne(const Candidates& puzzle, const Question& question,
                                 Answer& answer) = 0;
  // Writes the puzzle as pencil marks, unless a variant has a way of its own.
  virtual std::uint64_t SolveGrid(const Grid& puzzle, const Question& question, Answer& answer);
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_SOLVER_H_
