// A solver takes grids of one size at a time, and a file may mix them.
#ifndef NINEFOLD_ENGINE_BATCH_BY_SIZE_H_
#define NINEFOLD_ENGINE_BATCH_BY_SIZE_H_

#include <algorithm>
#include <cstddef>
#include <vector>

#include "absl/types/span.h"
#include "engine/core/any_grid.h"

namespace ninefold {

// Calls use(grids, places) for each geometry among `puzzles`, with copies of those that have it and
// their places in the span.
template <class Use>
void ForEachSize(absl::Span<const GridView> puzzles, Use use) {
  std::vector<Geometry> done;
  GridList grids;
  std::vector<std::size_t> places;
  for (std::size_t first = 0; first < puzzles.size(); ++first) {
    const Geometry geometry = puzzles[first].geometry();
    if (std::ranges::count(done, geometry) > 0) continue;
    done.push_back(geometry);
    grids.clear();
    places.clear();
    for (std::size_t i = first; i < puzzles.size(); ++i) {
      if (puzzles[i].geometry() != geometry) continue;
      grids.push_back(puzzles[i]);
      places.push_back(i);
    }
    use(GridSpan{grids}, absl::MakeConstSpan(places));
  }
}

inline std::vector<GridView> ViewsOf(GridSpan grids) {
  std::vector<GridView> views(grids.size());
  for (std::size_t i = 0; i < views.size(); ++i) views[i] = grids[i];
  return views;
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_BATCH_BY_SIZE_H_
