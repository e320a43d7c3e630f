// The library: solve, count, rate, generate and transform Sudoku in bulk.
//
// Every function may be called from several threads at once, and gives the same results as the
// command of the same name. A cell above 9, or an option that makes no sense, throws
// std::invalid_argument. `threads` is from 1 to 1024, or 0 for the cores that the process may use.
// Soon after `stop` is requested, a call throws std::system_error with errc::operation_canceled.
#ifndef NINEFOLD_NINEFOLD_H_
#define NINEFOLD_NINEFOLD_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "ninefold/rating.h"
#include "ninefold/types.h"

#pragma GCC visibility push(default)
namespace ninefold {

// The release, such as "2.0.0".
std::string_view Version();

// Takes exactly 81 cells; a blank is any of . 0 - _ * x X.
Grid FromText(std::string_view text);
std::string ToText(const Grid& grid, char blank = '.');

// As the program prints them, such as "unique" and "singles".
std::string_view ToText(Status status);
std::string_view ToText(Tier tier);

struct SolveOptions {
  bool any = false;  // take the first solution found, as kSolved, and skip the proof
  int threads = 0;
  std::stop_token stop = {};
};

// One verdict for each puzzle. A span of thousands costs far less a puzzle than many short ones.
std::vector<Verdict> Solve(std::span<const Grid> puzzles, const SolveOptions& options = {});

struct CountOptions {
  std::uint64_t limit = 1'000'000;  // 0 for none
  int threads = 0;
  std::stop_token stop = {};
};

// Each puzzle's number of solutions, or the limit if it has at least that many. A puzzle whose
// givens conflict has 0.
std::vector<std::uint64_t> Count(std::span<const Grid> puzzles, const CountOptions& options = {});

struct SolveAllOptions {
  std::uint64_t limit = 0;  // for each puzzle; 0 for none
  int threads = 0;
  std::stop_token stop = {};
};

// Gets the index of a puzzle and one of its solutions. Returns whether the call is to go on.
using TakeSolution = std::function<bool(std::size_t puzzle, const Grid& solution)>;

// Passes on every solution of each puzzle in turn, in lexicographic order and one at a time.
void SolveAll(std::span<const Grid> puzzles, const TakeSolution& take,
              const SolveAllOptions& options = {});

struct MinimizeOptions {
  std::optional<std::uint64_t> seed = {};  // for a random order; without one, row order
  int threads = 0;
  std::stop_token stop = {};
};

template <class Cells>
struct Minimized {
  Cells puzzle;  // unchanged if it was minimal already, or the status is not kUnique
  Status status;
};

// Removes givens, for as long as the solution stays the only one.
std::vector<Minimized<Grid>> Minimize(std::span<const Grid> puzzles,
                                      const MinimizeOptions& options = {});

// The strings take what the options of `ninefold generate` take; an empty one is the default.
struct GenerateOptions {
  std::uint64_t seed = 0;
  std::uint64_t skip = 0;  // start at this puzzle of the seed's series
  std::string difficulty = {};
  std::string clues = {};
  std::string symmetry = {};
  std::string tier = {};
  int threads = 0;
  std::stop_token stop = {};
  bool shared_grids = false;  // start from the same grids whatever the other options are
  std::string pattern = {};
  std::string se = {};
  std::optional<std::uint64_t> attempts = {};
};

struct Puzzle {
  Grid givens;
  Grid solution;
};

// Puzzles with exactly one solution. Throws std::runtime_error if they are out of practical reach.
std::vector<Puzzle> Generate(std::size_t count, const GenerateOptions& options = {});

struct VicinityOptions {
  std::uint64_t remove = 1;
  std::uint64_t add = 1;
  bool same_pattern = false;  // add givens only where some were removed
  bool minimal = false;       // keep only minimal puzzles
  std::uint64_t rounds = 1;   // each searches around the puzzles that the one before found
  double max_grids = 1e9;     // refuse a move that makes more of one puzzle
  int threads = 0;
  std::stop_token stop = {};
};

struct NearbyPuzzle {
  Grid givens;
  Grid solution;
  Grid parent;
  std::uint64_t round;  // from 1
};

// The puzzles with one solution that come from removing some givens and adding others: one of each
// equivalence class, and none that is equivalent to one of `puzzles`.
std::vector<NearbyPuzzle> Vicinity(std::span<const Grid> puzzles,
                                   const VicinityOptions& options = {});

struct CanonOptions {
  int threads = 0;
  std::stop_token stop = {};
};

// Each grid's lexicographically smallest equivalent, with blanks lowest.
std::vector<Grid> Canon(std::span<const Grid> grids, const CanonOptions& options = {});

struct RateOptions {
  int threads = 0;
  std::stop_token stop = {};
};

std::vector<Rating> Rate(std::span<const Grid> puzzles, const RateOptions& options = {});

struct RateSeOptions {
  std::optional<std::uint64_t> budget = {};  // of work for one puzzle, as `rate --budget` counts it
  int threads = 0;
  std::stop_token stop = {};
};

// On the scale of Sudoku Explainer 1.2.1. A puzzle is rated as it is given, so an equivalent one
// may be rated a little differently.
std::vector<SeRating> RateSe(std::span<const Grid> puzzles, const RateSeOptions& options = {});

struct ShuffleOptions {
  std::uint64_t seed = 0;
  std::size_t copies = 1;
  int threads = 0;
  std::stop_token stop = {};
};

// Uniformly random equivalents, with each one's copies together. A Puzzle's givens and solution
// get the same transform.
std::vector<Grid> Shuffle(std::span<const Grid> grids, const ShuffleOptions& options = {});
std::vector<Puzzle> Shuffle(std::span<const Puzzle> puzzles, const ShuffleOptions& options = {});

}  // namespace ninefold
#pragma GCC visibility pop

#endif  // NINEFOLD_NINEFOLD_H_
