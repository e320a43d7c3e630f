// The plain encoding, handed to CaDiCaL: a variable for each candidate that the givens leave, and
// for each cell, and each digit in each unit, a clause that takes one of its candidates and a
// clause for each pair that takes no two. A further solution is asked for by ruling the last out.
//
// As a second opinion on the other variants, it shares no tables with them. CaDiCaL does not tell
// its guesses, so none are counted, and a budget bounds its decisions for each solution.
#include "engine/solvers/scalar/sat.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cadical.hpp>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "engine/solvers/scalar/one_by_one.h"

namespace ninefold {
namespace {

class InterruptTerminator final : public CaDiCaL::Terminator {
 public:
  explicit InterruptTerminator(const Question& question) : question_(question) {}
  bool terminate() override { return question_.IsInterrupted(); }

 private:
  const Question& question_;
};

template <class Shape>
class SatSearch {
 public:
  explicit SatSearch(Shape shape) : shape_(shape) {}

  std::uint64_t Run(const typename Shape::Marks& puzzle, const Question& question, Answer& answer) {
    constexpr int kSatisfiable = 10;
    constexpr int kUnsatisfiable = 20;
    if (!FindCandidates(puzzle)) return 0;
    InterruptTerminator terminator(question);
    CaDiCaL::Solver solver;
    solver.set("quiet", 1);
    solver.set("factor", 0);  // from version 3 on, it would have every variable declared first
    if (question.budget != kUnlimited) solver.set("lucky", 0);  // those guesses are not counted
    solver.connect_terminator(&terminator);
    for (const std::vector<int>& group : groups_) AddExactlyOne(group, solver);
    while (answer.solutions < question.limit) {
      if (question.budget < INT_MAX) {
        solver.limit("decisions", static_cast<int>(question.budget) + 1);
      }
      const int result = terminator.terminate() ? 0 : solver.solve();
      answer.gave_up = result != kSatisfiable && result != kUnsatisfiable;
      if (result != kSatisfiable) break;
      TakeSolution(solver, question.PlaceOfNext(answer));
      ++answer.solutions;
    }
    return 0;
  }

 private:
  struct Placement {
    int cell;
    int digit;  // from 0
  };

  // The group of the cell, and those of the digit in the cell's row, column and box.
  std::array<int, 4> GroupsOf(Placement at) const {
    const int side = shape_.side();
    const int row = at.cell / side;
    const int column = at.cell % side;
    const int box = row / shape_.box_rows * shape_.box_rows + column / shape_.box_columns;
    return {at.cell, side * (side + row) + at.digit, side * (2 * side + column) + at.digit,
            side * (3 * side + box) + at.digit};
  }

  // Leaves out the groups that a given meets. Returns false if there can be no solution.
  bool FindCandidates(const typename Shape::Marks& puzzle) {
    std::vector<bool> met(4 * shape_.cells());
    givens_.assign(shape_.cells(), 0);
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      if (!std::has_single_bit(puzzle[cell])) continue;
      givens_[cell] = std::bit_width(puzzle[cell]);
      for (const int group : GroupsOf({cell, givens_[cell] - 1})) {
        if (met[group]) return false;
        met[group] = true;
      }
    }
    variables_.clear();
    groups_.assign(met.size(), {});
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      for (int digit = 0; digit < shape_.side(); ++digit) {
        const std::array<int, 4> groups = GroupsOf({cell, digit});
        const auto is_met = [&](int group) -> bool { return met[group]; };
        if ((puzzle[cell] >> digit & 1) == 0 || std::ranges::any_of(groups, is_met)) continue;
        variables_.push_back({cell, digit});
        for (const int group : groups) {
          groups_[group].push_back(static_cast<int>(variables_.size()));
        }
      }
    }
    for (std::size_t group = 0; group < met.size(); ++group) {
      if (!met[group] && groups_[group].empty()) return false;
    }
    std::erase(groups_, std::vector<int>());
    return true;
  }

  static void AddExactlyOne(const std::vector<int>& group, CaDiCaL::Solver& solver) {
    for (const int variable : group) solver.add(variable);
    solver.add(0);
    for (std::size_t i = 0; i < group.size(); ++i) {
      for (std::size_t k = 0; k < i; ++k) {
        for (const int literal : {-group[k], -group[i], 0}) solver.add(literal);
      }
    }
  }

  // Writes the solution, unless `cells` is null, and rules it out.
  void TakeSolution(CaDiCaL::Solver& solver, std::uint8_t* cells) const {
    std::vector<int> taken;
    for (int variable = 1; variable <= std::ssize(variables_); ++variable) {
      if (solver.val(variable) > 0) taken.push_back(variable);
    }
    if (cells != nullptr) std::ranges::copy(givens_, cells);
    for (const int variable : taken) {
      const auto [cell, digit] = variables_[variable - 1];
      if (cells != nullptr) cells[cell] = digit + 1;
      solver.add(-variable);
    }
    solver.add(0);
  }

  Shape shape_;
  std::vector<std::uint8_t> givens_;
  std::vector<Placement> variables_;      // numbered from 1
  std::vector<std::vector<int>> groups_;  // of variables, of which exactly one is true
};

}  // namespace

std::unique_ptr<Solver> MakeSat() { return MakeOneByOne<SatSearch>(); }

}  // namespace ninefold
