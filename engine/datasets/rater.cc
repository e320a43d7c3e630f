#include "engine/datasets/rater.h"

#include <algorithm>

#include "engine/core/status.h"

namespace ninefold {

bool RatingFilter::Passes(const Rating& rating) const {
  return rating.status == Status::kUnique &&
         (tiers.empty() || std::find(tiers.begin(), tiers.end(), rating.tier) != tiers.end()) &&
         rating.score >= min_score.value_or(0) && rating.score <= max_score.value_or(kHighestScore);
}

class Rater::Grader final : public Worker {
 public:
  explicit Grader(Rater& shared) : shared_(shared), solver_(shared.solver_) {}

  void Process(const Chunk& chunk, absl::Span<Printer> printers) override {
    ratings_.resize(chunk.size());
    Rate(solver_, chunk.puzzles(), absl::MakeSpan(ratings_));
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (chunk.record(i).malformed) ratings_[i].status = Status::kMalformed;
      Print(i, chunk.puzzles()[i], printers[0]);
    }
  }

  absl::Status Finish(const Chunk& /*chunk*/, absl::Span<Printer> /*printers*/) override {
    Counts& counts = shared_.counts_;
    for (const Rating& rating : ratings_) {
      if (rating.status == Status::kUnique) {
        ++counts.tiers[static_cast<int>(rating.tier)];
      } else if (rating.status != Status::kMalformed) {
        ++(rating.status == Status::kGaveUp ? counts.gave_up : counts.unrated);
      }
      if (shared_.filter_.Passes(rating)) ++counts.kept;
    }
    return absl::OkStatus();
  }

 private:
  void Print(std::size_t i, const Grid& puzzle, Printer& printer) const {
    const Rating& rating = ratings_[i];
    const Value clues = static_cast<std::uint64_t>(rating.clues);
    const Value tier = TierName(rating.tier);
    const Value score = static_cast<std::uint64_t>(rating.score);
    const Value status = StatusName(rating.status);
    const Value none;
    if (shared_.filter_.IsSet()) {
      if (shared_.filter_.Passes(rating)) printer.Row(i, {clues, tier, score, status});
    } else if (rating.status == Status::kUnique) {
      printer.Result(i, {&puzzle, clues, tier, score}, {clues, tier, score, status});
    } else if (rating.status == Status::kMalformed) {
      printer.Result(i, {status}, {none, none, none, status});
    } else {
      printer.Result(i, {&puzzle, clues, status, std::string_view("-")},
                     {clues, none, none, status});
    }
  }

  Rater& shared_;
  BatchSolver solver_;
  std::vector<Rating> ratings_;
};

void Rater::SetUp(Job& job) {
  Style& style = job.outputs[0].style;
  style.fields = {"clues", "tier", "score", "status"};
  style.keeps_rows = filter_.IsSet();
  job.longest_chunk = 1024;  // the hardest puzzles take a millisecond each
  job.make_worker = [this] { return std::make_unique<Grader>(*this); };
}

}  // namespace ninefold
