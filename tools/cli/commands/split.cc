#include "engine/datasets/sampling/split.h"

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/core/numbers.h"
#include "tools/cli/dataset_flags.h"

namespace ninefold {
namespace {

class SplitCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.push_back({.names = "--fractions",
                       .value = "F,F...",
                       .target = &fractions_,
                       .help = "Each part's share, such as 0.9,0.1; they add up to 1",
                       .required = true,
                       .comma_separated = true});
    options.push_back({"--seed", "S", &seed_, "Another seed gives another split; default: 0"});
    options.push_back({"-o,--output", "FILE", &paths_,
                       "Once for each part, or once for all: a.csv gives a.part1.csv and so on; "
                       "default: named after the input, in the current folder"});
    dataset_.DeclareMatch(options, "solution");
    dataset_.Declare(options);
    output_.DeclareFormat(options);
    output_.DeclareBlank(options);
  }

  absl::StatusOr<Outcome> Run() override {
    NINEFOLD_ASSIGN_OR_RETURN(const std::vector<double> fractions, ParseFractions());
    NINEFOLD_ASSIGN_OR_RETURN(Splitter splitter,
                              Splitter::Make(fractions, seed_, dataset_.match()));
    NINEFOLD_ASSIGN_OR_RETURN(const std::vector<Output> outputs, NameParts());
    NINEFOLD_ASSIGN_OR_RETURN(Job job, dataset_.MakeJob(outputs));
    splitter.SetUp(job);
    NINEFOLD_ASSIGN_OR_RETURN(const Totals totals, dataset_.reporter().Run(job));

    std::vector<std::string> results;
    for (std::size_t part = 0; part < outputs.size(); ++part) {
      results.push_back(WithCommas(splitter.sizes()[part]) + " in " + outputs[part].path);
    }
    const Outcome outcome = dataset_.Conclude(totals, results);
    bool grave = false;
    for (const Splitter::Imbalance& off : splitter.Imbalances()) {
      const char* const advice =
          !off.large_class
              ? "rows that match stay together, and a part that is split again needs another --seed"
          : splitter.match() == Match::kPuzzle
              ? "these rows are one puzzle under every --match, and `ninefold dedupe` removes the "
                "copies"
              : "--match puzzle splits them, if the parts may share solutions";
      dataset_.reporter().Warn(absl::StrCat(outputs[off.part].path, " ", off.detail, "; ", advice));
      grave |= off.grave;
    }
    return grave ? Outcome::kFailed : outcome;
  }

 private:
  absl::StatusOr<std::vector<double>> ParseFractions() const {
    std::vector<double> fractions;
    for (const std::string& text : fractions_) {
      if (!absl::SimpleAtod(text, &fractions.emplace_back())) {
        return absl::InvalidArgumentError("--fractions: '" + text + "' is not a number");
      }
    }
    return fractions;
  }

  absl::StatusOr<std::vector<Output>> NameParts() const {
    const std::size_t parts = fractions_.size();
    const bool one_for_all = paths_.size() == 1 && paths_[0] != "-" && !paths_[0].empty();
    if (!paths_.empty() && !one_for_all && paths_.size() != parts) {
      return absl::InvalidArgumentError(absl::StrCat("give -o one file's name, or give it ", parts,
                                                     " times, once for each part"));
    }
    const Format format = output_.Resolve().style.format;
    std::vector<Output> outputs;
    std::vector<std::string> paths;
    for (std::size_t part = 0; part < parts; ++part) {
      const std::string path = paths_.empty() ? DefaultPartPath(dataset_.input(), format, part)
                               : one_for_all  ? PartPath(paths_[0], part)
                                              : paths_[part];
      outputs.push_back(output_.Resolve(path));
      paths.push_back(path.empty() ? "-" : path);
    }
    NINEFOLD_RETURN_IF_ERROR(CheckOutputsDiffer(paths));
    return outputs;
  }

  DatasetFlags dataset_;
  OutputFlags output_;
  std::vector<std::string> fractions_;
  std::vector<std::string> paths_;
  std::uint64_t seed_ = 0;
};

const Registration<SplitCommand> kSplitCommand(
    "split", "Split rows into files that share no puzzle and no solution");

}  // namespace
}  // namespace ninefold
