#include "engine/generate/pattern.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/core/grid.h"
#include "engine/generate/class_set.h"
#include "engine/generate/climb.h"
#include "engine/generate/fill.h"
#include "engine/generate/variations.h"

namespace ninefold {
namespace {

// Changes one given at a time. Each solution takes one from the height.
class FewSolutions final : public Objective {
 public:
  FewSolutions(Random& random, Solver& solver) : random_(random), solver_(solver) {}

  std::vector<Scored> Neighbours(absl::Span<const Scored> puzzles) override {
    std::vector<Grid> grids;
    for (const Scored& one : puzzles) {
      for (const Grid& grid : WithOneGivenChanged(one.grids.puzzle)) {
        if (seen_.Insert(grid)) grids.push_back(grid);
      }
    }
    random_.Shuffle(grids);
    // A grid with far more solutions than the present ones is seldom kept, so any count will do.
    return Score(grids, 2 * (kTop - puzzles.back().height) + 10);
  }

  // Counting stops at `limit`. Grids with no solution are left out.
  std::vector<Scored> Score(absl::Span<const Grid> grids, std::uint64_t limit) {
    std::vector<Answer> answers(grids.size());
    solver_.Solve(grids, {.limit = std::min(limit, kLongestCount)}, absl::MakeSpan(answers));
    std::vector<Scored> scored;
    for (std::size_t i = 0; i < grids.size(); ++i) {
      const auto solutions = static_cast<std::int64_t>(answers[i].solutions);
      if (solutions == 0) continue;
      scored.push_back(
          {{grids[i], answers[i].solution}, solutions == 1 ? kGoalHeight : kTop - solutions});
    }
    return scored;
  }

 private:
  static constexpr std::uint64_t kLongestCount = 300;
  static constexpr std::int64_t kTop = 1'000'000;

  Random& random_;
  Solver& solver_;
  ClassSet seen_;
};

}  // namespace

absl::StatusOr<CellMask> ReadPattern(std::string_view text) {
  std::string cells(text);
  // A character beyond ASCII counts by its first byte.
  std::erase_if(cells,
                [](char byte) { return absl::ascii_isspace(byte) || (byte & 0xC0) == 0x80; });
  if (cells.size() != kCells) {
    return absl::InvalidArgumentError(absl::StrCat("a pattern has 81 cells, not ", cells.size()));
  }
  CellMask pattern = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    if (cells[cell] != '.' && cells[cell] != '0') pattern |= MaskOfCell(cell);
  }
  if (pattern == kMaskOfAllCells) {
    return absl::InvalidArgumentError("the pattern has no blank; write each blank as . or 0");
  }
  for (int first = 0; first < 18; first += 3) {
    const auto is_empty = [&](CellMask line) { return (line & pattern) == 0; };
    if (std::count_if(&kMaskOfUnit[first], &kMaskOfUnit[first + 3], is_empty) < 2) continue;
    return absl::InvalidArgumentError(absl::StrCat(
        "the pattern leaves two of ", first < 9 ? "rows " : "columns ", first % 9 + 1, " to ",
        first % 9 + 3, " empty, and swapping them always gives a second solution"));
  }
  return pattern;
}

std::optional<Generated> FillPattern(CellMask pattern, Random& random, Solver& solver) {
  constexpr std::size_t kWidth = 4;
  constexpr int kPatience = 60;
  Grid start = FillGrid(random);
  for (CellMask blanks = kMaskOfAllCells & ~pattern; blanks != 0;) start[TakeCell(blanks)] = 0;
  FewSolutions objective(random, solver);
  return Climber(objective.Score({&start, 1}, kUnlimited).front(), objective, kWidth)
      .ToGoal(kPatience);
}

}  // namespace ninefold
