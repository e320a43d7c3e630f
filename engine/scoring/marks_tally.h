// The marks of many answers, and how sure their shares are.
#ifndef NINEFOLD_ENGINE_SCORING_MARKS_TALLY_H_
#define NINEFOLD_ENGINE_SCORING_MARKS_TALLY_H_

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/scoring/marking.h"

namespace ninefold {

// With its 95% interval.
struct Share {
  double value;
  double low;
  double high;
};

// Replies to the same puzzle are taken together, whether they share a row or not.
struct PassRates {
  std::uint64_t puzzles;
  std::uint64_t fewest_replies;
  std::uint64_t k;  // the most replies to one puzzle
  Share at_1;       // the mean, over the puzzles, of the share of their replies that are correct
  Share at_k;       // the share of the puzzles with a correct reply
};

class MarksTally {
 public:
  void Add(GridView puzzle, const Marked& marked);
  void Add(const MarksTally& other);

  std::uint64_t rows() const { return rows_; }
  std::uint64_t rows(Mark mark) const { return marks_[static_cast<int>(mark)]; }
  std::uint64_t blanks() const { return blanks_; }
  std::uint64_t right() const { return right_; }

  // Nothing without rows, or without blank cells.
  std::optional<PassRates> Passes() const;
  std::optional<Share> ShareOf(Mark mark) const;
  std::optional<Share> CellAccuracy() const;

 private:
  std::uint64_t rows_ = 0;
  std::array<std::uint64_t, kMarkNames.size()> marks_{};

  // For each row, 63 bits of its puzzle's hash, and then whether it is correct.
  std::vector<std::uint64_t> outcomes_;

  // Sums over the rows.
  std::uint64_t blanks_ = 0;
  std::uint64_t right_ = 0;
  std::uint64_t blanks_squared_ = 0;
  std::uint64_t right_squared_ = 0;
  std::uint64_t right_by_blanks_ = 0;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SCORING_MARKS_TALLY_H_
