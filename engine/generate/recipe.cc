#include "engine/generate/recipe.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/core/errors.h"
#include "engine/core/grid.h"
#include "engine/core/random.h"
#include "engine/core/sizes.h"
#include "engine/generate/clue_removal.h"
#include "engine/generate/pattern.h"

namespace ninefold {
namespace {

// Proved by McGuire, Tugemann and Civario in 2012.
constexpr int kFewestCluesOfAny = 17;

// About one minimal puzzle in 25,000 has so few clues.
constexpr int kFewClues = 20;

constexpr int kHighestKnownSe = 119;

template <class... Parts>
absl::Status Refuse(const Parts&... parts) {
  return absl::InvalidArgumentError(absl::StrCat(parts...));
}

template <class Table, class NameOf = std::identity>
absl::StatusOr<int> IndexOfName(const char* what, const std::string& name, const Table& table,
                                NameOf name_of = {}) {
  std::string names;
  for (std::size_t i = 0; i < table.size(); ++i) {
    const std::string known(std::invoke(name_of, table[i]));
    if (known == name) return static_cast<int>(i);
    absl::StrAppend(&names, i == 0 ? "" : ", ", known);
  }
  return Refuse("no ", what, " is named '", name, "'; choose one of ", names);
}

absl::Status ReadClues(const std::string& text, int cells, Difficulty& difficulty) {
  const std::vector<std::string> ends = absl::StrSplit(text, absl::MaxSplits('-', 1));
  int& fewest = difficulty.fewest_clues;
  int& most = difficulty.most_clues;
  if (absl::SimpleAtoi(ends.front(), &fewest) && absl::SimpleAtoi(ends.back(), &most) &&
      fewest <= most && most <= cells) {
    return absl::OkStatus();
  }
  return Refuse("clues must be a number or a rising range within 0-", cells,
                ", such as 24-28, not '", text, "'");
}

absl::StatusOr<SeRange> ReadSe(const std::string& text) {
  const std::vector<std::string> ends = absl::StrSplit(text, absl::MaxSplits('-', 1));
  double low = 0;
  double high = 0;
  if (!absl::SimpleAtod(ends.front(), &low) || !absl::SimpleAtod(ends.back(), &high) ||
      !(0 <= low && low <= high && 10 * high <= kHighestSe)) {
    return Refuse("se must be a rating or a rising range within 0-20, such as 9.0-9.5, not '", text,
                  "'");
  }
  constexpr double kSlack = 1e-6;  // few tenths are exact in binary
  const SeRange range = {static_cast<int>(std::ceil(10 * low - kSlack)),
                         static_cast<int>(10 * high + kSlack), /*exact=*/false};
  if (range.min > std::min(range.max, kHighestKnownSe) || range.max < 10) {
    return Refuse("no known puzzle is rated ", text, "; ratings run from 1.0 to 11.9, in tenths");
  }
  return range;
}

absl::StatusOr<Difficulty> ChooseDifficulty(const Criteria& criteria, const Recipe& recipe) {
  const Geometry geometry = recipe.geometry;
  Difficulty difficulty{};
  if (!criteria.pattern.empty()) {
    difficulty.minimal = criteria.difficulty == "minimal";
    difficulty.most_clues = difficulty.fewest_clues = CountCells(recipe.pattern);
    return difficulty;
  }
  if (!criteria.difficulty.empty() || criteria.clues.empty()) {
    const std::string usual = criteria.tier.empty() && criteria.se.empty() ? "medium" : "minimal";
    NINEFOLD_ASSIGN_OR_RETURN(
        const int index,
        IndexOfName("difficulty", criteria.difficulty.empty() ? usual : criteria.difficulty,
                    kDifficulties, &Difficulty::name));
    difficulty = kDifficulties[index];
    if (!geometry.IsClassic()) {
      difficulty.fewest_clues =
          difficulty.minimal ? 0 : ScaledClues(difficulty.fewest_clues, geometry);
      difficulty.most_clues = ScaledClues(difficulty.most_clues, geometry);
    }
  }
  if (criteria.clues.empty()) return difficulty;
  if (!criteria.difficulty.empty() && criteria.difficulty != "minimal") {
    return Refuse("difficulty ", criteria.difficulty,
                  " sets the clues itself; give one or the other");
  }
  NINEFOLD_RETURN_IF_ERROR(ReadClues(criteria.clues, geometry.cells(), difficulty));
  return difficulty;
}

absl::Status CheckCombination(const Criteria& criteria, const Recipe& recipe) {
  const bool symmetric = recipe.symmetry != Symmetry::kNone;
  if (criteria.attempts == 0) return Refuse("attempts must be at least 1");
  if (criteria.allow_multiple && criteria.unsolvable) {
    return Refuse("a puzzle cannot be unsolvable and allow multiple solutions");
  }
  if (criteria.allow_multiple && recipe.difficulty.minimal) {
    return Refuse("a minimal puzzle has one solution, so it cannot allow multiple");
  }
  if ((recipe.tier || recipe.se) && (criteria.allow_multiple || criteria.unsolvable)) {
    return Refuse("a tier or a rating is for puzzles with exactly one solution");
  }
  const bool sets_clues =
      !criteria.clues.empty() || (!criteria.difficulty.empty() && !recipe.difficulty.minimal);
  if (recipe.pattern != 0 && (sets_clues || symmetric || criteria.allow_multiple)) {
    return Refuse(
        "a pattern fixes the givens of a puzzle with one solution, so it takes no clues, "
        "symmetry or allow-multiple, and no difficulty but minimal");
  }
  const bool low_tier = recipe.tier.value_or(Tier::kGuess) != Tier::kGuess;
  if (recipe.difficulty.extreme && (symmetric || low_tier || criteria.unsolvable)) {
    return Refuse("extreme puzzles take no symmetry, and no tier but guess, and have a solution");
  }
  return absl::OkStatus();
}

// Above 16x16, the proofs near a minimal puzzle take hours, and they grow steeply below this share.
double FewestCluesToProve(Geometry geometry) {
  return geometry.cells() * (0.3 + 0.008 * geometry.side());
}

// A fit to the random minimal puzzles from 4x4 to 16x16.
double CluesOfMinimal(Geometry geometry) {
  return geometry.cells() * (0.245 + 0.0077 * geometry.side());
}

absl::Status CheckOtherSize(const Recipe& recipe) {
  const Geometry geometry = recipe.geometry;
  const Difficulty& difficulty = recipe.difficulty;
  if (recipe.tier || recipe.se || recipe.pattern != 0 || difficulty.extreme) {
    return Refuse("a tier, a rating, a pattern and the difficulty extreme are only for 9x9, not ",
                  SizeName(geometry));
  }
  const bool large = geometry.side() > 16;
  const int reach = std::ceil(large ? std::round(FewestCluesToProve(geometry))
                                    : CluesOfMinimal(geometry) - geometry.side() / 2.0);
  if (recipe.allow_multiple && !large) return absl::OkStatus();
  if (!(large && difficulty.minimal) &&
      (large ? difficulty.fewest_clues : difficulty.most_clues) >= reach) {
    return absl::OkStatus();
  }
  return absl::ResourceExhaustedError(absl::StrCat(
      "such puzzles are out of practical reach: at ", SizeName(geometry),
      large ? ", proving uniqueness takes too long below " : ", removing givens seldom gets below ",
      reach, " clues"));
}

// Users' seeds depend on this text, so a new option adds to it only when it is given.
std::uint64_t SaltOf(const Criteria& criteria, const Recipe& recipe) {
  const Difficulty& difficulty = recipe.difficulty;
  std::string options = absl::StrCat(
      std::string(difficulty.name), ",", difficulty.fewest_clues, "-", difficulty.most_clues, ",",
      static_cast<int>(recipe.symmetry), ",", criteria.tier,
      recipe.allow_multiple ? ",multiple" : "", recipe.unsolvable ? ",unsolvable" : "");
  for (CellMask left = recipe.pattern; left != 0;) absl::StrAppend(&options, ",", TakeCell(left));
  if (recipe.se) absl::StrAppend(&options, ",se", recipe.se->min, "-", recipe.se->max);
  if (!recipe.geometry.IsClassic()) absl::StrAppend(&options, ",box", BoxName(recipe.geometry));
  std::uint64_t salt = 0;
  for (const char letter : options) salt = Mix(salt + letter);
  return salt;
}

// With shared grids, few clues are left to clue removal, as in release 1.
void ChooseMethod(const Criteria& criteria, Recipe& recipe) {
  recipe.few_clues = recipe.difficulty.most_clues <= kFewClues && recipe.pattern == 0 &&
                     recipe.symmetry == Symmetry::kNone && !recipe.allow_multiple &&
                     !criteria.shared_grids && recipe.geometry.IsClassic();
  const bool rare_rating = recipe.se && recipe.se->min > kHighestCommonSe;
  recipe.searches = recipe.few_clues || recipe.pattern != 0 || rare_rating;
  if (recipe.se) recipe.se->exact_below = recipe.searches;  // only a search climbs on those ratings
  recipe.attempts = criteria.attempts.value_or(
      recipe.searches || recipe.geometry.side() > 9 ? kDefaultSearches : kDefaultAttempts);
}

}  // namespace

// The fewest clues of `hard` go to what is just within reach, and a full grid to a full grid.
int ScaledClues(int clues, Geometry geometry) {
  constexpr int kFewestOfHard = kDifficulties[2].fewest_clues;
  const double lowest = geometry.side() > 16 ? FewestCluesToProve(geometry)
                                             : CluesOfMinimal(geometry) - geometry.side() / 5.0;
  return std::lround(std::lerp(lowest, geometry.cells(),
                               1.0 * (clues - kFewestOfHard) / (kCells - kFewestOfHard)));
}

absl::StatusOr<Recipe> MakeRecipe(const Criteria& criteria) {
  Recipe recipe{};
  NINEFOLD_ASSIGN_OR_RETURN(const std::optional<Geometry> geometry,
                            ParseGeometry(criteria.size, criteria.box));
  recipe.geometry = geometry.value_or(Geometry());
  recipe.allow_multiple = criteria.allow_multiple;
  recipe.unsolvable = criteria.unsolvable;
  if (!criteria.pattern.empty()) {
    NINEFOLD_ASSIGN_OR_RETURN(recipe.pattern, ReadPattern(criteria.pattern));
  }
  if (!criteria.se.empty()) {
    NINEFOLD_ASSIGN_OR_RETURN(recipe.se, ReadSe(criteria.se));
  }
  NINEFOLD_ASSIGN_OR_RETURN(recipe.difficulty, ChooseDifficulty(criteria, recipe));
  if (!criteria.symmetry.empty()) {
    NINEFOLD_ASSIGN_OR_RETURN(const int index,
                              IndexOfName("symmetry", criteria.symmetry, kSymmetryNames));
    recipe.symmetry = static_cast<Symmetry>(index);
  }
  if (!criteria.tier.empty()) {
    NINEFOLD_ASSIGN_OR_RETURN(const int index, IndexOfName("tier", criteria.tier, kTierNames));
    recipe.tier = static_cast<Tier>(index);
  }
  NINEFOLD_RETURN_IF_ERROR(CheckCombination(criteria, recipe));
  if (!recipe.geometry.IsClassic()) NINEFOLD_RETURN_IF_ERROR(CheckOtherSize(recipe));
  recipe.salt = criteria.shared_grids ? 0 : SaltOf(criteria, recipe);
  ChooseMethod(criteria, recipe);

  int& fewest = recipe.difficulty.fewest_clues;
  const int most = recipe.difficulty.most_clues;
  if (!criteria.allow_multiple && recipe.geometry.IsClassic()) {
    fewest = std::max(fewest, kFewestCluesOfAny);
  }
  if (fewest > most) {
    return Refuse("no puzzle with fewer than ", kFewestCluesOfAny, " clues has a unique solution");
  }
  if (ClueCountsOf(recipe.symmetry, fewest, most, recipe.geometry.side()).empty()) {
    return Refuse("no pattern with symmetry ", criteria.symmetry, " has ",
                  criteria.clues.empty() ? absl::StrCat(fewest, "-", most) : criteria.clues,
                  " clues");
  }
  return recipe;
}

}  // namespace ninefold
