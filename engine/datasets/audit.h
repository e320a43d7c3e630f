// Checks every row of a dataset. Findings are handed on as they come, so that they take no memory.
#ifndef NINEFOLD_ENGINE_DATASETS_AUDIT_H_
#define NINEFOLD_ENGINE_DATASETS_AUDIT_H_

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "engine/batch/batch_solver.h"
#include "engine/core/grid.h"
#include "engine/datasets/audit_notes.h"
#include "engine/datasets/finding.h"
#include "engine/datasets/match.h"
#include "engine/datasets/sightings.h"
#include "engine/pipeline/pipeline.h"
#include "engine/puzzles/tier.h"

namespace ninefold {

// A score costs up to a hundred times the rest of a row's audit, so only a sample gets one.
inline constexpr std::size_t kScoreSample = 1000;

inline constexpr std::size_t kExamplesOfEachKind = 100;

struct AuditSummary {
  std::vector<std::string> files;
  std::uint64_t rows = 0;
  std::uint64_t passed = 0;  // have no finding
  std::uint64_t labelled = 0;
  std::uint64_t classes = 0;
  Match match = Match::kPuzzle;

  std::vector<std::string> against;  // empty if overlap was not looked for
  std::uint64_t against_puzzles = 0;
  std::uint64_t against_malformed = 0;
  std::uint64_t against_solutions = 0;           // that are not equivalent
  std::array<std::uint64_t, 2> wider_overlap{};  // the rows that kSingles and kSolution would find

  std::array<std::uint64_t, kFindingKinds.size()> findings{};
  std::array<std::vector<Finding>, kFindingKinds.size()> examples;  // the first of each kind

  std::array<std::uint64_t, kCells + 1> clues{};         // of every well-formed row
  std::array<std::uint64_t, kTierNames.size()> tiers{};  // of those with exactly one solution
  std::vector<int> scores;      // of a uniform sample of those rows' classes, in ascending order
  DigitCounts solution_digits;  // of those rows
};

// Must outlive the jobs that it sets up.
class Auditor {
 public:
  // Hears of each chunk's findings, in input order.
  using Listener = std::function<absl::Status(absl::Span<const Finding> findings)>;

  Auditor(const SolverChoice& solver, Match match, Listener listener)
      : solver_(solver), listener_(std::move(listener)) {
    summary_.match = match;
  }

  // For a job with no output, which runs first and reads the puzzles to find overlap with.
  void SetUpOther(Job& job);

  // If the job has an output, the rows with no finding go there.
  void SetUp(Job& job);

  // Once, after the jobs have run.
  AuditSummary Conclude(int threads);

 private:
  class Identifier;
  class Collector;
  class Inspector;

  void OfferForScoring(const Fingerprint& equivalence_class, const Grid& puzzle);

  SolverChoice solver_;
  Listener listener_;
  Sightings other_;
  // Its classes under the wider matches, sorted. These only count, so half a fingerprint will do.
  std::array<std::deque<std::uint64_t>, 2> wider_other_;
  Sightings seen_;
  std::map<std::uint64_t, Grid> sample_;  // the classes with the lowest hashes
  std::vector<Finding> findings_;         // of the chunk being finished
  AuditSummary summary_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_AUDIT_H_
