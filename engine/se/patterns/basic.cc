// Locked candidates, subsets, fish and wings are found by `explain`. These are their values.
#include "engine/se/patterns/patterns.h"

namespace ninefold::se {
namespace {

struct ScaleEntry {
  int value;
  std::string_view name;
};

// In the order of Technique, from kPointing.
constexpr ScaleEntry kBasicPatterns[] = {
    {26, "Pointing"},      {28, "Claiming"},       {30, "Naked Pair"}, {34, "Hidden Pair"},
    {36, "Naked Triplet"}, {40, "Hidden Triplet"}, {50, "Naked Quad"}, {54, "Hidden Quad"},
    {32, "X-Wing"},        {38, "Swordfish"},      {52, "Jellyfish"},  {42, "XY-Wing"},
    {44, "XYZ-Wing"}};

}  // namespace

std::optional<Deduction> OnScale(const std::optional<Step>& step) {
  if (!step) return std::nullopt;
  const auto [value, name] =
      kBasicPatterns[static_cast<int>(step->technique) - static_cast<int>(Technique::kPointing)];
  Deduction deduction = {value, name};
  for (const Candidate candidate : step->eliminations) deduction.removed.Add(candidate);
  return deduction;
}

}  // namespace ninefold::se
