#include "engine/scoring/marking.h"

#include <bit>

#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "engine/core/status.h"
#include "engine/io/text/cells.h"
#include "engine/puzzles/pencil_marks.h"

namespace ninefold {
namespace {

// How many cells pass a test of three grids, which is made on 16 cells at a time.
template <class Test>
std::uint8_t CountCells(const Grid& a, const Grid& b, const Grid& c, Test test) {
  Bytes16 counts = {};
#pragma GCC unroll 5
  for (int at = 0; at < 80; at += 16) {
    const auto passes = test(LoadBytes(&a[at]), LoadBytes(&b[at]), LoadBytes(&c[at]));
    counts -= reinterpret_cast<Bytes16>(passes);
  }
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(counts);
  return ((halves[0] + halves[1]) * 0x0101010101010101 >> 56) + (test(a[80], b[80], c[80]) ? 1 : 0);
}

// Branch and bound, for the solution of an ambiguous puzzle that has the most of an answer's
// digits.
class NearestSolution {
 public:
  // Some solution is known to have `known` of them.
  NearestSolution(const Grid& puzzle, const Grid& answer, int known)
      : answer_(answer), most_(known) {
    for (int cell = 0; cell < kCells; ++cell) {
      if (puzzle[cell] == 0) wanted_[answer[cell]] |= OnlyCell(cell);
    }
    Search(PencilMarks(puzzle));
  }

  int agreements() const { return most_; }

 private:
  void Search(PencilMarks marks) {
    if (--nodes_left_ < 0) return;
    while (marks.PlaceSingles()) continue;
    const int possible = marks.broken() ? 0 : CountPossible(marks);
    if (possible <= most_) return;
    if (marks.solved()) {
      most_ = possible;
      return;
    }
    const CellSet tightest = marks.Tightest();
    const int band = tightest[0] != 0 ? 0 : tightest[1] != 0 ? 1 : 2;
    const int cell = 27 * band + std::countr_zero(std::uint32_t{tightest[band]});
    for (DigitSet left = marks.CandidatesOf(cell); left != 0 && possible > most_;) {
      const int digit = (left & DigitBit(answer_[cell])) != 0 ? answer_[cell] : LowestDigit(left);
      left ^= DigitBit(digit);
      PencilMarks next = marks;
      next.Place(cell, digit);
      Search(next);
    }
  }

  int CountPossible(const PencilMarks& marks) const {
    CellSet cells{};
    for (int digit = 1; digit <= 9; ++digit) cells |= marks.PlacesOf(digit) & wanted_[digit];
    return std::popcount(std::uint64_t{cells[0]} << 32 | cells[1]) +
           std::popcount(std::uint32_t{cells[2]});
  }

  const Grid& answer_;
  std::array<CellSet, 10> wanted_{};  // by digit
  int most_;
  int nodes_left_ = 10000;  // a nearly empty puzzle has too many solutions to compare
};

}  // namespace

Marked MarkAnswer(const Grid& puzzle, const Verdict& verdict, const Grid* answer) {
  const auto count = [&](auto test) {
    return CountCells(puzzle, answer != nullptr ? *answer : puzzle, verdict.solution, test);
  };
  const std::uint8_t blanks = count([](auto given, auto, auto) { return given == 0; });
  if (answer == nullptr) return {Mark::kUnreadable, blanks, 0};
  const bool solvable = HasSolution(verdict.status);
  if (solvable && *answer == verdict.solution) return {Mark::kCorrect, blanks, blanks};

  const bool changed = count([](auto given, auto said, auto) {
                         return given != 0 && said != 0 && said != given;
                       }) > 0;
  const bool complete = IsComplete(*answer);
  Mark mark = complete ? Mark::kCorrect : Mark::kBlanksLeft;
  if (changed) {
    mark = Mark::kGivenChanged;
  } else if ((complete && verdict.status == Status::kUnique) || HasConflict(*answer)) {
    mark = Mark::kRuleBroken;
  }
  if (mark == Mark::kCorrect) return {mark, blanks, blanks};
  if (!solvable) return {mark, blanks, 0};

  std::uint8_t right =
      count([](auto given, auto said, auto solved) { return given == 0 && said == solved; });
  if (verdict.status == Status::kMultiple) {
    right = NearestSolution(puzzle, *answer, right).agreements();
  }
  return {mark, blanks, right};
}

}  // namespace ninefold
