#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/core/html.h"
#include "engine/datasets/audit_report.h"
#include "engine/datasets/histogram.h"

namespace ninefold {
namespace {

constexpr char kAuditPageHead[] = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Ninefold audit</title>
<style>
:root { color-scheme: light dark; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem; }
p, td { overflow-wrap: anywhere; }
table { border-collapse: collapse; width: 100%; }
th, td { padding: .1rem .8rem .1rem 0; text-align: left; vertical-align: top; }
th { font-weight: 500; white-space: nowrap; width: 8rem; }
code { font-size: 11px; }
summary { cursor: pointer; font-weight: 600; margin-top: .5rem; }
details tr { border-top: 1px solid #8884; }
.number { font-variant-numeric: tabular-nums; text-align: right; white-space: nowrap; width: 4rem; }
.bar { background: #3b78c3; height: 1rem; margin-top: .25rem; print-color-adjust: exact; }
.verdict { border-left: .3rem solid #2e9e5b; font-size: 1.15rem; padding-left: .8rem; }
.verdict.failed { border-color: #d1493f; }
.none { opacity: .6; }
</style>
<h1>Ninefold audit</h1>
)";

class HtmlAuditReport final : public AuditReport {
  std::string Add(absl::Span<const Finding> /*findings*/) override { return ""; }

  std::string End(const AuditSummary& summary) override {
    page_ = kAuditPageHead;
    absl::StrAppendFormat(&page_,
                          "<p>%s</p>\n<p class=\"verdict%s\">%d of %d rows passed.</p>\n"
                          "<p>Rows with a label: %d. Equivalence classes: %d.</p>\n",
                          EscapeHtml(absl::StrJoin(summary.files, ", ")),
                          summary.passed == summary.rows ? "" : " failed", summary.passed,
                          summary.rows, summary.labelled, summary.classes);
    AddCounts(summary);
    for (std::size_t kind = 0; kind < kFindingKinds.size(); ++kind) {
      if (summary.findings[kind] != 0) AddExamples(summary.examples[kind], summary.findings[kind]);
    }
    for (const Histogram& histogram : HistogramsOf(summary)) AddHistogram(histogram);
    return page_ + "</html>\n";
  }

  void AddCounts(const AuditSummary& summary) {
    page_ += "<h2>Findings</h2>\n<table>\n";
    for (std::size_t kind = 0; kind < kFindingKinds.size(); ++kind) {
      absl::StrAppendFormat(&page_, "<tr%s><th>%s<td class=\"number\">%d<td>%s\n",
                            summary.findings[kind] == 0 ? " class=\"none\"" : "",
                            kFindingKinds[kind].name, summary.findings[kind],
                            EscapeHtml(kFindingKinds[kind].meaning));
    }
    page_ += "</table>\n";
  }

  void AddExamples(const std::vector<Finding>& examples, std::uint64_t total) {
    absl::StrAppend(
        &page_, "<details><summary>", kFindingKinds[examples[0].kind].name, ": ",
        examples.size() < total ? absl::StrCat("the first ", examples.size(), " of ") : "", total,
        "</summary>\n<table>\n");
    for (const Finding& finding : examples) {
      absl::StrAppendFormat(&page_, "<tr><td>%s:%d<td>%s<br><code>%s</code>\n",
                            EscapeHtml(finding.where.file), finding.where.line,
                            EscapeHtml(finding.detail),
                            finding.puzzle ? ToString(*finding.puzzle) : "");
    }
    page_ += "</table></details>\n";
  }

  void AddHistogram(const Histogram& histogram) {
    absl::StrAppend(&page_, "<h2>", histogram.title, "</h2>\n<table class=\"histogram\">\n");
    for (const Histogram::Bar& bar : histogram.bars) {
      absl::StrAppendFormat(&page_,
                            "<tr><th>%s<td class=\"number\">%d<td class=\"number\">%.1f%%"
                            "<td><div class=\"bar\" style=\"width: %.1f%%\"></div>\n",
                            bar.label, bar.count, 100 * bar.share, 100 * bar.length);
    }
    page_ += "</table>\n";
  }

  std::string page_;
};

}  // namespace

std::unique_ptr<AuditReport> MakeHtmlReport() { return std::make_unique<HtmlAuditReport>(); }

}  // namespace ninefold
