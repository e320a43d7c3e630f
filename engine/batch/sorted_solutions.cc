#include "engine/batch/sorted_solutions.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <numeric>

#include "engine/core/fetch_ahead.h"
#include "engine/core/grid.h"

namespace ninefold {

bool SortedSolutions::IsWhole(std::size_t i) const {
  const Answer& answer = answers_[i];
  return !answer.gave_up && answer.solutions < limit_ && answer.solutions == Of(i).size();
}

Question SortedSolutions::Prepare(std::size_t puzzles, std::uint64_t limit, std::uint64_t budget) {
  if (!found_) found_ = std::make_unique_for_overwrite<Grid[]>(kCapacity + 1);
  limit_ = limit;
  answers_.resize(puzzles);
  owners_.clear();
  return {.limit = limit, .budget = budget, .interrupt = this, .list = this};
}

Grid& SortedSolutions::Add(const Answer& answer) {
  if (IsFull()) return found_[kCapacity];
  owners_.push_back(&answer - answers_.data());
  return found_[owners_.size() - 1];
}

void SortedSolutions::Sort() {
  std::vector<std::size_t> ends(answers_.size());
  for (const std::uint32_t owner : owners_) ++ends[owner];
  std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), std::size_t{0});
  keyed_.resize(owners_.size());
  for (std::size_t i = 0; i < owners_.size(); ++i) keyed_[ends[owners_[i]]++].grid = &found_[i];

  sorted_.clear();
  starts_.assign(1, 0);
  std::size_t begin = 0;
  std::size_t fetched = 0;
  for (const std::size_t end : ends) {
    // One puzzle's solutions lie scattered over more memory than the second-level cache holds.
    for (; fetched < std::min(end + 16, keyed_.size()); ++fetched) Fetch(*keyed_[fetched].grid);
    if (end > begin) AppendInOrder({keyed_.data() + begin, end - begin});
    starts_.push_back(sorted_.size());
    begin = end;
  }
}

// Solutions of one puzzle agree in most cells. The first sixteen in which they do not make a key,
// and ties get another. The last row and column follow from the rest, so are left out.
void SortedSolutions::AppendInOrder(absl::Span<Keyed> solutions) {
  const auto row_of = [](const Keyed& solution, int row) {
    std::uint64_t cells = 0;
    std::memcpy(&cells, &(*solution.grid)[9 * row], sizeof cells);
    return cells;
  };
  std::array<std::uint64_t, 8> differences = {};
  for (const Keyed& solution : solutions) {
#pragma GCC unroll 8
    for (int row = 0; row < 8; ++row) {
      differences[row] |= row_of(solution, row) ^ row_of(solutions[0], row);
    }
  }
  // A search that starts again meets some twice.
  if (differences == std::array<std::uint64_t, 8>{}) return sorted_.push_back(solutions[0].grid);
  const auto differs = std::bit_cast<std::array<std::uint8_t, 64>>(differences);
  std::array<std::uint8_t, 17> cells = {};
  for (int i = 0, count = 0; i < 64 && count < 16; ++i) {
    cells[count] = i + i / 8;
    count += differs[i] != 0 ? 1 : 0;
  }
  for (Keyed& solution : solutions) {
    std::uint64_t key = 0;
#pragma GCC unroll 16
    for (int i = 0; i < 16; ++i) key |= std::uint64_t{(*solution.grid)[cells[i]]} << (60 - 4 * i);
    solution.key = key;
  }
  std::ranges::sort(solutions, {}, &Keyed::key);
  while (!solutions.empty()) {
    std::size_t tied = 1;
    while (tied < solutions.size() && solutions[tied].key == solutions[0].key) ++tied;
    tied == 1 ? sorted_.push_back(solutions[0].grid) : AppendInOrder(solutions.first(tied));
    solutions.remove_prefix(tied);
  }
}

}  // namespace ninefold
