#include "tools/play/hint.h"

#include <algorithm>
#include <cstdint>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/core/errors.h"
#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "engine/core/status.h"
#include "engine/explain/explainer.h"
#include "engine/explain/sentence.h"
#include "tools/play/game.h"

namespace ninefold {
namespace {

// In the explainer's units of about a microsecond. With several solutions there may be nothing to
// find, and then the whole budget is spent.
constexpr std::uint64_t kHintBudget = 1'000'000;
constexpr std::uint64_t kHintBudgetWithChoices = 5'000;

Placement PlacementOf(Candidate candidate) { return {CellOf(candidate), DigitOf(candidate)}; }

std::string CellInWords(int cell) {
  return absl::StrFormat("row %d column %d", RowOf(cell) + 1, ColumnOf(cell) + 1);
}

HintPage PagePlacing(Placement placement, const char* technique, const std::string& text,
                     int depth = 0) {
  return {.technique = technique,
          .text = text,
          .depth = depth,
          .cells = {placement.cell},
          .placed = {placement}};
}

// A single or a dead end seems to follow from the digits on `board` alone. Where it does not, this
// names the candidates that those digits still allow.
std::string RemovalsBehind(const Step& step, const Grid& board) {
  if (!step.eliminations.empty()) return "";
  const Premise& premise = step.premises[0];
  std::vector<std::string> gone;
  ForEachBit(CandidateGrid(board).choices(premise.constraint) & ~premise.choices, [&](int choice) {
    const Placement rival = PlacementOf(kMembers[premise.constraint][choice]);
    gone.push_back(IsOfCell(premise.constraint) ? absl::StrCat(rival.digit)
                                                : CellInWords(rival.cell));
  });
  if (gone.empty()) return "";
  std::string text = " This rests on earlier steps, which ruled out ";
  for (std::size_t i = 0; i < gone.size(); ++i) {
    absl::StrAppend(&text, i == 0 ? "" : i + 1 < gone.size() ? ", " : " and ", gone[i]);
  }
  return text + ".";
}

HintPage PageOf(const Step& step, const Grid& board, int depth) {
  const Pattern pattern = PatternOf(step);
  HintPage page = {.technique = std::string(TechniqueName(step.technique)),
                   .text = {},
                   .depth = depth,
                   .cells = {pattern.cells.begin(), pattern.cells.end()},
                   .digits = pattern.digits};
  ForEachBit(pattern.units | step.covers, [&](int unit) { page.units.push_back(unit); });
  if (step.placement) page.placed.push_back(PlacementOf(*step.placement));
  for (const Candidate gone : step.eliminations) page.removed.push_back(PlacementOf(gone));
  {
    StringAppender appender(page.text);
    WriteSentence(step, Wording::kWords, appender);
  }
  page.text += RemovalsBehind(step, board);
  return page;
}

// `board` holds the digits that were supposed, too.
void AddPages(const std::vector<Step>& steps, Grid board, int depth, std::vector<HintPage>& pages) {
  for (const Step& step : steps) {
    if (step.technique == Technique::kContradiction) {
      const Placement supposed = PlacementOf(step.eliminations[0]);
      const std::string text =
          absl::StrFormat("%s, so try a digit and see where it leads. Suppose that %s is %d.",
                          depth == 0 ? "No pattern helps here" : "The trial is stuck",
                          CellInWords(supposed.cell), supposed.digit);
      pages.push_back(PagePlacing(supposed, "suppose", text, depth + 1));
      Grid tried = board;
      tried[supposed.cell] = supposed.digit;
      AddPages(step.chain, tried, depth + 1, pages);
    }
    pages.push_back(PageOf(step, board, depth));
    if (step.placement) board[CellOf(*step.placement)] = DigitOf(*step.placement);
  }
}

// A cell in which two solutions differ.
absl::StatusOr<HintPage> FindChoice(const Grid& board, const Grid& solution) {
  for (int cell = 0; cell < kCells; ++cell) {
    for (int digit = 1; digit <= 9; ++digit) {
      if (board[cell] != 0 || digit == solution[cell]) continue;
      Grid other = board;
      other[cell] = digit;
      NINEFOLD_ASSIGN_OR_RETURN(const Verdict verdict, JudgeBoard(other));
      if (!HasSolution(verdict.status)) continue;
      const int taken = solution[cell];
      return PagePlacing({cell, taken}, "choice",
                         absl::StrFormat("This board has several solutions, so you may choose: in "
                                         "%s, both %d and %d lead to one. Take %d.",
                                         CellInWords(cell), taken, digit, taken));
    }
  }
  return absl::InternalError("the second solution is missing");
}

}  // namespace

absl::StatusOr<std::vector<HintPage>> FindHint(const Grid& board) {
  NINEFOLD_ASSIGN_OR_RETURN(const Verdict verdict, JudgeBoard(board));
  if (!HasSolution(verdict.status)) return absl::InvalidArgumentError("the board has no solution");
  if (CountGivens(board) == kCells) return absl::InvalidArgumentError("the board is full");

  const bool unique = verdict.status == Status::kUnique;
  Explainer explainer(BestIsa(), unique ? kHintBudget : kHintBudgetWithChoices);
  std::vector<Step> steps;
  std::vector<HintPage> pages;
  if (explainer.ExplainNextDigit(CandidateGrid(board), steps)) {
    AddPages(steps, board, 0, pages);
  } else if (unique) {
    const int cell = static_cast<int>(std::ranges::find(board, 0) - board.begin());
    pages.push_back(PagePlacing(
        {cell, verdict.solution[cell]}, "solution",
        absl::StrFormat("The reasoning here is too long to show. The only solution has %d in %s.",
                        verdict.solution[cell], CellInWords(cell))));
  } else {
    NINEFOLD_ASSIGN_OR_RETURN(const HintPage choice, FindChoice(board, verdict.solution));
    pages.push_back(choice);
  }
  return pages;
}

}  // namespace ninefold
