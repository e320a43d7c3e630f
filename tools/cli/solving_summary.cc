#include "tools/cli/solving_summary.h"

#include <string>

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/core/numbers.h"

namespace ninefold {

absl::StatusOr<Outcome> RunSolvingJob(Job job, const SolverChoice& choice,
                                      const StatusCounts& counts, Reporter& reporter,
                                      bool lists_all) {
  const auto gave_up = [&counts] { return counts[static_cast<int>(Status::kGaveUp)] > 0; };
  if (!job.gave_up) job.gave_up = gave_up;
  NINEFOLD_ASSIGN_OR_RETURN(const Totals totals, reporter.Run(job));
  std::string line = DescribeRate(totals.records, totals.seconds);
  const char* joint = ": ";
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if (counts[i] == 0) continue;
    absl::StrAppend(&line, joint, WithCommas(counts[i]), " ", std::string(kStatusNames[i]));
    joint = ", ";
  }
  absl::StrAppend(&line, "; solver ", std::string(choice.variant->name), ", ",
                  std::string(IsaName(choice.isa)), ", ", job.threads,
                  job.threads == 1 ? " thread" : " threads");
  reporter.Summary(line);

  const auto count = [&counts](Status status) { return counts[static_cast<int>(status)]; };
  const std::uint64_t improper = count(Status::kConflict) + count(Status::kUnsolvable) +
                                 (lists_all ? 0 : count(Status::kMultiple));
  const Style& style = job.outputs[0].style;
  if (style.format == Format::kNpy && !style.keeps_rows && improper > 0) {
    reporter.Warn(
        absl::StrCat("an array has no place for a status, and this one holds zeros or an arbitrary "
                     "solution for ",
                     Counted(improper, "puzzle"),
                     "; filter the input with `ninefold solve --only unique` first"));
    return Outcome::kFailed;
  }
  return totals.malformed > 0 || gave_up() ? Outcome::kFailed : Outcome::kPassed;
}

}  // namespace ninefold
