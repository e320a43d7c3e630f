// Sudoku as exact cover, branching where the search has failed most (dom/wdeg).
//
// There are 729 candidates (a digit in a cell) and 324 constraints (each cell, and each digit in
// each unit, takes exactly one candidate). A constraint's weight starts at 1 and rises each time
// that it runs out of choices. The search branches on the smallest choices / weight, so it soon
// turns to the corner of a sparse grid that has no solution, which other searches take minutes
// to stumble on.
#include "engine/solvers/weighted.h"

#include <algorithm>

#include "engine/core/geometry.h"
#include "engine/core/grid.h"

namespace ninefold {
namespace {

constexpr int kConstraints = 324;

// A candidate, numbered 9 * cell + digit - 1, is one of the nine choices of four constraints.
struct CoverTables {
  struct Membership {
    std::uint16_t constraint;
    std::uint16_t choice;  // as a bit
  };
  Membership of_candidate[729][4];
  std::uint16_t candidate[kConstraints][9];
};

constexpr CoverTables kCover = [] {
  CoverTables tables{};
  auto link = [&](int candidate, int kind, int constraint, int choice) {
    tables.of_candidate[candidate][kind] = {static_cast<std::uint16_t>(constraint),
                                            static_cast<std::uint16_t>(1 << choice)};
    tables.candidate[constraint][choice] = candidate;
  };
  for (int digit = 0; digit < 9; ++digit) {
    for (int cell = 0; cell < kCells; ++cell) link(9 * cell + digit, 0, cell, digit);
    for (int unit = 0; unit < kUnits; ++unit) {
      for (int i = 0; i < 9; ++i) {
        link(9 * kCellsOfUnit[unit][i] + digit, 1 + unit / 9, kCells + 9 * unit + digit, i);
      }
    }
  }
  return tables;
}();

class WeightedSolver final : public OneByOneSolver {
  // The choices that each constraint has left. One that is met keeps the choice that met it.
  using Choices = std::array<std::uint16_t, kConstraints>;

  std::uint64_t SolveOne(const Candidates& puzzle, const Question& question,
                         Answer& answer) override {
    question_ = question;
    answer_ = &answer;
    guesses_ = 0;
    weight_.fill(1);
    Choices choices;
    if (Load(puzzle, choices)) Search(choices);
    return guesses_;
  }

  // Returns false on a contradiction.
  bool Load(const Candidates& puzzle, Choices& choices) {
    choices.fill(kAllDigits);
    for (int cell = 0; cell < kCells; ++cell) {
      if (kSizeOfSet[puzzle[cell]] == 1) continue;
      for (unsigned out = kAllDigits ^ puzzle[cell]; out != 0; out &= out - 1) {
        for (const auto [constraint, choice] :
             kCover.of_candidate[9 * cell + std::countr_zero(out)]) {
          choices[constraint] &= ~choice;
        }
      }
    }
    Choices marked = choices;
    std::copy(puzzle.begin(), puzzle.end(), marked.begin());
    if (std::find(marked.begin(), marked.end(), 0) != marked.end()) return false;
    for (int constraint = 0; constraint < kConstraints; ++constraint) {
      if (kSizeOfSet[marked[constraint]] == 1 &&
          !Place(choices, kCover.candidate[constraint][std::countr_zero(marked[constraint])])) {
        return false;
      }
    }
    return true;
  }

  // Takes a candidate, and all that it forces. Returns false on a contradiction.
  bool Place(Choices& choices, int first) {
    std::uint16_t forced[kConstraints + 1];  // a constraint comes down to one choice only once
    int waiting = 0;
    forced[waiting++] = first;
    while (waiting > 0) {
      for (const auto [met, by] : kCover.of_candidate[forced[--waiting]]) {
        for (unsigned rivals = choices[met] & ~by; rivals != 0; rivals &= rivals - 1) {
          const int rival = kCover.candidate[met][std::countr_zero(rivals)];
          for (const auto [constraint, choice] : kCover.of_candidate[rival]) {
            const unsigned left = choices[constraint] &= ~choice;
            if (left == 0) {
              ++weight_[constraint];
              return false;
            }
            if (kSizeOfSet[left] == 1 && constraint != met) {
              forced[waiting++] = kCover.candidate[constraint][std::countr_zero(left)];
            }
          }
        }
      }
    }
    return true;
  }

  // The open constraint with the smallest choices / weight, or -1 if all are met.
  int Choose(const Choices& choices) const {
    int best = -1;
    std::uint64_t best_count = 1;
    std::uint64_t best_weight = 0;
    for (int constraint = 0; constraint < kConstraints; ++constraint) {
      const std::uint64_t count = kSizeOfSet[choices[constraint]];
      const std::uint64_t weight = count > 1 ? weight_[constraint] : 0;
      if (count * best_weight < best_count * weight) {
        best = constraint;
        best_count = count;
        best_weight = weight;
      }
    }
    return best;
  }

  // Returns true when the search is to stop.
  bool Search(const Choices& choices) {
    const int constraint = Choose(choices);
    if (constraint < 0) {
      if (Grid* solution = question_.PlaceOfNext(*answer_)) {
        std::transform(choices.begin(), choices.begin() + kCells, solution->begin(), LowestDigit);
      }
      return ++answer_->solutions == question_.limit;
    }
    for (unsigned left = choices[constraint]; left != 0; left &= left - 1) {
      if (kSizeOfSet[left] > 1) {  // the last choice is no guess
        if (guesses_ == question_.budget) return answer_->gave_up = true;
        ++guesses_;
      }
      Choices next = choices;
      if (Place(next, kCover.candidate[constraint][std::countr_zero(left)]) && Search(next)) {
        return true;
      }
    }
    return false;
  }

  Question question_;
  Answer* answer_ = nullptr;
  std::uint64_t guesses_ = 0;
  std::array<std::uint64_t, kConstraints> weight_{};
};

}  // namespace

std::unique_ptr<Solver> MakeWeighted() { return std::make_unique<WeightedSolver>(); }

}  // namespace ninefold
