// Sudoku as exact cover, branching where the search has failed most (dom/wdeg).
//
// Each constraint of core/constraints.h takes exactly one of its candidates. Its weight starts at 1
// and rises each time that it runs out of choices. The search branches on the smallest
// choices / weight, so it soon turns to the corner of a sparse grid that has no solution, which
// other searches take minutes to stumble on.
#include "engine/solvers/scalar/weighted.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>

#include "engine/core/constraints.h"
#include "engine/solvers/scalar/one_by_one.h"

namespace ninefold {
namespace {

// The kinds of constraint, in the order that settles ties: cells, rows, columns, boxes.
constexpr std::array<int, 4> kKindsInOrder = {3, 1, 2, 0};

template <class Shape>
class WeightedSearch {
 public:
  explicit WeightedSearch(Shape shape) : shape_(shape) {
    if constexpr (!kIsClassic) own_table_ = std::make_unique<ConstraintTable<Shape>>(shape);
  }

  std::uint64_t Run(const typename Shape::Marks& puzzle, const Question& question, Answer& answer) {
    question_ = question;
    answer_ = &answer;
    guesses_ = fruitless_ = 0;
    std::fill_n(weight_.begin(), constraints(), 1);
    if (!stack_) stack_ = std::make_unique_for_overwrite<Digits[]>((cells() + 1) * constraints());
    if (Load(puzzle, stack_.get())) Search(stack_.get());
    return guesses_;
  }

 private:
  // `choices` below has those that each constraint has left. One that is met keeps the choice that
  // met it.
  using Digits = typename Shape::Digits;
  static constexpr bool kIsClassic = std::is_same_v<Shape, Classic>;

  int cells() const { return shape_.cells(); }
  int constraints() const { return 4 * cells(); }
  const ConstraintTable<Shape>& table() const {
    if constexpr (kIsClassic) {
      return kConstraintTable;
    } else {
      return *own_table_;
    }
  }
  int LowestMember(int constraint, unsigned choices) const {
    return table().members[constraint][std::countr_zero(choices)];
  }

  // Returns false on a contradiction.
  bool Load(const typename Shape::Marks& puzzle, Digits* choices) {
    std::fill_n(choices, constraints(), shape_.all_digits());
    for (int cell = 0; cell < cells(); ++cell) {
      if (Shape::SizeOf(puzzle[cell]) == 1) continue;
      for (unsigned out = shape_.all_digits() ^ puzzle[cell]; out != 0; out &= out - 1) {
        for (const auto [constraint, bit] :
             table().memberships[shape_.side() * cell + std::countr_zero(out)]) {
          choices[constraint] &= ~bit;
        }
      }
    }
    Digits* const marked = choices + constraints();
    std::copy_n(puzzle.begin(), cells(), std::copy_n(choices, 3 * cells(), marked));
    if (std::count(marked, marked + constraints(), 0) > 0) return false;
    for (const int kind : kKindsInOrder) {
      for (int i = kind * cells(); i < (kind + 1) * cells(); ++i) {
        if (Shape::SizeOf(marked[i]) == 1 && !Place(choices, LowestMember(i, marked[i]))) {
          return false;
        }
      }
    }
    return true;
  }

  // Takes a candidate, and all that it forces. Returns false on a contradiction.
  bool Place(Digits* choices, int first) {
    Candidate forced[4 * Shape::kMostCells + 1];  // a constraint comes down to one choice only once
    int waiting = 0;
    forced[waiting++] = first;
    while (waiting > 0) {
      const auto& memberships = table().memberships[forced[--waiting]];
      for (const int met_kind : kKindsInOrder) {
        const auto [met, by] = memberships[met_kind];
        for (unsigned rivals = choices[met] & ~by; rivals != 0; rivals &= rivals - 1) {
          const auto& of_rival = table().memberships[LowestMember(met, rivals)];
#pragma GCC unroll 4
          for (const int kind : kKindsInOrder) {
            const auto [constraint, bit] = of_rival[kind];
            const unsigned left = choices[constraint] &= ~bit;
            if (left == 0) {
              ++weight_[constraint];
              return false;
            }
            if ((left & (left - 1)) == 0 && constraint != met) {
              forced[waiting++] = LowestMember(constraint, left);
            }
          }
        }
      }
    }
    return true;
  }

  // The open constraint with the smallest choices / weight, or -1 if all are met.
  int Choose(const Digits* choices) const {
    int best = -1;
    std::uint64_t best_count = 1;
    std::uint64_t best_weight = 0;
    for (const int kind : kKindsInOrder) {
      for (int constraint = kind * cells(); constraint < (kind + 1) * cells(); ++constraint) {
        const std::uint64_t count = Shape::SizeOf(choices[constraint]);
        const std::uint64_t weight = count > 1 ? weight_[constraint] : 0;
        if (count * best_weight < best_count * weight) {
          best = constraint;
          best_count = count;
          best_weight = weight;
        }
      }
    }
    return best;
  }

  bool MustGiveUp() const {
    return guesses_ == question_.budget ||
           (fruitless_ > question_.patience &&
            (fruitless_ - question_.patience) / kGuessesToFindAgain >= answer_->solutions) ||
           (guesses_ % 1024 == 1023 && question_.IsInterrupted());
  }

  // Returns true when the search is to stop. The next choices on the stack are its to use.
  bool Search(Digits* choices) {
    const int constraint = Choose(choices);
    if (constraint < 0) {
      if (std::uint8_t* solution = question_.PlaceOfNext(*answer_)) {
        std::transform(choices + 3 * cells(), choices + constraints(), solution, LowestDigit);
      }
      fruitless_ = 0;
      return ++answer_->solutions == question_.limit;
    }
    for (unsigned left = choices[constraint]; left != 0; left &= left - 1) {
      if (Shape::SizeOf(left) > 1) {  // the last choice is no guess
        if (MustGiveUp()) return answer_->gave_up = true;
        ++guesses_;
        ++fruitless_;
      }
      Digits* const next = choices + constraints();
      std::copy_n(choices, constraints(), next);
      if (Place(next, LowestMember(constraint, left)) && Search(next)) return true;
    }
    return false;
  }

  Shape shape_;
  std::unique_ptr<ConstraintTable<Shape>> own_table_;
  std::unique_ptr<Digits[]> stack_;
  Question question_;
  Answer* answer_ = nullptr;
  std::uint64_t guesses_ = 0;
  std::uint64_t fruitless_ = 0;  // guesses since the last solution
  std::array<std::uint64_t, 4 * Shape::kMostCells> weight_;
};

}  // namespace

std::unique_ptr<Solver> MakeWeighted() { return MakeOneByOne<WeightedSearch>(); }

}  // namespace ninefold
