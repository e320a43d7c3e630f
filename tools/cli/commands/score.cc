#include "engine/core/errors.h"
#include "engine/core/numbers.h"
#include "engine/io/write/file_name.h"
#include "engine/io/write/output_file.h"
#include "engine/scoring/answer_reader.h"
#include "engine/scoring/scorer.h"
#include "tools/cli/dataset_flags.h"

namespace ninefold {
namespace {

class ScoreCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.push_back({.names = "--prediction-column",
                       .value = "FIELD",
                       .target = &request_.fields,
                       .help = "The field that holds the model's replies: a name, or a number from "
                               "1. It may be given several times",
                       .required = true});
    options.push_back({"--answer-tag", "NAME", &request_.answer_tag,
                       "If a reply has <NAME> blocks, mark only the last; default: answer"});
    options.push_back(
        {"--by", "FIELD", &request_.by, "Also report by a field, or by clues, tier, se or source"});
    options.push_back({"--format",
                       "F",
                       &format_,
                       "Write the report (text), or each row with its mark; default: by the name "
                       "of the output, or text",
                       {"line", "text", "csv", "jsonl"}});
    options.push_back({"-o,--output", "FILE", &path_, "Write to FILE instead of standard output"});
    options.push_back({"--json", "FILE", &json_, "Also write the report as JSON, for scripts"});
    dataset_.Declare(options);
    std::erase_if(options,
                  [](const Option& option) { return option.names.starts_with("--label"); });
  }

  absl::StatusOr<Outcome> Run() override {
    NINEFOLD_ASSIGN_OR_RETURN(Job job, dataset_.MakeJob({}));
    NINEFOLD_RETURN_IF_ERROR(CheckAnswerTag(request_.answer_tag));
    Format format = format_.empty() ? FormatOfName(path_) : Format::kLine;
    if (format_ == "csv" || format_ == "jsonl") {
      format = format_ == "csv" ? Format::kCsv : Format::kJsonl;
    }
    const bool marks_rows = format == Format::kCsv || format == Format::kJsonl;
    // The text report yields standard output to the JSON.
    if (path_.empty() && (marks_rows || json_ != "-")) path_.push_back('-');
    NINEFOLD_RETURN_IF_ERROR(CheckOutputsDiffer({path_, json_}));
    std::unique_ptr<OutputFile> text;
    std::unique_ptr<OutputFile> json;
    if (marks_rows) {
      job.outputs.push_back({path_, {format}});
    } else if (!path_.empty()) {
      NINEFOLD_ASSIGN_OR_RETURN(text, OutputFile::Open(path_));
    }
    if (!json_.empty()) {
      NINEFOLD_ASSIGN_OR_RETURN(json, OutputFile::Open(json_));
    }

    Scorer scorer(request_);
    scorer.SetUp(job);
    NINEFOLD_ASSIGN_OR_RETURN(const Totals totals, dataset_.reporter().Run(job));
    const ScoreTotals& score = scorer.score();
    if (text) NINEFOLD_RETURN_IF_ERROR(Finish(*text, ScoreAsText(score)));
    if (json) NINEFOLD_RETURN_IF_ERROR(Finish(*json, ScoreAsJson(score)));
    return dataset_.Conclude(totals,
                             {WithCommas(score.all.rows(Mark::kCorrect)) + " correct",
                              WithCommas(score.all.rows(Mark::kUnreadable)) + " unreadable"});
  }

 private:
  static absl::Status Finish(OutputFile& file, const std::string& text) {
    NINEFOLD_RETURN_IF_ERROR(file.Write(text));
    return file.Commit();
  }

  DatasetFlags dataset_;
  Scorer::Request request_ = {{}, kDefaultAnswerTag, ""};
  std::string format_;
  std::string path_;
  std::string json_;
};

const Registration<ScoreCommand> kScoreCommand("score", "Mark a model's answers");

}  // namespace
}  // namespace ninefold
