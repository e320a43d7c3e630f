// Puts ruled-out candidates back into pencil marks that have one solution.
//
// The result is defined by a plain rule: go through them in order, and restore each that leaves
// exactly one solution, which is when the marks have none with that candidate placed.
//
// Several can be asked about at once, each as if those before it were restored. If there is no
// solution even so, it is safe whatever becomes of them. If there is one, it stays out, provided
// that this solution uses only candidates that did come back; otherwise it is asked about again.
#ifndef NINEFOLD_ENGINE_GENERATE_RESTORING_H_
#define NINEFOLD_ENGINE_GENERATE_RESTORING_H_
#include <cstddef>
#include <cstdint>
#include <vector>

#include "absl/types/span.h"
#include "engine/core/random.h"
#include "engine/solvers/solver.h"

namespace ninefold {

class Restoring {
 public:
  // Without `random`, the order is by cell and then by digit.
  Restoring(const Candidates& marks, Random* random);

  // Adds up to `most` questions, and returns how many. With none, marks() is final.
  std::size_t Ask(std::size_t most, std::vector<Candidates>& questions) const;
  // Takes the answers to those, none of which gave up.
  void Hear(absl::Span<const Answer> answers);

  const Candidates& marks() const { return marks_; }

 private:
  struct Absent {
    std::uint8_t cell;
    std::uint8_t digit;
    bool safe = false;  // to restore, once those before it are decided
  };

  Candidates marks_;
  std::vector<Absent> undecided_;  // the last comes first
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_RESTORING_H_
