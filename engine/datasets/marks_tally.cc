#include "engine/datasets/marks_tally.h"

#include <algorithm>
#include <cmath>

namespace ninefold {
namespace {

Share Wilson(double share, double trials) {
  constexpr double kZ = 1.959963984540054;
  const double pull = kZ * kZ / trials;
  const double centre = (share + pull / 2) / (1 + pull);
  const double reach = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
  return {share, share == 0 ? 0 : centre - reach, share == 1 ? 1 : centre + reach};
}

}  // namespace

void MarksTally::Add(const Marked& marked) {
  const std::uint64_t blanks = marked.blanks;
  const std::uint64_t right = marked.right;
  ++rows_;
  ++marks_[static_cast<int>(marked.mark)];
  blanks_ += blanks;
  right_ += right;
  blanks_squared_ += blanks * blanks;
  right_squared_ += right * right;
  right_by_blanks_ += right * blanks;
}

void MarksTally::Add(const MarksTally& other) {
  rows_ += other.rows_;
  for (std::size_t mark = 0; mark < marks_.size(); ++mark) marks_[mark] += other.marks_[mark];
  blanks_ += other.blanks_;
  right_ += other.right_;
  blanks_squared_ += other.blanks_squared_;
  right_squared_ += other.right_squared_;
  right_by_blanks_ += other.right_by_blanks_;
}

std::optional<Share> MarksTally::ShareOf(Mark mark) const {
  if (rows_ == 0) return std::nullopt;
  const auto trials = static_cast<double>(rows_);
  return Wilson(static_cast<double>(rows(mark)) / trials, trials);
}

// A row's cells tend to be right or wrong together. So they count as the number of independent
// trials that would vary as much as the rows do, or as one for each row if those do not vary.
std::optional<Share> MarksTally::CellAccuracy() const {
  if (blanks_ == 0) return std::nullopt;
  const auto real = [](std::uint64_t sum) { return static_cast<double>(sum); };
  const double share = real(right_) / real(blanks_);
  const double residuals = real(right_squared_) - 2 * share * real(right_by_blanks_) +
                           share * share * real(blanks_squared_);
  if (rows_ == 1 || residuals < 1e-6) return Wilson(share, real(rows_));
  const double variance = residuals * real(rows_) / real(rows_ - 1) / std::pow(real(blanks_), 2);
  return Wilson(share, std::min(share * (1 - share) / variance, real(blanks_)));
}

}  // namespace ninefold
