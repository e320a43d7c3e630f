#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "engine/core/numbers.h"
#include "engine/datasets/sampling/grouper.h"
#include "engine/report/document.h"
#include "engine/scoring/scorer.h"

namespace ninefold {
namespace {

using ScoreJson = nlohmann::ordered_json;

std::vector<std::string> GroupsInOrder(const ScoreTotals& score) {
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

void AddPasses(const PassRates& passes, report::Section& section) {
  const std::string k = absl::StrCat(passes.k);
  AddShare(passes.at_1, section.table.rows.emplace_back(report::Row{"pass@1", ""}));
  AddShare(passes.at_k, section.table.rows.emplace_back(report::Row{"pass@" + k, ""}));
  section.notes.push_back(absl::StrCat(
      "There are ",
      passes.fewest_replies < passes.k ? absl::StrCat(passes.fewest_replies, " to ") : "", k,
      " replies to each of ", Counted(passes.puzzles, "puzzle"), ". pass@", k,
      " is the share of puzzles with a correct reply."));
}

report::Section OverallSection(const ScoreTotals& score) {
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
  const std::optional<PassRates> passes = all.Passes();
  if (passes && passes->k > 1) AddPasses(*passes, section);
  const auto note = [&](std::uint64_t count, const char* what) {
    if (count > 0) section.notes.push_back(absl::StrCat(what, ": ", count));
  };
  if (all.rows() == 0) section.notes.emplace_back("There was nothing to mark.");
  note(score.ambiguous, "Puzzles with several solutions, any of which is correct");
  note(score.no_solution, "Puzzles with no solution, so that no answer is correct");
  note(score.malformed, "Rows that were not marked, because they are malformed");
  return section;
}

report::Section GroupSection(const ScoreTotals& score) {
  report::Section section = {"By " + score.by};
  section.table = {{report::Name(score.by),
                    {"rows"},
                    {"correct"},
                    {"95% interval"},
                    {"cells right"},
                    {"95% interval"}}};
  for (std::size_t i = 1; i < kMarkNames.size(); ++i) {
    section.table.columns.push_back({kMarkNames[i]});
  }
  const std::vector<std::string> groups = GroupsInOrder(score);
  std::vector<PassRates> passes;
  passes.reserve(groups.size());
  for (const std::string& group : groups) passes.push_back(score.groups.at(group).Passes().value());
  const bool several = std::ranges::max(passes, {}, &PassRates::k).k > 1;
  if (several) {
    section.table.columns.insert(section.table.columns.end(), {{"pass@1"}, {"k"}, {"pass@k"}});
  }
  for (auto pass = passes.begin(); const std::string& group : groups) {
    const MarksTally& tally = score.groups.at(group);
    report::Row row = {group.empty() ? "(empty)" : group, absl::StrCat(tally.rows())};
    AddShare(tally.ShareOf(Mark::kCorrect), row);
    AddShare(tally.CellAccuracy(), row);
    for (std::size_t i = 1; i < kMarkNames.size(); ++i) {
      row.push_back(absl::StrCat(tally.rows(static_cast<Mark>(i))));
    }
    if (several) {
      row.insert(row.end(), {Percentage(pass->at_1.value) + "%", absl::StrCat(pass->k),
                             Percentage(pass->at_k.value) + "%"});
    }
    ++pass;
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
  const std::optional<PassRates> passes = tally.Passes();
  object["puzzles"] = passes ? passes->puzzles : 0;
  object["k"] = passes ? passes->k : 0;
  for (const auto& [key, share] :
       {std::pair("pass_at_1", &PassRates::at_1), std::pair("pass_at_k", &PassRates::at_k)}) {
    object[key] = passes ? ScoreJson((*passes.*share).value) : ScoreJson();
    intervals[key] = passes ? interval(*passes.*share) : ScoreJson();
  }
  object["intervals"] = intervals;
}

}  // namespace

std::string ScoreAsText(const ScoreTotals& score) {
  report::Document document = {"", {OverallSection(score)}};
  if (!score.groups.empty()) document.sections.push_back(GroupSection(score));
  return report::ToText(document);
}

std::string ScoreAsJson(const ScoreTotals& score) {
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
