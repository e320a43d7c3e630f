#include "engine/io/grid_finder.h"

#include <algorithm>

#include "engine/core/text.h"
#include "engine/io/text/frame.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {

Finds GridFinder::FindGrids(std::string_view text) {
  constexpr std::size_t kShortestLikeness = 24;
  Find& first = finds_[0];
  if (!notation().IsClassic()) {
    if (ReadGridWord(text, notation(), first)) return {&first, 1};
  } else if (text.size() == kCells && ReadCells(text.data(), blank_, first.grid.MakeClassic())) {
    first.kind = Find::kGrid;

    first.blanks = IsComplete(first.grid) ? 0 : BlankOf(blank_);
    first.text = text;
    first.places.clear();
    return {&first, 1};
  }
  if (text.size() < std::min(kShortestLikeness, ShortestDamagedGrid(notation()) / 2)) {
    return IsHugeNumber(text) ? Hold(Find::Broken(ExplainText(text), text)) : Finds();
  }

  // Only a text with doubtful lines or a fault needs a frame of its own. Starting from the blanks
  // of the last one keeps its stencil in use.
  Frame usual = frame_;
  usual.blanks = last_blanks_;
  const Finds finds = ScanWith(text, usual);
  const bool faulty = std::ranges::count(finds, Find::kBroken, &Find::kind) > 0;
  const bool doubts = scanner_.doubtful_blanks() != 0;
  if (scanner_.sure_blanks() != 0) last_blanks_ = scanner_.sure_blanks();
  if (!(faulty || doubts) || text.find('\n') == kNowhere) return finds;
  const FrameChoice choice = SettleFrame(text, 1, true, frame_);
  if (choice.rivals.empty()) return ScanWith(text, choice.frame);
  return Hold(Find::Broken("the grid's empty rows may as well be rules", text));
}

Finds GridFinder::Hold(Find find) {
  finds_[0] = std::move(find);
  return {finds_.data(), 1};
}

Finds GridFinder::ScanWith(std::string_view text, const Frame& frame) {
  std::size_t size = 0;
  scanner_.set_frame(frame);
  scanner_.Start(text, 1, true);
  for (GridScanner::Step step; (step = scanner_.Next()) != GridScanner::kStopped;) {
    if (step != GridScanner::kFound) continue;
    for (Find& find : scanner_.finds()) {
      if (size == finds_.size()) finds_.emplace_back();
      std::swap(finds_[size++], find);
    }
  }
  return {finds_.data(), size};
}

}  // namespace ninefold
