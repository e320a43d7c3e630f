#include "engine/io/roles/contents.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "engine/core/text.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {
namespace {

bool HasWords(std::string_view text) {
  return std::ranges::any_of(text, [](char c) { return absl::ascii_isalnum(c); });
}

const Find* LastComplete(Finds finds) {
  const auto last = std::find_if(finds.rbegin(), finds.rend(), std::mem_fn(&Find::IsComplete));
  return last != finds.rend() ? &*last : nullptr;
}

}  // namespace

Contents Contents::Of(std::string_view text, Finds finds) {
  if (std::ranges::none_of(finds, &Find::SeemsMeant)) return {};
  const Find* grid = std::ranges::find(finds, Find::kBroken, &Find::kind);
  if (grid == finds.end()) grid = std::ranges::find_if(finds, &Find::IsPuzzle);
  if (grid == finds.end()) grid = finds.begin();
  const bool sound = grid->kind != Find::kBroken && std::ranges::all_of(finds, [&](auto& other) {
                       return &other == grid || other.IsComplete() != grid->IsComplete() ||
                              other.grid == grid->grid;
                     });
  const bool placed = grid->text.data() != nullptr && grid->text.size() < text.size();
  const bool wordy = finds.size() > 1 || (placed && (HasWords({text.begin(), grid->text.begin()}) ||
                                                     HasWords({grid->text.end(), text.end()})));
  if (sound && grid->IsPuzzle()) return {finds, grid, kOpen, sound, wordy};
  if (finds.back().IsComplete()) return {finds, &finds.back(), kComplete, sound, wordy};
  return {finds, grid, kDamaged, sound, wordy};
}

const Find* Contents::Solution() const { return LastComplete(finds); }

Find PuzzleIn(std::string_view text, Finds finds, const Notation& notation) {
  if (const Contents contents = Contents::Of(text, finds); contents.sound) return *contents.grid;
  const Find* const broken = std::ranges::find(finds, Find::kBroken, &Find::kind);
  if (broken != finds.end()) return *broken;
  if (!finds.empty()) return Find::Broken("there are two puzzles where one belongs", text);
  const std::string fault =
      Trim(text).empty() ? "the puzzle's field is empty" : ExplainText(Trim(text), notation);
  return notation.IsClassic() ? Find::Broken(fault, text)
                              : Find::Broken(notation.geometry, fault, text, true);
}

Label LabelIn(std::string_view text, Finds finds) {
  const Find* find = LastComplete(finds);
  if (find == nullptr && !finds.empty()) find = &finds.back();
  if (find != nullptr && find->kind == Find::kGrid) return {Label::kGrid, find->grid};
  return {IsMissing(text) ? Label::kEmpty : Label::kBroken};
}

bool KeepsGivens(GridView grid, GridView puzzle) {
  if (grid.geometry() != puzzle.geometry()) return false;
  int givens = 0;
  int changed = 0;
  for (int cell = 0; cell < grid.size(); ++cell) {
    givens += puzzle[cell] != 0 ? 1 : 0;
    changed += puzzle[cell] != 0 && puzzle[cell] != grid[cell] ? 1 : 0;
  }
  // A few givens may agree by chance.
  return givens >= (changed == 0 ? 3 : 8) && 4 * changed <= givens;
}

bool IsDraft(GridView grid, GridView puzzle) {
  return KeepsGivens(grid, puzzle) && CountGivens(grid) > CountGivens(puzzle);
}

}  // namespace ninefold
