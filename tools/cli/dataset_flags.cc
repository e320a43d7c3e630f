#include "tools/cli/dataset_flags.h"

#include <algorithm>
#include <filesystem>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/core/errors.h"
#include "engine/core/numbers.h"

namespace ninefold {

void DatasetFlags::Declare(Options& options) {
  input_.Declare(options);
  threads_.Declare(options);
  reporter_.Declare(options);
}

void DatasetFlags::DeclareAgainst(Options& options, const std::string& help) {
  options.push_back({"--against", "FILE", &against_, help + "; may be given several times"});
  options.push_back({"--against-column", "FIELD", &against_column_,
                     "The field of those files that holds the puzzle; default: as --column"});
  DeclareMatch(options, "puzzle within the input, and solution for --against");
}

void DatasetFlags::DeclareMatch(Options& options, const std::string& default_text) {
  matches_ = true;
  options.push_back({"--match",
                     "KIND",
                     &match_,
                     "What must be equivalent: the puzzles, the puzzles with singles filled in, or "
                     "their solutions; default: " +
                         default_text,
                     {kMatchNames.begin(), kMatchNames.end()}});
}

std::optional<Match> DatasetFlags::match() const {
  if (match_.empty()) return std::nullopt;
  return static_cast<Match>(std::find(kMatchNames.begin(), kMatchNames.end(), match_) -
                            kMatchNames.begin());
}

absl::StatusOr<Job> DatasetFlags::MakeJob(std::vector<Output> outputs) const {
  Job job;
  job.input = input();
  job.outputs = std::move(outputs);
  NINEFOLD_ASSIGN_OR_RETURN(job.threads, threads_.Resolve());
  return job;
}

absl::Status DatasetFlags::RunAgainst(const std::function<void(Job&)>& set_up) {
  if (against_.empty()) return absl::OkStatus();
  auto reads_stdin = [](const std::vector<std::string>& files) {
    return files.empty() || std::find(files.begin(), files.end(), "-") != files.end();
  };
  if (reads_stdin(against_) && reads_stdin(input().files)) {
    return absl::InvalidArgumentError("standard input cannot be both the input and --against");
  }
  NINEFOLD_ASSIGN_OR_RETURN(Job job, MakeJob({}));
  job.input = {.files = against_,
               .column = against_column_.empty() ? input().column : against_column_,
               .size = input().size};
  set_up(job);
  NINEFOLD_ASSIGN_OR_RETURN(const Totals totals, reporter_.Run(job));
  puzzles_against_ = totals.records;
  malformed_against_ = totals.malformed;
  return absl::OkStatus();
}

Outcome DatasetFlags::Conclude(const Totals& totals, const std::vector<std::string>& results) {
  std::vector<std::string> parts = results;
  if (totals.malformed != 0) parts.push_back(WithCommas(totals.malformed) + " malformed");
  if (malformed_against_ != 0) {
    parts.push_back(WithCommas(malformed_against_) + " malformed in --against");
  }
  if (matches_ && totals.input.smallest_side() < 9) reporter_.Summary(kSymmetryIgnored);
  const std::string against =
      against_.empty() ? "" : ", against " + Counted(puzzles_against_, "puzzle");
  reporter_.Summary(absl::StrCat(DescribeRate(totals.records, clock_.Seconds()), against,
                                 parts.empty() ? "" : ": ", absl::StrJoin(parts, ", ")));
  return totals.malformed + malformed_against_ == 0 ? Outcome::kPassed : Outcome::kFailed;
}

bool NameOneFile(const std::string& one, const std::string& other) {
  namespace fs = std::filesystem;
  if (one.empty() || other.empty()) return false;
  std::error_code error;  // is for whoever opens the file to report
  auto resolved = [&](const std::string& path) {
    return fs::weakly_canonical(fs::absolute(path, error), error);
  };
  const fs::path path = resolved(one);
  return !path.empty() && path == resolved(other) && !fs::is_other(path, error);
}

absl::Status CheckOutputsDiffer(const std::vector<std::string>& paths) {
  for (std::size_t i = 0; i < paths.size(); ++i) {
    for (std::size_t earlier = 0; earlier < i; ++earlier) {
      if (!NameOneFile(paths[earlier], paths[i])) continue;
      return absl::InvalidArgumentError(absl::StrCat(
          "two outputs cannot both go to ", paths[i] == "-" ? "standard output" : paths[i]));
    }
  }
  return absl::OkStatus();
}

}  // namespace ninefold
