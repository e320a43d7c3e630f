// A drawn plot: panels as narrow as a phone, under one caption.
#ifndef NINEFOLD_ENGINE_REPORT_FIGURE_H_
#define NINEFOLD_ENGINE_REPORT_FIGURE_H_

#include <cstddef>
#include <string>
#include <vector>

namespace ninefold::report {

inline constexpr int kPanelWidth = 340;
inline constexpr int kCharacterWidth = 7;

struct Figure {
  struct Panel {
    std::string title;   // plain text
    std::string shapes;  // SVG, with room above it for the title
    int height;
  };

  std::string caption;
  std::vector<Panel> panels = {};
};

// A file of its own, two panels wide.
std::string ToSvg(const Figure& figure);

// An element of a page, in the page's colour.
std::string ToSvg(const Figure::Panel& panel);

// The labels in at most `most` characters each, which is 3 or more. Different labels stay
// different: they lose what they all share, or as a last resort become their numbers, from "#1".
std::vector<std::string> ShortLabels(std::vector<std::string> labels, std::size_t most);

// Equal numbers give equal colours.
const char* Colour(std::size_t number);

// SVG for plain text. `anchor` is "start", "middle" or "end".
std::string Label(double x, double y, const char* anchor, const std::string& text);

// SVG for a line of the grid.
std::string GridLine(double x1, double y1, double x2, double y2);

}  // namespace ninefold::report

#endif  // NINEFOLD_ENGINE_REPORT_FIGURE_H_
