// Log-scale plots with intervals, as SVG.
#ifndef NINEFOLD_BENCH_PLOT_H_
#define NINEFOLD_BENCH_PLOT_H_

#include <string>
#include <vector>

#include "bench/statistics.h"

namespace ninefold::bench {

struct Mark {
  std::string row;     // the label on its left
  Estimate estimate;   // positive
  std::string figure;  // written on its right
  std::size_t colour;  // any number; equal numbers give equal colours
};

struct Panel {
  std::string title;
  std::vector<Mark> marks = {};
};

// Panels side by side on one scale. Each mark is a row with a dot and whiskers.
struct Plot {
  std::string title;
  std::string (*format_tick)(double value);
  std::vector<Panel> panels = {};
};

// Stands alone as a file, or inside a page.
std::string ToSvg(const Plot& plot);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_PLOT_H_
