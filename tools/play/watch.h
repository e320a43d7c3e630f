// A search as a stream of events, which can be stopped at any event and resumed at any placement.
// Nothing is stored: resuming walks straight down the path of placements and goes on from there.
#ifndef NINEFOLD_TOOLS_PLAY_WATCH_H_
#define NINEFOLD_TOOLS_PLAY_WATCH_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "engine/solvers/solver.h"

namespace ninefold {

struct Event {
  enum class Kind { kSelect, kReject, kPlace, kUndo, kSolved };
  static constexpr int kNone = -1;

  Kind kind;
  int cell = kNone;
  int digit = 0;
  unsigned candidates = 0;  // of kSelect: the digits that will be tried
  int unit = kNone;         // the row, column or box that forces or rejects the digit
  int holder = kNone;       // of kReject: the cell that has the digit already
};

struct Placement {
  int cell;
  int digit;

  bool operator==(const Placement&) const = default;
};

// Where a search stands after `step` events.
struct Position {
  std::uint64_t step = 0;
  std::uint64_t placements = 0;
  std::uint64_t rejections = 0;
  std::vector<Placement> path;  // the placements not yet undone; its length is the depth

  bool operator==(const Position&) const = default;
};

struct WatchedSearch {
  std::string solver;
  Grid puzzle;
  Question question = {.limit = 1};
  Position from = {};  // the start, or the position just after a kPlace
};

struct WatchResult {
  Position position;  // after the last event heard
  bool finished;      // no event follows it
  Answer answer;      // of a search heard from start to finish
};

// The names of the variants that can be watched.
std::vector<std::string> WatchableSolvers();

// Tells `listener` each event and the position after it, until it returns false. Givens that
// conflict leave nothing to search, so they give no events.
using Listener = absl::FunctionRef<bool(const Event& event, const Position& position)>;
absl::StatusOr<WatchResult> Watch(const WatchedSearch& search, Listener listener);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_PLAY_WATCH_H_
