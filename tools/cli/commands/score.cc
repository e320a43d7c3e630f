#include "absl/strings/str_replace.h"
#include "engine/core/errors.h"
#include "engine/core/numbers.h"
#include "engine/datasets/scorer.h"
#include "engine/io/write/output_file.h"
#include "tools/cli/dataset_flags.h"

namespace ninefold {
namespace {

class ScoreCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.push_back({.names = "--prediction-column",
                       .value = "FIELD",
                       .target = &column_,
                       .help = "The field that holds the answer: a name, or a number from 1",
                       .required = true});
    options.push_back({"--by", "FIELD", &by_, "Also report by a field, or clues, tier or source"});
    options.push_back({"--format",
                       "F",
                       &format_,
                       "The report (line, the default), or each row with its mark",
                       {"line", "text", "csv", "jsonl"}});
    options.push_back({"-o,--output", "FILE", &path_, "Write that to FILE"});
    options.push_back({"--json", "FILE", &json_, "Also write the report as JSON, for scripts"});
    dataset_.Declare(options);
    std::erase_if(options, [](const Option& option) { return option.names == "--label-column"; });
  }

  absl::StatusOr<Outcome> Run() override {
    NINEFOLD_ASSIGN_OR_RETURN(Job job, dataset_.MakeJob({}));
    const bool marks_rows = format_ == "csv" || format_ == "jsonl";
    // The text report yields standard output to the JSON.
    if (path_.empty() && (marks_rows || json_ != "-")) path_.push_back('-');
    NINEFOLD_RETURN_IF_ERROR(CheckOutputsDiffer({path_, json_}));
    std::unique_ptr<OutputFile> text;
    std::unique_ptr<OutputFile> json;
    if (marks_rows) {
      job.outputs.push_back({path_, {format_ == "csv" ? Format::kCsv : Format::kJsonl}});
    } else if (!path_.empty()) {
      NINEFOLD_ASSIGN_OR_RETURN(text, OutputFile::Open(path_));
    }
    if (!json_.empty()) {
      NINEFOLD_ASSIGN_OR_RETURN(json, OutputFile::Open(json_));
    }

    Scorer scorer(column_, by_);
    scorer.SetUp(job);
    const absl::StatusOr<Totals> totals = dataset_.reporter().Run(job);
    if (!totals.ok()) {  // the reader knows the answers as labels
      return absl::Status(totals.status().code(),
                          absl::StrReplaceAll(totals.status().message(),
                                              {{"--label-column", "--prediction-column"}}));
    }
    const Score& score = scorer.score();
    if (text) NINEFOLD_RETURN_IF_ERROR(Finish(*text, ScoreAsText(score)));
    if (json) NINEFOLD_RETURN_IF_ERROR(Finish(*json, ScoreAsJson(score)));
    return dataset_.Conclude(*totals,
                             {WithCommas(score.all.rows(Mark::kCorrect)) + " correct",
                              WithCommas(score.all.rows(Mark::kUnreadable)) + " unreadable"});
  }

 private:
  static absl::Status Finish(OutputFile& file, const std::string& text) {
    NINEFOLD_RETURN_IF_ERROR(file.Write(text));
    return file.Commit();
  }

  DatasetFlags dataset_;
  std::string column_;
  std::string by_;
  std::string format_;
  std::string path_;
  std::string json_;
};

const Registration<ScoreCommand> kScoreCommand("score", "Mark a model's answers");

}  // namespace
}  // namespace ninefold
