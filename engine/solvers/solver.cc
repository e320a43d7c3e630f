#include "engine/solvers/solver.h"

#include <cstddef>
#include <cstdint>

namespace ninefold {

std::uint64_t Answers::Ask(Solver& solver, GridSpan puzzles, const Question& question) {
  const Question with_room = Prepare(puzzles, question);
  return solver.Solve(puzzles, with_room, span());
}

Question Answers::Prepare(GridSpan puzzles, Question question) {
  const Geometry geometry = puzzles.geometry();
  answers_.resize(puzzles.size());
  if (solutions_.geometry() != geometry) solutions_ = GridList(geometry);
  if (geometry.IsClassic() || puzzles.empty()) return question;
  solutions_.resize(puzzles.size());
  room_ = {answers_.data(), solutions_.CellsOf(0), static_cast<std::size_t>(geometry.cells())};
  question.room = &room_;
  return question;
}

}  // namespace ninefold
