// When two puzzles count as one. Each kind of match takes in those before it.
#ifndef NINEFOLD_ENGINE_DATASETS_DUPLICATES_MATCH_H_
#define NINEFOLD_ENGINE_DATASETS_DUPLICATES_MATCH_H_

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/types/span.h"
#include "engine/batch/batch_solver.h"
#include "engine/core/fingerprint.h"

namespace ninefold {

enum class Match {
  kPuzzle,    // they are equivalent
  kSingles,   // they are once singles are filled in
  kSolution,  // each has one solution, and those are
};

inline constexpr std::array<const char*, 3> kMatchNames = {"puzzle", "singles", "solution"};

// What counts as a match within one set of puzzles, and across two. By default, a set may hold
// several puzzles with one solution, but a test set may not share a solution with a training set.
struct Matching {
  explicit Matching(std::optional<Match> chosen = std::nullopt)
      : within(chosen.value_or(Match::kPuzzle)), across(chosen.value_or(Match::kSolution)) {}

  Match within;
  Match across;
};

// How many records ahead to prefetch from a table of classes.
inline constexpr std::size_t kPrefetchDistance = 8;

// Below 9x9 there are too few classes to tell puzzles apart, as 4x4 has 2 classes of solution and
// 6x6 has 49. There, a grid is equivalent only to itself.
constexpr bool MatchesBySymmetry(Geometry geometry) { return geometry.side() >= 9; }
inline constexpr const char* kSymmetryIgnored =
    "below 9x9, matching ignores symmetry, because those sizes have so few classes of solution";

// Equal for puzzles that match. Only kSolution looks at the verdict. Users' splits depend on it.
Fingerprint ClassOf(GridView puzzle, Match match, const AnyVerdict& verdict);

// The class under each Match. They cost less together.
using MatchClasses = std::array<Fingerprint, kMatchNames.size()>;
MatchClasses AllClassesOf(GridView puzzle, const AnyVerdict& verdict);

// Solves where the match needs it.
class Classifier {
 public:
  explicit Classifier(Match match) : match_(match) {}

  // One for each puzzle, until the next call.
  absl::Span<const Fingerprint> Classify(absl::Span<const GridView> puzzles);

 private:
  Match match_;
  std::optional<BatchSolver> solver_;
  std::vector<Fingerprint> classes_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_DUPLICATES_MATCH_H_
