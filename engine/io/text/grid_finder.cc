#include "engine/io/text/grid_finder.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "engine/io/text/frame.h"
#include "engine/io/text/resemblance.h"
#include "engine/io/text/text.h"

namespace ninefold {

const Find& Contents::Puzzle() {
  if (size_ == 1) return finds_[0];
  if (size_ == 0) {
    return fault_ = Find::Broken(
               Trim(text_).empty() ? "the puzzle's field is empty" : ExplainText(Trim(text_)),
               text_);
  }
  const absl::Span<const Find> all = finds();
  const auto* puzzle = std::ranges::find(all, Find::kBroken, &Find::kind);
  if (puzzle != all.end()) return *puzzle;
  puzzle = std::ranges::find_if(all, &Find::IsPuzzle);
  if (puzzle == all.end()) puzzle = all.begin();
  const bool alone = std::ranges::all_of(all, [&](const Find& other) {
    return other.IsComplete() != puzzle->IsComplete() || other.grid == puzzle->grid;
  });
  return alone ? *puzzle : fault_ = Find::Broken("there are two puzzles where one belongs", text_);
}

const Find* Contents::Solution() const {
  for (std::size_t i = size_; i-- > 0;) {
    if (finds_[i].IsComplete()) return &finds_[i];
  }
  return nullptr;
}

Label Contents::AsLabel() const {
  const Find* const find = Solution() != nullptr || size_ == 0 ? Solution() : &finds_[size_ - 1];
  if (find != nullptr && find->kind == Find::kGrid) return {Label::kGrid, find->grid};
  return {Trim(text_).empty() ? Label::kEmpty : Label::kBroken};
}

bool Contents::SeemsMeant() const {
  return std::ranges::any_of(finds(), [](const Find& find) {
    return find.kind != Find::kBroken || ResemblesPuzzleRow(find.text) ||
           (CountOf('\n', find.text) >= 4 && std::ranges::count_if(find.text, IsCell) >= 45);
  });
}

bool Contents::IsWordy() const {
  if (size_ == 0 || finds_[0].text.data() == nullptr) return false;
  const auto has_words = [](std::string_view text) {
    return std::ranges::any_of(text, [](char c) { return absl::ascii_isalnum(c); });
  };
  return size_ > 1 || has_words({text_.begin(), finds_[0].text.begin()}) ||
         has_words({finds_[0].text.end(), text_.end()});
}

Contents& GridFinder::Read(std::string_view text) {
  constexpr std::size_t kShortestLikeness = 24;
  contents_.text_ = text;
  contents_.size_ = 0;
  Find& first = contents_.finds_[0];
  if (text.size() == kCells && ReadCells(text.data(), blank_, first.grid)) {
    contents_.size_ = 1;
    first.kind = Find::kGrid;
    first.blanks = IsComplete(first.grid) ? 0 : BlankOf(blank_);
    first.text = text;
    first.places.clear();
    return contents_;
  }
  if (text.size() < kShortestLikeness) {
    return IsHugeNumber(text) ? Hold(Find::Broken(ExplainText(text), text)) : contents_;
  }

  // Only a text with doubtful lines or a fault needs a frame of its own. Starting from the blanks
  // of the last one keeps its stencil in use.
  Scan(text, {.blanks = last_blanks_, .full_stop = full_stop_});
  const bool faulty = std::ranges::count(contents_.finds(), Find::kBroken, &Find::kind) > 0;
  const bool doubts = scanner_.doubtful_blanks() != 0;
  if (scanner_.sure_blanks() != 0) last_blanks_ = scanner_.sure_blanks();
  if (!(faulty || doubts) || text.find('\n') == kNowhere) return contents_;
  const FrameChoice choice = SettleFrame(text, 1, true, {.full_stop = full_stop_});
  if (!choice.rivals.empty()) {
    return Hold(Find::Broken("the grid's empty rows may as well be rules", text));
  }
  Scan(text, choice.frame);
  return contents_;
}

Contents& GridFinder::Hold(const Find& find) {
  contents_.finds_[0] = find;
  contents_.size_ = 1;
  contents_.text_ = find.text;
  return contents_;
}

void GridFinder::KeepPlaces() {
  keeps_places_ = true;
  scanner_.KeepPlaces();
}

void GridFinder::Scan(std::string_view text, const Frame& frame) {
  contents_.size_ = 0;
  scanner_.set_frame(frame);
  scanner_.Start(text, 1, true);
  for (GridScanner::Step step; (step = scanner_.Next()) != GridScanner::kStopped;) {
    if (step != GridScanner::kFound) continue;
    for (Find& find : scanner_.finds()) {
      if (contents_.size_ == contents_.finds_.size()) contents_.finds_.emplace_back();
      if (!keeps_places_) find.places = {};
      std::swap(contents_.finds_[contents_.size_++], find);
    }
  }
}

}  // namespace ninefold
