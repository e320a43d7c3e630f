#include "engine/generate/workshop.h"

#include <algorithm>

#include "engine/generate/climb.h"
#include "engine/generate/fill.h"
#include "engine/generate/variations.h"
#include "engine/solvers/registry.h"

namespace ninefold {
namespace {

bool NeedsTier(const Grid& puzzle, Tier tier) {
  return TierOf(puzzle, std::min(tier, Tier::kFish)) == tier;
}

// Changes one given so that no rule is broken and no solution is left, if a change does that.
std::optional<Generated> Spoil(const Grid& puzzle, Random& random, Solver& solver) {
  std::vector<Grid> changed = WithOneGivenChanged(puzzle);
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
      seed_(seed ^ recipe.salt),
      orbits_(OrbitsOf(recipe.symmetry)),
      targets_(ClueCountsOf(recipe.symmetry, recipe.difficulty.fewest_clues,
                            recipe.difficulty.most_clues)),
      solver_(AutoVariant().make(isa)) {}

std::uint64_t Workshop::BatchSize(const Recipe& recipe) {
  return recipe.difficulty.extreme ? 1 : 8192;
}

void Workshop::Run(absl::Span<CarvingAttempt> attempts) {
  std::vector<Random> randoms;
  std::vector<Carving> carvings;
  randoms.reserve(attempts.size());
  carvings.reserve(attempts.size());
  for (const CarvingAttempt& attempt : attempts) {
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
  return {solution, orbits_, target, &random};
}

std::optional<Generated> Workshop::Finish(const Carving& carving, Random& random) {
  if (carving.clues() < targets_.front() || carving.clues() > targets_.back()) return std::nullopt;
  std::optional<Generated> made = Generated{carving.Puzzle(), carving.solution(), Status::kUnique};
  if (recipe_.difficulty.extreme) made = Climb(*made, random, *solver_);
  if (!made || (recipe_.tier && !NeedsTier(made->puzzle, *recipe_.tier))) return std::nullopt;
  return recipe_.unsolvable ? Spoil(made->puzzle, random, *solver_) : made;
}

void Workshop::MarkAmbiguous(absl::Span<CarvingAttempt> attempts) {
  std::vector<Grid> puzzles;
  for (const CarvingAttempt& attempt : attempts) {
    if (attempt.result) puzzles.push_back(attempt.result->puzzle);
  }
  std::vector<Answer> answers(puzzles.size());
  solver_->Solve(puzzles, {.wants_solution = false}, absl::MakeSpan(answers));
  auto answer = answers.begin();
  for (CarvingAttempt& attempt : attempts) {
    if (attempt.result && (answer++)->solutions > 1) attempt.result->status = Status::kMultiple;
  }
}

}  // namespace ninefold
