// A search of any length, in pieces of bounded work. A survey runs one leg of it and keeps only an
// outline and some bookmarks. A page is then a short run of events, replayed from a bookmark.
#ifndef NINEFOLD_TOOLS_PLAY_LAB_H_
#define NINEFOLD_TOOLS_PLAY_LAB_H_

#include <cstdint>
#include <string>
#include <vector>

#include "tools/play/watch.h"

namespace ninefold {

// A leg and the gap between bookmarks run on to the next placement, which is under 1,000 events.
inline constexpr std::uint64_t kLegEvents = 1 << 22;
inline constexpr std::uint64_t kBookmarkEvents = 1 << 16;
inline constexpr std::uint64_t kPageEvents = 1024;
// Pages overlap by one placement, so that the events which end a search come with its last.
inline constexpr std::uint64_t kPagePlacements = 129;

// The least and greatest depth in each run of `stride` events. The stride doubles as needed.
struct DepthOutline {
  static constexpr std::size_t kMostRuns = 1024;

  std::uint64_t stride = 1;
  std::vector<int> low, high;
  std::uint64_t room = 0;  // for more events in the last run

  void Add(int depth);
};

struct Survey {
  DepthOutline outline;
  std::vector<Position> bookmarks;
  Position end;  // where the next leg starts, unless the search has finished
  bool finished;
};

absl::StatusOr<Survey> SurveyLeg(const WatchedSearch& search);

struct EventPage {
  Position start;
  std::vector<std::string> events;  // as JSON
};

enum class CountBy { kEvent, kPlacement };

// The events that follow the first `skipped` events or placements. `search.from` must be the last
// bookmark before them.
absl::StatusOr<EventPage> ReadEventPage(const WatchedSearch& search, std::uint64_t skipped,
                                        CountBy by = CountBy::kEvent);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_PLAY_LAB_H_
