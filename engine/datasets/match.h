// When two puzzles count as one. Each kind of match takes in those before it.
#ifndef NINEFOLD_ENGINE_DATASETS_MATCH_H_
#define NINEFOLD_ENGINE_DATASETS_MATCH_H_

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/types/span.h"
#include "engine/batch/batch_solver.h"
#include "engine/datasets/fingerprint.h"
#include "engine/io/chunk.h"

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

// Equal for puzzles that match. Only kSolution looks at the verdict. Users' splits depend on it.
Fingerprint ClassOf(const Grid& puzzle, Match match, const Verdict& verdict);

// The class under each Match. They cost less together.
using MatchClasses = std::array<Fingerprint, kMatchNames.size()>;
MatchClasses AllClassesOf(const Grid& puzzle, const Verdict& verdict);

// Solves where the match needs it.
class Classifier {
 public:
  explicit Classifier(Match match) : match_(match) {}

  // One for each puzzle or record, until the next call. That of a malformed record means nothing.
  absl::Span<const Fingerprint> Classify(absl::Span<const Grid> puzzles);
  absl::Span<const Fingerprint> Classify(const Chunk& chunk);

 private:
  void Prepare(absl::Span<const Grid> puzzles);

  Match match_;
  std::optional<BatchSolver> solver_;
  std::vector<Verdict> verdicts_;
  std::vector<Fingerprint> classes_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_MATCH_H_
