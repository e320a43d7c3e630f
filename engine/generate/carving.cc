#include "engine/generate/carving.h"

#include <bit>
#include <numeric>
#include <vector>

#include "engine/core/grid.h"

namespace ninefold {
namespace {

// How many doubtful removals to confirm with one question. They fail more often as clues go.
int RunLength(int clues) { return clues > 42 ? 6 : clues > 36 ? 3 : clues > 32 ? 2 : 1; }

}  // namespace

CellMask MaskOfGivens(const Grid& puzzle) {
  CellMask givens = 0;
  for (int cell = kCells - 1; cell >= 0; --cell) givens = givens << 1 | (puzzle[cell] != 0 ? 1 : 0);
  return givens;
}

int CountCells(CellMask cells) {
  return std::popcount(static_cast<std::uint64_t>(cells)) +
         std::popcount(static_cast<std::uint64_t>(cells >> 64));
}

Carving::Carving(const Grid& solution, absl::Span<const Orbit> orbits, int target, Random* random,
                 CellMask givens)
    : now_{givens, CountCells(givens), 0},
      proven_(now_),
      orbits_(orbits),
      target_(target),
      solution_(solution) {
  for (int cell = 0; cell < kCells; ++cell) cells_of_digit_[solution[cell]] |= MaskOfCell(cell);
  std::iota(order_.begin(), order_.end(), 0);
  if (random != nullptr) random->Shuffle(absl::MakeSpan(order_).first(orbits.size()));
}

bool Carving::Advance() {
  unproven_ = 0;
  while (!Finished()) {
    const Orbit& orbit = orbits_[order_[now_.next++]];
    if (!Fits(orbit)) continue;
    const Removal removal = Foresee(orbit);
    if (removal == Removal::kSafe) Remove(orbit);
    if (removal != Removal::kUnknown) continue;
    if (suspects_ == 1) {
      suspects_ = 0;
      continue;
    }
    if (unproven_++ == 0) proven_ = {now_.givens, now_.clues, now_.next - 1};
    Remove(orbit);
    if (unproven_ >= (suspects_ > 0 ? suspects_ / 2 : RunLength(now_.clues))) break;
  }
  return unproven_ > 0;
}

// A run that fails is halved until the first removal at fault is found.
void Carving::Hear(bool unique) {
  if (!unique) {
    now_ = proven_;
    suspects_ = unproven_;
  } else if (suspects_ > 0) {
    suspects_ -= unproven_;
  }
}

void Carving::RemoveBlindly() {
  while (!Finished()) {
    const Orbit& orbit = orbits_[order_[now_.next++]];
    if (Fits(orbit)) Remove(orbit);
  }
}

Grid Carving::Puzzle() const {
  Grid puzzle{};
  for (CellMask left = now_.givens; left != 0;) {
    const int cell = TakeCell(left);
    puzzle[cell] = solution_[cell];
  }
  return puzzle;
}

bool Carving::Finished() const {
  return now_.clues == target_ || now_.next == static_cast<int>(orbits_.size());
}

bool Carving::Fits(const Orbit& orbit) const {
  return (orbit.cells & now_.givens) != 0 && now_.clues - orbit.size >= target_;
}

void Carving::Remove(const Orbit& orbit) {
  now_.givens &= ~orbit.cells;
  now_.clues -= orbit.size;
}

Carving::Removal Carving::Foresee(const Orbit& orbit) const {
  const CellMask rest = now_.givens & ~orbit.cells;
  Removal removal = Removal::kSafe;
  for (CellMask left = orbit.cells; left != 0;) {
    const int cell = TakeCell(left);
    DigitSet rivals = RivalsAt(cell, rest | left);
    if (rivals == 0 || IsHiddenSingle(cell, rest | left)) continue;
    for (; rivals != 0; rivals &= rivals - 1) {
      if (CanSwap(cell, LowestDigit(rivals), rest)) return Removal::kAmbiguous;
    }
    removal = Removal::kUnknown;
  }
  return removal;
}

// The cell's candidates, other than its digit in the solution.
DigitSet Carving::RivalsAt(int cell, CellMask givens) const {
  const CellMask seen = givens & kMaskOfPeers[cell];
  DigitSet rivals = 0;
  for (int digit = 1; digit <= 9; ++digit) {
    rivals |= static_cast<DigitSet>((cells_of_digit_[digit] & seen) == 0) << (digit - 1);
  }
  return rivals & ~DigitBit(solution_[cell]);
}

bool Carving::IsHiddenSingle(int cell, CellMask givens) const {
  CellMask elsewhere = ~givens & ~MaskOfCell(cell);
  for (CellMask same = givens & cells_of_digit_[solution_[cell]]; same != 0;) {
    elsewhere &= ~kMaskOfPeers[TakeCell(same)];
  }
  const auto [row, column, box] = kUnitsOfCell[cell];
  return (elsewhere & kMaskOfUnit[row]) == 0 || (elsewhere & kMaskOfUnit[column]) == 0 ||
         (elsewhere & kMaskOfUnit[box]) == 0;
}

// Writing `rival` in the cell displaces that digit from three units, which displaces the cell's
// own digit from others, and so on. If the chain closes before it meets a given, the swap is a
// second solution.
bool Carving::CanSwap(int cell, int rival, CellMask givens) const {
  CellMask unswapped = cells_of_digit_[solution_[cell]] | cells_of_digit_[rival];
  for (CellMask pending = MaskOfCell(cell); pending != 0;) {
    unswapped &= ~pending;
    const CellMask displaced = kMaskOfPeers[TakeCell(pending)] & unswapped;
    if ((displaced & givens) != 0) return false;
    pending |= displaced;
  }
  return true;
}

void CarveAll(absl::Span<Carving> carvings, Solver& solver) {
  std::vector<Carving*> asking;
  for (Carving& carving : carvings) asking.push_back(&carving);
  std::vector<Grid> puzzles;
  std::vector<Answer> answers(carvings.size());
  while (true) {
    std::erase_if(asking, [](Carving* carving) { return !carving->Advance(); });
    if (asking.empty()) return;
    puzzles.clear();
    for (const Carving* carving : asking) puzzles.push_back(carving->Puzzle());
    solver.Solve(puzzles, {.wants_solution = false}, absl::MakeSpan(answers).first(asking.size()));
    for (std::size_t i = 0; i < asking.size(); ++i) asking[i]->Hear(answers[i].solutions == 1);
  }
}

}  // namespace ninefold
