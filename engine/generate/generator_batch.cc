#include "engine/generate/generator_batch.h"

#include "engine/batch/work_sharing.h"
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
    solver.Solve(GridSpan(GridView{grid}), {.limit = 1, .wants_solution = false}, {&answer, 1});
    if (answer.solutions == 0) {
      return AnyGenerated{grid, AnyGrid(grid.geometry()), Status::kUnsolvable};
    }
  }
  return std::nullopt;
}

}  // namespace

GeneratorBatch::GeneratorBatch(const Recipe& recipe, std::uint64_t seed, Isa isa)
    : recipe_(recipe),
      seed_(seed ^ recipe.salt),
      orbits_(OrbitsOf(recipe.symmetry, recipe.geometry.side())),
      targets_(ClueCountsOf(recipe.symmetry, recipe.difficulty.fewest_clues,
                            recipe.difficulty.most_clues, recipe.geometry.side())),
      finder_(isa),
      grader_(recipe, finder_) {}

std::uint64_t GeneratorBatch::Size(const Recipe& recipe) {
  if (recipe.searches) return 8;  // their lengths differ widely
  if (recipe.difficulty.extreme) return 1;
  if (recipe.geometry.side() > 9) return recipe.geometry.side() > 16 ? 2 : 512;
  return recipe.se ? 1024 : 2048;
}

void GeneratorBatch::Run(absl::Span<GeneratorAttempt> attempts) {
  std::vector<Random> randoms;
  randoms.reserve(attempts.size());
  for (const GeneratorAttempt& attempt : attempts) {
    randoms.emplace_back(Random(seed_, attempt.retry).Next(), attempt.number);
  }
  if (recipe_.pattern == 0) StartFromGrids(attempts, absl::MakeSpan(randoms));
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

void GeneratorBatch::StartFromGrids(absl::Span<GeneratorAttempt> attempts,
                                    absl::Span<Random> randoms) {
  std::vector<ClueRemoval> removals;
  removals.reserve(attempts.size());
  for (Random& random : randoms) {
    const AnyGrid solution = FillGrid(random, recipe_.geometry);
    const int target = recipe_.difficulty.minimal ? 0 : targets_[random.Below(targets_.size())];
    removals.emplace_back(solution, orbits_, target, &random);
  }
  if (recipe_.allow_multiple) {
    for (ClueRemoval& removal : removals) removal.RemoveBlindly();
  } else {
    ArenaSharing sharing;  // a proof on a large grid is long enough to share, or to call off
    RemoveClues(absl::MakeSpan(removals), finder_.solver(),
                recipe_.geometry.side() > 9 ? sharing.Join({}) : Question());
  }
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    const ClueRemoval& removal = removals[i];
    const bool too_many = removal.clues() > targets_.back() && !recipe_.few_clues;
    if (removal.gave_up || removal.clues() < targets_.front() || too_many) continue;
    attempts[i].result =
        recipe_.geometry.IsClassic()
            ? Finish({removal.puzzle().classic(), removal.start().classic()}, randoms[i])
            : AnyGenerated{removal.puzzle(), removal.start()};
  }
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
