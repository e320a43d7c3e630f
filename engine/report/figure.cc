#include "engine/report/figure.h"

#include <algorithm>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "engine/report/escape.h"

namespace ninefold::report {
namespace {

constexpr char kFont[] = R"(role="img" font-family="system-ui, sans-serif" font-size="12")";

std::string PanelContent(const Figure::Panel& panel) {
  constexpr std::size_t kLongestTitle = 44;
  return absl::StrFormat("<title>%s</title><text y=\"14\" font-weight=\"bold\">%s</text>\n%s",
                         EscapeMarkup(panel.title),
                         EscapeMarkup(Abridged(panel.title, kLongestTitle)), panel.shapes);
}

// Removes the first or the last character of each label, if they all have it and none needs it.
bool DropShared(std::vector<std::string>& labels, bool at_start) {
  const std::string& model = labels.front();
  if (model.empty()) return false;
  const char shared = at_start ? model.front() : model.back();
  const auto has_it = [&](const std::string& label) {
    return label.size() > 1 && (at_start ? label.front() : label.back()) == shared;
  };
  if (!absl::ascii_isascii(shared) || !std::all_of(labels.begin(), labels.end(), has_it)) {
    return false;
  }
  for (std::string& label : labels) label.erase(at_start ? 0 : label.size() - 1, 1);
  return true;
}

}  // namespace

std::vector<std::string> ShortLabels(std::vector<std::string> labels, std::size_t most) {
  const auto distinct = [](const std::vector<std::string>& texts) {
    return std::set<std::string>(texts.begin(), texts.end()).size();
  };
  const auto abridged = [&] {
    std::vector<std::string> texts = labels;
    for (std::string& text : texts) text = Abridged(text, most);
    return texts;
  };
  while (distinct(abridged()) < distinct(labels)) {
    if (DropShared(labels, /*at_start=*/true) || DropShared(labels, /*at_start=*/false)) continue;
    for (std::size_t i = 0; i < labels.size(); ++i) labels[i] = absl::StrFormat("#%d", i + 1);
    return labels;
  }
  return abridged();
}

std::string ToSvg(const Figure& figure) {
  constexpr int kMargin = 12;
  constexpr int kCaptionHeight = 34;
  constexpr int kWidth = 2 * kPanelWidth + 3 * kMargin;
  int row_height = 0;
  for (const Figure::Panel& panel : figure.panels) {
    row_height = std::max(row_height, panel.height + kMargin);
  }
  std::string svg = absl::StrFormat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d")"
      R"( %3$s fill="#1f2933"><title>%4$s</title><rect width="%1$d" height="%2$d" fill="#fff"/>)"
      "<text x=\"%5$d\" y=\"20\" font-weight=\"bold\">%4$s</text>\n",
      kWidth, kCaptionHeight + row_height * ((figure.panels.size() + 1) / 2), kFont,
      EscapeMarkup(figure.caption), kMargin);
  for (std::size_t i = 0; i < figure.panels.size(); ++i) {
    absl::StrAppendFormat(&svg, "<g transform=\"translate(%d %d)\">%s</g>\n",
                          kMargin + i % 2 * (kPanelWidth + kMargin),
                          kCaptionHeight + i / 2 * row_height, PanelContent(figure.panels[i]));
  }
  return svg + "</svg>\n";
}

std::string ToSvg(const Figure::Panel& panel) {
  return absl::StrFormat("<svg viewBox=\"0 0 %d %d\" %s fill=\"currentColor\">%s</svg>\n",
                         kPanelWidth, panel.height, kFont, PanelContent(panel));
}

const char* Colour(std::size_t number) {
  // Okabe and Ito's, which readers with any colour vision can tell apart, and a grey and a brown.
  constexpr const char* kColours[] = {"#888888", "#e69f00", "#56b4e9", "#009e73",
                                      "#cc79a7", "#0072b2", "#a6761d", "#d55e00"};
  return kColours[number % std::size(kColours)];
}

std::string Label(double x, double y, const char* anchor, const std::string& text) {
  return absl::StrFormat(R"(<text x="%.1f" y="%.1f" text-anchor="%s">%s</text>)", x, y, anchor,
                         EscapeMarkup(text));
}

std::string GridLine(double x1, double y1, double x2, double y2) {
  return absl::StrFormat(R"(<path d="M%.1f %.1fL%.1f %.1f" stroke="#888" opacity=".3"/>)", x1, y1,
                         x2, y2);
}

}  // namespace ninefold::report
