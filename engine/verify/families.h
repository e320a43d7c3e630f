// Random cases, by family. Each is a cheap change to a seed puzzle, under a random transform.
#ifndef NINEFOLD_ENGINE_VERIFY_FAMILIES_H_
#define NINEFOLD_ENGINE_VERIFY_FAMILIES_H_

#include <array>
#include <string_view>
#include <vector>

#include "absl/types/span.h"
#include "engine/harness/case.h"
#include "engine/verify/seed_puzzles.h"

namespace ninefold::verify {

// For the families that are too rare to come by at random.
struct ShippedPuzzles {
  ShippedPuzzles();

  GridList hard;
  GridList low_clue;
  GridList unsolvable;
};

// All that a family makes a puzzle from.
struct Materials {
  const SeedPuzzles& seed;
  const ShippedPuzzles& shipped;
  Random& random;
  Solver& solver;
  std::uint64_t number;  // of the case
};

struct Family {
  bool IsFor(Geometry geometry) const {
    return geometry.IsClassic() || (make_marks == nullptr && !classic_only);
  }

  std::string_view name;
  std::size_t share;  // its part of the cases
  AnyGrid (*make)(const Materials& from) = nullptr;
  std::array<AnyGrid, 2> (*make_pair)(const Materials& from) =
      nullptr;  // two in a row, as they are asked
  Candidates (*make_marks)(const Materials& from) = nullptr;

  // Above 0 if its cases can take a correct backtracker minutes. An outside solver then meets them
  // apart from the others, and has this part of the allowance for them.
  double part_of_allowance = 0;
  double cases_apart = 0;  // for each random case; of a family of pairs, two pairs are enough

  std::string_view description = {};  // of its cases, where they are counted apart
  bool classic_only = false;
};

absl::Span<const Family> Families();

struct RandomCase {
  Case item;
  const Family* family;
};

// Cases number `first` and on, starting with one of each family.
// `solver` must be correct, and should have no heavy tail.
std::vector<RandomCase> MakeCases(std::uint64_t first, std::size_t count,
                                  absl::Span<const Family* const> families,
                                  const ShippedPuzzles& shipped, Random& random, Solver& solver,
                                  Geometry geometry = {});

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_FAMILIES_H_
