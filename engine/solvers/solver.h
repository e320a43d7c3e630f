// What every variant does: for each puzzle of a span, it counts solutions up to a limit and within
// a budget, and gives one of them.
#ifndef NINEFOLD_ENGINE_SOLVERS_SOLVER_H_
#define NINEFOLD_ENGINE_SOLVERS_SOLVER_H_

#include <cstdint>
#include <functional>
#include <limits>
#include <type_traits>
#include <vector>

#include "absl/types/span.h"
#include "engine/core/any_grid.h"
#include "ninefold/types.h"

namespace ninefold {

inline constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();

inline constexpr std::uint64_t kGuessesToFindAgain = 32;

// Lets a caller call off a long count. While it is asked, each Answer::solutions is a floor.
class Interrupt {
 public:
  virtual ~Interrupt() = default;
  virtual bool Requested() = 0;
};

struct Answer {
  std::uint64_t solutions;  // at most the limit; 0 if the givens conflict; a floor if it gave up
  Grid solution;            // set if there is one, unless the grid has another size
  bool gave_up;
};

// Where the solutions of such grids go: one place for each answer of an array.
struct SolutionRoom {
  const Answer* answers;
  std::uint8_t* cells;
  std::size_t cells_each;
};

// Takes every solution that a search meets, in any order. One that starts again repeats some.
class SolutionList {
 public:
  virtual ~SolutionList() = default;
  // The place for one more of `answer`'s solutions. The solver fills it before it returns.
  virtual Grid& Add(const Answer& answer) = 0;
};

// Other threads, with which a solver may share a long search.
class WorkSharing {
 public:
  virtual ~WorkSharing() = default;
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
  SolutionList* list = nullptr;       // if set, 9x9 solutions go there and not to the Answer
  WorkSharing* sharing = nullptr;     // if set, its threads ask `interrupt` too

  // A solver may also give up after about this many guesses that led to no new solution. It allows
  // kGuessesToFindAgain more for each solution that whoever takes over would have to find again.
  std::uint64_t patience = kUnlimited;
  const SolutionRoom* room = nullptr;  // for any size but 9x9, if a solution is wanted

  bool IsInterrupted() const { return interrupt != nullptr && interrupt->Requested(); }

  // Where the solution that is about to be counted goes, if anywhere. Always inlined, as
  // simd/target.h requires.
  __attribute__((always_inline)) std::uint8_t* PlaceOfNext(Answer& answer) const {
    return list != nullptr || (answer.solutions == 0 && wants_solution) ? PlaceFor(answer)
                                                                        : nullptr;
  }
  __attribute__((always_inline)) std::uint8_t* PlaceFor(Answer& answer) const {
    if (room != nullptr) return room->cells + (&answer - room->answers) * room->cells_each;
    return (list != nullptr ? list->Add(answer) : answer.solution).data();
  }
};

// Holds working memory, so each thread needs its own.
class Solver {
 public:
  virtual ~Solver() = default;

  // Sets answers[i] for puzzles[i], and returns the guesses made on all of them together.
  virtual std::uint64_t Solve(GridSpan puzzles, const Question& question,
                              absl::Span<Answer> answers) = 0;
  // The same for pencil marks, in which only the nine low bits of a cell may be set.
  virtual std::uint64_t Solve(absl::Span<const Candidates> puzzles, const Question& question,
                              absl::Span<Answer> answers) = 0;
};

// Answers with room for solutions of any size.
class Answers {
 public:
  // Replaces the answers. Returns the guesses made.
  std::uint64_t Ask(Solver& solver, GridSpan puzzles, const Question& question);

  // For a caller that asks by itself: makes room, and returns the question that goes with span().
  Question Prepare(GridSpan puzzles, Question question);
  absl::Span<Answer> span() { return absl::MakeSpan(answers_); }

  const Answer& operator[](std::size_t i) const { return answers_[i]; }
  GridView solution(std::size_t i) const {
    return solutions_.geometry().IsClassic() ? answers_[i].solution : solutions_[i];
  }

 private:
  std::vector<Answer> answers_;
  GridList solutions_;
  SolutionRoom room_ = {};
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_SOLVER_H_
