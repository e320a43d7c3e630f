// One step of an explanation, with all that a reader needs to check it.
#ifndef NINEFOLD_ENGINE_EXPLAIN_STEP_H_
#define NINEFOLD_ENGINE_EXPLAIN_STEP_H_

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/explain/short_list.h"
#include "engine/lookahead/candidate_grid.h"

namespace ninefold {

// The simplest first.
enum class Technique : std::uint8_t {
  kHiddenSingle,
  kNakedSingle,
  kPointing,
  kClaiming,
  kNakedPair,
  kHiddenPair,
  kNakedTriple,
  kHiddenTriple,
  kNakedQuad,
  kHiddenQuad,
  kXWing,
  kSwordfish,
  kJellyfish,
  kXyWing,
  kXyzWing,
  kContradiction,
  // These two only end a contradiction's chain.
  kNoDigit,  // for a cell
  kNoPlace,  // for a digit in a unit
};

// In the order of the enumeration.
inline constexpr std::array<std::string_view, 18> kTechniqueNames = {
    "hidden-single", "naked-single",  "pointing",   "claiming",      "naked-pair", "hidden-pair",
    "naked-triple",  "hidden-triple", "naked-quad", "hidden-quad",   "x-wing",     "swordfish",
    "jellyfish",     "xy-wing",       "xyz-wing",   "contradiction", "no-digit",   "no-place"};

constexpr std::string_view TechniqueName(Technique technique) {
  return kTechniqueNames[static_cast<int>(technique)];
}

// A constraint has only these choices left.
struct Premise {
  Constraint constraint;
  Choices choices;
};

// Bit u stands for unit u.
using UnitSet = std::uint32_t;

struct Step {
  Technique technique;

  // All that the step takes from the position. A wing's first is its pivot. A contradiction has
  // none but those of its chain.
  ShortList<Premise, 4> premises = {};

  // The units in which a pattern leaves no room for other cells to take its digits.
  UnitSet covers = 0;

  // A single has a placement, whose rivals go without saying. The others have eliminations.
  std::optional<Candidate> placement = {};
  ShortList<Candidate, 20> eliminations = {};  // a quad or jellyfish: four each from five others

  // What would follow if a contradiction's one elimination were placed instead: singles and further
  // contradictions, and last the rule that breaks.
  std::vector<Step> chain = {};
};

void Apply(const Step& step, CandidateGrid& grid);

// Counts those in chains too.
std::size_t CountSteps(const std::vector<Step>& steps);

// What a step names as its reason. A contradiction names the cell of its assumption.
struct Pattern {
  using Cells = ShortList<std::uint8_t, 20>;

  Cells cells;
  DigitSet digits = 0;
  UnitSet units = 0;  // those in which the places for a digit are counted
};
Pattern PatternOf(const Step& step);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_EXPLAIN_STEP_H_
