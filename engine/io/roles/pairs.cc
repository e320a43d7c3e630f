#include "engine/io/roles/pairs.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/core/text.h"
#include "engine/io/roles/contents.h"

namespace ninefold {
namespace {

// Such a row is neither half of a pair.
bool HasLabelColumns(const Chunk& chunk, std::size_t i) {
  const Layout& layout = chunk.layout();
  return !(layout.labels.empty() && layout.label_keys.empty()) && layout.pairs != true &&
         (layout.IsJson() || !chunk.record(i).row.empty());
}

bool IsCompleteRecord(const Chunk& chunk, std::size_t i) {
  return IsComplete(chunk.puzzle(i)) && !chunk.record(i).malformed && !chunk.record(i).pencil;
}

bool HasCompleteRecord(const Chunk& chunk) {
  for (std::size_t i = 0; chunk.may_have_complete() && i < chunk.size(); ++i) {
    if (IsCompleteRecord(chunk, i)) return true;
  }
  return false;
}

}  // namespace

Pairer::Pairer(const Layout& layout, const Input& input)
    : searches_(layout.pairs != false && input.replies.empty()),
      paired_(layout.pairs == true),
      asked_(paired_),
      wants_labels_(input.wants_labels || input.wants_fields || input.wants_rows) {}

Pairer::Item Pairer::ItemOf(const Chunk& chunk, std::size_t i) {
  const Item::Kind kind = HasLabelColumns(chunk, i)    ? Item::kWithColumns
                          : chunk.record(i).malformed  ? Item::kMalformed
                          : IsCompleteRecord(chunk, i) ? Item::kComplete
                                                       : Item::kOpen;
  return {kind, AnyGrid(chunk.puzzle(i)), chunk.record(i).line, &chunk, i};
}

absl::Status Pairer::Pair(Chunk& chunk, Next next) {
  if (!searches_) return absl::OkStatus();
  // Most chunks are puzzles alone, and none of them needs to wait.
  const bool idle =
      !paired_ && !unclaimed_ && window_.size() <= 1 && (window_.empty() || !window_[0].chunk);
  if (idle && chunk.size() == 0) return absl::OkStatus();
  if (idle && (!wants_labels_ || next != kMore || HasLabelColumns(chunk, chunk.size() - 1)) &&
      !HasCompleteRecord(chunk)) {
    at_start_ &= window_.empty() && chunk.size() == 1;
    window_ = {ItemOf(chunk, chunk.size() - 1)};
    window_[0].chunk = nullptr;
    return absl::OkStatus();
  }
  out_.Reset(chunk.shared_layout());
  out_.CountSkipped(chunk.skipped_lines());
  for (std::size_t i = 0; i < chunk.size(); ++i) {
    const bool passes = !paired_ && !unclaimed_ && window_.size() <= 1 && i > 1 &&
                        i + 1 < chunk.size() && !IsCompleteRecord(chunk, i) &&
                        !IsCompleteRecord(chunk, i + 1);
    if (!passes) {
      NINEFOLD_RETURN_IF_ERROR(Take(ItemOf(chunk, i)));
      continue;
    }
    if (!window_.empty()) NINEFOLD_RETURN_IF_ERROR(Release(1, false));
    out_.AddCopy(chunk, i, /*borrows_row=*/true);
  }
  if (next == kEnd) {
    if (!paired_) NINEFOLD_RETURN_IF_ERROR(Settle(true));
    NINEFOLD_RETURN_IF_ERROR(Release(window_.size(), paired_));
  }
  Wait(next);
  out_.Close();
  std::swap(out_.text(), chunk.text());
  out_.writing = chunk.writing;
  std::swap(out_, chunk);
  return absl::OkStatus();
}

absl::Status Pairer::Take(const Item& item) {
  const bool backwards =
      !paired_ && unclaimed_ && item.kind == Item::kOpen && KeepsGivens(*unclaimed_, item.grid);
  if (backwards && ++solved_backwards_ == 2) {
    return AtLine(
        out_.layout().file, item.line,
        absl::InvalidArgumentError(
            "solutions stand before their puzzles; to read all as puzzles, use --layout " +
            NameOf(out_.layout()) + ",paired=0"));
  }
  const bool claimed = !window_.empty() && KeepsGivens(item.grid, window_.back().grid);
  unclaimed_ = item.kind == Item::kComplete && !claimed ? std::optional(item.grid) : std::nullopt;
  window_.push_back(item);
  if (!paired_) NINEFOLD_RETURN_IF_ERROR(Settle(false));
  if (!paired_) return absl::OkStatus();
  return Release(window_.size() - (item.MayGetLabel() ? 1 : 0), true);
}

// Begins the pairs, or lets go of the records in the window that cannot be any.
absl::Status Pairer::Settle(bool ended) {
  constexpr std::size_t kLongestWindow = 48;
  const Census census = Count();
  const bool whole_file = ended && at_start_;
  if (census.solved >= (whole_file ? 1 : 2) && 2 * census.solved > census.pairs &&
      2 * census.alone <= census.pairs) {
    paired_ = true;
    return passed_pair_ ? Doubt(window_[0], "from here on, but only now and then before")
                        : absl::OkStatus();
  }
  const bool full =
      ended || window_.size() == kLongestWindow || window_.back().kind == Item::kWithColumns;
  if (full && at_start_ && census.pairs >= 3 && census.alone == 0) {
    return Doubt(window_[0], "in form, but the complete grids do not solve them");
  }
  // Only at the start of a file may the first label be wrong.
  const bool possible = census.solved > 0 || (at_start_ && census.alone == 0);
  if (possible && !full) return absl::OkStatus();
  passed_pair_ |= census.solved > 0;
  const bool stays = !ended && !window_.empty() && window_.back().MayGetLabel();
  return Release(window_.size() - (stays ? 1 : 0), false);
}

// Further complete grids after a solution are neither pairs nor alone, and nor is the last puzzle.
Pairer::Census Pairer::Count() const {
  Census census;
  for (std::size_t i = 0; i < window_.size(); ++i) {
    const Item& item = window_[i];
    if (item.kind == Item::kComplete) {
      census.alone += i == 0 || census.solved == 0 ? 1 : 0;
    } else if (item.MayGetLabel() && i + 1 < window_.size() &&
               window_[i + 1].kind == Item::kComplete) {
      const bool telling = item.kind == Item::kOpen && CountGivens(item.grid) >= 3;
      census.pairs += telling ? 1 : 0;
      census.solved += telling && KeepsGivens(window_[i + 1].grid, item.grid) ? 1 : 0;
      ++i;
    } else if (i + 1 < window_.size() && item.kind == Item::kOpen) {
      census.alone += window_[i + 1].kind == Item::kOpen ? 1 : 0;
    }
  }
  return census;
}

// The first records of the window have their roles for good.
absl::Status Pairer::Release(std::size_t count, bool paired) {
  for (std::size_t i = 0; i < count; ++i) {
    const Item& item = window_[i];
    const bool labelled = i + 1 < count && window_[i + 1].kind == Item::kComplete;
    const bool matters = item.kind == Item::kComplete || (labelled && wants_labels_);
    if (item.chunk == nullptr && matters && item.went_paired != paired) {
      return Doubt(item, "or not: the input paused before that could be told");
    }
  }
  Send(count, paired);
  window_.erase(window_.begin(), window_.begin() + count);
  at_start_ &= count == 0;
  guessed_ = false;
  return absl::OkStatus();
}

void Pairer::Send(std::size_t count, bool paired) {
  for (std::size_t i = 0; i < count; ++i) {
    Item& item = window_[i];
    const bool labelled =
        paired && item.MayGetLabel() && i + 1 < count && window_[i + 1].kind == Item::kComplete;
    const Chunk* const from = std::exchange(item.chunk, nullptr);
    if (from != nullptr) item.went_paired = paired;
    if (labelled) {
      Item& label = window_[++i];
      const Chunk* const label_from = std::exchange(label.chunk, nullptr);
      label.went_paired = true;
      if (from != nullptr) out_.AddPair(*from, item.index, *label_from, label.index);
      const bool credible = last_labelled_ || asked_ || KeepsGivens(label.grid, item.grid);
      if (label_from != nullptr && !credible) {
        out_.AddMalformed({}, label.line, "a complete grid that may be a puzzle or a wrong label");
      }
      if (label_from != nullptr) last_labelled_ = true;
    } else if (from != nullptr && paired && item.kind == Item::kComplete) {
      out_.AddMalformed(out_.Keep(std::string(from->record(item.index).row)), item.line,
                        "a solution without a puzzle before it");
    } else if (from != nullptr) {
      out_.AddCopy(*from, item.index, /*borrows_row=*/from != &waiting_);
      if (paired && item.kind == Item::kOpen && from->labels(item.index).empty()) out_.AddLabel({});
    }
    if (paired && !labelled && (i + 1 < window_.size() || from == nullptr)) last_labelled_ = false;
  }
}

void Pairer::Wait(Next next) {
  if (window_.empty()) return;
  const bool lone_puzzle = window_.size() == 1;
  if (paired_ ? !wants_labels_ : next == kPause || (lone_puzzle && !wants_labels_)) {
    // Whoever sends a puzzle with its solution, and then waits, waits for one answer.
    const Census census = Count();
    guessed_ |= window_[0].chunk != nullptr && at_start_ && census.solved > 0 && census.alone == 0;
    const bool label_due = guessed_ && wants_labels_ && window_.back().MayGetLabel();
    Send(window_.size() - (label_due ? 1 : 0), paired());
  }
  Chunk kept;
  kept.Reset(out_.shared_layout());
  for (Item& item : window_) {
    if (item.chunk == nullptr) continue;
    kept.AddCopy(*item.chunk, item.index);
    item.chunk = &waiting_;
    item.index = kept.size() - 1;
  }
  kept.Close();
  waiting_ = std::move(kept);
}

absl::Status Pairer::Doubt(const Item& item, const char* cause) const {
  Layout layout = out_.layout();
  layout.paired = false;
  const std::string option = "--layout " + NameOf(layout) + ",paired=";
  return AtLine(
      layout.file, item.line,
      absl::InvalidArgumentError(absl::StrCat("puzzles and solutions take turns ", cause,
                                              "; choose with ", option, "1 or ", option, "0")));
}

}  // namespace ninefold
