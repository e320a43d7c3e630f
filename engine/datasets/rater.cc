#include "engine/datasets/rater.h"

#include <algorithm>
#include <cmath>

#include "engine/core/grid.h"
#include "engine/core/status.h"

namespace ninefold {
namespace {

bool Within(const RatingBounds& bounds, int value) {
  return value >= bounds.min.value_or(value) && value <= bounds.max.value_or(value);
}

// How far a measure has to be followed to decide the bounds and, if `exact`, to print what passes.
int CeilingFor(const RatingBounds& bounds, bool exact, int highest) {
  double ceiling = highest;
  if (bounds.max) {
    ceiling = std::floor(*bounds.max) + 1;
  } else if (!exact) {
    ceiling = std::ceil(bounds.min.value_or(0));
  }
  return ceiling < highest ? static_cast<int>(std::max(ceiling, 0.0)) : highest;
}

bool HasTier(const Grid& puzzle, const std::vector<Tier>& tiers) {
  const Tier hardest = std::min(std::ranges::max(tiers), Tier::kFish);
  return std::ranges::find(tiers, TierOf(puzzle, hardest)) != tiers.end();
}

}  // namespace

class Rater::Grader final : public Worker {
 public:
  Grader(Rater& shared, bool prints_ratings)
      : shared_(shared),
        filter_(shared.filter_),
        prints_ratings_(prints_ratings),
        solver_(shared.solver_),
        depths_(shared.solver_.isa) {}

  void Process(const Chunk& chunk, absl::Span<Printer> printers) override {
    Judge(chunk.puzzles());
    grades_.clear();
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      const Status status = chunk.record(i).malformed ? Status::kMalformed : verdicts_[i].status;
      Grade& grade = grades_.emplace_back(Grade{{status, Tier::kGuess, 0, 0}});
      grade.passes =
          status == Status::kUnique && Measure(chunk.puzzles()[i], verdicts_[i].solution, grade);
      if (grade.passes || !filter_.IsSet()) Print(i, chunk.puzzles()[i], grade, printers[0]);
    }
  }

  absl::Status Finish(const Chunk& /*chunk*/, absl::Span<Printer> /*printers*/) override {
    Counts& counts = shared_.counts_;
    for (const auto& [rating, depth, passes] : grades_) {
      if (passes) ++counts.kept;
      if (passes && !filter_.IsSet()) {
        ++counts.tiers[static_cast<int>(rating.tier)];
        if (shared_.with_depth_) ++counts.depths[depth];
      }
      if (rating.status == Status::kUnique || rating.status == Status::kMalformed) continue;
      ++(rating.status == Status::kGaveUp ? counts.gave_up : counts.unrated);
    }
    return absl::OkStatus();
  }

 private:
  struct Grade {
    Rating rating;
    int depth = 0;
    bool passes = false;
  };

  // Only the depth needs solutions, and the first of several is dear.
  void Judge(absl::Span<const Grid> puzzles) {
    verdicts_.resize(puzzles.size());
    if (shared_.with_depth_) {
      return solver_.Solve(puzzles, Proof::kUniqueness, absl::MakeSpan(verdicts_));
    }
    std::vector<SolutionCount> counts(puzzles.size());
    solver_.Count(puzzles, 2, absl::MakeSpan(counts));
    for (std::size_t i = 0; i < puzzles.size(); ++i) verdicts_[i].status = counts[i].status;
  }

  // Returns whether the puzzle passes the filter, and stops as soon as it does not.
  bool Measure(const Grid& puzzle, const Grid& solution, Grade& grade) {
    const auto score = [&] {
      if (!prints_ratings_ && !filter_.score.IsSet()) return true;
      grade.rating = RatingOf(puzzle, CeilingFor(filter_.score, prints_ratings_, kHighestScore));
      return Within(filter_.score, grade.rating.score);
    };
    const auto depth = [&] {
      if (!(prints_ratings_ && shared_.with_depth_) && !filter_.depth.IsSet()) return true;
      grade.depth =
          depths_.DepthOf(puzzle, solution, CeilingFor(filter_.depth, prints_ratings_, kDeepest));
      return Within(filter_.depth, grade.depth);
    };
    if (!filter_.tiers.empty() && !HasTier(puzzle, filter_.tiers)) return false;
    return filter_.depth.IsSet() ? depth() && score() : score() && depth();
  }

  void Print(std::size_t i, const Grid& puzzle, const Grade& grade, Printer& printer) const {
    const Status verdict = grade.rating.status;
    const auto number = [](int value) { return Value(static_cast<std::uint64_t>(value)); };
    const Value none;
    const Value dash = std::string_view("-");
    const Value status = StatusName(verdict);
    const Value clues = verdict == Status::kMalformed ? none : number(CountGivens(puzzle));
    const Value tier = grade.passes ? TierName(grade.rating.tier) : none;
    const Value score = grade.passes ? number(grade.rating.score) : none;
    const Value depth = grade.passes && shared_.with_depth_ ? number(grade.depth) : none;
    const std::array<Value, 5> values = {clues, tier, score, status, depth};
    const Values own = Values(values).first(shared_.with_depth_ ? 5 : 4);
    if (filter_.IsSet()) {
      printer.Row(i, own);
    } else if (verdict == Status::kUnique) {
      printer.Result(i, {&puzzle, clues, tier, score, depth}, own);
    } else if (verdict == Status::kMalformed) {
      printer.Result(i, {status}, own);
    } else {
      printer.Result(i, {&puzzle, clues, status, dash, shared_.with_depth_ ? dash : none}, own);
    }
  }

  Rater& shared_;
  const RatingFilter& filter_;
  bool prints_ratings_;
  BatchSolver solver_;
  DepthFinder depths_;
  std::vector<Verdict> verdicts_;
  std::vector<Grade> grades_;
};

void Rater::SetUp(Job& job) {
  Style& style = job.outputs[0].style;
  style.fields = {"clues", "tier", "score", "status"};
  if (with_depth_) style.fields.emplace_back("depth");
  style.keeps_rows = filter_.IsSet();
  const bool prints_ratings =
      !filter_.IsSet() || style.format == Format::kCsv || style.format == Format::kJsonl;
  job.longest_chunk = 1024;  // the hardest puzzles take a millisecond each
  job.gave_up = [this] { return counts_.gave_up > 0; };
  job.make_worker = [this, prints_ratings] {
    return std::make_unique<Grader>(*this, prints_ratings);
  };
}

}  // namespace ninefold
