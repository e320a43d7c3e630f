#include "engine/generate/neighbours.h"

#include <utility>

#include "engine/core/grid.h"
#include "engine/generate/clue_removal.h"
#include "engine/solvers/kernels.h"
#include "engine/solvers/registry.h"

namespace ninefold {
namespace {

using TakePartial = absl::FunctionRef<bool(const PartialMove&)>;

// Cells are taken in rising order, so each set of them comes up once.
bool AddGivens(const PartialMove& partial, std::uint64_t count, TakePartial take) {
  if (count <= 1) return take(partial);
  for (CellMask left = partial.cells; left != 0;) {
    PartialMove next = partial;
    const int cell = TakeCell(left);
    next.cells = left;
    for (DigitSet digits = DigitsLeftFor(partial.grid, cell); digits != 0 && left != 0;
         digits &= digits - 1) {
      next.grid[cell] = LowestDigit(digits);
      if (!AddGivens(next, count - 1, take)) return false;
    }
  }
  return true;
}

bool RemoveGivens(const PartialMove& partial, CellMask givens, Move move, TakePartial take) {
  if (move.remove == 0) return AddGivens(partial, move.add, take);
  --move.remove;
  while (std::cmp_greater(CountCells(givens), move.remove)) {
    PartialMove next = partial;
    const int cell = TakeCell(givens);
    next.grid[cell] = 0;
    next.cells |= MaskOfCell(cell);
    if (!RemoveGivens(next, givens, move, take)) return false;
  }
  return true;
}

}  // namespace

bool ForEachPartialMove(const Grid& parent, const Move& move, TakePartial take) {
  const CellMask givens = MaskOfGivens(parent);
  const CellMask blanks = move.same_pattern ? 0 : kMaskOfAllCells & ~givens;
  return RemoveGivens({&parent, parent, blanks}, givens, move, take);
}

NeighbourFinder::NeighbourFinder(Isa isa) : isa_(isa), solver_(AutoVariant().make(isa)) {}

std::vector<Neighbour> NeighbourFinder::Find(absl::Span<const Grid> parents, const Move& move) {
  std::vector<PartialMove> partials;
  for (const Grid& parent : parents) {
    ForEachPartialMove(parent, move, [&](const PartialMove& partial) {
      partials.push_back(partial);
      return true;
    });
  }
  return Finish(partials, move);
}

std::vector<Neighbour> NeighbourFinder::Finish(absl::Span<const PartialMove> partials,
                                               const Move& move) {
  std::vector<Grid> grids;
  std::vector<const Grid*> parents;
  for (const PartialMove& partial : partials) {
    if (move.add == 0) {
      grids.push_back(partial.grid);
    } else {
      const Candidates givens = LastGivens(partial, move);
      for (CellMask left = partial.cells; left != 0;) {
        const int cell = TakeCell(left);
        for (DigitSet digits = givens[cell]; digits != 0; digits &= digits - 1) {
          grids.emplace_back(partial.grid)[cell] = LowestDigit(digits);
          if (grids.back() == *partial.parent) grids.pop_back();
        }
      }
    }
    parents.resize(grids.size(), partial.parent);
  }
  std::vector<Answer> answers(grids.size());
  solver_->Solve(grids, {}, absl::MakeSpan(answers));
  std::vector<Neighbour> neighbours;
  neighbours.reserve(grids.size());
  for (std::size_t i = 0; i < grids.size(); ++i) {
    if (answers[i].solutions == 1) {
      neighbours.push_back({parents[i], grids[i], answers[i].solution});
    }
  }
  return neighbours;
}

// Those that are worth a question to the solver.
Candidates NeighbourFinder::LastGivens(const PartialMove& partial, const Move& move) {
  Candidates wanted = {};
  for (CellMask left = partial.cells; left != 0;) {
    const int cell = TakeCell(left);
    wanted[cell] = move.same_pattern ? DigitsLeftFor(partial.grid, cell) : kAllDigits;
  }
  if (move.same_pattern) return wanted;  // too few to be worth screening
  // A solution of the parent less one given is still a solution when more givens go.
  for (int removed = 0; move.remove > 1 && move.add == 1 && removed < kCells; ++removed) {
    if ((*partial.parent)[removed] == partial.grid[removed]) continue;
    const Candidates& left = WantedWithout(*partial.parent, removed);
    for (int cell = 0; cell < kCells; ++cell) wanted[cell] &= left[cell];
  }
  Candidates promising;
  KernelsFor(isa_).screen_additions(partial.grid.data(), wanted.data(), promising.data());
  return promising;
}

const Candidates& NeighbourFinder::WantedWithout(const Grid& parent, int cell) {
  if (std::exchange(screened_parent_, parent) != parent) screened_ = 0;
  Candidates& wanted = wanted_without_[cell];
  if ((screened_ & MaskOfCell(cell)) != 0) return wanted;
  screened_ |= MaskOfCell(cell);
  Grid rest = parent;
  rest[cell] = 0;
  wanted.fill(kAllDigits);
  Candidates promising;
  KernelsFor(isa_).screen_additions(rest.data(), wanted.data(), promising.data());
  return wanted;
}

void NeighbourFinder::Minimize(absl::Span<Neighbour> puzzles, absl::Span<const Orbit> orbits,
                               Random* random) {
  std::vector<ClueRemoval> removals;
  removals.reserve(puzzles.size());
  for (const Neighbour& one : puzzles) removals.emplace_back(one.puzzle, orbits, 0, random);
  RemoveClues(absl::MakeSpan(removals), *solver_);
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    puzzles[i].puzzle = removals[i].puzzle().classic();
  }
}

}  // namespace ninefold
