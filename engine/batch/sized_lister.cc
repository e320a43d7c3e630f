#include "engine/batch/sized_lister.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include "absl/types/span.h"
#include "engine/batch/judge.h"
#include "engine/batch/work_sharing.h"

namespace ninefold {

void SizedLister::Start(absl::Span<const GridView> puzzles, std::uint64_t limit) {
  if (!solver_) solver_ = choice_.variant->make(choice_.isa);
  limit_ = limit;
  listed_ = last_.puzzle = 0;
  pieces_.clear();
  for (const GridView puzzle : puzzles) pieces_.push_back({pieces_.size(), AnyGrid(puzzle), true});
}

std::optional<ListedSolution> SizedLister::Next() {
  while (!pieces_.empty() && !pieces_.front().status) Advance();
  if (pieces_.empty()) return std::nullopt;
  listed_ = pieces_.front().puzzle == last_.puzzle ? listed_ + 1 : 1;
  last_ = std::move(pieces_.front());
  const bool ended = listed_ == limit_ || last_.status == Status::kGaveUp;
  do {
    pieces_.pop_front();
  } while (ended && !pieces_.empty() && pieces_.front().puzzle == last_.puzzle);
  return ListedSolution{last_.puzzle, {last_.grid, *last_.status}};
}

void SizedLister::Advance() {
  // Pieces far ahead of the first may never be wanted, and on a large grid each is dear.
  const Geometry geometry = pieces_.front().grid.geometry();
  const std::uint64_t width = std::min<std::uint64_t>(limit_, geometry.side() <= 9 ? 4096 : 64);
  std::vector<Piece> taken;
  GridList questions;
  for (std::uint64_t of_one = 0; !pieces_.empty() && taken.size() < 4096 && of_one < width &&
                                 pieces_.front().grid.geometry() == geometry;
       pieces_.pop_front()) {
    of_one += pieces_.front().whole ? 0 : 1;
    if (!pieces_.front().status) questions.push_back(pieces_.front().grid);
    taken.push_back(std::move(pieces_.front()));
  }
  ArenaSharing sharing;
  answers_.Ask(*solver_, questions, sharing.Join({.budget = choice_.budget}));
  std::vector<Piece> next;
  std::size_t asked = 0;
  for (Piece& piece : taken) {
    if (piece.status) {
      next.push_back(std::move(piece));
      continue;
    }
    Hear(std::move(piece), answers_[asked], answers_.solution(asked), next);
    ++asked;
  }
  pieces_.insert(pieces_.begin(), std::make_move_iterator(next.begin()),
                 std::make_move_iterator(next.end()));
}

void SizedLister::Hear(Piece piece, const Answer& answer, GridView solution,
                       std::vector<Piece>& next) {
  const Status status = Judge(GridView{piece.grid}, answer, 2);
  if (status == Status::kUnique) {
    next.push_back(
        {piece.puzzle, AnyGrid(solution), false, piece.whole ? status : Status::kMultiple});
  } else if (status == Status::kMultiple) {
    for (int cell = 0;; ++cell) {
      if (piece.grid[cell] != 0) continue;
      const unsigned digits = DigitsLeftFor(piece.grid, cell);
      for (unsigned left = digits; left != 0; left &= left - 1) {
        piece.grid[cell] = LowestDigit(left);
        if (!std::has_single_bit(digits)) next.push_back({piece.puzzle, piece.grid, false});
      }
      if (!std::has_single_bit(digits)) return;
    }
  } else if (piece.whole || status == Status::kGaveUp) {
    piece.status = status;
    next.push_back(std::move(piece));
  }
}

}  // namespace ninefold
