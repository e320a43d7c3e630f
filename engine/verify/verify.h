// Checks solvers against a judge, on every thread, and shrinks what fails.
#ifndef NINEFOLD_ENGINE_VERIFY_VERIFY_H_
#define NINEFOLD_ENGINE_VERIFY_VERIFY_H_

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/verify/plan.h"
#include "engine/verify/shrink.h"

namespace ninefold::verify {

struct Finding {
  Shrunk shrunk;
  Block block;                // where it was first seen
  std::size_t batch_size;     // before shrinking
  std::uint64_t case_number;  // of the puzzle at fault, in the corpus or among the random cases
  std::string_view family;    // empty for the corpus
};

struct Result {
  bool Passed() const { return findings.empty() && cases > 0; }

  std::uint64_t cases = 0;  // answered rightly; the others were wrong or are unchecked
  std::uint64_t answers = 0;
  std::vector<Finding> findings;
};

struct Report {
  bool Passed() const;

  // A solver is dropped after the block in which it fails, so a run may end before its last case.
  std::uint64_t cases = 0;
  std::uint64_t by_judge = 0;
  std::uint64_t by_stand_ins = 0;
  std::vector<Grid> undecided;
  std::vector<Grid> disputed;
  std::vector<Result> results;  // one for each subject
};

// `progress` is told how many cases are done, by one thread at a time.
absl::StatusOr<Report> Verify(const Plan& plan,
                              const std::function<void(std::uint64_t)>& progress = {});

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_VERIFY_H_
