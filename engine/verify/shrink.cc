#include "engine/verify/shrink.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "engine/core/pencil.h"
#include "engine/core/stopwatch.h"
#include "engine/harness/oracle.h"

namespace ninefold::verify {
namespace {

// Offers runs of `size` items for removal, from all of them down to one at a time. `remove` returns
// whether it took the run away, in which case those after it move down.
void RemoveRuns(std::size_t size, const std::function<bool(std::size_t, std::size_t)>& remove) {
  // A batch that stays long needs its length, as when a fault lies in a late lane.
  const auto worthwhile = [&](std::size_t run) { return size <= 100 || 16 * run >= size; };
  for (std::size_t run = size; run > 0 && worthwhile(run); run /= 2) {
    for (std::size_t begin = 0; begin < size;) {
      const std::size_t length = std::min(run, size - begin);
      if (remove(begin, length)) {
        size -= length;
      } else {
        begin += length;
      }
    }
  }
}

// Whether both are conflicts, or unsolvable, or have one solution, or several.
bool SameStatus(const Truth& a, const Truth& b) {
  return a.conflict == b.conflict &&
         std::min<std::uint64_t>(a.solutions, 2) == std::min<std::uint64_t>(b.solutions, 2);
}

// From the solution, or else the lowest digit that breaks no rule, if there is one.
void FillCell(Case& item, int cell) {
  unsigned free = DigitsLeftFor(item.puzzle, cell);
  if (item.truth.solutions > 0) free &= 1U << (item.solution[cell] - 1);
  if (free != 0) SetCell(item, cell, LowestDigit(free));
}

// The digits, renamed in the order in which they first appear.
Case Relabelled(Case item) {
  std::array<std::uint8_t, kLargestSide + 1> label{};
  int used = 0;
  for (std::uint8_t& digit : item.puzzle) {
    if (digit != 0 && label[digit] == 0) label[digit] = ++used;
    digit = label[digit];
  }
  return item;
}

class Shrinker {
 public:
  Shrinker(const Plan& plan, const Contender& solver, Failure failure)
      : plan_(plan),
        solver_(solver),
        oracle_(*plan.judge, plan.budget),
        best_(std::move(failure)) {}

  absl::StatusOr<Shrunk> Run() {
    const bool lone_hang =
        best_.fault.kind == Fault::Kind::kHang && (best_.fault.puzzle || best_.batch.size() == 1);
    const bool stands_alone = lone_hang ? ShrinkLoneHang() : Isolate();
    if (stands_alone && !lone_hang) {
      RemovePuzzles();
      SimplifyGrids();
    }
    if (!error_.ok()) return error_;
    return Shrunk{std::move(best_), stands_alone};
  }

 private:
  absl::StatusOr<BatchResult> Ask(absl::Span<const Case> batch) {
    Request request = best_.request;
    request.timeout = timeout_;
    return Examine(runner_, solver_, batch, request);
  }

  // Keeps the batch if a newly started solver fails on it in the same way.
  bool Try(const std::vector<Case>& batch) {
    constexpr double kPatience = 60;
    if (batch.empty() || !error_.ok() || spent_.Seconds() > kPatience + plan_.timeout) return false;
    runner_.Forget(solver_);
    absl::StatusOr<BatchResult> result = Ask(batch);
    error_ = result.status();
    if (!result.ok()) return false;
    for (Failure& failure : result->failures) {
      if (!failure.Resembles(best_)) continue;
      best_ = std::move(failure);
      return true;
    }
    return false;
  }

  // Waiting out each hang in full would take minutes. So the search uses a short timeout, and the
  // grid that it finds stands only if it also outlasts the real one.
  bool ShrinkLoneHang() {
    constexpr double kShortest = 0.2;
    const Failure alone = {
        best_.request, {best_.Culprit()}, {best_.fault.kind, best_.fault.detail}};
    timeout_ = std::min(plan_.timeout, std::max(kShortest, 4 * TimeATrivialRun()));
    if (!Try(alone.batch)) return false;
    Simplify(0);
    timeout_ = plan_.timeout;
    spent_ = {};
    if (SamePuzzle(best_.batch[0], alone.batch[0]) || !Try(best_.batch)) best_ = alone;
    return true;
  }

  double TimeATrivialRun() {
    const Stopwatch stopwatch;
    error_ = Ask({SimplestCase(plan_.geometry)}).status();
    return stopwatch.Seconds();
  }

  // Finds a batch on which the solver fails with no history.
  bool Isolate() {
    const std::vector<Case> batch = best_.batch;
    if ((best_.fault.puzzle && Try({best_.Culprit()})) || Try(batch)) return true;
    std::vector<Case> twice = batch;
    twice.insert(twice.end(), batch.begin(), batch.end());
    return Try(twice);
  }

  void RemovePuzzles() {
    if (best_.fault.puzzle && *best_.fault.puzzle + 1 < best_.batch.size()) {
      Try({best_.batch.begin(), best_.batch.begin() + *best_.fault.puzzle + 1});
    }
    RemoveRuns(best_.batch.size(), [&](std::size_t begin, std::size_t length) {
      std::vector<Case> rest = best_.batch;
      rest.erase(rest.begin() + begin, rest.begin() + begin + length);
      return Try(rest);
    });
  }

  void SimplifyGrids() {
    constexpr std::size_t kMostGrids = 8;
    const std::size_t size = best_.batch.size();
    for (std::size_t i = size - std::min(size, kMostGrids); i < size; ++i) Simplify(i);
  }

  // Goes both ways from the same start, and keeps the simpler end.
  void Simplify(std::size_t index) {
    const Failure start = best_;
    ChangeCells(index, /*fill=*/true);
    const Failure filled = std::exchange(best_, start);
    const int filled_complexity = Complexity(filled.batch[index]);
    if (filled_complexity > 1) ChangeCells(index, /*fill=*/false);
    if (filled_complexity <= Complexity(best_.batch[index])) best_ = filled;
    if (!best_.batch[index].marks) TryGrid(index, Relabelled(best_.batch[index]));
  }

  // Fills as many blanks as it can, or blanks as many givens.
  void ChangeCells(std::size_t index, bool fill) {
    std::vector<int> cells;
    const Case& before = best_.batch[index];
    for (int cell = 0; cell < before.puzzle.size(); ++cell) {
      const bool narrowed =
          before.marks ? (*before.marks)[cell] != kAllDigits : before.puzzle[cell] != 0;
      if (fill ? before.puzzle[cell] == 0 : narrowed) cells.push_back(cell);
    }
    RemoveRuns(cells.size(), [&](std::size_t begin, std::size_t length) {
      Case changed = best_.batch[index];
      for (const int cell : absl::MakeSpan(cells).subspan(begin, length)) {
        fill ? FillCell(changed, cell) : SetCell(changed, cell, 0);
      }
      if (!TryGrid(index, changed)) return false;
      cells.erase(cells.begin() + begin, cells.begin() + begin + length);
      return true;
    });
  }

  // A puzzle that comes twice changes in both places, since the repeat may be the cause.
  bool TryGrid(std::size_t index, Case item) {
    const Case old = best_.batch[index];
    if (SamePuzzle(item, old)) return false;
    oracle_.Decide({&item, 1}, kCountLimit);
    const bool fair = item.truth.solutions == 1 || SameStatus(item.truth, old.truth);
    if (!fair || !CanBeAsked(solver_, item)) return false;
    // A grid that is too hard for the judge is no simpler, and could pass for a hang.
    if (item.basis != Case::Basis::kJudge && item.basis != old.basis) return false;
    oracle_.FindFirst(item);
    std::vector<Case> batch = best_.batch;
    std::replace_if(
        batch.begin(), batch.end(), [&](const Case& at) { return SamePuzzle(at, old); }, item);
    return Try(batch);
  }

  const Plan& plan_;
  const Contender& solver_;
  Oracle oracle_;
  Runner runner_;
  Failure best_;
  absl::Status error_;
  Stopwatch spent_;
  double timeout_ = plan_.timeout;
};

}  // namespace

absl::StatusOr<Shrunk> Shrink(const Plan& plan, const Contender& solver, Failure failure) {
  return Shrinker(plan, solver, std::move(failure)).Run();
}

}  // namespace ninefold::verify
