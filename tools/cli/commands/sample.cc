#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/core/errors.h"
#include "engine/core/numbers.h"
#include "engine/core/text.h"
#include "engine/datasets/sampling/sampler.h"
#include "tools/cli/dataset_flags.h"

namespace ninefold {
namespace {

class SampleCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.push_back({.names = "-n,--rows",
                       .value = "N",
                       .target = &request_.rows,
                       .help = "How many rows to draw, or with --by how many of each group",
                       .required = true});
    options.push_back(
        {"--by", "FIELD", &request_.by, "Group by a field, or by clues, tier, se or source"});
    options.push_back(
        {"--seed", "S", &request_.seed, "Another seed gives another sample; default: 0"});
    dataset_.Declare(options);
    output_.Declare(options);
  }

  absl::StatusOr<Outcome> Run() override {
    NINEFOLD_ASSIGN_OR_RETURN(Job job, dataset_.MakeJob({output_.Resolve()}));
    Sampler sampler(request_);
    NINEFOLD_RETURN_IF_ERROR(sampler.SetUp(job));
    NINEFOLD_ASSIGN_OR_RETURN(Totals totals, dataset_.reporter().Run(job));
    NINEFOLD_RETURN_IF_ERROR(sampler.Write(totals));
    for (const std::string& why : totals.unwritten) dataset_.reporter().Warn(why);

    const auto sizes = sampler.Sizes();
    std::uint64_t drawn = 0;
    std::vector<std::string> short_groups;
    for (const auto& [group, rows] : sizes) {
      drawn += rows;
      if (rows == request_.rows) continue;
      short_groups.push_back(
          absl::StrCat(request_.by.empty() ? "the input" : Excerpt(group), " has ", rows));
    }
    WarnOf(short_groups);
    std::vector<std::string> results = {WithCommas(drawn) + " drawn"};
    if (!request_.by.empty()) results[0] += " from " + Counted(sizes.size(), "group");
    if (sampler.without_tier() > 0) {
      results.push_back(WithCommas(sampler.without_tier()) + " without exactly one solution");
    }
    return dataset_.Conclude(totals, results);
  }

 private:
  void WarnOf(std::vector<std::string> short_groups) {
    constexpr std::size_t kMostNamed = 10;
    if (short_groups.empty()) return;
    if (short_groups.size() > kMostNamed) {
      short_groups[kMostNamed] = absl::StrCat("and ", short_groups.size() - kMostNamed, " more");
      short_groups.resize(kMostNamed + 1);
    }
    dataset_.reporter().Warn(absl::StrCat("fewer than ", Counted(request_.rows, "row"), ": ",
                                          absl::StrJoin(short_groups, ", ")));
  }

  DatasetFlags dataset_;
  OutputFlags output_;
  Sampler::Request request_ = {};
};

const Registration<SampleCommand> kSampleCommand(
    "sample", "Draw rows at random, or as many for each tier or value of a field");

}  // namespace
}  // namespace ninefold
