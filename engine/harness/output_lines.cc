#include "engine/harness/output_lines.h"

#include <algorithm>

#include "engine/io/grid_finder.h"

namespace ninefold {

std::vector<OutputLine> SplitOutput(std::string_view output, Geometry geometry) {
  const auto line_end = [&](std::size_t from) {
    return std::min(output.find('\n', from), output.size());
  };
  Frame frame;
  frame.notation.geometry = geometry;
  GridFinder finder(frame);
  absl::Span<const Find> finds = finder.FindGrids(output);
  std::vector<OutputLine> lines;
  for (std::size_t begin = 0; begin < output.size();) {
    OutputLine& line = lines.emplace_back();
    std::size_t tail = begin;
    std::size_t end = line_end(begin);
    for (; !finds.empty() && finds[0].text.data() <= output.data() + end; finds.remove_prefix(1)) {
      if (finds[0].kind != Find::kGrid) continue;
      line.grids.push_back(finds[0].grid);
      const std::size_t last = finds[0].text.end() - output.begin() - 1;
      end = std::max(end, line_end(last));
      tail = std::min(last + 1, end);
    }
    line.text = output.substr(begin, end - begin);
    line.tail = output.substr(tail, end - tail);
    begin = end + 1;
  }
  return lines;
}

}  // namespace ninefold
