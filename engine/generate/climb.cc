#include "engine/generate/climb.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "tbb/task_group.h"

namespace ninefold {

bool Climber::Step() {
  std::int64_t to_beat = kept_.back().height * 4 / 5;
  std::vector<Scored> best;
  for (Scored& neighbour : objective_.Neighbours(kept_)) {
    if (tbb::is_current_task_group_canceling()) return false;
    neighbour.height = objective_.Height(neighbour, to_beat);
    if (neighbour.height <= to_beat) continue;
    best.insert(std::ranges::upper_bound(best, neighbour.height, std::greater(), &Scored::height),
                neighbour);
    if (neighbour.height == kGoalHeight) break;
    if (best.size() > width_) best.pop_back();
    if (best.size() == width_) to_beat = best.back().height;
  }
  if (best.empty()) return false;
  for (Scored& puzzle : best) objective_.Arrive(puzzle);
  kept_ = std::move(best);
  return true;
}

std::optional<Generated> Climber::ToGoal(int patience) {
  std::int64_t record = highest().height;
  for (int idle = 0; record != kGoalHeight; ++idle) {
    if (idle >= patience || !Step()) return std::nullopt;
    if (highest().height <= record) continue;
    record = highest().height;
    idle = -1;
  }
  return highest().grids;
}

}  // namespace ninefold
