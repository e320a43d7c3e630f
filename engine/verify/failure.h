// Puts one batch to one solver, and keeps the simplest example of each way in which it fails.
#ifndef NINEFOLD_ENGINE_VERIFY_FAILURE_H_
#define NINEFOLD_ENGINE_VERIFY_FAILURE_H_

#include <cstdint>
#include <string>
#include <vector>

#include "engine/harness/runner.h"

namespace ninefold::verify {

struct Failure {
  // Whether two failures look like one fault.
  bool Resembles(const Failure& other) const;

  // The case that was answered wrongly, or else the last.
  const Case& Culprit() const { return batch[fault.puzzle.value_or(batch.size() - 1)]; }

  Request request;
  std::vector<Case> batch;
  Fault fault;              // for a wrong answer, the detail is the objection alone
  std::string actual = {};  // the wrong answer
};

struct BatchResult {
  bool Hung() const { return !failures.empty() && failures[0].fault.kind == Fault::Kind::kHang; }

  std::uint64_t right = 0;
  std::vector<Failure> failures = {};
};

absl::StatusOr<BatchResult> Examine(Runner& runner, const Contender& solver,
                                    absl::Span<const Case> batch, const Request& request);

// Pencil marks are only for a solver that takes them. A program counts to a limit of its own, which
// may be out of reach on a grid with few givens.
bool CanBeAsked(const Contender& solver, const Case& item);

// A grid is simple if it has few givens to read, or few blanks to solve.
int Complexity(const Case& item);

// Of two failures that resemble each other, keeps the one on the simpler puzzle.
void KeepSimplest(Failure failure, std::vector<Failure>& failures);

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_FAILURE_H_
