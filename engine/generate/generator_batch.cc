#include "engine/generate/generator_batch.h"

#include "engine/batch/crew.h"
#include "engine/generate/clue_removal.h"
#include "engine/generate/few_clues.h"
#include "engine/generate/fill.h"
#include "engine/generate/hardness.h"
#include "engine/generate/pattern.h"
#include "engine/generate/variations.h"

namespace ninefold {
namespace {

// Changes one given so that no rule is broken and no solution is left, if a change does that.
std::optional<AnyGenerated> Spoil(const AnyGrid& puzzle, Random& random, Solver& solver) {
  std::vector<AnyGrid> changed = WithOneGivenChanged(puzzle);
  random.Shuffle(changed);
  for (const AnyGrid& grid : changed) {
    Answer answer;
    solver.Solve(GridSpan(GridView(grid)), {.limit = 1, .wants_solution = false}, {&answer, 1});
    if (answer.solutions == 0)
      return AnyGenerated{grid, AnyGrid(grid.geometry()), Status::kUnsolvable};
  }
  return std::nullopt;
}

}  // namespace

GeneratorBatch::GeneratorBatch(const Recipe& recipe, std::uint64_t seed, Isa isa)
    : recipe_(recipe),
      seed_(seed ^ recipe.salt),
      orbits_(OrbitsOf(recipe.symmetry)),
      targets_(ClueCountsOf(recipe.symmetry, recipe.difficulty.fewest_clues,
                            recipe.difficulty.most_clues, recipe.geometry.side())),
      finder_(isa),
      grader_(recipe, finder_) {}

std::uint64_t GeneratorBatch::Size(const Recipe& recipe) {
  if (recipe.searches) return 8;  // their lengths differ widely
  if (recipe.difficulty.extreme) return 1;
  if (recipe.geometry.side() > 9) return recipe.geometry.side() > 16 ? 2 : 512;
  return recipe.se ? 1024 : 8192;
}

void GeneratorBatch::Run(absl::Span<GeneratorAttempt> attempts) {
  std::vector<Random> randoms;
  randoms.reserve(attempts.size());
  for (const GeneratorAttempt& attempt : attempts) {
    randoms.emplace_back(Random(seed_, attempt.retry).Next(), attempt.number);
  }
  if (!recipe_.geometry.IsClassic()) {
    CarveOtherSize(attempts, absl::MakeSpan(randoms));
  } else if (recipe_.pattern == 0) {
    Carve(attempts, absl::MakeSpan(randoms));
  }
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    std::optional<AnyGenerated>& result = attempts[i].result;
    if (recipe_.pattern != 0) {
      const std::optional<Generated> filled =
          FillPattern(recipe_.pattern, randoms[i], finder_.solver());
      if (filled) result = Finish(*filled, randoms[i]);
    }
    if (result && recipe_.unsolvable) result = Spoil(result->puzzle, randoms[i], finder_.solver());
  }
  if (recipe_.allow_multiple) MarkAmbiguous(attempts);
}

void GeneratorBatch::Carve(absl::Span<GeneratorAttempt> attempts, absl::Span<Random> randoms) {
  std::vector<Carving> carvings;
  carvings.reserve(attempts.size());
  for (Random& random : randoms) {
    const Grid solution = FillGrid(random);
    carvings.emplace_back(solution, orbits_, Target(random), &random);
  }
  if (recipe_.allow_multiple) {
    for (Carving& carving : carvings) carving.RemoveBlindly();
  } else {
    CarveAll(absl::MakeSpan(carvings), finder_.solver());
  }
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    if (!Fits(carvings[i].clues())) continue;
    attempts[i].result = Finish({carvings[i].Puzzle(), carvings[i].solution()}, randoms[i]);
  }
}

void GeneratorBatch::CarveOtherSize(absl::Span<GeneratorAttempt> attempts,
                                    absl::Span<Random> randoms) {
  std::vector<ClueRemoval> removals;
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    const AnyGrid solution = FillGrid(randoms[i], recipe_.geometry);
    removals.emplace_back(solution, Target(randoms[i]), &randoms[i]);
    attempts[i].result = {{}, solution};
  }
  ArenaCrew crew;  // so that a long proof can be called off
  RemoveClues(absl::MakeSpan(removals), recipe_.symmetry,
              recipe_.allow_multiple ? nullptr : &finder_.solver(), crew.Join({}));
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    attempts[i].result->puzzle = removals[i].puzzle;
    if (removals[i].gave_up || !Fits(CountGivens(removals[i].puzzle))) attempts[i].result.reset();
  }
}

int GeneratorBatch::Target(Random& random) const {
  return recipe_.difficulty.minimal ? 0 : targets_[random.Below(targets_.size())];
}

bool GeneratorBatch::Fits(int clues) const {
  return clues >= targets_.front() && (clues <= targets_.back() || recipe_.few_clues);
}

std::optional<AnyGenerated> GeneratorBatch::Finish(const Generated& start, Random& random) {
  std::optional<Generated> made = start;
  if (recipe_.difficulty.extreme) made = ClimbToExtreme(start, random, finder_);
  if (recipe_.few_clues) {
    made = ClimbToFewClues(start, targets_.front(), targets_.back(), random, finder_);
  }
  if (made) made = grader_.Reach(*made, random);
  if (!made) return std::nullopt;
  return AnyGenerated{made->puzzle, made->solution};
}

void GeneratorBatch::MarkAmbiguous(absl::Span<GeneratorAttempt> attempts) {
  GridList puzzles;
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
