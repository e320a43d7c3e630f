// Makes a Solver of a search that takes one puzzle at a time. The search is a template over the
// geometry, which it is constructed from, and has this member:
//
//    std::uint64_t Run(const Shape::Marks& puzzle, const Question& question, Answer& answer);
//
// `answer` starts with no solutions and not given up, and the result is the guesses made.
#ifndef NINEFOLD_ENGINE_SOLVERS_SCALAR_ONE_BY_ONE_H_
#define NINEFOLD_ENGINE_SOLVERS_SCALAR_ONE_BY_ONE_H_

#include <cstddef>
#include <cstdint>
#include <memory>

#include "absl/types/span.h"
#include "engine/solvers/solver.h"

namespace ninefold {

// A given has its one digit, and a blank has them all.
template <class Shape>
typename Shape::Marks MarksOf(Shape shape, const std::uint8_t* cells) {
  typename Shape::Marks marks;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    marks[cell] = cells[cell] == 0 ? shape.all_digits() : 1U << (cells[cell] - 1);
  }
  return marks;
}

template <class ClassicSearch, class AnySearch>
class OneByOne final : public Solver {
 public:
  std::uint64_t Solve(GridSpan puzzles, const Question& question,
                      absl::Span<Answer> answers) override {
    if (puzzles.geometry().IsClassic()) {
      return SolveGrids(Classic(), classic_, puzzles, question, answers);
    }
    if (!other_ || geometry_ != puzzles.geometry()) {
      other_ = std::make_unique<AnySearch>(geometry_ = puzzles.geometry());
    }
    return SolveGrids(geometry_, *other_, puzzles, question, answers);
  }

  std::uint64_t Solve(absl::Span<const Candidates> puzzles, const Question& question,
                      absl::Span<Answer> answers) override {
    std::uint64_t guesses = 0;
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      guesses += classic_.Run(puzzles[i], question, Cleared(answers[i]));
    }
    return guesses;
  }

 private:
  static Answer& Cleared(Answer& answer) {
    answer.solutions = 0;
    answer.gave_up = false;
    return answer;
  }

  // A search may take the cells as they are.
  template <class Shape, class Search>
  static std::uint64_t SolveGrids(Shape shape, Search& search, GridSpan puzzles,
                                  const Question& question, absl::Span<Answer> answers) {
    std::uint64_t guesses = 0;
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      const std::uint8_t* const cells = puzzles[i].data();
      if constexpr (requires { search.Run(cells, question, answers[i]); }) {
        guesses += search.Run(cells, question, Cleared(answers[i]));
      } else {
        guesses += search.Run(MarksOf(shape, cells), question, Cleared(answers[i]));
      }
    }
    return guesses;
  }

  ClassicSearch classic_{Classic()};
  Geometry geometry_;
  std::unique_ptr<AnySearch> other_;
};

template <template <class Shape> class Search>
std::unique_ptr<Solver> MakeOneByOne() {
  return std::make_unique<OneByOne<Search<Classic>, Search<Geometry>>>();
}

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SOLVERS_SCALAR_ONE_BY_ONE_H_
