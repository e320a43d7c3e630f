#include "engine/datasets/jobs/rate.h"

#include <algorithm>
#include <cmath>

#include "absl/container/inlined_vector.h"
#include "engine/core/grid.h"
#include "engine/core/status.h"
#include "engine/se/se_rater.h"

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

// In tenths. The margin keeps 7.1, which a double cannot hold, from being taken for 7.0 or 7.2.
SeRange SeRangeOf(const RatingBounds& bounds, bool exact) {
  const auto tenths = [](double value) { return std::clamp(10 * value, -1.0, kHighestSe + 1.0); };
  return {static_cast<int>(std::ceil(tenths(bounds.min.value_or(0)) - 1e-6)),
          static_cast<int>(std::floor(tenths(bounds.max.value_or(kHighestSe)) + 1e-6)), exact,
          false};
}

}  // namespace

class Rater::Grader final : public Worker {
 public:
  Grader(Rater& shared, bool prints_ratings)
      : shared_(shared),
        filter_(shared.filter_),
        extras_(shared.extras_),
        prints_ratings_(prints_ratings),
        solver_(shared.solver_),
        depths_(shared.solver_.isa) {
    if (extras_.se) se_.emplace(shared.solver_.budget);
  }

  void Process(const Chunk& chunk, absl::Span<Printer> printers) override {
    Judge(chunk.puzzles());
    grades_.clear();
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      const Status status = chunk.record(i).malformed ? Status::kMalformed : verdicts_[i].status;
      grades_.push_back(
          {.rating = {status, Tier::kGuess, 0, 0}, .passes = status == Status::kUnique});
    }
    Measure(chunk.puzzles());
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      if (grades_[i].passes || !filter_.IsSet()) {
        Print(i, chunk.puzzles()[i], grades_[i], printers[0]);
      }
    }
  }

  absl::Status Finish(const Chunk& /*chunk*/, absl::Span<Printer> /*printers*/) override {
    Counts& counts = shared_.counts_;
    for (const auto& [rating, depth, se, passes] : grades_) {
      if (passes) ++counts.kept;
      if (passes && !filter_.IsSet()) {
        ++counts.tiers[static_cast<int>(rating.tier)];
        if (extras_.depth) ++counts.depths[depth];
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
    SeGrade se = {};
    bool passes = false;
  };

  // Only the extra ratings need solutions, and the first of several is dear.
  void Judge(absl::Span<const Grid> puzzles) {
    verdicts_.resize(puzzles.size());
    if (extras_.depth || extras_.se) {
      return solver_.Solve(puzzles, Proof::kUniqueness, absl::MakeSpan(verdicts_));
    }
    std::vector<SolutionCount> counts(puzzles.size());
    solver_.Count(puzzles, 2, absl::MakeSpan(counts));
    for (std::size_t i = 0; i < puzzles.size(); ++i) verdicts_[i].status = counts[i].status;
  }

  // The measures that filter come first, the cheapest before the others, and each takes only the
  // puzzles that still pass.
  void Measure(absl::Span<const Grid> puzzles) {
    const auto passing = [&] {
      std::vector<Grid> left;
      for (std::size_t i = 0; i < puzzles.size(); ++i) {
        if (grades_[i].passes) left.push_back(puzzles[i]);
      }
      return left;
    };
    const auto keep_if = [&](auto passes) {
      for (std::size_t i = 0; i < puzzles.size(); ++i) {
        if (grades_[i].passes) grades_[i].passes = passes(i, grades_[i]);
      }
    };
    const auto score = [&] {
      const std::vector<Rating> ratings =
          RatingsOf(passing(), CeilingFor(filter_.score, prints_ratings_, kHighestScore),
                    shared_.solver_.isa);
      keep_if([&, next = ratings.begin()](std::size_t /*i*/, Grade& grade) mutable {
        grade.rating = *next++;
        return Within(filter_.score, grade.rating.score);
      });
    };
    const auto depth = [&](std::size_t i, Grade& grade) {
      grade.depth = depths_.DepthOf(puzzles[i], verdicts_[i].solution,
                                    CeilingFor(filter_.depth, prints_ratings_, kDeepest));
      return Within(filter_.depth, grade.depth);
    };
    const auto se = [&](std::size_t i, Grade& grade) {
      const SeRange range = SeRangeOf(filter_.se, prints_ratings_);
      grade.se = se_->Rate(puzzles[i], verdicts_[i].solution, range);
      if (grade.se.gave_up) grade.rating.status = Status::kGaveUp;
      return range.Holds(grade.se);
    };
    if (!filter_.tiers.empty()) {
      const std::vector<Tier> tiers = TiersOf(
          passing(), std::min(std::ranges::max(filter_.tiers), Tier::kFish), shared_.solver_.isa);
      keep_if([&, next = tiers.begin()](std::size_t /*i*/, Grade& /*grade*/) mutable {
        return std::ranges::count(filter_.tiers, *next++) > 0;
      });
    }
    if (filter_.depth.IsSet()) keep_if(depth);
    if (filter_.score.IsSet()) score();
    if (se_) keep_if(se);
    if (!filter_.depth.IsSet() && prints_ratings_ && extras_.depth) keep_if(depth);
    if (!filter_.score.IsSet() && prints_ratings_) score();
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
    absl::InlinedVector<Value, 9> own = {clues, tier, score, status};
    absl::InlinedVector<Value, 6> line = {puzzle, clues, grade.passes ? tier : status,
                                          grade.passes ? score : dash};
    const auto add = [&](Value value) { own.push_back(grade.passes ? value : none); };
    if (extras_.depth) {
      add(number(grade.depth));
      line.push_back(grade.passes ? own.back() : dash);
    }
    std::array<std::string, 3> se;
    std::string all_three;
    if (extras_.se) {
      se = {SeText(grade.se.rating), SeText(grade.se.pearl), SeText(grade.se.diamond)};
      for (const std::string& text : se) add(RawJson{text});
      add(grade.se.technique);
      all_three = "ED=" + se[0] + '/' + se[1] + '/' + se[2];
      line.push_back(grade.passes ? Value(std::string_view{all_three}) : dash);
    }
    if (filter_.IsSet()) {
      printer.Row(i, own);
    } else {
      printer.Result(i, verdict == Status::kMalformed ? Values(&status, 1) : Values(line), own);
    }
  }

  Rater& shared_;
  const RatingFilter& filter_;
  ExtraRatings extras_;
  bool prints_ratings_;
  BatchSolver solver_;
  DepthFinder depths_;
  std::optional<SeRater> se_;
  std::vector<Verdict> verdicts_;
  std::vector<Grade> grades_;
};

void Rater::SetUp(Job& job) {
  Style& style = job.outputs[0].style;
  style.fields = {"clues", "tier", "score", "status"};
  if (extras_.depth) style.fields.emplace_back("depth");
  if (extras_.se) {
    style.fields.insert(style.fields.end(), {"se", "se_pearl", "se_diamond", "se_technique"});
  }
  style.keeps_rows = filter_.IsSet();
  job.input.classic_command = "rate";
  job.outputs[0].prints_puzzles = true;
  const bool prints_ratings =
      !filter_.IsSet() || style.format == Format::kCsv || style.format == Format::kJsonl;
  // The hardest puzzles take a third of a millisecond each, and a hundred on Explainer's scale.
  job.longest_chunk = extras_.se ? 128 : 4096;
  job.gave_up = [this] { return counts_.gave_up > 0; };
  job.make_worker = [this, prints_ratings] {
    return std::make_unique<Grader>(*this, prints_ratings);
  };
}

}  // namespace ninefold
