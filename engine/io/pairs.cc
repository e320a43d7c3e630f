#include "engine/io/pairs.h"

#include <algorithm>
#include <string>
#include <utility>

#include "engine/core/errors.h"

namespace ninefold {
namespace {

bool IsCompleteRecord(const Chunk& chunk, std::size_t i) {
  const Record& record = chunk.record(i);
  return !record.malformed && !record.pencil && IsComplete(chunk.puzzles()[i]);
}

int ChangedGivens(const Grid& grid, const Grid& puzzle) {
  int changed = 0;
  for (int cell = 0; cell < kCells; ++cell)
    changed += puzzle[cell] != 0 && puzzle[cell] != grid[cell];
  return changed;
}

}  // namespace

absl::Status SettlePairs(const Chunk& sample, bool whole, const Input& input, Layout& layout) {
  constexpr std::size_t kRecordsEnough = 1000;
  NINEFOLD_ASSIGN_OR_RETURN(const LayoutChoice choice, ParseLayout(input.layout));
  layout.paired = choice.paired.value_or(false);
  if (choice.paired || !layout.labels.empty() || !layout.label_keys.empty()) {
    return absl::OkStatus();
  }
  const std::size_t size = std::min(sample.size(), kRecordsEnough);
  int pairs = 0;
  int solved = 0;
  int alone = 0;
  for (std::size_t i = 0; i < size; ++i) {
    const bool malformed = sample.record(i).malformed;
    if (!IsCompleteRecord(sample, i) && i + 1 < size && IsCompleteRecord(sample, i + 1)) {
      // A wrong label is still a label, so most of the givens are enough, unless they are few.
      const int givens = malformed ? 0 : CountGivens(sample.puzzles()[i]);
      const int changed = ChangedGivens(sample.puzzles()[i + 1], sample.puzzles()[i]);
      const bool telling = givens >= (changed == 0 ? 3 : 8);
      pairs += telling ? 1 : 0;
      solved += telling && 4 * changed <= givens;
      ++i;
    } else if (!malformed && i + 1 < size && sample.record(i + 1).malformed) {
      ++i;
    } else if (!malformed && (i + 1 < size || (whole && size == sample.size()))) {
      ++alone;
    }
  }
  if (pairs == 0 || 2 * alone > pairs) return absl::OkStatus();
  layout.paired = 2 * solved > pairs;
  if (layout.paired || alone > 0 || pairs < 3) return absl::OkStatus();
  const std::string option = "--layout " + NameOf(layout) + ",paired=";
  return FitsSeveralLayouts({option + "1", option + "0"});
}

void Pairer::Pair(Chunk& chunk, bool last) {
  paired_.Reset(chunk.shared_layout());
  paired_.CountSkipped(chunk.skipped_lines());
  for (std::size_t i = 0; i < chunk.size(); ++i) {
    const Record& record = chunk.record(i);
    if (!IsCompleteRecord(chunk, i)) {
      Flush(paired_);
      waiting_.Reset(chunk.shared_layout());
      waiting_.AddCopy(chunk, i, waiting_.Keep(std::string(record.row)));
    } else if (waiting_.size() == 0) {
      paired_.AddMalformed(record.row, record.line, "a solution without a puzzle before it");
    } else {
      // A filter keeps both rows.
      std::string rows(waiting_.record(0).row);
      if (chunk.layout().HasRows() && !rows.empty()) rows.append("\n").append(record.row);
      paired_.AddCopy(waiting_, 0, paired_.Keep(std::move(rows)));
      if (!waiting_.record(0).malformed) paired_.AddLabel({Label::kGrid, chunk.puzzles()[i]});
      waiting_.Reset(nullptr);
    }
  }
  if (last) Flush(paired_);
  paired_.Close();
  std::swap(paired_.text(), chunk.text());
  std::swap(paired_, chunk);
}

void Pairer::Flush(Chunk& to) {
  if (waiting_.size() == 0) return;
  to.AddCopy(waiting_, 0, to.Keep(std::string(waiting_.record(0).row)));
  if (!waiting_.record(0).malformed) to.AddLabel({});
  waiting_.Reset(nullptr);
}

}  // namespace ninefold
