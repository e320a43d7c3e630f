#include "engine/generate/clue_removal.h"

#include <algorithm>
#include <numeric>
#include <vector>
#include "engine/core/grid.h"

namespace ninefold {
namespace {

// How many removals to confirm with one question: half the way to where one in three fails.
int RunLength(int clues, Geometry geometry) {
  return std::max(1, (clues - geometry.cells() * (32 + geometry.side()) / 100) / 2);
}

}  // namespace

ClueRemoval::ClueRemoval(GridView start, absl::Span<const Orbit> orbits, int fewest, Random* random)
    : start_(start),
      puzzle_(start_),
      orbits_(orbits.data()),
      order_(orbits.size()),
      fewest_(fewest),
      now_{CountGivens(start), 0},
      proven_(now_) {
  std::iota(order_.begin(), order_.end(), 0);
  if (random != nullptr) random->Shuffle(absl::MakeSpan(order_));
}

bool ClueRemoval::Advance() {
  std::uint8_t* const cells = puzzle_.begin();
  const int usual = RunLength(now_.clues, puzzle_.geometry());
  unproven_ = 0;
  while (!Finished()) {
    const Orbit& orbit = orbits_[order_[now_.next++]];
    if (cells[orbit.cells[0]] == 0 || now_.clues - orbit.size < fewest_) continue;
    if (suspects_ == 1) {
      suspects_ = 0;
      continue;
    }
    if (unproven_++ == 0) proven_ = {now_.clues, now_.next - 1};
    for (const int cell : orbit.cells) cells[cell] = 0;
    now_.clues -= orbit.size;
    if (suspects_ > 0 ? unproven_ >= suspects_ / 2 : proven_.clues - now_.clues >= usual) break;
  }
  return unproven_ > 0;
}

// A run that fails is halved until the first removal at fault is found.
void ClueRemoval::Hear(bool has_new_solution) {
  if (!has_new_solution) {
    if (suspects_ > 0) suspects_ -= unproven_;
    return;
  }
  std::uint8_t* const cells = puzzle_.begin();
  const std::uint8_t* const givens = start_.begin();
  for (int place = proven_.next; place < now_.next; ++place) {
    for (const int cell : orbits_[order_[place]].cells) cells[cell] = givens[cell];
  }
  now_ = proven_;
  suspects_ = unproven_;
}

void ClueRemoval::RemoveBlindly() {
  while (Advance()) continue;
}

void RemoveClues(absl::Span<ClueRemoval> removals, Solver& solver, Question question) {
  if (removals.empty()) return;
  question.wants_solution = false;
  std::vector<ClueRemoval*> asking;
  for (ClueRemoval& removal : removals) asking.push_back(&removal);
  GridList puzzles(removals[0].start().geometry());
  puzzles.resize(removals.size());
  std::vector<Answer> answers(removals.size());
  for (bool first = true; !asking.empty(); first = false) {
    std::size_t asked = 0;
    for (std::size_t i = 0; i < asking.size(); ++i) {
      ClueRemoval& removal = *asking[i];
      if (!first) removal.Hear(answers[i].solutions == question.limit);
      removal.gave_up = answers[i].gave_up;
      if (removal.gave_up || !removal.Advance()) continue;
      std::ranges::copy(removal.puzzle(), puzzles.CellsOf(asked));
      asking[asked++] = &removal;
    }
    asking.resize(asked);
    if (asked > 0) {
      solver.Solve(GridSpan{puzzles}.subspan(0, asked), question,
                   absl::MakeSpan(answers).first(asked));
    }
  }
}

}  // namespace ninefold
