// What every variant does: for each puzzle of a span, it counts solutions up to a limit and within
// a budget, and gives one of them.
#ifndef NINEFOLD_ENGINE_SOLVERS_SOLVER_H_
#define NINEFOLD_ENGINE_SOLVERS_SOLVER_H_

#include <cstdint>
#include <limits>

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

struct Question {
  std::uint64_t limit = 2;            // stop at this many solutions; at least 1
  std::uint64_t budget = kUnlimited;  // give up on a puzzle that needs more guesses than this
  bool wants_solution = true;         // if not, a solver may leave Answer::solution unset
  Interrupt* interrupt = nullptr;     // if set, a solver may ask it whether to give up
};

struct Answer {
  std::uint64_t solutions;  // at most the limit; 0 if the givens conflict; a floor if it gave up
  Grid solution;            // set if there is one
  bool gave_up;
};

// Holds working memory, so each thread needs its own.
class Solver {
 public:
  virtual ~Solver() = default;

  // Sets answers[i] for puzzles[i], and returns the guesses made on all of them together.
  virtual std::uint64_t Solve(absl::Span<const Grid> puzzles, const Question& question,
                              absl::Span<Answer> answers) = 0;
};

// The base of the variants that take one puzzle at a time.
class OneByOneSolver : public Solver {
 public:
  std::uint64_t Solve(absl::Span<const Grid> puzzles, const Question& question,
                      absl::Span<Answer> answers) final {
    std::uint64_t guesses = 0;
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      answers[i].solutions = 0;
      answers[i].gave_up = false;
      guesses += SolveOne(puzzles[i], question, answers[i]);
    }
    return guesses;
  }

 private:
  // `answer` starts with no solutions and not given up. Returns the guesses made.
  virtual std::uint64_t SolveOne(const Grid& puzzle, const Question& question, Answer& answer) = 0;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_SOLVER_H_
