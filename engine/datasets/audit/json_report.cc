#include <nlohmann/json.hpp>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/datasets/audit/report.h"

namespace ninefold {
namespace {

class JsonAuditReport final : public AuditReport {
  using Json = nlohmann::ordered_json;

  // A file's name, or a malformed row's text, need not be UTF-8.
  static std::string Dump(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
  }

  // There can be millions, so they skip the document tree.
  std::string Add(absl::Span<const AuditFinding> findings) override {
    std::string text = std::exchange(opening_, "");
    for (const AuditFinding& finding : findings) {
      absl::StrAppend(&text, std::exchange(separator_, ",\n"), R"({"kind":")",
                      kFindingKinds[finding.kind].name, R"(","file":)", Dump(finding.where.file),
                      R"(,"line":)", finding.where.line, R"(,"index":)", finding.index,
                      R"(,"detail":)", Dump(finding.detail));
      if (finding.puzzle) absl::StrAppend(&text, R"(,"puzzle":")", ToString(*finding.puzzle), "\"");
      if (finding.other) {
        absl::StrAppend(&text, R"(,"other_file":)", Dump(finding.other->file), R"(,"other_line":)",
                        finding.other->line);
      }
      text += '}';
    }
    return text;
  }

  std::string End(const AuditSummary& summary) override {
    Json counts = Json::object();
    for (std::size_t kind = 0; kind < kFindingKinds.size(); ++kind) {
      counts[kFindingKinds[kind].name] = summary.findings[kind];
    }
    Json clues = Json::object();
    for (std::size_t count = 0; count < summary.clues.size(); ++count) {
      if (summary.clues[count] != 0) clues[absl::StrCat(count)] = summary.clues[count];
    }
    Json tiers = Json::object();
    for (std::size_t tier = 0; tier < kTierNames.size(); ++tier) {
      tiers[std::string(kTierNames[tier])] = summary.tiers[tier];
    }
    Json notes = Json::array();
    for (const AuditNote& note : NotesOf(summary)) {
      notes.push_back({{"kind", note.kind}, {"detail", note.detail}});
      if (note.rows) notes.back()["rows"] = *note.rows;
    }
    std::string text = opening_ + "\n]";
    auto add = [&](const char* key, const Json& value) {
      absl::StrAppend(&text, ",\n\"", key, "\":", Dump(value));
    };
    add("files", summary.files);
    add("against", summary.against);
    add("match", kMatchNames[static_cast<int>(summary.match.within)]);
    add("against_match", kMatchNames[static_cast<int>(summary.match.across)]);
    add("notes", notes);
    add("rows", summary.rows);
    add("labelled", summary.labelled);
    add("classes", summary.classes);
    add("passed", summary.passed);
    add("counts", counts);
    add("clues", clues);
    add("tiers", tiers);
    add("score_sample", summary.scores);
    return text + "}\n";
  }

  std::string opening_ = R"({"format":"ninefold-audit","version":1,"findings":[)";
  const char* separator_ = "\n";
};

}  // namespace

std::unique_ptr<AuditReport> MakeJsonReport() { return std::make_unique<JsonAuditReport>(); }

}  // namespace ninefold
