#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "engine/core/numbers.h"
#include "engine/datasets/grouper.h"
#include "engine/datasets/scorer.h"
#include "engine/report/document.h"

namespace ninefold {
namespace {

using ScoreJson = nlohmann::ordered_json;

std::vector<std::string> GroupsInOrder(const Score& score) {
  std::vector<std::string> groups;
  groups.reserve(score.groups.size());
  for (const auto& [group, tally] : score.groups) groups.push_back(group);
  std::ranges::sort(groups, GroupPrecedes);
  return groups;
}

// Only all and none are shown as 100.00 and 0.00.
std::string Percentage(double share) {
  const double shown = share > 0 && share < 1 ? std::clamp(share, 0.0001, 0.9999) : share;
  return absl::StrFormat("%.2f", 100 * shown);
}

void AddShare(const std::optional<Share>& share, report::Row& row) {
  row.push_back(share ? Percentage(share->value) + "%" : "-");
  row.push_back(share ? Percentage(share->low) + " to " + Percentage(share->high) : "-");
}

report::Section OverallSection(const Score& score) {
  const MarksTally& all = score.all;
  report::Section section = {absl::StrCat("Marks of ", Counted(all.rows(), "answer"))};
  section.table = {{report::Name("mark"), {"count"}, {"share"}, {"95% interval"}}};
  std::vector<report::Row>& rows = section.table.rows;
  for (std::size_t i = 0; i < kMarkNames.size(); ++i) {
    rows.push_back({kMarkNames[i], absl::StrCat(all.rows(static_cast<Mark>(i)))});
    AddShare(all.ShareOf(static_cast<Mark>(i)), rows.back());
  }
  rows.push_back({"blank cells right", absl::StrCat(all.right())});
  AddShare(all.CellAccuracy(), rows.back());
  const auto note = [&](std::uint64_t count, const char* what) {
    if (count > 0) section.notes.push_back(absl::StrCat(what, ": ", count));
  };
  if (all.rows() == 0) section.notes.emplace_back("There was nothing to mark.");
  note(score.ambiguous, "Puzzles with several solutions, any of which is correct");
  note(score.no_solution, "Puzzles with no solution, so that no answer is correct");
  note(score.malformed, "Rows that were not marked, as their puzzle is malformed");
  return section;
}

report::Section GroupSection(const Score& score) {
  report::Section section = {"By " + score.by};
  section.table = {{report::Name(score.by),
                    {"rows"},
                    {"correct"},
                    {"95% interval"},
                    {"cells right"},
                    {"95% interval"}}};
  for (std::size_t i = 1; i < kMarkNames.size(); ++i)
    section.table.columns.push_back({kMarkNames[i]});
  for (const std::string& group : GroupsInOrder(score)) {
    const MarksTally& tally = score.groups.at(group);
    report::Row row = {group.empty() ? "(empty)" : group, absl::StrCat(tally.rows())};
    AddShare(tally.ShareOf(Mark::kCorrect), row);
    AddShare(tally.CellAccuracy(), row);
    for (std::size_t i = 1; i < kMarkNames.size(); ++i) {
      row.push_back(absl::StrCat(tally.rows(static_cast<Mark>(i))));
    }
    section.table.rows.push_back(row);
  }
  return section;
}

void AddTally(const MarksTally& tally, ScoreJson& object) {
  const auto interval = [](const std::optional<Share>& share) {
    return share ? ScoreJson::array({share->low, share->high}) : ScoreJson();
  };
  ScoreJson intervals;
  object["rows"] = tally.rows();
  for (std::size_t i = 0; i < kMarkNames.size(); ++i) {
    const std::string key = absl::StrReplaceAll(kMarkNames[i], {{"-", "_"}});
    object[key] = tally.rows(static_cast<Mark>(i));
    intervals[key] = interval(tally.ShareOf(static_cast<Mark>(i)));
  }
  const std::optional<Share> cells = tally.CellAccuracy();
  object["blank_cells"] = tally.blanks();
  object["right_cells"] = tally.right();
  object["cell_accuracy"] = cells ? ScoreJson(cells->value) : ScoreJson();
  intervals["cell_accuracy"] = interval(cells);
  object["intervals"] = intervals;
}

}  // namespace

std::string ScoreAsText(const Score& score) {
  report::Document document = {"", {OverallSection(score)}};
  if (!score.groups.empty()) document.sections.push_back(GroupSection(score));
  return report::ToText(document);
}

std::string ScoreAsJson(const Score& score) {
  ScoreJson json = {{"format", "ninefold-score"}, {"version", 1}};
  AddTally(score.all, json);
  json["ambiguous"] = score.ambiguous;
  json["no_solution"] = score.no_solution;
  json["malformed"] = score.malformed;
  json["by"] = score.by.empty() ? ScoreJson() : ScoreJson(score.by);
  json["groups"] = ScoreJson::array();
  for (const std::string& group : GroupsInOrder(score)) {
    ScoreJson object = {{"group", group}};
    AddTally(score.groups.at(group), object);
    json["groups"].push_back(std::move(object));
  }
  // A group's name need not be UTF-8.
  return json.dump(1, ' ', false, ScoreJson::error_handler_t::replace) + '\n';
}

}  // namespace ninefold
