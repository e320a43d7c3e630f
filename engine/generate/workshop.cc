#include "engine/generate/workshop.h"

#include "engine/core/grid.h"
#include "engine/generate/fill.h"
#include "engine/solvers/registry.h"

namespace ninefold {
namespace {

// Changes one given so that no rule is broken and no solution is left, if a change does that.
std::optional<Generated> Spoil(const Grid& puzzle, Random& random, Solver& solver) {
  std::vector<Grid> changed;
  for (int cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell] == 0) continue;
    DigitSet free = kAllDigits & ~DigitBit(puzzle[cell]);
    for (const int peer : kPeersOfCell[cell]) free &= ~DigitBit(puzzle[peer]);
    for (; free != 0; free &= free - 1) changed.emplace_back(puzzle)[cell] = LowestDigit(free);
  }
  random.Shuffle(changed);
  for (const Grid& grid : changed) {
    Answer answer;
    solver.Solve({&grid, 1}, {.limit = 1, .wants_solution = false}, {&answer, 1});
    if (answer.solutions == 0) return Generated{grid, {}, Status::kUnsolvable};
  }
  return std::nullopt;
}

}  // namespace

Workshop::Workshop(const Recipe& recipe, std::uint64_t seed, Isa isa)
    : recipe_(recipe),
      seed_(seed),
      orbits_(OrbitsOf(recipe.symmetry)),
      targets_(ClueCountsOf(recipe.symmetry, recipe.difficulty.fewest_clues,
                            recipe.difficulty.most_clues)),
      solver_(AutoVariant().make(isa)) {}

std::uint64_t Workshop::BatchSize(const Recipe& recipe) {
  return recipe.difficulty.extreme ? 2 : 8192;
}

void Workshop::Run(absl::Span<Attempt> attempts) {
  std::vector<Random> randoms;
  std::vector<Carving> carvings;
  randoms.reserve(attempts.size());
  carvings.reserve(attempts.size());
  for (const Attempt& attempt : attempts) {
    randoms.emplace_back(Random(seed_, attempt.retry).Next(), attempt.number);
    carvings.push_back(Start(randoms.back()));
  }
  if (recipe_.allow_multiple) {
    for (Carving& carving : carvings) carving.RemoveBlindly();
  } else {
    CarveAll(absl::MakeSpan(carvings), *solver_);
  }
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    attempts[i].result = Finish(carvings[i], randoms[i]);
  }
  if (recipe_.allow_multiple) MarkAmbiguous(attempts);
}

Carving Workshop::Start(Random& random) const {
  const Grid solution = FillGrid(random);
  const int target = recipe_.difficulty.minimal ? 0 : targets_[random.Below(targets_.size())];
  return {solution, orbits_, target, random};
}

std::optional<Generated> Workshop::Finish(const Carving& carving, Random& random) {
  if (carving.clues() < targets_.front() || carving.clues() > targets_.back()) return std::nullopt;
  const Generated made = {carving.Puzzle(), carving.solution(), Status::kUnique};
  return recipe_.unsolvable ? Spoil(made.puzzle, random, *solver_) : made;
}

void Workshop::MarkAmbiguous(absl::Span<Attempt> attempts) {
  std::vector<Grid> puzzles;
  for (const Attempt& attempt : attempts) {
    if (attempt.result) puzzles.push_back(attempt.result->puzzle);
  }
  std::vector<Answer> answers(puzzles.size());
  solver_->Solve(puzzles, {.wants_solution = false}, absl::MakeSpan(answers));
  auto answer = answers.begin();
  for (Attempt& attempt : attempts) {
    if (attempt.result && (answer++)->solutions > 1) attempt.result->status = Status::kMultiple;
  }
}

}  // namespace ninefold
