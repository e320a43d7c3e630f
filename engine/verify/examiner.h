// Puts one batch of decided cases to one solver, and marks its answers.
#ifndef NINEFOLD_ENGINE_VERIFY_EXAMINER_H_
#define NINEFOLD_ENGINE_VERIFY_EXAMINER_H_

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/verify/judge.h"
#include "engine/verify/variant_host.h"

namespace ninefold::verify {

struct Failure {
  // Whether two failures look like one fault.
  bool Resembles(const Failure& other) const;

  // The case that was answered wrongly, or else the last.
  const Case& Culprit() const { return batch[fault.puzzle.value_or(batch.size() - 1)]; }

  Probe probe;
  std::vector<Case> batch;
  Fault fault;              // for a wrong answer, the detail is the objection alone
  std::string actual = {};  // the wrong answer
};

struct Marks {
  std::uint64_t right = 0;
  std::vector<Failure> failures;  // the simplest of each sort
};

// For one thread.
class Examiner {
 public:
  // Starts the process that a subject runs in, as is safest before other threads are busy.
  absl::Status Prepare(const Subject& subject);

  // The next call meets the subject as if for the first time.
  void Forget(const Subject& subject);

  absl::StatusOr<Marks> Examine(const Subject& subject, const Probe& probe,
                                absl::Span<const Case> batch, double timeout);

 private:
  std::optional<VariantHost> variants_;
  std::map<const Subject*, std::unique_ptr<OutsideSolver>> outside_;
};

// A program counts to a limit of its own, which may be out of reach on a grid with few givens.
bool CanBeAsked(const Subject& subject, const Case& item);

// A grid is simple if it has few givens to read, or few blanks to solve.
int Complexity(const Grid& grid);

// Of two failures that resemble each other, keeps the one on the simpler puzzle.
void KeepSimplest(Failure failure, std::vector<Failure>& failures);

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_EXAMINER_H_
