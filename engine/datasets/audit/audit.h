// Checks every row of a dataset. Findings are handed on as they come, so that they take no memory.
// Only the rows that share a solution with the other set are held until the end.
#ifndef NINEFOLD_ENGINE_DATASETS_AUDIT_AUDIT_H_
#define NINEFOLD_ENGINE_DATASETS_AUDIT_AUDIT_H_

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include <bitset>
#include "engine/batch/batch_solver.h"
#include "engine/core/grid.h"
#include "engine/datasets/audit/finding.h"
#include "engine/datasets/audit/notes.h"
#include "engine/datasets/audit/overlap.h"
#include "engine/datasets/duplicates/match.h"
#include "engine/pipeline/pipeline.h"
#include "engine/rating/tier.h"

namespace ninefold {

// A score costs up to a hundred times the rest of a row's audit, so only a sample gets one.
inline constexpr std::size_t kScoreSample = 1000;

inline constexpr std::size_t kExamplesOfEachKind = 100;

struct AuditSummary {
  // Whether the audit could have made a finding of this kind.
  bool Checked(std::size_t kind) const;

  std::vector<std::string> files;
  InputSummary input;  // the layouts and columns that were read
  std::uint64_t rows = 0;
  std::uint64_t passed = 0;  // have no finding
  std::uint64_t labelled = 0;
  std::uint64_t classes = 0;
  Matching match = Matching();

  std::vector<std::string> against;  // empty if overlap was not looked for
  std::uint64_t against_puzzles = 0;
  std::uint64_t against_malformed = 0;
  std::array<std::uint64_t, kMatchNames.size()> overlap{};  // the rows that each Match finds there
  SharedSolutions shared;
  bool shared_are_findings = false;

  std::array<std::uint64_t, kFindingKinds.size()> findings{};
  std::array<std::vector<AuditFinding>, kFindingKinds.size()> examples;  // the first of each kind

  std::bitset<kLargestSide + 1> sides;                          // those that a well-formed row has
  std::array<std::uint64_t, Geometry::kMostCells + 1> clues{};  // of every well-formed row
  std::array<std::uint64_t, kTierNames.size()>
      tiers{};                  // of those of 9x9 with exactly one solution
  std::vector<int> scores;      // of a uniform sample of those rows' classes, in ascending order
  DigitCounts solution_digits;  // of those rows
};

// Must outlive the jobs that it sets up.
class Auditor {
 public:
  // Hears of each chunk's findings, in input order, and at the end of the shared solutions.
  using Listener = std::function<absl::Status(absl::Span<const AuditFinding> findings)>;

  Auditor(const SolverChoice& solver, std::optional<Match> match, Listener listener)
      : solver_(solver), listener_(std::move(listener)) {
    summary_.match = Matching(match);
  }

  // For a job with no output, which runs first and reads the puzzles to find overlap with.
  void SetUpOther(Job& job);

  // If the job has an output, the rows with no finding go there.
  void SetUp(Job& job);

  // After the jobs have run. If it is stopped, it fails and may be called again.
  absl::StatusOr<AuditSummary> Conclude(int threads, const std::stop_token& stop = {});

 private:
  class ClassWorker;
  class OtherSetWorker;
  class InputWorker;

  // A row that shares a solution with the other set, and nothing more.
  struct HeldRow {
    Fingerprint solution;
    std::uint64_t index, line;
    std::uint32_t file;  // in the summary's
    bool passed;
    AnyGrid puzzle;
  };

  // The rows of the current file that came before its first label. They lack one if one ever comes.
  struct UnlabelledStart {
    std::shared_ptr<const Layout> layout;
    bool ended = false;
    std::optional<AuditFinding> first = {};
    std::uint64_t rows = 0;
    std::uint64_t passed = 0;
  };

  void Add(AuditFinding finding);
  absl::Status Flush();
  absl::Status JudgeSharedSolutions();
  void OfferForScoring(const Fingerprint& equivalence_class, const Grid& puzzle);

  SolverChoice solver_;
  Listener listener_;
  OverlapIndex other_;
  std::deque<HeldRow> held_;
  DuplicateIndex seen_;
  UnlabelledStart unlabelled_;
  std::map<std::uint64_t, Grid> sample_;  // the classes with the lowest hashes
  std::vector<AuditFinding> findings_;    // that the listener has yet to hear of
  AuditSummary summary_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_AUDIT_AUDIT_H_
