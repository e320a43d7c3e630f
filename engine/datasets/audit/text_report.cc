#include <cmath>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/datasets/audit/histogram.h"
#include "engine/datasets/audit/report.h"
#include "engine/report/escape.h"

namespace ninefold {
namespace {

report::Document TextDocumentOf(const AuditSummary& summary) {
  report::Document document = {"", {{"Rows"}}};
  const auto count = [&](const char* name, std::uint64_t number) {
    document.sections.back().table.rows.push_back({name, absl::StrCat(number)});
  };
  count("read", summary.rows);
  count("labelled", summary.labelled);
  count("classes", summary.classes);
  count("passed", summary.passed);
  if (summary.rows > 0) {
    document.sections.push_back({summary.passed == summary.rows ? "No findings" : "Findings"});
  }
  for (std::size_t kind = 0; kind < kFindingKinds.size(); ++kind) {
    if (summary.findings[kind] != 0) count(kFindingKinds[kind].name, summary.findings[kind]);
  }
  document.sections.push_back({"Notes"});
  for (const AuditNote& note : NotesOf(summary)) {
    document.sections.back().answers.push_back(absl::StrCat(note.kind, ": ", note.detail));
  }
  for (const report::Section& section : HistogramsOf(summary)) document.sections.push_back(section);
  return document;
}

// Scripts read these lines, so they keep their fixed columns, which report::ToText does not have.
std::string ToAuditText(const report::Document& document) {
  std::string text;
  for (const report::Section& section : document.sections) {
    absl::StrAppend(&text, text.empty() ? "" : "\n", section.title, "\n");
    for (const std::string& line : section.answers) {
      absl::StrAppend(&text, "  ", report::OneLine(line), "\n");
    }
    const report::Table& table = section.table;
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
      const report::Row& row = table.rows[i];
      if (table.bars.empty()) {
        absl::StrAppendFormat(&text, "  %-15s %10s\n", row[0], row[1]);
      } else if (table.bars[i] > 0) {
        absl::StrAppendFormat(&text, "  %-15s %10s %6s %s\n", row[0], row[1], row[2],
                              std::string(std::lround(std::ceil(40 * table.bars[i])), '#'));
      }
    }
  }
  return text;
}

class TextAuditReport final : public AuditReport {
  std::string Add(absl::Span<const AuditFinding> findings) override {
    std::string text;
    for (const AuditFinding& finding : findings) {
      absl::StrAppend(&text, finding.where.file, ":", finding.where.line, ": ",
                      kFindingKinds[finding.kind].name, ": ", finding.detail, "\n");
    }
    return text;
  }

  std::string End(const AuditSummary& summary) override {
    return (summary.passed == summary.rows ? "" : "\n") + ToAuditText(TextDocumentOf(summary));
  }
};

}  // namespace

std::unique_ptr<AuditReport> MakeTextReport() { return std::make_unique<TextAuditReport>(); }

}  // namespace ninefold
