#include "engine/datasets/audit/histogram.h"

#include <algorithm>
#include <bit>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"

namespace ninefold {
namespace {

struct Bar {
  std::string label;
  std::uint64_t count;
};

struct Histogram {
  std::string title;
  std::string measure;  // what a bar's label gives
  std::string meaning;  // for a reader who has not seen the manual
  std::vector<Bar> bars = {};
};

void TrimEmptyEnds(std::vector<Bar>& bars) {
  auto counts = [](const Bar& bar) { return bar.count != 0; };
  bars.erase(std::find_if(bars.rbegin(), bars.rend(), counts).base(), bars.end());
  bars.erase(bars.begin(), std::find_if(bars.begin(), bars.end(), counts));
}

Histogram ClueHistogram(const AuditSummary& summary) {
  Histogram histogram = {"Clues", "clues", "A clue is a cell whose digit is given."};
  for (std::size_t clues = 0; clues < summary.clues.size(); ++clues) {
    histogram.bars.push_back({absl::StrCat(clues), summary.clues[clues]});
  }
  TrimEmptyEnds(histogram.bars);
  return histogram;
}

Histogram TierHistogram(const AuditSummary& summary) {
  Histogram histogram = {"Tiers", "tier",
                         "A tier is the hardest kind of technique that a person needs: naked and "
                         "hidden singles; locked candidates; pairs, triples and quads; fish such "
                         "as the X-wing; or, where those are not enough, a guess."};
  for (std::size_t tier = 0; tier < kTierNames.size(); ++tier) {
    histogram.bars.push_back({std::string(kTierNames[tier]), summary.tiers[tier]});
  }
  return histogram;
}

// Each bar is twice as wide as the last.
Histogram ScoreHistogram(const AuditSummary& summary) {
  Histogram histogram = {
      absl::StrCat("Scores, in a sample of ", summary.scores.size()),
      "score",
      "A score counts the rounds of deduction that a puzzle takes, plus the steps of eight "
      "searches if deduction stalls. Puzzles that need no guess seldom score over 30; those that "
      "do score from about 50 to many thousands.",
      {{"0", 0}, {"1", 0}}};
  for (int low = 2; low < 1 << 30; low *= 2) {
    histogram.bars.push_back({absl::StrCat(low, "-", 2 * low - 1), 0});
  }
  for (const unsigned score : summary.scores) ++histogram.bars[std::bit_width(score)].count;
  TrimEmptyEnds(histogram.bars);
  return histogram;
}

}  // namespace

std::vector<report::Section> HistogramsOf(const AuditSummary& summary) {
  std::vector<report::Section> sections;
  for (const Histogram& histogram :
       {ClueHistogram(summary), TierHistogram(summary), ScoreHistogram(summary)}) {
    std::uint64_t total = 0;
    std::uint64_t most = 0;
    for (const Bar& bar : histogram.bars) {
      total += bar.count;
      most = std::max(most, bar.count);
    }
    if (total == 0) continue;
    report::Section section = {.title = histogram.title,
                               .table = {{report::Name(histogram.measure), {"puzzles"}, {"share"}}},
                               .notes = {histogram.meaning}};
    for (const auto& [label, count] : histogram.bars) {
      section.table.rows.push_back(
          {label, absl::StrCat(count), absl::StrFormat("%.1f%%", 100.0 * count / total)});
      section.table.bars.push_back(static_cast<double>(count) / most);
    }
    sections.push_back(std::move(section));
  }
  return sections;
}

}  // namespace ninefold
