#include "engine/datasets/audit/audit.h"

#include "engine/core/errors.h"
#include "engine/core/numbers.h"
#include "engine/datasets/audit/report.h"
#include "engine/io/write/output_file.h"
#include "tools/cli/dataset_flags.h"

namespace ninefold {
namespace {

class AuditCommand final : public Command {
 public:
  void Declare(Options& options) override {
    dataset_.DeclareAgainst(options, "Also report whatever matches a puzzle in FILE");
    options.push_back({"-o,--output", "FILE", &text_, "Write the report to FILE"});
    options.push_back({"--json", "FILE", &json_, "Also write the report as JSON, for scripts"});
    options.push_back(
        {"--html", "FILE", &html_, "Also write the report as a page with histograms"});
    options.push_back({"--clean", "FILE", &clean_, "Write the rows that have no finding"});
    dataset_.Declare(options);
    solver_.Declare(options);
  }

  absl::StatusOr<Outcome> Run() override {
    NINEFOLD_ASSIGN_OR_RETURN(const SolverChoice solver, solver_.Resolve());
    NINEFOLD_ASSIGN_OR_RETURN(Job job, dataset_.MakeJob({}));
    if (!clean_.empty()) job.outputs.push_back(Output::Named(clean_));
    NINEFOLD_RETURN_IF_ERROR(OpenReports());

    Auditor auditor(solver, dataset_.match(),
                    [this](absl::Span<const AuditFinding> findings) { return Add(findings); });
    NINEFOLD_RETURN_IF_ERROR(
        dataset_.RunAgainst([&](Job& against) { auditor.SetUpOther(against); }));
    auditor.SetUp(job);
    NINEFOLD_ASSIGN_OR_RETURN(const Totals totals, dataset_.reporter().Run(job));

    NINEFOLD_ASSIGN_OR_RETURN(const AuditSummary summary, auditor.Conclude(job.threads));
    for (const auto& [report, file] : reports_) {
      NINEFOLD_RETURN_IF_ERROR(file->Write(report->End(summary)));
      NINEFOLD_RETURN_IF_ERROR(file->Commit());
    }
    const Outcome outcome =
        dataset_.Conclude(totals, {WithCommas(summary.passed) + " passed",
                                   WithCommas(summary.rows - summary.passed) + " with findings"});
    return summary.passed == summary.rows ? outcome : Outcome::kFailed;
  }

 private:
  struct OpenReport {
    std::unique_ptr<AuditReport> report;
    std::unique_ptr<OutputFile> file;
  };

  absl::Status OpenReports() {
    // The text report yields standard output to any other that asks for it.
    if (text_.empty() && json_ != "-" && html_ != "-" && clean_ != "-") text_.push_back('-');
    NINEFOLD_RETURN_IF_ERROR(CheckOutputsDiffer({text_, json_, html_, clean_}));
    NINEFOLD_RETURN_IF_ERROR(Open(text_, MakeTextReport()));
    NINEFOLD_RETURN_IF_ERROR(Open(json_, MakeJsonReport()));
    return Open(html_, MakeHtmlReport());
  }

  absl::Status Open(const std::string& path, std::unique_ptr<AuditReport> report) {
    if (path.empty()) return absl::OkStatus();
    NINEFOLD_ASSIGN_OR_RETURN(std::unique_ptr<OutputFile> file, OutputFile::Open(path));
    reports_.push_back({std::move(report), std::move(file)});
    return absl::OkStatus();
  }

  absl::Status Add(absl::Span<const AuditFinding> findings) {
    if (findings.empty()) return absl::OkStatus();
    dataset_.reporter().ClearProgress();
    for (const auto& [report, file] : reports_) {
      NINEFOLD_RETURN_IF_ERROR(file->Write(report->Add(findings)));
    }
    return absl::OkStatus();
  }

  DatasetFlags dataset_;
  SolverFlags solver_;
  std::string text_;
  std::string json_;
  std::string html_;
  std::string clean_;
  std::vector<OpenReport> reports_;
};

const Registration<AuditCommand> kAuditCommand(
    "audit", "Report a dataset's broken puzzles, wrong labels, duplicates and overlap");

}  // namespace
}  // namespace ninefold
