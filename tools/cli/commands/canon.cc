#include "engine/datasets/jobs/canon.h"
#include "engine/core/errors.h"
#include "tools/cli/dataset_flags.h"

namespace ninefold {
namespace {

class CanonCommand final : public Command {
 public:
  void Declare(Options& options) override {
    dataset_.Declare(options);
    output_.Declare(options);
  }

  absl::StatusOr<Outcome> Run() override {
    NINEFOLD_ASSIGN_OR_RETURN(Job job, dataset_.MakeJob({output_.Resolve()}));
    SetUpCanon(job);
    NINEFOLD_ASSIGN_OR_RETURN(const Totals totals, dataset_.reporter().Run(job));
    return dataset_.Conclude(totals, {});
  }

 private:
  DatasetFlags dataset_;
  OutputFlags output_;
};

const Registration<CanonCommand> kCanonCommand(
    "canon", "Print the smallest grid that is equivalent to each puzzle");

}  // namespace
}  // namespace ninefold
