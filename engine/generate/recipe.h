// What kind of puzzle to make: as a user words it, and once it has been checked.
#ifndef NINEFOLD_ENGINE_GENERATE_RECIPE_H_
#define NINEFOLD_ENGINE_GENERATE_RECIPE_H_

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/core/box_shape.h"
#include "engine/core/cell_mask.h"
#include "engine/generate/symmetry.h"
#include "engine/rating/tier.h"
#include "engine/se/se_rater.h"

namespace ninefold {

struct Difficulty {
  std::string_view name;
  int fewest_clues;
  int most_clues;
  bool minimal = false;  // remove until nothing more can go
  bool extreme = false;  // then search for a harder puzzle nearby
};

// For 9x9. Other sizes scale the clues.
inline constexpr std::array<Difficulty, 5> kDifficulties = {{{"easy", 31, 41},
                                                             {"medium", 26, 31},
                                                             {"hard", 21, 26},
                                                             {"minimal", 17, 81, true},
                                                             {"extreme", 17, 81, true, true}}};

// The attempts at one puzzle: where each is quick, and where it is a search or a large grid.
inline constexpr std::uint64_t kDefaultAttempts = 400'000;
inline constexpr std::uint64_t kDefaultSearches = 300;

// Few random puzzles are rated higher on Sudoku Explainer's scale, which is in tenths here.
inline constexpr int kHighestCommonSe = 85;

// The options of `ninefold generate`. An empty string is an option that was not given.
struct Criteria {
  std::string difficulty = {};
  std::string clues = {};  // "A-B" or "A"
  std::string symmetry = {};
  std::string tier = {};
  bool allow_multiple = false;
  bool unsolvable = false;
  std::optional<std::uint64_t> attempts = {};  // grids to try for one puzzle
  bool shared_grids = false;
  std::string pattern = {};
  std::string se = {};  // "X-Y" or "X", on Sudoku Explainer's scale
  std::string size = {};
  std::string box = {};
};

struct Recipe {
  Geometry geometry;
  Difficulty difficulty;
  Symmetry symmetry;
  CellMask pattern;  // 0 for any
  std::optional<Tier> tier;
  std::optional<SeRange> se;
  bool allow_multiple;
  bool unsolvable;
  std::uint64_t attempts;
  // Mixed into the seed, so that different options give unrelated grids. 0 with shared grids.
  std::uint64_t salt;

  bool few_clues;  // fewer than clue removal reaches
  // Whether an attempt searches the vicinity of its start. No two results are then equivalent.
  bool searches;
};

// The clues that stand to a grid of that geometry as `clues` do to one of 9x9.
int ScaledClues(int clues, Geometry geometry);

// Refuses criteria that no puzzle can meet.
absl::StatusOr<Recipe> MakeRecipe(const Criteria& criteria);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_GENERATE_RECIPE_H_
