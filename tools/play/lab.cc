#include "tools/play/lab.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "tools/play/event_format.h"

namespace ninefold {

void DepthOutline::Add(int depth) {
  if (room == 0 && low.size() == kMostRuns) {
    for (std::size_t i = 0; i < kMostRuns / 2; ++i) {
      low[i] = std::min(low[2 * i], low[2 * i + 1]);
      high[i] = std::max(high[2 * i], high[2 * i + 1]);
    }
    low.resize(kMostRuns / 2);
    high.resize(kMostRuns / 2);
    stride *= 2;
  }
  if (room == 0) {
    low.push_back(depth);
    high.push_back(depth);
    room = stride;
  }
  --room;
  low.back() = std::min(low.back(), depth);
  high.back() = std::max(high.back(), depth);
}

absl::StatusOr<Survey> SurveyLeg(const WatchedSearch& search) {
  Survey survey = {};
  std::uint64_t marked = search.from.step;
  const auto note = [&](const Event& event, const Position& position) {
    survey.outline.Add(position.path.size());
    if (event.kind != Event::Kind::kPlace) return true;
    const bool goes_on = position.step - search.from.step < kLegEvents;
    if (!goes_on || position.step - marked >= kBookmarkEvents) {
      survey.bookmarks.push_back(position);
      marked = position.step;
    }
    return goes_on;
  };
  NINEFOLD_ASSIGN_OR_RETURN(const WatchResult result, Watch(search, note));
  survey.end = result.position;
  survey.finished = result.finished;
  return survey;
}

absl::StatusOr<EventPage> ReadEventPage(const WatchedSearch& search, std::uint64_t skipped,
                                        CountBy by) {
  const auto count = by == CountBy::kEvent ? &Position::step : &Position::placements;
  const std::uint64_t size = by == CountBy::kEvent ? kPageEvents : kPagePlacements;
  if (skipped < search.from.*count || skipped - search.from.*count > 2 * kBookmarkEvents) {
    return absl::InvalidArgumentError(absl::StrCat("a page must start within ", 2 * kBookmarkEvents,
                                                   " events after its bookmark"));
  }
  EventPage page = {search.from, {}};
  bool started = search.from.*count == skipped;
  const auto keep = [&](const Event& event, const Position& position) {
    if (started) {
      AppendEventJson(search.puzzle, event, position, page.events.emplace_back());
    } else if (position.*count == skipped) {
      page.start = position;
      started = true;
    }
    return position.*count < skipped + size;
  };
  NINEFOLD_RETURN_IF_ERROR(Watch(search, keep).status());
  if (!started) return absl::InvalidArgumentError("the search ends before that page");
  return page;
}

}  // namespace ninefold
