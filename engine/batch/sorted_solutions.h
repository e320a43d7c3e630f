// All the solutions of some small puzzles, each one's in lexicographic order. A variant may meet
// them in any order, so they are collected and then sorted.
#ifndef NINEFOLD_ENGINE_BATCH_SORTED_SOLUTIONS_H_
#define NINEFOLD_ENGINE_BATCH_SORTED_SOLUTIONS_H_
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "absl/types/span.h"
#include "engine/solvers/solver.h"

namespace ninefold {

class SortedSolutions final : private SolutionList, private Interrupt {
 public:
  static constexpr std::size_t kCapacity = 1 << 16;  // solutions, of all the puzzles together

  // Returns the guesses made. `limit` is at most a quarter of the capacity.
  template <class Puzzle>
  std::uint64_t Find(Solver& solver, absl::Span<const Puzzle> puzzles, std::uint64_t limit,
                     std::uint64_t budget) {
    const Question question = Prepare(puzzles.size(), limit, budget);
    const std::uint64_t guesses = solver.Solve(puzzles, question, absl::MakeSpan(answers_));
    Sort();
    return guesses;
  }

  // Whether Of(i) is every solution. It is not if they reached the limit, or room or budget ran
  // out.
  bool IsWhole(std::size_t i) const;
  bool OverBudget(std::size_t i) const { return answers_[i].gave_up && !IsFull(); }
  absl::Span<const Grid* const> Of(std::size_t i) const {
    return {sorted_.data() + starts_[i], starts_[i + 1] - starts_[i]};
  }

 private:
  struct Keyed {
    std::uint64_t key;
    const Grid* grid;
  };

  Question Prepare(std::size_t puzzles, std::uint64_t limit, std::uint64_t budget);
  Grid& Add(const Answer& answer) override;
  bool Requested() override { return IsFull(); }
  bool IsFull() const { return owners_.size() == kCapacity; }
  void Sort();
  void AppendInOrder(absl::Span<Keyed> solutions);

  std::uint64_t limit_ = 0;
  std::vector<Answer> answers_;
  std::unique_ptr<Grid[]> found_;      // and one more, for those that find no room
  std::vector<std::uint32_t> owners_;  // the puzzle of each
  std::vector<Keyed> keyed_;
  std::vector<const Grid*> sorted_;
  std::vector<std::size_t> starts_;  // of each puzzle's in `sorted_`
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_BATCH_SORTED_SOLUTIONS_H_
