#include "engine/harness/grading.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "engine/core/grid.h"

namespace ninefold {
namespace {

using Kind = Reply::Kind;

std::string_view ObjectionToGrid(const Case& item, GridView solution) {
  if (Solves(solution, item.puzzle)) {
    for (int cell = 0; item.marks && cell < kCells; ++cell) {
      if (((*item.marks)[cell] >> (solution[cell] - 1) & 1) == 0) {
        return "the solution uses a digit that is ruled out";
      }
    }
    return {};
  }
  if (std::any_of(solution.begin(), solution.end(),
                  [&](int d) { return d < 1 || d > solution.geometry().side(); })) {
    return "the solution is not complete";
  }
  return HasConflict(solution) ? "the solution repeats a digit" : "the solution changes a given";
}

std::string_view ObjectionUnder(const Request& request, const Contender& contender,
                                const Case& item, const Reply& reply) {
  const Question& question = request.question;
  if (contender.variant != nullptr && reply.solutions > question.limit) {
    return "the count is past the limit";
  }
  if (reply.kind == Kind::kGaveUp && question.budget == kUnlimited) {
    return "it gave up, with no budget to run out of";
  }
  const std::string_view objection = Objection(item, reply);
  const bool wants_first =
      request.layer == Layer::kSolve && question.limit > 1 && item.puzzle.geometry().side() <= 9;
  if (objection.empty() && wants_first && reply.kind != Kind::kGaveUp && item.solution_is_first &&
      item.truth.solutions > 0 && reply.solution != item.solution) {
    return "the solution is not the lexicographically first";
  }
  return objection;
}

}  // namespace

std::string_view Objection(const Case& item, const Reply& reply) {
  const Truth& truth = item.truth;
  const bool too_many = reply.solutions > truth.solutions && !truth.or_more;
  if (reply.kind == Kind::kUnreadable) return "the answer is not of the kind claimed";
  if (reply.kind == Kind::kMissing) return "it did not set the number of solutions";
  if (reply.kind == Kind::kGaveUp) {
    return too_many ? "too many solutions were counted before giving up" : "";
  }
  if (truth.conflict) {
    if (reply.kind == Kind::kConflict || reply.kind == Kind::kNone) return {};
    return "a repeated given was missed";
  }
  if (reply.kind == Kind::kConflict) return "the givens do not conflict";
  if (reply.has_solution) {
    const std::string_view objection = ObjectionToGrid(item, reply.solution);
    if (!objection.empty()) return objection;
  }
  if (too_many) return "too many solutions were counted";
  if (reply.solutions < truth.solutions && reply.kind != Kind::kAtLeast) {
    return "a solution was missed";
  }
  return {};
}

Grades Grade(const Contender& contender, absl::Span<const Case> cases, const Request& request,
             absl::Span<const Reply> replies) {
  Grades grades;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const std::string_view objection = ObjectionUnder(request, contender, cases[i], replies[i]);
    if (objection.empty()) {
      ++(replies[i].kind == Kind::kGaveUp ? grades.gave_up : grades.right);
    } else {
      grades.mistakes.push_back({i, objection});
    }
  }
  return grades;
}

std::optional<Fault> FirstFault(absl::Span<const Case> cases, const Attempt& attempt) {
  if (attempt.fault || attempt.grades.mistakes.empty()) return attempt.fault;
  const auto [i, objection] = attempt.grades.mistakes.front();
  return Fault{Fault::Kind::kWrongAnswer,
               absl::StrCat(std::string(objection), "; expected ", Describe(cases[i].truth),
                            ", got ", attempt.Said(i)),
               i};
}

std::string Describe(const Fault& fault, absl::Span<const Case> cases) {
  std::string text(FaultName(fault.kind));
  if (fault.puzzle) {
    absl::StrAppend(&text, " on ", ToString(cases[*fault.puzzle]));
  } else if (fault.answered < cases.size()) {
    absl::StrAppend(&text, " at or after ", ToString(cases[fault.answered]));
  }
  return absl::StrCat(text, ": ", fault.detail);
}

}  // namespace ninefold
