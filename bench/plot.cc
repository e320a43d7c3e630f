#include "bench/plot.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_format.h"
#include "engine/core/html.h"

namespace ninefold::bench {
namespace {

// Across a panel, in pixels: | row label | axis | figure |
constexpr int kCharacterWidth = 7;
constexpr int kAxisWidth = 280;
constexpr int kFigureWidth = 100;
constexpr int kPanelsAcross = 2;
constexpr int kRowHeight = 18;
constexpr int kTitleHeight = 34;

// Okabe and Ito's colours, which readers with any colour vision can tell apart, and two greys.
constexpr const char* kColours[] = {"#777777", "#e69f00", "#56b4e9", "#009e73",
                                    "#cc79a7", "#0072b2", "#222222", "#d55e00"};

// "10.0 k" becomes "10 k", and "0.0100×" becomes "0.01×".
std::string WithoutTrailingZeros(std::string figure) {
  const std::size_t point = figure.find('.');
  if (point == std::string::npos) return figure;
  const std::size_t end =
      std::min(figure.find_first_not_of("0123456789", point + 1), figure.size());
  const std::size_t last = figure.find_last_not_of('0', end - 1);
  const std::size_t kept = last == point ? point : last + 1;
  return figure.erase(kept, end - kept);
}

// Whole decades that hold every mark.
class LogAxis {
 public:
  explicit LogAxis(const Plot& plot) {
    std::vector<double> ends;
    for (const Panel& panel : plot.panels) {
      for (const Mark& mark : panel.marks) {
        ends.insert(ends.end(), {mark.estimate.low, mark.estimate.high});
      }
    }
    if (ends.empty()) return;
    const auto [least, most] = std::minmax_element(ends.begin(), ends.end());
    first_ = std::floor(std::log10(*least));
    last_ = std::max<int>(std::ceil(std::log10(*most)), first_ + 1);
  }

  double Position(double value) const {
    return kAxisWidth * (std::log10(value) - first_) / (last_ - first_);
  }

  std::string Draw(int bottom, std::string (*format)(double)) const {
    constexpr int kMostLabels = 6;
    const int stride = (last_ - first_) / kMostLabels + 1;
    std::string svg;
    for (int decade = first_; decade <= last_; ++decade) {
      const double value = std::pow(10, decade);
      absl::StrAppendFormat(&svg, R"(<path d="M%.1f 20V%d" stroke="#d9dee3"/>)", Position(value),
                            bottom);
      if (decade % stride != 0) continue;
      absl::StrAppendFormat(
          &svg,
          R"(<text x="%.1f" y="%d" text-anchor="middle" font-size="11" fill="#616e7c">%s</text>)",
          Position(value), bottom + 13, WithoutTrailingZeros(format(value)));
    }
    return svg + '\n';
  }

 private:
  int first_ = 0;
  int last_ = 1;
};

std::string DrawMark(const Mark& mark, int y, const LogAxis& axis) {
  const char* colour = kColours[mark.colour % std::size(kColours)];
  const Estimate& at = mark.estimate;
  return absl::StrFormat(
      R"(<text x="-8" y="%d" text-anchor="end">%s</text>)"
      R"(<path d="M0 %dH%.1f" stroke="%s" stroke-width="11" opacity=".22"/>)"
      R"(<path d="M%.1f %dv10m0 -5H%.1fm0 -5v10" stroke="%s" fill="none"/>)"
      R"(<circle cx="%.1f" cy="%d" r="3.5" fill="%s"/><text x="%d" y="%d">%s</text>)"
      "\n",
      y + 4, EscapeHtml(mark.row), y, axis.Position(at.value), colour, axis.Position(at.low), y - 5,
      axis.Position(at.high), colour, axis.Position(at.value), y, colour, kAxisWidth + 10, y + 4,
      EscapeHtml(mark.figure));
}

std::string DrawPanel(const Panel& panel, const LogAxis& axis, std::string (*format)(double)) {
  std::string svg =
      absl::StrFormat(R"(<text y="13" font-weight="bold">%s</text>)", EscapeHtml(panel.title));
  svg += axis.Draw(22 + kRowHeight * panel.marks.size(), format);
  for (std::size_t row = 0; row < panel.marks.size(); ++row) {
    svg += DrawMark(panel.marks[row], 30 + kRowHeight * row, axis);
  }
  return svg;
}

}  // namespace

std::string ToSvg(const Plot& plot) {
  const LogAxis axis(plot);
  std::size_t rows = 0;
  std::size_t longest_label = 0;
  for (const Panel& panel : plot.panels) {
    rows = std::max(rows, panel.marks.size());
    for (const Mark& mark : panel.marks) longest_label = std::max(longest_label, mark.row.size());
  }
  const int label_width = 24 + kCharacterWidth * longest_label;
  const int panel_width = label_width + kAxisWidth + kFigureWidth;
  const int panel_height = 52 + kRowHeight * rows;
  const int width = panel_width * kPanelsAcross;
  const int height =
      kTitleHeight + panel_height * ((plot.panels.size() + kPanelsAcross - 1) / kPanelsAcross);
  std::string svg = absl::StrFormat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d")"
      R"( role="img" font-family="system-ui, sans-serif" font-size="12" fill="#1f2933">)"
      R"(<title>%3$s</title><rect width="%1$d" height="%2$d" fill="#fff"/>)"
      R"(<text x="8" y="20" font-size="14" font-weight="bold">%3$s</text>)"
      "\n",
      width, height, EscapeHtml(plot.title));
  for (std::size_t i = 0; i < plot.panels.size(); ++i) {
    absl::StrAppendFormat(&svg, "<g transform=\"translate(%d %d)\">%s</g>\n",
                          label_width + i % kPanelsAcross * panel_width,
                          kTitleHeight + i / kPanelsAcross * panel_height,
                          DrawPanel(plot.panels[i], axis, plot.format_tick));
  }
  return svg + "</svg>\n";
}

}  // namespace ninefold::bench
