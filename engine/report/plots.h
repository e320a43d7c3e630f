// The kinds of plot. Each caption gains a remark on which axes are logarithmic.
#ifndef NINEFOLD_ENGINE_REPORT_PLOTS_H_
#define NINEFOLD_ENGINE_REPORT_PLOTS_H_

#include <cstddef>
#include <string>
#include <vector>

#include "engine/report/figure.h"
#include "engine/report/log_axis.h"

namespace ninefold::report {

// A row for each mark, with a dot and whiskers.
struct DotPlot {
  struct Mark {
    std::string label;  // on its left
    double value, low, high;
    std::string figure;  // on its right
    std::size_t colour;
  };
  struct Panel {
    std::string title;
    std::vector<Mark> marks = {};
  };

  std::string caption;
  Formatter format;
  std::vector<Panel> panels = {};
};

// Dots on two axes.
struct Chart {
  struct Point {
    double x, y;
    double low = y, high = y;  // the ends of its whiskers
    std::size_t colour = 0;
  };
  struct Panel {
    std::string title;
    std::vector<Point> points = {};
  };

  std::string caption;
  std::string x_title;
  Formatter format_x;
  Formatter format_y;
  std::vector<std::string> legend = {};  // what each colour means, from colour 1
  std::vector<Panel> panels = {};
};

Figure Draw(const DotPlot& plot);
Figure DrawScatter(const Chart& chart);

// Joins each panel's points, whose x counts from 1 in equal steps. Each has a scale of its own.
Figure DrawTrend(const Chart& chart);

}  // namespace ninefold::report

#endif  // NINEFOLD_ENGINE_REPORT_PLOTS_H_
