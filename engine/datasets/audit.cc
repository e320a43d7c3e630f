#include "engine/datasets/audit.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "engine/batch/parallel.h"
#include "engine/datasets/faults.h"
#include "engine/puzzles/rating.h"

namespace ninefold {
namespace {

constexpr std::size_t kAuditChunk = 8192;  // each row may have four findings

// What is said of a puzzle that matches another, by Match.
constexpr std::array<const char*, 3> kMatchWords = {"equivalent to ",
                                                    "once singles are filled in, equivalent to ",
                                                    "by its solution, equivalent to "};

}  // namespace

// Solves a chunk, and finds its classes.
class Auditor::Identifier : public Worker {
 protected:
  Identifier(Auditor& shared, const SolverChoice& choice)
      : shared_(shared), summary_(shared.summary_), solver_(choice) {}

  void Identify(const Chunk& chunk) {
    verdicts_.resize(chunk.size());
    solver_.Solve(chunk.puzzles(), Proof::kUniqueness, absl::MakeSpan(verdicts_));
    puzzles_.resize(chunk.size());
    wider_.resize(Widens() ? chunk.size() : 0);
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (chunk.record(i).malformed) continue;
      const Grid& puzzle = chunk.puzzles()[i];
      puzzles_[i] = {FingerprintOf(puzzle), ClassOf(puzzle, summary_.match, verdicts_[i])};
      if (Widens()) wider_[i] = WiderClassesOf(puzzle, verdicts_[i]);
    }
  }

  bool Widens() const { return !summary_.against.empty() && summary_.match != Match::kSolution; }

  Auditor& shared_;
  AuditSummary& summary_;
  BatchSolver solver_;
  std::vector<Verdict> verdicts_;
  std::vector<Sightings::Puzzle> puzzles_;
  std::vector<std::array<Fingerprint, 2>> wider_;
};

class Auditor::Collector final : public Identifier {
 public:
  explicit Collector(Auditor& shared) : Identifier(shared, {}) {}

  void Process(const Chunk& chunk, absl::Span<Printer> /*printers*/) override { Identify(chunk); }

  absl::Status Finish(const Chunk& chunk, absl::Span<Printer> /*printers*/) override {
    summary_.against_malformed += chunk.faults().size();
    summary_.against_puzzles += chunk.size() - chunk.faults().size();
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      const Record& record = chunk.record(i);
      if (record.malformed || shared_.other_.Add(puzzles_[i], chunk.layout().file, record.line))
        continue;
      for (int k = 0; k < 2 && Widens(); ++k) shared_.wider_other_[k].push_back(wider_[i][k].high);
    }
    return absl::OkStatus();
  }
};

class Auditor::Inspector final : public Identifier {
 public:
  explicit Inspector(Auditor& shared) : Identifier(shared, shared.solver_) {}

  void Process(const Chunk& chunk, absl::Span<Printer> /*printers*/) override {
    Identify(chunk);
    tiers_.resize(chunk.size());
    digits_ = {};
    wider_overlap_ = {};
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (chunk.record(i).malformed) continue;
      for (int k = 0; k < 2 && Widens(); ++k) {
        if (std::binary_search(shared_.wider_other_[k].begin(), shared_.wider_other_[k].end(),
                               wider_[i][k].high))
          ++wider_overlap_[k];
      }
      if (verdicts_[i].status != Status::kUnique) continue;
      tiers_[i] = TierOf(chunk.puzzles()[i]);
      digits_.Add(verdicts_[i].solution);
    }
  }

  absl::Status Finish(const Chunk& chunk, absl::Span<Printer> printers) override {
    summary_.solution_digits.Add(digits_);
    for (int k = 0; k < 2; ++k) summary_.wider_overlap[k] += wider_overlap_[k];
    const std::string& file = chunk.layout().file;
    if (summary_.files.empty() || summary_.files.back() != file) summary_.files.push_back(file);
    summary_.rows += chunk.size();
    shared_.findings_.clear();
    auto malformed = chunk.faults().begin();
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (i + kPrefetchDistance < chunk.size()) {
        shared_.seen_.Prefetch(puzzles_[i + kPrefetchDistance]);
        shared_.other_.Prefetch(puzzles_[i + kPrefetchDistance]);
      }
      if (chunk.record(i).malformed) {
        Note(chunk, i, {FindingKind::kMalformed, (malformed++)->cause});
        continue;
      }
      Tally(chunk, i);
      if (!Passes(chunk, i)) continue;
      ++summary_.passed;
      for (Printer& printer : printers) printer.Row(i);
    }
    return shared_.listener_(shared_.findings_);
  }

 private:
  void Tally(const Chunk& chunk, std::size_t i) {
    ++summary_.clues[CountGivens(chunk.puzzles()[i])];
    const absl::Span<const Label> labels = chunk.labels(i);
    if (std::ranges::count(labels, Label::kEmpty, &Label::state) < std::ssize(labels))
      ++summary_.labelled;
    if (verdicts_[i].status != Status::kUnique) return;
    ++summary_.tiers[static_cast<int>(tiers_[i])];
    shared_.OfferForScoring(puzzles_[i].equivalence_class, chunk.puzzles()[i]);
  }

  bool Passes(const Chunk& chunk, std::size_t i) {
    const std::size_t before = shared_.findings_.size();
    if (auto fault = FaultOfPuzzle(chunk.puzzles()[i], verdicts_[i].status)) Note(chunk, i, *fault);
    if (auto fault = FaultOfLabels(chunk, i, verdicts_[i])) Note(chunk, i, *fault);
    if (auto match = shared_.seen_.Add(puzzles_[i], chunk.layout().file, chunk.record(i).line)) {
      NoteMatch(chunk, i, match->exact ? FindingKind::kDuplicate : FindingKind::kEquivalent,
                *match);
    }
    if (auto match = shared_.other_.Find(puzzles_[i])) {
      NoteMatch(chunk, i, FindingKind::kOverlap, *match);
    }
    return shared_.findings_.size() == before;
  }

  void NoteMatch(const Chunk& chunk, std::size_t i, FindingKind::Id kind,
                 const Sightings::Match& match) {
    const std::string detail =
        absl::StrCat(match.exact ? "the same as " : kMatchWords[static_cast<int>(summary_.match)],
                     match.where.file, ":", match.where.line);
    Note(chunk, i, {kind, detail}, match.where);
  }

  void Note(const Chunk& chunk, std::size_t i, const RowFault& fault,
            const std::optional<Location>& other = std::nullopt) {
    const Record& record = chunk.record(i);
    shared_.findings_.push_back(
        {fault.kind,
         {chunk.layout().file, record.line},
         chunk.first_index() + i,
         record.malformed ? std::nullopt : std::optional(chunk.puzzles()[i]),
         fault.detail,
         other});
    if (++summary_.findings[fault.kind] <= kExamplesOfEachKind) {
      summary_.examples[fault.kind].push_back(shared_.findings_.back());
    }
  }

  std::vector<Tier> tiers_;
  DigitCounts digits_;
  std::array<std::uint64_t, 2> wider_overlap_{};
};

void Auditor::SetUpOther(Job& job) {
  job.input.wants_labels = false;
  job.longest_chunk = kAuditChunk;
  summary_.against = job.input.files;
  job.make_worker = [this] { return std::make_unique<Collector>(*this); };
}

void Auditor::SetUp(Job& job) {
  for (std::deque<std::uint64_t>& classes : wider_other_) {
    std::sort(classes.begin(), classes.end());
    classes.erase(std::unique(classes.begin(), classes.end()), classes.end());
  }
  summary_.against_solutions = wider_other_[1].size();
  for (Output& output : job.outputs) output.style.keeps_rows = true;
  job.longest_chunk = kAuditChunk;
  job.gave_up = [this] { return summary_.findings[FindingKind::kGaveUp] > 0; };
  job.make_worker = [this] { return std::make_unique<Inspector>(*this); };
}

void Auditor::OfferForScoring(const Fingerprint& equivalence_class, const Grid& puzzle) {
  // A split goes by the other half of the fingerprint.
  const std::uint64_t hash = equivalence_class.low;
  if (sample_.size() == kScoreSample && hash >= sample_.rbegin()->first) return;
  sample_.emplace(hash, puzzle);
  if (sample_.size() > kScoreSample) sample_.erase(std::prev(sample_.end()));
}

AuditSummary Auditor::Conclude(int threads) {
  std::vector<Grid> puzzles;
  for (const auto& [hash, puzzle] : sample_) puzzles.push_back(puzzle);
  std::vector<Rating> ratings(puzzles.size());
  WithThreads(threads, [&] { RateInParallel(puzzles, absl::MakeSpan(ratings)); });
  for (const Rating& rating : ratings) summary_.scores.push_back(rating.score);
  std::sort(summary_.scores.begin(), summary_.scores.end());
  summary_.classes = seen_.classes();
  return std::move(summary_);
}

}  // namespace ninefold
