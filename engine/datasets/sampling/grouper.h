// The group of each record, for --by: its value in a field. A file that has no field of that name
// can still be grouped by "clues", "tier", "se" or "source", which is the file's name. For "se",
// Sudoku Explainer's rating, the group is the whole number, also where the file states the rating.
#ifndef NINEFOLD_ENGINE_DATASETS_SAMPLING_GROUPER_H_
#define NINEFOLD_ENGINE_DATASETS_SAMPLING_GROUPER_H_

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "engine/batch/batch_solver.h"
#include "engine/io/write/field_picker.h"
#include "engine/rating/tier.h"
#include "engine/se/se_rater.h"

namespace ninefold {

class Grouper {
 public:
  // With nothing to group by, every record is in the group "".
  explicit Grouper(const std::string& by) : by_(by), picker_(by, "--by") {}

  // Before each chunk's records. `verdicts` saves solving them again.
  absl::Status Start(const Chunk& chunk, absl::Span<const AnyVerdict> verdicts = {});

  // It lasts until the next call. Without exactly one solution, a puzzle's status stands for
  // its tier or rating.
  std::string_view Of(std::size_t i);

  // Whether that is so for this record.
  bool LacksTier(std::size_t i) const {
    return (kind_ == kTier || kind_ == kSe) && verdicts_[i].status != Status::kUnique;
  }

  // Whether the groups are clue counts, tiers or ratings that the file does not state.
  bool Computes() const { return kind_ == kClues || kind_ == kTier || kind_ == kSe; }

 private:
  enum Kind { kNothing, kField, kClues, kTier, kSe, kSource };

  std::string by_;
  FieldPicker picker_;
  std::shared_ptr<const Layout> layout_;
  Kind kind_ = kNothing;
  const Chunk* chunk_ = nullptr;
  std::optional<BatchSolver> solver_;
  std::optional<SeRater> se_;

  absl::Span<const AnyVerdict> verdicts_;
  std::string text_;
  std::vector<Tier> tiers_;
};

// Tiers from the easiest, then numbers by value, then other text.
bool GroupPrecedes(const std::string& one, const std::string& other);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_SAMPLING_GROUPER_H_
