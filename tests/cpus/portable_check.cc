// Checks the portable kernels against the reference. It links no library, so `run` can
// cross-compile it with nothing but a compiler.
#include <iostream>

#include "engine/solvers/scalar/reference.h"
#include "engine/solvers/vector_variants.h"
#include "tests/support/mixed_grids.h"

int main() {
  using ninefold::Answer;
  const std::vector<ninefold::Grid> grids = ninefold::MixedGrids(3000, 9);
  const ninefold::Question question = {.limit = 50};
  std::vector<Answer> expected(grids.size());
  ninefold::MakeReference()->Solve(grids, question, absl::MakeSpan(expected));

  int wrong = 0;
  for (const auto make : {ninefold::MakeBands, ninefold::MakeSliced, ninefold::MakeAuto}) {
    std::vector<Answer> answers(grids.size());
    make(ninefold::Isa::kPortable)->Solve(grids, question, absl::MakeSpan(answers));
    for (std::size_t i = 0; i < grids.size(); ++i) {
      const bool valid =
          answers[i].solutions == 0 || ninefold::Solves(answers[i].solution, grids[i]);
      if (valid && !answers[i].gave_up && answers[i].solutions == expected[i].solutions) continue;
      std::cout << "wrong: " << ninefold::ToString(grids[i]) << '\n';
      ++wrong;
    }
  }
  std::cout << 3 * grids.size() << " answers checked, " << wrong << " wrong\n";
  return wrong == 0 ? 0 : 1;
}
