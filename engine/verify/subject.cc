#include "engine/verify/subject.h"

#include <algorithm>

#include "absl/strings/str_cat.h"

namespace ninefold::verify {
namespace {

// `auto` and `weighted` promise to finish any puzzle, and are held to that. Apart from the lesson,
// a guess does the work of many placements.
std::uint64_t BudgetOf(const Variant& variant, std::uint64_t budget) {
  constexpr std::uint64_t kLeastGuesses = 10'000;
  if (&variant == &AutoVariant() || variant.name == "weighted") return kUnlimited;
  return variant.lesson || budget == kUnlimited ? budget : std::max(budget / 10, kLeastGuesses);
}

std::vector<Probe> OutsideProbes(const Subject& subject, std::uint64_t limit) {
  const auto up_to = [](std::uint64_t most) { return Probe{.question = {.limit = most}}; };
  std::vector<Probe> probes;
  if (subject.outside.claim == Claim::kCount) probes.push_back(up_to(limit));
  if (subject.outside.claim != Claim::kSolution) probes.push_back(up_to(2));
  probes.push_back(up_to(1));
  if (subject.IsProgram()) probes.resize(1);
  return probes;
}

}  // namespace

std::string Subject::Name() const {
  if (variant == nullptr) return outside.name;
  std::string name(variant->name);
  return variant->vectorised ? absl::StrCat(name, "/", std::string(IsaName(isa))) : name;
}

std::vector<Subject> SubjectsOf(absl::Span<const Variant* const> variants,
                                absl::Span<const Isa> isas) {
  std::vector<Subject> subjects;
  for (const Variant* variant : variants) {
    for (const Isa isa : variant->vectorised ? isas : isas.first(1)) {
      subjects.push_back({variant, isa});
    }
  }
  return subjects;
}

std::vector<Probe> ProbesOf(const Subject& subject, std::uint64_t limit, std::uint64_t budget) {
  using Layer = Probe::Layer;
  constexpr std::uint64_t kTightBudget = 3;
  if (subject.variant == nullptr) return OutsideProbes(subject, limit);
  budget = BudgetOf(*subject.variant, budget);
  return {{Layer::kSolver, {limit, budget}},
          {Layer::kSolver, {1, budget}},
          {Layer::kSolver, {2, budget}},
          {Layer::kSolver, {std::min<std::uint64_t>(limit, 3), budget, false}},
          {Layer::kSolver, {2, kTightBudget}},
          {Layer::kSolve, {2, budget}},
          {Layer::kSolve, {1, budget}},
          {Layer::kCount, {limit, budget}}};
}

std::string DescribeProbe(const Subject& subject, const Probe& probe) {
  const Question& question = probe.question;
  if (subject.IsProgram()) return "";
  if (probe.layer == Probe::Layer::kSolve) return question.limit == 1 ? "solve --any" : "solve";
  if (probe.layer == Probe::Layer::kCount) return absl::StrCat("count --limit ", question.limit);
  return absl::StrCat(
      "a search with limit ", question.limit,
      question.budget == kUnlimited ? "" : absl::StrCat(" and budget ", question.budget));
}

}  // namespace ninefold::verify
