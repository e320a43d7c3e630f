#include <random>

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/core/numbers.h"
#include "engine/datasets/jobs/shuffle.h"
#include "tools/cli/dataset_flags.h"

namespace ninefold {
namespace {

class ShuffleCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.push_back({"--copies", "K", &shuffling_.copies, "Rows to write for each; default: 1"});
    options.push_back(
        {"--seed", "S", &seed_, "The same seed gives the same output; default: a random one"});
    dataset_.Declare(options);
    output_.Declare(options);
  }

  absl::StatusOr<Outcome> Run() override {
    if (shuffling_.copies < 1 || shuffling_.copies > kMostCopies) {
      return absl::InvalidArgumentError("--copies must be from 1 to " + WithCommas(kMostCopies));
    }
    shuffling_.seed = seed_ ? *seed_ : std::random_device()();
    NINEFOLD_ASSIGN_OR_RETURN(Job job, dataset_.MakeJob({output_.Resolve()}));
    SetUpShuffle(shuffling_, job);
    NINEFOLD_ASSIGN_OR_RETURN(const Totals totals, dataset_.reporter().Run(job));

    const std::uint64_t written = (totals.records - totals.malformed) * shuffling_.copies;
    const Outcome outcome = dataset_.Conclude(
        totals, {WithCommas(written) + " written", absl::StrCat("seed ", shuffling_.seed)});
    if (shuffling_.broken_labels == 0) return outcome;
    dataset_.reporter().Warn("in " + Counted(shuffling_.broken_labels, "row") +
                             ", a label is not a grid and could not be transformed with its "
                             "puzzle; `ninefold audit` lists them");
    return Outcome::kFailed;
  }

 private:
  DatasetFlags dataset_;
  OutputFlags output_;
  Shuffling shuffling_;
  std::optional<std::uint64_t> seed_;
};

const Registration<ShuffleCommand> kShuffleCommand(
    "shuffle", "Rewrite each puzzle, and its label, as a random equivalent one");

}  // namespace
}  // namespace ninefold
