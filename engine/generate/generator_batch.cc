#include "engine/generate/generator_batch.h"

#include "engine/generate/few_clues.h"
#include "engine/generate/fill.h"
#include "engine/generate/hardness.h"
#include "engine/generate/pattern.h"
#include "engine/generate/variations.h"

namespace ninefold {
namespace {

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

GeneratorBatch::GeneratorBatch(const Recipe& recipe, std::uint64_t seed, Isa isa)
    : recipe_(recipe),
      seed_(seed ^ recipe.salt),
      orbits_(OrbitsOf(recipe.symmetry)),
      targets_(ClueCountsOf(recipe.symmetry, recipe.difficulty.fewest_clues,
                            recipe.difficulty.most_clues)),
      finder_(isa),
      grader_(recipe, finder_) {}

std::uint64_t GeneratorBatch::Size(const Recipe& recipe) {
  if (recipe.searches) return 8;  // their lengths differ widely
  if (recipe.difficulty.extreme) return 1;
  return recipe.se ? 1024 : 8192;
}

void GeneratorBatch::Run(absl::Span<GeneratorAttempt> attempts) {
  std::vector<Random> randoms;
  randoms.reserve(attempts.size());
  for (const GeneratorAttempt& attempt : attempts) {
    randoms.emplace_back(Random(seed_, attempt.retry).Next(), attempt.number);
  }
  if (recipe_.pattern == 0) Carve(attempts, absl::MakeSpan(randoms));
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    std::optional<Generated>& result = attempts[i].result;
    if (recipe_.pattern != 0) result = FillPattern(recipe_.pattern, randoms[i], finder_.solver());
    if (result) result = Finish(*result, randoms[i]);
  }
  if (recipe_.allow_multiple) MarkAmbiguous(attempts);
}

void GeneratorBatch::Carve(absl::Span<GeneratorAttempt> attempts, absl::Span<Random> randoms) {
  std::vector<Carving> carvings;
  carvings.reserve(attempts.size());
  for (Random& random : randoms) {
    const Grid solution = FillGrid(random);
    const int target = recipe_.difficulty.minimal ? 0 : targets_[random.Below(targets_.size())];
    carvings.emplace_back(solution, orbits_, target, &random);
  }
  if (recipe_.allow_multiple) {
    for (Carving& carving : carvings) carving.RemoveBlindly();
  } else {
    CarveAll(absl::MakeSpan(carvings), finder_.solver());
  }
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    const int clues = carvings[i].clues();
    if (clues < targets_.front() || (clues > targets_.back() && !recipe_.few_clues)) continue;
    attempts[i].result = {carvings[i].Puzzle(), carvings[i].solution()};
  }
}

std::optional<Generated> GeneratorBatch::Finish(const Generated& start, Random& random) {
  std::optional<Generated> made = start;
  if (recipe_.difficulty.extreme) made = ClimbToExtreme(start, random, finder_);
  if (recipe_.few_clues) {
    made = ClimbToFewClues(start, targets_.front(), targets_.back(), random, finder_);
  }
  if (made) made = grader_.Reach(*made, random);
  return made && recipe_.unsolvable ? Spoil(made->puzzle, random, finder_.solver()) : made;
}

void GeneratorBatch::MarkAmbiguous(absl::Span<GeneratorAttempt> attempts) {
  std::vector<Grid> puzzles;
  for (const GeneratorAttempt& attempt : attempts) {
    if (attempt.result) puzzles.push_back(attempt.result->puzzle);
  }
  std::vector<Answer> answers(puzzles.size());
  finder_.solver().Solve(puzzles, {.wants_solution = false}, absl::MakeSpan(answers));
  auto answer = answers.begin();
  for (GeneratorAttempt& attempt : attempts) {
    if (attempt.result && (answer++)->solutions > 1) attempt.result->status = Status::kMultiple;
  }
}

}  // namespace ninefold
