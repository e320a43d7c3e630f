#include "engine/datasets/audit/audit.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "engine/batch/parallel.h"
#include "engine/core/errors.h"
#include "engine/core/numbers.h"
#include "engine/core/status.h"
#include "engine/datasets/audit/faults.h"
#include "engine/rating/rating.h"

namespace ninefold {
namespace {

constexpr std::size_t kAuditChunk = 8192;  // each row may have four findings

// What is said of a puzzle that matches another, by Match.
constexpr std::array<const char*, 3> kMatchWords = {"equivalent to ",
                                                    "once singles are filled in, equivalent to ",
                                                    "by its solution, equivalent to "};

std::string DescribeMatch(Match match, const DuplicateIndex::Copy& copy) {
  return absl::StrCat(copy.exact ? "the same as " : kMatchWords[static_cast<int>(match)],
                      copy.where.file, ":", copy.where.line);
}

}  // namespace

bool AuditSummary::Checked(std::size_t kind) const {
  if (kind == FindingKind::kOverlap) return against_puzzles > 0;
  if (kind == FindingKind::kMissingLabel) return labelled + findings[kind] > 0;
  return labelled > 0 || (kind != FindingKind::kWrongLabel && kind != FindingKind::kOtherSolution);
}

// Solves a chunk, and finds its classes.
class Auditor::ClassWorker : public Worker {
 protected:
  ClassWorker(Auditor& shared, const SolverChoice& choice)
      : shared_(shared), summary_(shared.summary_), solver_(choice) {}

  void Classify(const Chunk& chunk) {
    verdicts_ = solver_.Solve(chunk.views(), Proof::kUniqueness);
    puzzles_.resize(chunk.size());
    const Match within = summary_.match.within;
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (chunk.record(i).malformed) continue;
      const GridView puzzle = chunk.puzzle(i);
      puzzles_[i].side = puzzle.geometry().side();
      puzzles_[i].exact = FingerprintOf(puzzle);
      if (HasOther()) {
        puzzles_[i].classes = AllClassesOf(puzzle, verdicts_[i]);
      } else {
        puzzles_[i].classes[static_cast<int>(within)] = ClassOf(puzzle, within, verdicts_[i]);
      }
    }
  }

  bool HasOther() const { return !summary_.against.empty(); }

  Auditor& shared_;
  AuditSummary& summary_;
  BatchSolver solver_;
  absl::Span<const AnyVerdict> verdicts_;
  std::vector<OverlapIndex::Puzzle> puzzles_;
};

class Auditor::OtherSetWorker final : public ClassWorker {
 public:
  explicit OtherSetWorker(Auditor& shared) : ClassWorker(shared, {}) {}

  void Process(const Chunk& chunk, absl::Span<Printer> /*printers*/) override { Classify(chunk); }

  absl::Status Finish(const Chunk& chunk, absl::Span<Printer> /*printers*/) override {
    summary_.against_malformed += chunk.faults().size();
    summary_.against_puzzles += chunk.size() - chunk.faults().size();
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (i + kPrefetchDistance < chunk.size()) {
        shared_.other_.Prefetch(puzzles_[i + kPrefetchDistance]);
      }
      const Record& record = chunk.record(i);
      if (!record.malformed) shared_.other_.AddOther(puzzles_[i], chunk.layout().file, record.line);
    }
    return absl::OkStatus();
  }
};

class Auditor::InputWorker final : public ClassWorker {
 public:
  explicit InputWorker(Auditor& shared) : ClassWorker(shared, shared.solver_) {}

  void Process(const Chunk& chunk, absl::Span<Printer> /*printers*/) override {
    Classify(chunk);
    std::vector<Grid> rated;
    digits_ = {};
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (chunk.record(i).malformed || !HasTier(i)) continue;
      rated.push_back(chunk.puzzles()[i]);
      digits_.Add(verdicts_[i].solution.classic());
    }
    tiers_ = TiersOf(rated, Tier::kFish, shared_.solver_.isa);
  }

  absl::Status Finish(const Chunk& chunk, absl::Span<Printer> printers) override {
    summary_.solution_digits.Add(digits_);
    for (const Tier tier : tiers_) ++summary_.tiers[static_cast<int>(tier)];
    summary_.input.Add(chunk);
    const std::string& file = chunk.layout().file;
    if (summary_.files.empty() || summary_.files.back() != file) summary_.files.push_back(file);
    summary_.rows += chunk.size();
    UnlabelledStart& start = shared_.unlabelled_;
    if (start.layout != chunk.shared_layout()) start = {chunk.shared_layout()};
    auto malformed = chunk.faults().begin();
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (i + kPrefetchDistance < chunk.size()) {
        shared_.seen_.Prefetch(Within(i + kPrefetchDistance));
        if (HasOther()) shared_.other_.Prefetch(puzzles_[i + kPrefetchDistance]);
      }
      if (chunk.record(i).malformed) {
        Note(chunk, i, {FindingKind::kMalformed, (malformed++)->cause});
        continue;
      }
      Tally(chunk, i);
      if (!start.ended && !chunk.labels(i).empty()) {
        NINEFOLD_RETURN_IF_ERROR(EndUnlabelledStart(chunk.record(i).line, !printers.empty()));
      }
      const std::size_t before = shared_.findings_.size();
      CheckRow(chunk, i);
      const bool shares_solution = HasOther() && CheckOverlap(chunk, i);
      const bool passed = shared_.findings_.size() == before;
      summary_.passed += passed ? 1 : 0;
      if (!start.ended) CountUnlabelled(chunk, i, passed && !shares_solution);
      if (shares_solution) {
        Hold(chunk, i, passed);
      } else if (passed) {
        for (Printer& printer : printers) printer.Row(i);
      }
    }
    return shared_.Flush();
  }

 private:
  bool HasTier(std::size_t i) const {
    return verdicts_[i].status == Status::kUnique && verdicts_[i].solution.geometry().IsClassic();
  }

  DuplicateIndex::Puzzle Within(std::size_t i) const {
    return {puzzles_[i].exact, puzzles_[i].classes[static_cast<int>(summary_.match.within)]};
  }

  void Tally(const Chunk& chunk, std::size_t i) {
    ++summary_.clues[CountGivens(chunk.puzzle(i))];
    summary_.sides.set(chunk.puzzle(i).geometry().side());
    const absl::Span<const Label> labels = chunk.labels(i);
    if (std::ranges::count(labels, Label::kEmpty, &Label::state) < std::ssize(labels)) {
      ++summary_.labelled;
    }
    if (HasTier(i)) shared_.OfferForScoring(Within(i).equivalence_class, chunk.puzzles()[i]);
  }

  void CheckRow(const Chunk& chunk, std::size_t i) {
    if (auto fault = FaultOfPuzzle(chunk.puzzle(i), verdicts_[i].status)) Note(chunk, i, *fault);
    if (auto fault = FaultOfLabels(chunk, i, verdicts_[i], shared_.unlabelled_.ended)) {
      Note(chunk, i, *fault);
    }
    if (auto copy = shared_.seen_.Add(Within(i), chunk.layout().file, chunk.record(i).line)) {
      const auto kind = copy->exact ? FindingKind::kDuplicate : FindingKind::kEquivalent;
      Note(chunk, i, {kind, DescribeMatch(summary_.match.within, *copy)}, copy->where);
    }
  }

  // Returns whether the row shares a solution that may yet turn out to be chance.
  bool CheckOverlap(const Chunk& chunk, std::size_t i) {
    const auto hit = shared_.other_.Check(puzzles_[i], verdicts_[i].status == Status::kUnique);
    if (!hit) return false;
    for (auto match = static_cast<std::size_t>(hit->match); match < kMatchNames.size(); ++match) {
      ++summary_.overlap[match];
    }
    if (hit->match > summary_.match.across) return false;
    if (hit->solution_only && summary_.match.across == Match::kSolution) return true;
    Note(chunk, i, {FindingKind::kOverlap, DescribeMatch(hit->match, hit->copy)}, hit->copy.where);
    return false;
  }

  void CountUnlabelled(const Chunk& chunk, std::size_t i, bool passed) {
    if (!HasSolution(verdicts_[i].status)) return;
    UnlabelledStart& start = shared_.unlabelled_;
    if (start.rows++ == 0) start.first = FindingOf(chunk, i, {FindingKind::kMissingLabel});
    start.passed += passed ? 1 : 0;
  }

  // One finding stands for all those rows, since keeping each would cost every unlabelled file.
  absl::Status EndUnlabelledStart(std::uint64_t line, bool cleans) {
    UnlabelledStart& start = shared_.unlabelled_;
    start.ended = true;
    if (!start.first) return absl::OkStatus();
    if (cleans) {
      return absl::InvalidArgumentError(
          absl::StrCat(start.layout->file, ":", line,
                       ": the first label comes after rows without one, which --clean would keep; "
                       "name the labels with --label-column"));
    }
    start.first->detail =
        absl::StrCat("no label in the ", Counted(start.rows, "row"), " before line ", line);
    shared_.Add(*start.first);
    summary_.findings[FindingKind::kMissingLabel] += start.rows - 1;
    summary_.passed -= start.passed;
    return absl::OkStatus();
  }

  void Hold(const Chunk& chunk, std::size_t i, bool passed) {
    shared_.held_.push_back(
        {puzzles_[i].classes.back(), chunk.first_index() + i, chunk.record(i).line,
         static_cast<std::uint32_t>(summary_.files.size() - 1), passed, AnyGrid(chunk.puzzle(i))});
  }

  static AuditFinding FindingOf(const Chunk& chunk, std::size_t i, const RowFault& fault,
                                const std::optional<Location>& other = std::nullopt) {
    const Record& record = chunk.record(i);
    return {fault.kind,
            {chunk.layout().file, record.line},
            chunk.first_index() + i,
            record.malformed ? std::nullopt : std::optional(AnyGrid(chunk.puzzle(i))),
            fault.detail,
            other};
  }

  void Note(const Chunk& chunk, std::size_t i, const RowFault& fault,
            const std::optional<Location>& other = std::nullopt) {
    shared_.Add(FindingOf(chunk, i, fault, other));
  }

  std::vector<Tier> tiers_;
  DigitCounts digits_;
};

void Auditor::SetUpOther(Job& job) {
  job.input.wants_labels = false;
  job.longest_chunk = kAuditChunk;
  summary_.against = job.input.files;
  job.make_worker = [this] { return std::make_unique<OtherSetWorker>(*this); };
}

void Auditor::SetUp(Job& job) {
  for (Output& output : job.outputs) output.style.keeps_rows = true;
  job.longest_chunk = kAuditChunk;
  job.gave_up = [this] { return summary_.findings[FindingKind::kGaveUp] > 0; };
  job.make_worker = [this] { return std::make_unique<InputWorker>(*this); };
}

void Auditor::Add(AuditFinding finding) {
  if (++summary_.findings[finding.kind] <= kExamplesOfEachKind) {
    summary_.examples[finding.kind].push_back(finding);
  }
  findings_.push_back(std::move(finding));
}

absl::Status Auditor::Flush() { return listener_(std::exchange(findings_, {})); }

absl::Status Auditor::JudgeSharedSolutions() {
  summary_.shared = other_.Shared();
  summary_.shared_are_findings =
      summary_.match.across == Match::kSolution && summary_.shared.IsBeyondChance();
  if (!summary_.shared_are_findings) return absl::OkStatus();
  for (const HeldRow& row : held_) {
    const Location other = other_.FindSolution(row.solution);
    Add({FindingKind::kOverlap,
         {summary_.files[row.file], row.line},
         row.index,
         row.puzzle,
         DescribeMatch(Match::kSolution, {other, false}),
         other});
    summary_.passed -= row.passed ? 1 : 0;
    if (findings_.size() == kAuditChunk) NINEFOLD_RETURN_IF_ERROR(Flush());
  }
  return Flush();
}

void Auditor::OfferForScoring(const Fingerprint& equivalence_class, const Grid& puzzle) {
  // A split goes by the other half of the fingerprint.
  const std::uint64_t hash = equivalence_class.low;
  if (sample_.size() == kScoreSample && hash >= sample_.rbegin()->first) return;
  sample_.emplace(hash, puzzle);
  if (sample_.size() > kScoreSample) sample_.erase(std::prev(sample_.end()));
}

absl::StatusOr<AuditSummary> Auditor::Conclude(int threads, const std::stop_token& stop) {
  std::vector<Grid> puzzles;
  for (const auto& [hash, puzzle] : sample_) puzzles.push_back(puzzle);
  std::vector<Rating> ratings(puzzles.size());
  WithThreads(threads, [&] {
    const std::size_t step = std::size_t{512} * ThreadCount();
    for (std::size_t i = 0; i < puzzles.size() && !stop.stop_requested(); i += step) {
      RateInParallel(absl::MakeConstSpan(puzzles).subspan(i, step),
                     absl::MakeSpan(ratings).subspan(i, step));
    }
  });
  if (stop.stop_requested()) return absl::CancelledError("the audit was stopped");
  for (const Rating& rating : ratings) summary_.scores.push_back(rating.score);
  std::sort(summary_.scores.begin(), summary_.scores.end());
  summary_.classes = seen_.classes();
  NINEFOLD_RETURN_IF_ERROR(JudgeSharedSolutions());
  return std::move(summary_);
}

}  // namespace ninefold
