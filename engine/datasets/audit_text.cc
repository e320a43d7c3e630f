#include <cmath>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/datasets/audit_report.h"
#include "engine/datasets/histogram.h"

namespace ninefold {
namespace {

class TextAuditReport final : public AuditReport {
  std::string Add(absl::Span<const Finding> findings) override {
    std::string text;
    for (const Finding& finding : findings) {
      absl::StrAppend(&text, finding.where.file, ":", finding.where.line, ": ",
                      kFindingKinds[finding.kind].name, ": ", finding.detail, "\n");
    }
    return text;
  }

  std::string End(const AuditSummary& summary) override {
    const bool clean = summary.passed == summary.rows;
    std::string text = clean ? "Rows\n" : "\nRows\n";
    auto count = [&](const char* name, std::uint64_t number) {
      absl::StrAppendFormat(&text, "  %-15s %10d\n", name, number);
    };
    count("read", summary.rows);
    count("labelled", summary.labelled);
    count("classes", summary.classes);
    count("passed", summary.passed);
    text += summary.rows == 0 ? "" : clean ? "\nNo findings\n" : "\nFindings\n";
    for (std::size_t kind = 0; kind < kFindingKinds.size(); ++kind) {
      if (summary.findings[kind] != 0) count(kFindingKinds[kind].name, summary.findings[kind]);
    }
    text += "\nNotes\n";
    for (const AuditNote& note : NotesOf(summary)) {
      absl::StrAppend(&text, "  ", note.kind, ": ", note.detail, "\n");
    }
    for (const Histogram& histogram : HistogramsOf(summary)) {
      absl::StrAppend(&text, "\n", histogram.title, "\n");
      for (const Histogram::Bar& bar : histogram.bars) {
        if (bar.count == 0) continue;
        absl::StrAppendFormat(&text, "  %-15s %10d %5.1f%% %s\n", bar.label, bar.count,
                              100 * bar.share,
                              std::string(std::lround(std::ceil(40 * bar.length)), '#'));
      }
    }
    return text;
  }
};

}  // namespace

std::unique_ptr<AuditReport> MakeTextReport() { return std::make_unique<TextAuditReport>(); }

}  // namespace ninefold
