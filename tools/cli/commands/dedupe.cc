#include "engine/datasets/duplicates/dedupe.h"

#include "engine/core/errors.h"
#include "engine/core/numbers.h"
#include "tools/cli/dataset_flags.h"

namespace ninefold {
namespace {

class DedupeCommand final : public Command {
 public:
  void Declare(Options& options) override {
    dataset_.DeclareAgainst(options, "Also drop whatever matches a puzzle in FILE");
    dataset_.Declare(options);
    output_.Declare(options);
  }

  absl::StatusOr<Outcome> Run() override {
    Deduplicator deduplicator(dataset_.match());
    NINEFOLD_ASSIGN_OR_RETURN(Job job, dataset_.MakeJob({output_.Resolve()}));
    NINEFOLD_RETURN_IF_ERROR(
        dataset_.RunAgainst([&](Job& against) { deduplicator.SetUpExclusion(against); }));
    deduplicator.SetUp(job);
    NINEFOLD_ASSIGN_OR_RETURN(const Totals totals, dataset_.reporter().Run(job));

    const Deduplicator::Counts& counts = deduplicator.counts();
    std::vector<std::string> results = {WithCommas(counts.kept) + " kept",
                                        WithCommas(counts.repeated) + " repeated"};
    if (!dataset_.against().empty()) {
      results.push_back(WithCommas(counts.excluded) + " in --against");
    }
    return dataset_.Conclude(totals, results);
  }

 private:
  DatasetFlags dataset_;
  OutputFlags output_;
};

const Registration<DedupeCommand> kDedupeCommand("dedupe",
                                                 "Keep the first puzzle of each equivalence class");

}  // namespace
}  // namespace ninefold
