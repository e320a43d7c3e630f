// Depth-first search on one puzzle at a time. The board stays in registers, and the other side of
// each guess goes on a stack.
#ifndef NINEFOLD_ENGINE_SOLVERS_BANDS_SEARCH_H_
#define NINEFOLD_ENGINE_SOLVERS_BANDS_SEARCH_H_

#include "engine/solvers/bands/choose.h"
#include "engine/solvers/bands/propagate.h"
#include "engine/solvers/kernels.h"

namespace ninefold::NINEFOLD_ISA {

class BandSearch final : public Kernel {
 public:
  KernelResult Run(const KernelJob& job) override {
    KernelResult result;
    for (std::size_t i = 0; i < job.size; ++i) {
      result.guesses += Search(job, i, job.answers[i]);
      result.given_up += job.answers[i].gave_up;
    }
    return result;
  }

 private:
  // Returns the guesses made.
  std::uint64_t Search(const KernelJob& job, std::size_t puzzle, Answer& answer) {
    answer.solutions = 0;
    answer.gave_up = false;
    std::uint64_t guesses = 0;
    std::uint64_t guesses_at_last_solution = 0;
    Board* top = stack_;
    Board board;
    job.marks != nullptr ? board.Load(job.marks[puzzle].data())
                         : board.Load(job.puzzles + sizeof(Grid) * puzzle);
    while (true) {
      if (Propagate(board)) {
        if (IsOpen(board)) {
          if (guesses == job.question.budget ||
              guesses - guesses_at_last_solution == job.question.patience) {
            answer.gave_up = true;
            return guesses;
          }
          ++guesses;
          Scores scores;
          job.in_order ? ScoreInOrder(board, scores)
                       : ScoreByWeights(board, kFittedWeights, scores);
          Split(scores, board, *top++);
          continue;
        }
        if (std::uint8_t* solution = job.question.PlaceOfNext(answer)) board.Store(solution);
        if (++answer.solutions == job.question.limit) return guesses;
        guesses_at_last_solution = guesses;
      }
      if (top == stack_) return guesses;
      --top;
      NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) board.can[place] = top->can[place];
    }
  }

  Board stack_[81];  // a guess settles a cell
};

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_BANDS_SEARCH_H_
