#include "engine/se/step_finder.h"

#include <algorithm>

#include "engine/explain/techniques/techniques.h"
#include "engine/se/chains/cycles.h"
#include "engine/se/patterns/patterns.h"

namespace ninefold::se {
namespace {

Deduction Single(const CandidateGrid& grid, Constraint constraint, int value) {
  Deduction step = {value, IsOfCell(constraint) ? "Naked Single" : "Hidden Single"};
  step.placed.Add(grid.FirstChoice(constraint));
  return step;
}

// The single in a unit that has one blank cell.
std::optional<Constraint> LastOfUnit(const CandidateGrid& grid) {
  std::optional<Constraint> last;
  grid.singles().ForEach([&](Constraint single) {
    if (IsOfCell(single)) return;
    const auto digits = grid.choices().begin() + single / 9 * 9;
    if (std::count(digits, digits + 9, 0) == 8) last = single;
  });
  return last;
}

// Up to 2.5. A direct pattern is skipped once the puzzle has needed the pattern's full form.
std::optional<Deduction> NextPlacement(const CandidateGrid& grid, int hardest) {
  const std::optional<int> single = grid.singles().First();
  if (single && !IsOfCell(*single)) {
    if (const auto last = hardest < 15 ? LastOfUnit(grid) : std::nullopt) {
      return Single(grid, *last, 10);
    }
    return Single(grid, *single, UnitOfConstraint(*single) >= 18 ? 12 : 15);
  }
  std::optional<Deduction> step;
  if (hardest < 26 && (step = FindDirectPointing(grid))) return step;
  if (hardest < 34 && (step = FindDirectHiddenSet(grid, 2))) return step;
  if (single) return Single(grid, *single, 23);
  return hardest < 40 ? FindDirectHiddenSet(grid, 3) : std::nullopt;
}

constexpr std::string_view kLevelNames[] = {"Nishio Forcing Chains",
                                            "Dynamic Forcing Chains",
                                            "Dynamic Forcing Chains (+)",
                                            "Nested Forcing Chains (+ Forcing Chains)",
                                            "Nested Forcing Chains (+ Multiple Forcing Chains)",
                                            "Nested Forcing Chains (+ Dynamic Forcing Chains)",
                                            "Nested Forcing Chains (+ Dynamic Forcing Chains (+))",
                                            "Nested Forcing Chains (+ Nested Forcing Chains)"};

std::string_view NameOfStatic(const Chain& chain) {
  if (chain.kind == Chain::kX && chain.is_cycle) return "Bidirectional X-Cycle";
  if (chain.kind == Chain::kX) return chain.length == 6 ? "Turbot Fish" : "Forcing X-Chain";
  if (chain.kind == Chain::kY) return "Bidirectional Y-Cycle";
  if (chain.kind == Chain::kXy) return chain.is_cycle ? "Bidirectional Cycle" : "Forcing Chain";
  return "Multiple Forcing Chains";
}

// The chains that were found, as one step. A level is given for dynamic chains.
Deduction StepOfChains(Findings& findings, std::optional<Level> level = {}) {
  const std::vector<Chain>& chains = findings.Sorted();
  Deduction step = {chains[0].value,
                    level ? kLevelNames[static_cast<int>(*level)] : NameOfStatic(chains[0])};
  for (const Chain& chain : chains) {
    (IsOn(chain.conclusion) ? step.placed : step.removed).Add(CandidateOf(chain.conclusion));
  }
  return step;
}

}  // namespace

Deduction StepFinder::Next(const CandidateGrid& grid, const Request& request) {
  std::optional<Deduction> step;
  if ((step = NextPlacement(grid, request.hardest))) return *step;
  if ((step = OnScale(FindLockedCandidates(grid)))) return *step;

  // Subsets and fish take turns on the scale, and the largest of them come after the loops.
  std::optional<Deduction> group = OnScale(FindSubset(grid));
  if (group && group->value <= std::max(request.hardest, 32) && group->value < 50) return *group;
  if ((step = OnScale(FindFish(grid))) && (!group || step->value < group->value)) group = step;
  if (group && group->value < 50) return *group;
  if ((step = OnScale(FindWing(grid)))) return *step;
  const CellView view(grid);
  if ((step = FindUniqueLoop(view))) return *step;
  if (group) return *group;
  if ((step = FindBug(view))) return *step;
  if ((step = FindAlignedPair(view))) return *step;
  return NextBeyondPatterns(view, request);
}

std::optional<Deduction> StepFinder::NextTripletOrNishio(const CellView& view, Position position) {
  CellMask changed = 0;
  for (int digit = 1; digit <= 9; ++digit) {
    changed |= view.with_digit[digit] ^ without_triplet_[digit];
  }
  if (auto step = FindAlignedTriplet(view, changed)) return step;
  without_triplet_ = view.with_digit;

  ShortList<Candidate, kCandidates> candidates;
  for (const Candidate candidate : position.candidates) {
    const int digit = DigitOf(candidate);
    if (view.with_digit[digit] != without_nishio_[digit]) candidates.push_back(candidate);
  }
  position.candidates = {candidates.begin(), candidates.size()};
  dynamic_chains_.Find(position, Level::kNishio, findings_);
  if (!findings_.empty()) return StepOfChains(findings_, Level::kNishio);
  without_nishio_ = view.with_digit;
  return std::nullopt;
}

Deduction StepFinder::NextBeyondPatterns(const CellView& view, const Request& request) {
  const Position position = PositionOf(view.grid, request.solution);
  findings_.Start(request.hardest >= kTakesStepsTogether ? request.hardest : 0);

  if (request.ceiling < CycleBase(Chain::kX)) return {CycleBase(Chain::kX), {}};
  static_chains_.FindChainsAndCycles(position, view, findings_);
  if (!findings_.empty()) return StepOfChains(findings_);

  if (request.ceiling < BaseOf(Level::kNishio)) return {BaseOf(Level::kNishio), {}};
  if (const std::optional<Deduction> step = NextTripletOrNishio(view, position)) return *step;

  if (request.ceiling < kMultipleBase) return {kMultipleBase, {}};
  static_chains_.FindMultiple(position, findings_);
  static_chains_.BreakTies(position, findings_);
  if (!findings_.empty()) return StepOfChains(findings_);

  for (Level level = Level::kSingles; level <= Level::kDynamicForcing && !effort_.exhausted;
       level = static_cast<Level>(static_cast<int>(level) + 1)) {
    if (request.ceiling < BaseOf(level)) return {BaseOf(level), {}};
    dynamic_chains_.FindOneLevelUp(position, level, findings_);
    if (!findings_.empty()) return StepOfChains(findings_, level);
  }
  return {kHighestSe, "Beyond the scale"};
}

Position StepFinder::PositionOf(const CandidateGrid& grid, const Grid* solution) {
  candidates_.clear();
  grid.open().ForEach([&](Candidate candidate) { candidates_.push_back(candidate); });
  return {grid.choices(), candidates_, solution};
}

bool StepFinder::SolvesWithin(int value, const Grid& solution, CandidateGrid& grid) {
  if (value < CycleBase(Chain::kX)) return false;
  for (grid.PlaceSingles(); !grid.solved(); grid.PlaceSingles()) {
    std::optional<Deduction> step = OnScale(FindLockedCandidates(grid));
    if (!step) {
      findings_.Start(value);
      static_chains_.FindChains(PositionOf(grid, &solution), findings_);
      if (!findings_.empty()) step = StepOfChains(findings_);
    }
    for (const auto find : {FindSubset, FindFish, FindWing}) {
      if (!step || step->value > value) step = OnScale(find(grid));
    }
    if (!step) return false;
    Apply(*step, grid);
  }
  return true;
}

void StepFinder::Start(std::uint64_t budget) {
  effort_.left = budget;
  effort_.exhausted = false;
  without_triplet_ = without_nishio_ = {};
}

void Apply(const Deduction& step, CandidateGrid& grid) {
  step.removed.ForEach([&](Candidate candidate) {
    if (grid.open().Has(candidate)) grid.Remove(candidate);
  });
  step.placed.ForEach([&](Candidate candidate) {
    if (grid.open().Has(candidate)) grid.Place(candidate);
  });
}

}  // namespace ninefold::se
