// Ratings on the scale of Sudoku Explainer 1.2.1. Explainer takes the easiest step that it knows,
// again and again, and a puzzle's rating is the value of the hardest step taken.
#ifndef NINEFOLD_ENGINE_SE_SE_RATER_H_
#define NINEFOLD_ENGINE_SE_SE_RATER_H_

#include <cstdint>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>

#include "engine/solvers/solver.h"
#include "ninefold/types.h"

namespace ninefold {
namespace se {
class StepFinder;
}  // namespace se

// Values are in tenths, so 71 is Explainer's 7.1. It gives 20.0 where no technique is enough.
inline constexpr int kHighestSe = 200;

// Such as "7.1".
std::string SeText(int tenths);

struct SeGrade {
  int rating = 0;              // the hardest step; 0 for a complete grid
  int pearl = 0;               // the hardest step up to the first placement
  int diamond = 0;             // the first step
  std::string_view technique;  // Explainer's name for the hardest step; it never dangles
  bool gave_up = false;        // the budget ran out, so the rest means nothing
};

// The ratings that the caller has a use for. Rating stops as soon as it is decided that a puzzle
// is outside them, and the grade's rating is then only a lower bound, which is itself outside.
struct SeRange {
  int min = 0;
  int max = kHighestSe;
  bool exact = true;        // if not, rating also stops once a puzzle is sure to be inside
  bool exact_below = true;  // if not, a puzzle that is sure to be below `min` may be given 0

  bool Holds(const SeGrade& grade) const {
    return !grade.gave_up && grade.rating >= min && grade.rating <= max;
  }
};

// Holds working memory, so each thread needs its own. Results depend on nothing but the puzzle.
class SeRater {
 public:
  // `budget` bounds the assumptions that are followed for one puzzle. Each takes a microsecond or
  // two. Once `stop` is requested, it gives up on every puzzle that needs chains.
  explicit SeRater(std::uint64_t budget = kUnlimited, std::stop_token stop = {});
  ~SeRater();

  // `solution` is the puzzle's only solution. It saves trying what cannot lead anywhere.
  SeGrade Rate(const Grid& puzzle, const Grid& solution, const SeRange& range = {});

 private:
  std::uint64_t budget_;
  std::unique_ptr<se::StepFinder> finder_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SE_SE_RATER_H_
