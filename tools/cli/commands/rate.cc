#include "engine/datasets/jobs/rate.h"
#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/core/numbers.h"
#include "tools/cli/dataset_flags.h"

namespace ninefold {
namespace {

class RateCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.push_back({"--se", "", &extras_.se,
                       "Also print Sudoku Explainer's rating, as ED=hardest/pearl/diamond"});
    options.push_back({"--depth", "", &extras_.depth,
                       "Also print how deeply trial and error must be nested, over singles"});
    options.push_back({.names = "--tier",
                       .value = "TIER,...",
                       .target = &tiers_,
                       .help = "Print only the input rows of these tiers",
                       .choices = {kTierNames.begin(), kTierNames.end()},
                       .comma_separated = true});
    options.push_back({"--min", "SCORE", &filter_.score.min,
                       "Print only the input rows with at least this score"});
    options.push_back({"--max", "SCORE", &filter_.score.max,
                       "Print only the input rows with at most this score"});
    options.push_back(
        {"--min-depth", "N", &min_depth_, "Print only the input rows of at least this depth"});
    options.push_back(
        {"--max-depth", "N", &max_depth_, "Print only the input rows of at most this depth"});
    options.push_back({"--min-se", "X", &filter_.se.min,
                       "Print only the input rows that Sudoku Explainer rates at least X"});
    options.push_back({"--max-se", "Y", &filter_.se.max,
                       "Print only the input rows that Sudoku Explainer rates at most Y"});
    dataset_.Declare(options);
    output_.Declare(options);
    solver_.Declare(options);
  }

  absl::StatusOr<Outcome> Run() override {
    filter_.depth = {min_depth_, max_depth_};
    for (const auto& [bounds, suffix] :
         {std::pair(filter_.score, ""), {filter_.depth, "-depth"}, {filter_.se, "-se"}}) {
      if (bounds.max && bounds.min > bounds.max) {
        return absl::InvalidArgumentError(absl::StrCat("--min", suffix, " is above --max", suffix));
      }
    }
    for (const std::string& name : tiers_) filter_.tiers.push_back(ParseTier(name).value());
    if (output_.Resolve().style.format == Format::kNpy && !filter_.IsSet()) {
      return absl::InvalidArgumentError(
          "--format npy holds grids and no ratings; add a filter such as --tier, or use csv");
    }
    NINEFOLD_ASSIGN_OR_RETURN(const SolverChoice solver, solver_.Resolve());
    NINEFOLD_ASSIGN_OR_RETURN(Job job, dataset_.MakeJob({output_.Resolve()}));
    Rater rater(solver, filter_, extras_);
    rater.SetUp(job);
    NINEFOLD_ASSIGN_OR_RETURN(const Totals totals, dataset_.reporter().Run(job));
    const Outcome outcome = dataset_.Conclude(totals, Describe(rater.counts()));
    return rater.counts().gave_up == 0 ? outcome : Outcome::kFailed;
  }

 private:
  std::vector<std::string> Describe(const Rater::Counts& counts) const {
    std::vector<std::string> results;
    auto add = [&](std::uint64_t count, std::string_view what) {
      if (count != 0) results.push_back(WithCommas(count).append(" ").append(what));
    };
    for (std::size_t tier = 0; tier < kTierNames.size(); ++tier) {
      add(counts.tiers[tier], kTierNames[tier]);
    }
    for (int depth = 0; depth <= kDeepest; ++depth) {
      add(counts.depths[depth], "of depth " + std::to_string(depth));
    }
    add(counts.unrated, "with no solution or several");
    add(counts.gave_up, "gave-up");
    if (filter_.IsSet()) results.push_back(WithCommas(counts.kept) + " kept");
    return results;
  }

  DatasetFlags dataset_;
  OutputFlags output_;
  SolverFlags solver_;
  std::vector<std::string> tiers_;
  ExtraRatings extras_;
  std::optional<std::uint64_t> min_depth_;
  std::optional<std::uint64_t> max_depth_;
  RatingFilter filter_;
};

const Registration<RateCommand> kRateCommand(
    "rate", "Print each puzzle's tier, score or Sudoku Explainer rating, or filter by them");

}  // namespace
}  // namespace ninefold
