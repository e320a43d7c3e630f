#include "engine/datasets/sampling/grouper.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "absl/strings/numbers.h"
#include "engine/core/errors.h"
#include "engine/core/grid.h"
#include "engine/core/status.h"
#include "engine/rating/tier.h"

namespace ninefold {

absl::Status Grouper::Start(const Chunk& chunk, absl::Span<const AnyVerdict> verdicts) {
  if (by_.empty()) return absl::OkStatus();
  chunk_ = &chunk;
  if (chunk.shared_layout() != layout_) {
    layout_ = chunk.shared_layout();
    kind_ = by_ == "clues" ? kClues : by_ == "tier" ? kTier : by_ == "source" ? kSource : kField;
    if (by_ == "se") kind_ = kSe;
    if (std::ranges::count(layout_->names, by_) > 0) kind_ = kField;
  }
  if (kind_ == kField) return picker_.Start(chunk);
  if (kind_ != kTier && kind_ != kSe) return absl::OkStatus();
  if (chunk.has_other_sizes()) {
    return absl::InvalidArgumentError(layout_->file + ": --by " + by_ +
                                      " takes only 9x9 puzzles; --by clues takes any size");
  }
  if (verdicts.empty() && !solver_) solver_.emplace();
  verdicts_ = verdicts.empty() ? solver_->Solve(chunk.views(), Proof::kUniqueness) : verdicts;
  if (kind_ == kTier) tiers_ = TiersOf(chunk.puzzles());
  return absl::OkStatus();
}

std::string_view Grouper::Of(std::size_t i) {
  if (kind_ == kNothing) return {};
  if (kind_ == kField) {
    const std::string_view field = picker_.Of(i);
    double rating = 0;
    const bool is_rating = by_ == "se" && absl::SimpleAtod({field.data(), field.size()}, &rating);
    return is_rating ? field.substr(0, field.find('.')) : field;
  }
  if (kind_ == kSource) return layout_->file;
  if (kind_ == kClues) return text_ = std::to_string(CountGivens(chunk_->puzzle(i)));
  if (LacksTier(i)) return StatusName(verdicts_[i].status);
  if (kind_ == kTier) return TierName(tiers_[i]);
  if (!se_) se_.emplace();
  return text_ = std::to_string(
             se_->Rate(chunk_->puzzles()[i], verdicts_[i].solution.classic()).rating / 10);
}

bool GroupPrecedes(const std::string& one, const std::string& other) {
  const auto key = [](const std::string& group) {
    double number = 0;
    if (!absl::SimpleAtod(group, &number) || !std::isfinite(number)) number = HUGE_VAL;
    return std::tuple(std::ranges::find(kTierNames, group), number, std::string_view{group});
  };
  return key(one) < key(other);
}

}  // namespace ninefold
