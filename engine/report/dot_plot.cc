// Across a panel:  | label | axis | figure |
#include <algorithm>

#include "absl/strings/str_format.h"
#include "engine/report/escape.h"
#include "engine/report/plots.h"

namespace ninefold::report {
namespace {

constexpr std::size_t kLongestLabel = 14;
constexpr int kRowHeight = 18;
constexpr int kTop = 22;

std::string DrawMark(const DotPlot::Mark& mark, const std::string& label, int y, int left,
                     const LogAxis& axis) {
  return absl::StrFormat(
      R"(%1$s<path d="M%2$d %3$dH%4$.1f" stroke="%5$s" stroke-width="11" opacity=".22"/>)"
      R"(<path d="M%6$.1f %3$dm0 -5v10m0 -5H%7$.1fm0 -5v10" stroke="%5$s" fill="none"/>)"
      "<circle cx=\"%4$.1f\" cy=\"%3$d\" r=\"3.5\" fill=\"%5$s\"/>%8$s\n",
      Label(left - 6, y + 4, "end", label), left, y, axis.Position(mark.value), Colour(mark.colour),
      axis.Position(mark.low), axis.Position(mark.high),
      Label(kPanelWidth - 2, y + 4, "end", mark.figure));
}

}  // namespace

Figure Draw(const DotPlot& plot) {
  std::vector<double> ends;
  std::size_t label = 0;
  std::size_t figure = 0;
  for (const DotPlot::Panel& panel : plot.panels) {
    for (const DotPlot::Mark& mark : panel.marks) {
      ends.insert(ends.end(), {mark.low, mark.high});
      label = std::clamp(CountCharacters(mark.label), label, kLongestLabel);
      figure = std::clamp(CountCharacters(mark.figure), figure, kLongestLabel);
    }
  }
  const int left = 14 + kCharacterWidth * label;
  const int right = kPanelWidth - 10 - kCharacterWidth * figure;
  const LogAxis axis(ends, left, right);

  Figure drawn = {plot.caption + " (log scale)"};
  for (const auto& [title, marks] : plot.panels) {
    if (marks.empty()) continue;
    const int bottom = kTop + kRowHeight * marks.size();
    std::string svg;
    for (const auto& [x, text] : axis.TicksAcross(plot.format)) {
      svg += GridLine(x, kTop, x, bottom) + Label(x, bottom + 14, "middle", text);
    }
    std::vector<std::string> labels;
    labels.reserve(marks.size());
    for (const DotPlot::Mark& mark : marks) labels.push_back(mark.label);
    labels = ShortLabels(labels, kLongestLabel);
    for (std::size_t row = 0; row < marks.size(); ++row) {
      svg +=
          DrawMark(marks[row], labels[row], kTop + kRowHeight * row + kRowHeight / 2, left, axis);
    }
    drawn.panels.push_back({title, svg, bottom + 20});
  }
  return drawn;
}

}  // namespace ninefold::report
