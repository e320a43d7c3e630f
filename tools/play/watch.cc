#include "tools/play/watch.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "engine/solvers/scalar/bitmask.h"
#include "engine/solvers/scalar/mrv.h"
#include "engine/solvers/scalar/reference.h"

namespace ninefold {
namespace {

struct Watchable {
  std::string_view name;
  Answer (*observe)(const Grid& puzzle, const Question& question, Observer& observer);
};

constexpr Watchable kWatchable[] = {
    {"reference", ObserveReference}, {"bitmask", ObserveBitmask}, {"mrv", ObserveMrv}};

// The first of row, column and box that two peers share.
int SharedUnit(int a, int b) {
  return *std::mismatch(kUnitsOfCell[a].begin(), kUnitsOfCell[a].end(), kUnitsOfCell[b].begin(),
                        std::not_equal_to<>())
              .first;
}

// Turns a solver's calls into events. It is silent until it has retraced the path that it starts
// from, and again once the listener has had enough.
class Relay final : public Observer {
 public:
  Relay(const Position& from, Listener listener)
      : position_(from), to_retrace_(from.path), listener_(listener) {}

  void Select(int cell, unsigned digits) override {
    Tell({.kind = Event::Kind::kSelect, .cell = cell, .candidates = digits});
  }
  void SelectOnlyPlace(int cell, int digit, int unit) override {
    Tell({.kind = Event::Kind::kSelect, .cell = cell, .candidates = DigitBit(digit), .unit = unit});
  }
  void Reject(int cell, int digit, int holder) override {
    Tell({.kind = Event::Kind::kReject,
          .cell = cell,
          .digit = digit,
          .unit = SharedUnit(cell, holder),
          .holder = holder});
  }
  void RejectEverywhere(int digit, int unit) override {
    Tell({.kind = Event::Kind::kReject, .digit = digit, .unit = unit});
  }
  bool Place(int cell, int digit) override {
    if (retracing()) {
      if (to_retrace_.front() != Placement{cell, digit}) return false;
      to_retrace_.remove_prefix(1);
      return true;
    }
    Tell({.kind = Event::Kind::kPlace, .cell = cell, .digit = digit});
    return listening_;
  }
  void Undo(int cell, int digit) override {
    Tell({.kind = Event::Kind::kUndo, .cell = cell, .digit = digit});
  }
  void Solved() override { Tell({.kind = Event::Kind::kSolved}); }

  bool retracing() const { return !to_retrace_.empty(); }
  bool cut_short() const { return cut_short_; }
  const Position& position() const { return position_; }

 private:
  void Tell(const Event& event) {
    cut_short_ = !listening_;
    if (retracing() || cut_short_) return;
    ++position_.step;
    if (event.kind == Event::Kind::kReject) ++position_.rejections;
    if (event.kind == Event::Kind::kUndo) position_.path.pop_back();
    if (event.kind == Event::Kind::kPlace) {
      ++position_.placements;
      position_.path.push_back({event.cell, event.digit});
    }
    listening_ = listener_(event, position_);
  }

  Position position_;
  absl::Span<const Placement> to_retrace_;
  Listener listener_;
  bool listening_ = true;
  bool cut_short_ = false;
};

}  // namespace

std::vector<std::string> WatchableSolvers() {
  std::vector<std::string> names;
  for (const Watchable& solver : kWatchable) names.emplace_back(solver.name);
  return names;
}

absl::StatusOr<WatchResult> Watch(const WatchedSearch& search, Listener listener) {
  const auto* solver = std::find_if(std::begin(kWatchable), std::end(kWatchable),
                                    [&](const Watchable& w) { return w.name == search.solver; });
  if (solver == std::end(kWatchable)) {
    return absl::InvalidArgumentError(absl::StrCat("'", search.solver,
                                                   "' cannot be watched; choose ",
                                                   absl::StrJoin(WatchableSolvers(), ", ")));
  }
  Relay relay(search.from, listener);
  const Answer answer = HasConflict(search.puzzle)
                            ? Answer{}
                            : solver->observe(search.puzzle, search.question, relay);
  if (relay.retracing()) return absl::InvalidArgumentError("the search never takes that path");
  return WatchResult{relay.position(), !relay.cut_short(), answer};
}

}  // namespace ninefold
