#include "engine/verify/requests.h"

#include <algorithm>

#include "absl/strings/str_cat.h"

namespace ninefold::verify {
namespace {

// `auto` promises to finish any puzzle, as does `weighted` up to 9x9, and they are held to that.
// Apart from the lesson, a guess does the work of many placements.
std::uint64_t BudgetOf(const Variant& variant, const Plan& plan) {
  constexpr std::uint64_t kLeastGuesses = 10'000;
  const std::uint64_t budget = plan.budget;
  if (&variant == &AutoVariant() || (variant.name == "weighted" && plan.geometry.side() <= 9)) {
    return kUnlimited;
  }
  return variant.lesson || budget == kUnlimited ? budget : std::max(budget / 10, kLeastGuesses);
}

std::vector<Request> VariantRequests(std::uint64_t limit, std::uint64_t budget) {
  constexpr std::uint64_t kTightBudget = 3;
  return {{{limit, budget}},
          {{1, budget}},
          {{2, budget}},
          {{std::min<std::uint64_t>(limit, 3), budget, /*wants_solution=*/false}},
          {{2, kTightBudget}},
          {{2, budget}, Layer::kSolve},
          {{1, budget}, Layer::kSolve},
          {{limit, budget}, Layer::kCount}};
}

std::vector<Request> OutsideRequests(const Contender& solver, std::uint64_t limit) {
  const auto up_to = [](std::uint64_t most) { return Request{.question = {.limit = most}}; };
  std::vector<Request> requests;
  if (solver.claim == Claim::kCount) requests.push_back(up_to(limit));
  if (solver.claim != Claim::kSolution) requests.push_back(up_to(2));
  requests.push_back(up_to(1));
  if (solver.IsProgram()) requests.resize(1);
  return requests;
}

}  // namespace

std::vector<Request> RequestsFor(const Plan& plan, const Contender& solver, std::uint64_t limit) {
  std::vector<Request> requests = solver.variant != nullptr
                                      ? VariantRequests(limit, BudgetOf(*solver.variant, plan))
                                      : OutsideRequests(solver, limit);
  for (Request& request : requests) request.timeout = plan.timeout;
  return requests;
}

std::string DescribeRequest(const Contender& solver, const Request& request) {
  const Question& question = request.question;
  if (solver.IsProgram()) return "";
  if (request.layer == Layer::kSolve) return question.limit == 1 ? "solve --any" : "solve";
  if (request.layer == Layer::kCount) return absl::StrCat("count --limit ", question.limit);
  return absl::StrCat(
      "a search with limit ", question.limit,
      question.budget == kUnlimited ? "" : absl::StrCat(" and budget ", question.budget));
}

}  // namespace ninefold::verify
