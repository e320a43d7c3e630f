#include "bench/report/hunt_report.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "bench/report/units.h"
#include "engine/core/grid.h"
#include "engine/core/numbers.h"
#include "engine/report/document.h"

namespace ninefold::bench {

std::string FoundAsLines(const HuntResult& result) {
  std::string text;
  for (const TypicalCost& cost : result.found) absl::StrAppend(&text, ToString(cost.puzzle), "\n");
  return text;
}

std::string FoundAsCsv(const HuntResult& result) {
  report::Table table = {{{"puzzle"}, {"seconds"}, {"guesses"}, {"clues"}, {"outcome"}}};
  for (const TypicalCost& cost : result.found) {
    table.rows.push_back({ToString(cost.puzzle), absl::StrCat(cost.seconds),
                          cost.guesses > 0 ? absl::StrCat(cost.guesses) : "",
                          absl::StrCat(CountGivens(cost.puzzle)),
                          cost.timed_out ? "timed-out" : "answered"});
  }
  return ToCsv(table);
}

std::string Summary(const HuntResult& result, const HuntGoal& goal, const std::string& starts) {
  const auto figure = [&](const TypicalCost& cost) {
    return goal.by_guesses ? cost.guesses : cost.seconds;
  };
  const auto words = [&](const TypicalCost& cost) {
    return goal.by_guesses ? FormatNumber(cost.guesses) + " guesses" : FormatTime(cost.seconds);
  };
  std::string text = absl::StrCat(Counted(result.found.size(), "puzzle"), " kept of ",
                                  WithCommas(result.tried), " tried");
  const auto answered = std::find_if(result.found.begin(), result.found.end(),
                                     [](const TypicalCost& cost) { return !cost.timed_out; });
  if (answered != result.found.begin()) {
    absl::StrAppend(&text, "; ", answered - result.found.begin(), " timed out");
  }
  if (answered != result.found.end()) {
    absl::StrAppend(&text, "; ", answered == result.found.begin() ? "the first" : "the next",
                    " typically takes ", words(*answered));
    if (figure(result.median) > 0) {
      absl::StrAppend(&text, " (", FormatFactor(figure(*answered) / figure(result.median)),
                      " the median)");
    }
  }
  return absl::StrCat(text, "; the median of ", WithCommas(result.surveyed), " in ", starts, " is ",
                      words(result.median));
}

}  // namespace ninefold::bench
