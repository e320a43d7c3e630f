#include "engine/datasets/audit.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "engine/batch/parallel.h"
#include "engine/datasets/classes.h"
#include "engine/io/text/text.h"
#include "engine/puzzles/rating.h"

namespace ninefold {
namespace {

constexpr std::size_t kAuditChunk = 8192;  // each row may have four findings

std::vector<Sightings::Puzzle> Identify(const Chunk& chunk) {
  const std::vector<Fingerprint> classes = ClassesOf(chunk);
  std::vector<Sightings::Puzzle> puzzles(chunk.size());
  for (std::size_t i = 0; i < chunk.size(); ++i) {
    puzzles[i] = {FingerprintOf(chunk.puzzles()[i]), classes[i]};
  }
  return puzzles;
}

struct Fault {
  FindingKind::Id kind;
  std::string detail = kFindingKinds[kind].meaning;
};

std::optional<Fault> FaultOfPuzzle(const Grid& puzzle, Status status) {
  if (status == Status::kUnique) return std::nullopt;
  if (status == Status::kMultiple) return Fault{FindingKind::kMultiple};
  if (status == Status::kUnsolvable) return Fault{FindingKind::kUnsolvable};
  if (status == Status::kGaveUp) return Fault{FindingKind::kGaveUp};
  return Fault{FindingKind::kConflict, DescribeConflict(puzzle).value_or("")};
}

std::optional<Fault> FaultOfLabel(const Label& label, const Grid& puzzle, const Verdict& verdict) {
  if (label.state == Label::kEmpty) return Fault{FindingKind::kMissingLabel};
  if (label.state == Label::kBroken) {
    return Fault{FindingKind::kWrongLabel, "the label is not a grid of 81 cells"};
  }
  const bool solved = verdict.status != Status::kGaveUp;
  if (solved && label.grid == verdict.solution) return std::nullopt;
  if (auto cause = DescribeWrongLabel(label.grid, puzzle)) {
    return Fault{FindingKind::kWrongLabel, *std::move(cause)};
  }
  return solved ? std::optional(Fault{FindingKind::kOtherSolution}) : std::nullopt;
}

// The first fault among a row's labels, a wrong one before any other. No label can be right for a
// puzzle with no solution, and the puzzle is the one to blame.
std::optional<Fault> FaultOfLabels(const Chunk& chunk, std::size_t i, const Verdict& verdict) {
  if (verdict.status == Status::kConflict || verdict.status == Status::kUnsolvable) {
    return std::nullopt;
  }
  const absl::Span<const Label> labels = chunk.labels(i);
  if (labels.empty() && !chunk.layout().label_keys.empty())
    return Fault{FindingKind::kMissingLabel};
  std::optional<Fault> first;
  for (const Label& label : labels) {
    std::optional<Fault> fault = FaultOfLabel(label, chunk.puzzles()[i], verdict);
    if (!fault) continue;
    if (labels.size() > 1) absl::StrAppend(&fault->detail, ", in ", Excerpt(label.name.data()));
    if (fault->kind == FindingKind::kWrongLabel) return fault;
    if (!first) first = std::move(fault);
  }
  return first;
}

}  // namespace

class Auditor::Collector final : public Worker {
 public:
  explicit Collector(Sightings& sightings) : sightings_(sightings) {}

  void Process(const Chunk& chunk, absl::Span<Printer> /*printers*/) override {
    puzzles_ = Identify(chunk);
  }

  absl::Status Finish(const Chunk& chunk, absl::Span<Printer> /*printers*/) override {
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      const Record& record = chunk.record(i);
      if (!record.malformed) sightings_.Add(puzzles_[i], chunk.layout().file, record.line);
    }
    return absl::OkStatus();
  }

 private:
  Sightings& sightings_;
  std::vector<Sightings::Puzzle> puzzles_;
};

class Auditor::Inspector final : public Worker {
 public:
  explicit Inspector(Auditor& shared)
      : shared_(shared), summary_(shared.summary_), solver_(shared.solver_) {}

  void Process(const Chunk& chunk, absl::Span<Printer> /*printers*/) override {
    puzzles_ = Identify(chunk);
    verdicts_.resize(chunk.size());
    solver_.Solve(chunk.puzzles(), Proof::kUniqueness, absl::MakeSpan(verdicts_));
    tiers_.resize(chunk.size());
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (verdicts_[i].status == Status::kUnique) tiers_[i] = TierOf(chunk.puzzles()[i]);
    }
  }

  absl::Status Finish(const Chunk& chunk, absl::Span<Printer> printers) override {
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
    const std::string detail = absl::StrCat(match.exact ? "the same as " : "equivalent to ",
                                            match.where.file, ":", match.where.line);
    Note(chunk, i, {kind, detail}, match.where);
  }

  void Note(const Chunk& chunk, std::size_t i, const Fault& fault,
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

  Auditor& shared_;
  AuditSummary& summary_;
  BatchSolver solver_;
  std::vector<Sightings::Puzzle> puzzles_;
  std::vector<Verdict> verdicts_;
  std::vector<Tier> tiers_;
};

void Auditor::SetUpOther(Job& job) {
  job.input.wants_labels = false;
  job.make_worker = [this] { return std::make_unique<Collector>(other_); };
}

void Auditor::SetUp(Job& job) {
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
