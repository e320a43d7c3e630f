#include "engine/scoring/marks_tally.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "absl/container/flat_hash_map.h"
#include "absl/hash/hash.h"

namespace ninefold {
namespace {

Share Wilson(double share, double trials) {
  constexpr double kZ = 1.959963984540054;
  const double pull = kZ * kZ / trials;
  const double centre = (share + pull / 2) / (1 + pull);
  const double reach = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
  return {share, share == 0 ? 0 : centre - reach, share == 1 ? 1 : centre + reach};
}

struct PuzzleOutcomes {
  std::uint32_t replies = 0;
  std::uint32_t correct = 0;
};

// Calls `visit` for each puzzle. A table for a part of the hashes at a time stays in the cache.
template <class Visit>
void ForEachPuzzle(const std::vector<std::uint64_t>& outcomes, Visit visit) {
  std::vector<std::vector<std::uint64_t>> parts(outcomes.size() / 8192 + 1);
  for (const std::uint64_t outcome : outcomes) {
    parts[(outcome >> 32) * parts.size() >> 32].push_back(outcome);
  }
  for (const std::vector<std::uint64_t>& part : parts) {
    absl::flat_hash_map<std::uint64_t, PuzzleOutcomes> puzzles(part.size());
    for (const std::uint64_t outcome : part) {
      PuzzleOutcomes& puzzle = puzzles[outcome / 2];
      ++puzzle.replies;
      puzzle.correct += outcome % 2;
    }
    for (const auto& [hash, puzzle] : puzzles) visit(puzzle);
  }
}

}  // namespace

void MarksTally::Add(GridView puzzle, const Marked& marked) {
  outcomes_.push_back(absl::Hash<absl::Span<const std::uint8_t>>()(
                          {puzzle.data(), static_cast<std::size_t>(puzzle.size())})
                          << 1 |
                      (marked.mark == Mark::kCorrect ? 1 : 0));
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
  outcomes_.insert(outcomes_.end(), other.outcomes_.begin(), other.outcomes_.end());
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

std::optional<PassRates> MarksTally::Passes() const {
  if (rows_ == 0) return std::nullopt;
  // Whole numbers, so that the result does not depend on the order of the hashes.
  std::map<std::uint32_t, std::uint64_t> correct_by_replies;
  std::uint64_t puzzles = 0;
  std::uint64_t passed = 0;
  ForEachPuzzle(outcomes_, [&](const PuzzleOutcomes& puzzle) {
    ++puzzles;
    passed += puzzle.correct > 0 ? 1 : 0;
    correct_by_replies[puzzle.replies] += puzzle.correct;
  });
  const auto trials = static_cast<double>(puzzles);
  double shares = 0;
  for (const auto& [replies, correct] : correct_by_replies) {
    shares += static_cast<double>(correct) / replies;
  }
  return PassRates{puzzles, correct_by_replies.begin()->first, correct_by_replies.rbegin()->first,
                   Wilson(shares / trials, trials),
                   Wilson(static_cast<double>(passed) / trials, trials)};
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
