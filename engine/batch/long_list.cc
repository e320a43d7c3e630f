#include "engine/batch/long_list.h"

#include <algorithm>

#include "engine/batch/arena.h"
#include "engine/batch/marks.h"
#include "tbb/parallel_for.h"
#include "tbb/task_arena.h"

namespace ninefold {
namespace {

constexpr std::size_t kFirstGoal = 64;  // small, so that the first solutions come at once
constexpr std::size_t kGoalOfShare = SortedSolutions::kCapacity / 4;
// Smaller pieces are quicker to sort, and larger ones quicker to search.
constexpr double kSmallPiece = 6;
constexpr double kLargePiece = 4 * kSmallPiece;

int FirstBlank(const Grid& grid) { return std::find(grid.begin(), grid.end(), 0) - grid.begin(); }

}  // namespace

template <class Puzzle>
void LongList<Puzzle>::Start(const Puzzle& puzzle, std::uint64_t limit) {
  puzzle_ = puzzle;
  marks_ = CandidatesOf(puzzle);
  wanted_ = limit;
  budget_ = choice_.budget;
  gave_up_ = false;
  pieces_.assign(1, GivensOf(puzzle));
  depth_ = FirstBlank(pieces_[0]) + 1;
  width_ = 1;
  piece_size_ = 0;
  goal_ = kFirstGoal;
}

template <class Puzzle>
absl::Span<const Grid* const> LongList<Puzzle>::Next() {
  TakePieces();
  found_.clear();
  std::size_t whole = 0;
  for (const std::unique_ptr<Share>& share : SolveRound()) {
    std::size_t i = 0;
    for (; i < share->pieces.size() && share->solutions.IsWhole(i); ++i) {
      const absl::Span<const Grid* const> solutions = share->solutions.Of(i);
      found_.insert(found_.end(), solutions.begin(), solutions.end());
    }
    whole += i;
    if (budget_ != kUnlimited) budget_ -= std::min(budget_, share->guesses);
    if (i == share->pieces.size()) continue;
    gave_up_ = share->solutions.OverBudget(i);
    break;
  }
  whole < round_.size() ? PutBack(whole) : Adapt();
  if (found_.size() > wanted_) found_.resize(wanted_);
  wanted_ -= found_.size();
  gave_up_ &= wanted_ > 0;
  return found_;
}

template <class Puzzle>
void LongList<Puzzle>::TakePieces() {
  round_.clear();
  // Cuts that come to nothing must not go on for ever: a solver would see why at once.
  for (std::size_t cuts = 0; round_.size() < width_ && !pieces_.empty();) {
    const Grid piece = pieces_.back();
    pieces_.pop_back();
    const int cell = FirstBlank(piece);
    const bool cut = cell < std::min(depth_, kCells) && cuts++ < kCells + 16 * width_;
    cut ? Cut(piece, cell) : round_.push_back(piece);
  }
}

template <class Puzzle>
void LongList<Puzzle>::Cut(Grid piece, int cell) {
  const DigitSet digits = marks_[cell] & DigitsLeftFor(piece, cell);
  for (int digit = 9; digit >= 1; --digit) {
    piece[cell] = digit;
    if ((digits & DigitBit(digit)) != 0) pieces_.push_back(piece);
  }
}

template <class Puzzle>
auto LongList<Puzzle>::SolveRound() -> absl::Span<const std::unique_ptr<Share>> {
  const std::size_t count = std::min((goal_ - 1) / kGoalOfShare + 1, round_.size());
  while (shares_.size() < count) {
    shares_.push_back(std::make_unique<Share>());
    shares_.back()->solver = choice_.variant->make(choice_.isa);
  }
  const auto solve = [&](std::size_t k) {
    Share& share = *shares_[k];
    share.pieces.clear();
    for (std::size_t i = round_.size() * k / count; i < round_.size() * (k + 1) / count; ++i) {
      share.pieces.push_back(WithGivens(puzzle_, round_[i]));
    }
    share.guesses = share.solutions.Find(*share.solver, absl::MakeConstSpan(share.pieces),
                                         std::min(2 * goal_, kGoalOfShare), budget_);
  };
  if (count == 1) solve(0);
  // Isolated, or while this thread waited it could pick up work that has to wait for this list.
  if (count > 1) {
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, solve); });
  }
  return {shares_.data(), count};
}

template <class Puzzle>
void LongList<Puzzle>::PutBack(std::size_t unfinished) {
  pieces_.insert(pieces_.end(), round_.rbegin(), round_.rend() - unfinished);
  depth_ = FirstBlank(round_[unfinished]) + 1;
  width_ = width_ / 4 + 1;
}

template <class Puzzle>
void LongList<Puzzle>::Adapt() {
  const std::size_t threads = budget_ == kUnlimited && InArena() ? ThreadCount() : 1;
  const std::size_t found = found_.size() + 1;
  if (found > goal_ / 8) {
    goal_ = std::min({2 * goal_, threads * kGoalOfShare, std::max(wanted_, kFirstGoal)});
  }
  // A round that overflows is wasted, so a lean one is believed less readily than a rich one.
  piece_size_ = std::max(static_cast<double>(found) / round_.size(), piece_size_ * 0.8);
  if (piece_size_ < kSmallPiece && depth_ > 0) {
    --depth_;
    piece_size_ *= 2;
  } else if (piece_size_ > kLargePiece) {
    ++depth_;
    piece_size_ /= 1.5;
  }
  width_ = std::clamp<std::size_t>(goal_ / std::max(piece_size_, 4.0), 1, 4 * width_);
}

template class LongList<Grid>;
template class LongList<Candidates>;

}  // namespace ninefold
