// Checks solvers against a judge, on every thread, and shrinks what fails.
#ifndef NINEFOLD_ENGINE_VERIFY_VERIFY_H_
#define NINEFOLD_ENGINE_VERIFY_VERIFY_H_

#include <functional>
#include <set>
#include <string_view>
#include <vector>

#include "engine/verify/plan.h"
#include "engine/verify/shrink.h"

namespace ninefold::verify {

struct Counterexample {
  Shrunk shrunk;
  Block block;             // where it was first seen
  std::size_t batch_size;  // before shrinking
  std::uint64_t
      case_number;          // of the puzzle at fault, in the corpus, the random cases or its series
  std::string_view family;  // empty for the corpus
};

struct Result {
  bool passed = false;
  std::vector<Counterexample> findings;

  // Those answered rightly; the others were wrong or are unchecked.
  std::uint64_t cases = 0;            // of the corpus and the random ones
  std::vector<std::uint64_t> series;  // of each of the plan's
  std::uint64_t answers = 0;
};

struct Report {
  bool Passed() const;

  // A solver is dropped after the block in which it fails, so a run may end before its last case.
  // These four leave out the series.
  std::uint64_t cases = 0;
  std::uint64_t by_judge = 0;
  std::uint64_t by_stand_ins = 0;
  std::vector<Case> undecided;

  std::vector<Case> disputed;
  std::set<const Family*> families;  // those of which a case came up
  std::vector<Result> results;       // one for each solver
};

// The cases that a solver with no finding did not get checked on.
std::uint64_t Unchecked(const Plan& plan, const Report& report, std::size_t solver);

// `progress` is told how many cases are done, by one thread at a time.
absl::StatusOr<Report> Verify(const Plan& plan,
                              const std::function<void(std::uint64_t)>& progress = {});

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_VERIFY_H_
