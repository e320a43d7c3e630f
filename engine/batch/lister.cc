#include "engine/batch/lister.h"

#include <algorithm>

#include "engine/batch/judge.h"
#include "engine/batch/work_sharing.h"

namespace ninefold {

template <class Puzzle>
void Lister<Puzzle>::Start(absl::Span<const Puzzle> puzzles, std::uint64_t limit) {
  if (!solver_) solver_ = choice_.variant->make(choice_.isa);
  puzzles_ = puzzles;
  limit_ = limit;
  next_ = next_of_several_ = 0;
  several_.clear();
  in_long_list_ = false;
  answers_.resize(puzzles.size());
  ArenaSharing sharing;
  solver_->Solve(puzzles, sharing.Join({.budget = choice_.budget}), absl::MakeSpan(answers_));
}

template <class Puzzle>
std::optional<Listed> Lister<Puzzle>::Next() {
  if (in_long_list_) {
    if (!long_list_.Done()) return Listed{next_ - 1, Status::kMultiple, long_list_.Next()};
    in_long_list_ = false;
    if (long_list_.gave_up()) return Listed{next_ - 1, Status::kGaveUp, {}};
  }
  if (next_ == puzzles_.size()) return std::nullopt;
  const Status status = Judge(puzzles_[next_], answers_[next_], 2);
  if (status != Status::kMultiple) {
    only_ = &answers_[next_].solution;
    return Listed{next_++, status, {&only_, status == Status::kUnique ? 1U : 0U}};
  }
  if (next_of_several_ == several_.size()) FindShortLists();
  const std::size_t i = next_of_several_++;
  if (short_lists_.IsWhole(i)) {
    return Listed{next_++, status, short_lists_.Of(i).subspan(0, limit_)};
  }
  long_list_.Start(puzzles_[next_], limit_);
  in_long_list_ = true;
  return Listed{next_++, status, {}};
}

template <class Puzzle>
void Lister<Puzzle>::FindShortLists() {
  constexpr std::size_t kAtOnce = 1024;
  several_.clear();
  next_of_several_ = 0;
  for (std::size_t i = next_; i < puzzles_.size() && several_.size() < kAtOnce; ++i) {
    if (Judge(puzzles_[i], answers_[i], 2) == Status::kMultiple) several_.push_back(puzzles_[i]);
  }
  // A short list is one that fits however many of the others are as long.
  const std::size_t limit =
      std::min<std::size_t>(SortedSolutions::kCapacity / several_.size(), 1024);
  short_lists_.Find(*solver_, absl::MakeConstSpan(several_), limit, choice_.budget);
}

template class Lister<Grid>;
template class Lister<Candidates>;

}  // namespace ninefold
