#include <string>

#include "engine/core/errors.h"
#include "engine/core/numbers.h"
#include "engine/pipeline/jobs.h"
#include "tools/cli/io_flags.h"
#include "tools/cli/reporter.h"
#include "tools/cli/solver_flags.h"

namespace ninefold {
namespace {

class ConvertCommand final : public Command {
 public:
  void Declare(Options& options) override {
    input_.Declare(options);
    output_.Declare(options);
    threads_.Declare(options);
    reporter_.Declare(options);
  }

  absl::StatusOr<Outcome> Run() override {
    Job job = ConvertJob(input_.Resolve(), output_.Resolve());
    NINEFOLD_ASSIGN_OR_RETURN(job.threads, threads_.Resolve());
    NINEFOLD_ASSIGN_OR_RETURN(const Totals totals, reporter_.Run(job));
    std::string line = DescribeRate(totals.records, totals.seconds);
    if (totals.malformed > 0) line += ": " + WithCommas(totals.malformed) + " malformed";
    reporter_.Summary(line);
    return totals.malformed > 0 ? Outcome::kFailed : Outcome::kPassed;
  }

 private:
  InputFlags input_;
  OutputFlags output_;
  ThreadsFlag threads_;
  Reporter reporter_;
};

const Registration<ConvertCommand> kConvertCommand("convert", "Rewrite puzzles in another format");

}  // namespace

}  // namespace ninefold
