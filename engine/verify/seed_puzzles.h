// The costly part of making cases: puzzles made from random grids. Whether a given can go does
// not depend on which solver is asked, so a seed gives the same puzzles with any correct one.
#ifndef NINEFOLD_ENGINE_VERIFY_SEED_PUZZLES_H_
#define NINEFOLD_ENGINE_VERIFY_SEED_PUZZLES_H_

#include <vector>

#include "engine/core/any_grid.h"
#include "engine/core/random.h"
#include "engine/solvers/solver.h"

namespace ninefold::verify {

struct SeedPuzzles {
  AnyGrid solution;
  AnyGrid minimal;  // has only that solution, and up to 12x12 needs every given
  AnyGrid shared;   // the cells in which `solution` agrees with one other complete grid
  AnyGrid two;      // the fewest of those that allow just these two
};

std::vector<SeedPuzzles> MakeSeedPuzzles(int count, Random& random, Solver& solver,
                                         Geometry geometry = {});

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_SEED_PUZZLES_H_
