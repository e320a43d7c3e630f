#include "engine/io/summary.h"

#include <algorithm>
#include "absl/strings/str_cat.h"
#include "engine/core/numbers.h"

namespace ninefold {

void InputSummary::Add(const Chunk& chunk) {
  if (chunk.shared_layout() != last_) {
    last_ = chunk.shared_layout();
    const std::string layout = Describe(*last_);
    if (runs_.empty() || runs_.back().layout != layout) runs_.push_back({last_->file, layout});
    ++runs_.back().files;
  }
  for (std::size_t i = 0; chunk.has_other_sizes() && i < chunk.size(); ++i) {
    smallest_side_ = std::min(smallest_side_, chunk.puzzle(i).geometry().side());
  }
  runs_.back().skipped_lines += chunk.skipped_lines();
}

std::vector<std::string> InputSummary::Lines() const {
  std::vector<std::string> lines;
  lines.reserve(runs_.size());
  for (const Run& run : runs_) {
    const std::string others = run.files > 1 ? " and " + WithCommas(run.files - 1) + " more" : "";
    lines.push_back(absl::StrCat(run.first_file, others, ": ", run.layout, ", ",
                                 Counted(run.skipped_lines, "line"), " skipped"));
  }
  return lines;
}

}  // namespace ninefold
