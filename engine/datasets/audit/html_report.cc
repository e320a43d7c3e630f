#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/datasets/audit/histogram.h"
#include "engine/datasets/audit/report.h"
#include "engine/report/document.h"

namespace ninefold {
namespace {

using report::Section;

Section VerdictSection(const AuditSummary& summary) {
  if (summary.rows == 0) return {.title = "", .answers = {"There was nothing to check."}};
  const bool fit = summary.passed == summary.rows;
  Section section = {.title = "",
                     .answers = {absl::StrFormat("This dataset is %s: %d of %d rows passed.",
                                                 fit ? "fit to use" : "not fit to use as it is",
                                                 summary.passed, summary.rows)},
                     .tone = fit ? Section::Tone::kGood : Section::Tone::kBad};
  if (fit) {
    section.notes.emplace_back("The notes below say what was checked and what was not.");
  } else if (summary.passed > 0) {
    section.notes.emplace_back(
        "To write only the rows that passed, run the audit again with --clean FILE.");
  }
  section.notes.push_back(absl::StrJoin(summary.files, ", "));
  section.notes.push_back(absl::StrFormat("Rows with a label: %d. Equivalence classes: %d.",
                                          summary.labelled, summary.classes));
  return section;
}

Section NoteSection(const AuditSummary& summary) {
  Section section = {"Notes"};
  section.table = {{report::Name("note"), {"detail", report::Column::Kind::kProse}}};
  for (const AuditNote& note : NotesOf(summary)) {
    section.table.rows.push_back({note.kind, note.detail});
  }
  return section;
}

Section CountSection(const AuditSummary& summary) {
  Section section = {"Findings"};
  section.table = {{report::Name("finding"), {"rows"}, {"meaning", report::Column::Kind::kProse}}};
  for (std::size_t kind = 0; kind < kFindingKinds.size(); ++kind) {
    if (summary.findings[kind] == 0) section.table.faint.insert(kind);
    section.table.rows.push_back(
        {std::string(kFindingKinds[kind].name),
         summary.Checked(kind) ? absl::StrCat(summary.findings[kind]) : "not checked",
         std::string(kFindingKinds[kind].meaning)});
  }
  return section;
}

Section ExampleSection(const std::vector<AuditFinding>& examples, std::uint64_t total) {
  Section section = {
      .title = absl::StrCat(
          kFindingKinds[examples[0].kind].name, ": ",
          examples.size() < total ? absl::StrCat("the first ", examples.size(), " of ") : "",
          total),
      .table = {{{"where", report::Column::Kind::kProse},
                 {"what", report::Column::Kind::kProse},
                 {"puzzle", report::Column::Kind::kGrid}}},
      .folded = true};
  for (const AuditFinding& finding : examples) {
    section.table.rows.push_back({absl::StrFormat("%s:%d", finding.where.file, finding.where.line),
                                  finding.detail, finding.puzzle ? ToString(*finding.puzzle) : ""});
  }
  return section;
}

class HtmlAuditReport final : public AuditReport {
  std::string Add(absl::Span<const AuditFinding> /*findings*/) override { return ""; }

  std::string End(const AuditSummary& summary) override {
    report::Document page = {
        "Ninefold audit", {VerdictSection(summary), NoteSection(summary), CountSection(summary)}};
    for (std::size_t kind = 0; kind < kFindingKinds.size(); ++kind) {
      if (summary.findings[kind] == 0) continue;
      page.sections.push_back(ExampleSection(summary.examples[kind], summary.findings[kind]));
    }
    for (Section& histogram : HistogramsOf(summary)) page.sections.push_back(std::move(histogram));
    return ToHtml(page);
  }
};

}  // namespace

std::unique_ptr<AuditReport> MakeHtmlReport() { return std::make_unique<HtmlAuditReport>(); }

}  // namespace ninefold
