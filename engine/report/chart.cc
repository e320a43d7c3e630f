#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/types/span.h"
#include "engine/report/escape.h"
#include "engine/report/plots.h"

namespace ninefold::report {
namespace {

// The area within the axes.
constexpr int kLeftEdge = 56;
constexpr int kRightEdge = kPanelWidth - 14;
constexpr int kTopEdge = 26;
constexpr int kBottomEdge = 190;

constexpr std::size_t kMostTicks = 5;

LogAxis VerticalAxis(absl::Span<const Chart::Panel> panels) {
  std::vector<double> ends;
  for (const Chart::Panel& panel : panels) {
    for (const Chart::Point& point : panel.points) ends.insert(ends.end(), {point.low, point.high});
  }
  return {ends, kBottomEdge, kTopEdge};
}

// Puts the axes and the legend around a panel's `data`.
Figure::Panel Frame(const Chart& chart, const std::string& title,
                    const std::vector<LogAxis::Tick>& across, const LogAxis& up,
                    const std::string& data) {
  std::string svg;
  for (const auto& [x, text] : across) {
    svg += GridLine(x, kTopEdge, x, kBottomEdge) + Label(x, kBottomEdge + 14, "middle", text);
  }
  for (const auto& [y, text] : up.Ticks(chart.format_y, kMostTicks)) {
    svg += GridLine(kLeftEdge, y, kRightEdge, y) + Label(kLeftEdge - 4, y + 4, "end", text);
  }
  int baseline = kBottomEdge + 30;
  svg += Label((kLeftEdge + kRightEdge) / 2.0, baseline, "middle", chart.x_title);
  if (!chart.legend.empty()) baseline += 18;
  for (std::size_t i = 0, x = 12; i < chart.legend.size(); ++i) {
    absl::StrAppendFormat(&svg, R"(<circle cx="%d" cy="%d" r="4" fill="%s"/>%s)", x, baseline - 4,
                          Colour(i + 1), Label(x + 8, baseline, "start", chart.legend[i]));
    x += 24 + kCharacterWidth * CountCharacters(chart.legend[i]);
  }
  return {title, absl::StrCat(svg, "\n", data, "\n"), baseline + 6};
}

}  // namespace

Figure DrawScatter(const Chart& chart) {
  std::vector<double> xs;
  for (const Chart::Panel& panel : chart.panels) {
    for (const Chart::Point& point : panel.points) xs.push_back(point.x);
  }
  const LogAxis across(xs, kLeftEdge, kRightEdge);
  const LogAxis up = VerticalAxis(chart.panels);
  Figure drawn = {chart.caption + " (log scales)"};
  for (const auto& [title, points] : chart.panels) {
    if (points.empty()) continue;
    std::string dots = R"(<g fill-opacity=".55">)";
    for (const Chart::Point& point : points) {
      absl::StrAppendFormat(&dots, R"(<circle cx="%.1f" cy="%.1f" r="2" fill="%s"/>)",
                            across.Position(point.x), up.Position(point.y), Colour(point.colour));
    }
    drawn.panels.push_back(
        Frame(chart, title, across.TicksAcross(chart.format_x), up, dots + "</g>"));
  }
  return drawn;
}

Figure DrawTrend(const Chart& chart) {
  int steps = 1;
  for (const Chart::Panel& panel : chart.panels) {
    for (const Chart::Point& point : panel.points) steps = std::max<int>(steps, point.x);
  }
  const auto across = [&](double x) {
    return kLeftEdge + (kRightEdge - kLeftEdge) * (x - 0.5) / steps;
  };
  std::vector<LogAxis::Tick> ticks;
  const int stride = (steps - 1) / kMostTicks + 1;
  const std::size_t room = (kRightEdge - kLeftEdge) * stride / steps / kCharacterWidth;
  std::vector<std::string> labels;
  for (int x = 1; x <= steps; ++x) labels.push_back(chart.format_x(x));
  labels = ShortLabels(labels, std::max<std::size_t>(room, 3));
  for (int x = steps; x >= 1; x -= stride) ticks.push_back({across(x), labels[x - 1]});

  Figure drawn = {chart.caption + " (log scale)"};
  for (const Chart::Panel& panel : chart.panels) {
    const LogAxis up = VerticalAxis({&panel, 1});
    std::string line;
    std::string marks;
    for (const Chart::Point& point : panel.points) {
      absl::StrAppendFormat(&line, "%.1f,%.1f ", across(point.x), up.Position(point.y));
      absl::StrAppendFormat(&marks,
                            R"(<path d="M%1$.1f %2$.1fm-4 0h8m-4 0V%3$.1fm-4 0h8" fill="none"/>)"
                            R"(<circle cx="%1$.1f" cy="%4$.1f" r="3"/>)",
                            across(point.x), up.Position(point.low), up.Position(point.high),
                            up.Position(point.y));
    }
    drawn.panels.push_back(
        Frame(chart, panel.title, ticks, up,
              absl::StrFormat(
                  R"(<g stroke="%1$s" fill="%1$s"><polyline points="%2$s" fill="none"/>%3$s</g>)",
                  Colour(panel.points.front().colour), line, marks)));
  }
  return drawn;
}

}  // namespace ninefold::report
