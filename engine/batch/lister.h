// Every solution of every puzzle of a span, in order, as fast as the caller takes them. Most
// puzzles have one or a few, and are answered many at a time. The others go to a LongList.
#ifndef NINEFOLD_ENGINE_BATCH_LISTER_H_
#define NINEFOLD_ENGINE_BATCH_LISTER_H_
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "absl/types/span.h"
#include "engine/batch/long_list.h"

namespace ninefold {

// Some of a puzzle's solutions, in lexicographic order.
struct Listed {
  std::size_t puzzle;
  // Under kUnique and kMultiple there may be no solution in this part. Any other status has none,
  // and is the puzzle's last part: kGaveUp can follow some solutions.
  Status status;
  absl::Span<const Grid* const> solutions;
};

// Puzzle is Grid or Candidates. Shares its work as a BatchSolver does.
template <class Puzzle>
class Lister {
 public:
  explicit Lister(const SolverChoice& choice) : choice_(choice), long_list_(choice) {}

  // `limit` is for each puzzle: at least 1, or kUnlimited. The puzzles must last until the end.
  void Start(absl::Span<const Puzzle> puzzles, std::uint64_t limit);

  // Its solutions last until the next call.
  std::optional<Listed> Next();

 private:
  void FindShortLists();

  SolverChoice choice_;
  std::unique_ptr<Solver> solver_;
  absl::Span<const Puzzle> puzzles_;
  std::uint64_t limit_ = 0;
  std::vector<Answer> answers_;
  std::size_t next_ = 0;
  const Grid* only_ = nullptr;

  std::vector<Puzzle> several_;  // the next puzzles with several solutions
  std::size_t next_of_several_ = 0;
  SortedSolutions short_lists_;

  LongList<Puzzle> long_list_;
  bool in_long_list_ = false;  // of the puzzle before `next_`
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_BATCH_LISTER_H_
