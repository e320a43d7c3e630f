// Random cases, by family. Each is a cheap change to a stock puzzle, under a random transform.
#ifndef NINEFOLD_ENGINE_VERIFY_FAMILIES_H_
#define NINEFOLD_ENGINE_VERIFY_FAMILIES_H_

#include <array>
#include <string_view>
#include <vector>

#include "absl/types/span.h"
#include "engine/verify/stock.h"

namespace ninefold::verify {

// Shipped puzzles, for the families that are too rare to come by at random.
struct Rarities {
  Rarities();

  std::vector<Grid> hard;
  std::vector<Grid> unsolvable;
};

// All that a family makes a puzzle from.
struct Materials {
  const Stock& stock;
  const Rarities& rarities;
  Random& random;
};

struct Family {
  std::string_view name;
  std::size_t share;  // its part of the cases
  Grid (*make)(const Materials& from);
  bool punishing = false;  // can take a correct backtracker minutes
  bool twice = false;      // comes twice in a row
};

absl::Span<const Family> Families();

struct RandomCase {
  Grid puzzle;
  const Family* family;
};

// Starts with one of each family. `solver` must be correct, and should have no heavy tail.
std::vector<RandomCase> MakeCases(std::size_t count, absl::Span<const Family* const> families,
                                  const Rarities& rarities, Random& random, Solver& solver);

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_FAMILIES_H_
