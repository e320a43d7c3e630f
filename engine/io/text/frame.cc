#include "engine/io/text/frame.h"

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "engine/core/text.h"
#include "engine/io/text/grid_scanner.h"

namespace ninefold {
namespace {

struct Trial {
  Frame frame;
  std::vector<AnyGrid> puzzles = {};  // but for empty ones, which fit anywhere
  GridScanner::Penalty penalty = {};
  int drawn = 0;  // the puzzles that stand on several lines
  int faults = 0;
  int conflicts = 0;  // a grid that starts on the wrong line usually has one

  int flaws() const { return faults + conflicts; }
  auto Rank() const { return std::tuple(flaws() == 0, std::ssize(puzzles) - conflicts); }
  // Whether it explains the text with less penalty in some way, and with more in none.
  bool IsPlainerThan(const Trial& other) const {
    const int titles = penalty.odd_titles + penalty.row_titles - other.penalty.odd_titles -
                       other.penalty.row_titles;
    const int gaps = penalty.odd_gaps - other.penalty.odd_gaps;
    return std::max(titles, gaps) <= 0 && std::min(titles, gaps) < 0;
  }

  bool AgreesWith(const Trial& other) const {
    const std::size_t common = std::min(puzzles.size(), other.puzzles.size());
    return std::equal(puzzles.begin(), puzzles.begin() + common, other.puzzles.begin());
  }
};

// Where the first grid may start, and how many lines could be rows.
struct Survey {
  std::vector<std::uint64_t> starts;
  int rows = 0;
  int doubtful = 0;
};

// A grid may start with eight empty rows, and a few lines above it may look like sure ones.
Survey Look(std::string_view text, std::uint64_t number, const Frame& frame) {
  constexpr int kMostSureLines = 4;
  constexpr std::size_t kMostStarts = 16;
  Survey survey;
  int sure = 0;
  GridScanner scanner(frame);
  scanner.Start(text, number, true);
  for (; const GridLine* line = scanner.TakeLine(); number = scanner.line()) {
    if (line->kind != GridLine::kRow && line->kind != GridLine::kBroken) continue;
    ++survey.rows;
    survey.doubtful += line->IsDoubtful() ? 1 : 0;
    if (sure == kMostSureLines) continue;
    if (survey.starts.size() == kMostStarts) survey.starts.erase(survey.starts.begin() + 1);
    survey.starts.push_back(number);
    sure += line->IsDoubtful() ? 0 : 1;
  }
  return survey;
}

class FrameSettler {
 public:
  FrameSettler(std::string_view text, std::uint64_t line, bool whole)
      : text_(text), line_(line), whole_(whole) {}

  FrameChoice Settle(const Frame& base) {
    best_ = Try(base, text_.size());
    if (best_.flaws() == 0 && (scanner_.doubtful_blanks() & base.blanks) == 0) return {base, {}};

    if (!base.notation.IsClassic()) {
      return {scanner_.doubtful_blanks() != 0 ? WithSpacers(base) : base, {}};
    }
    constexpr int kMostBetween = 12;
    const Survey survey = Look(text_, line_, base);
    for (const bool banded : {false, true}) {
      if (banded && survey.doubtful < 2) break;
      const int most_between = std::clamp(survey.rows - 2 * 9, banded ? 2 : 0, kMostBetween);
      Frame frame = base;
      frame.banded = banded;
      for (frame.between = 0; frame.between <= most_between; ++frame.between) {
        for (const std::uint64_t start : survey.starts) {
          frame.first_line = frame.between > 0 || start != survey.starts[0] ? start : 0;
          frame.titled = false;
          Consider(frame);
          frame.titled = true;
          if (frame.between > 0 && start != survey.starts[0]) Consider(frame);
        }
      }
      frame.between = Frame::kAnyNumber;
      frame.titled = false;
      for (const std::uint64_t start : survey.starts) {
        frame.first_line = start;
        Consider(frame);
      }
    }
    FrameChoice choice = {best_.frame, {}};
    for (const Trial& rival : rivals_) choice.rivals.push_back(rival.frame);
    return choice;
  }

 private:
  // Empty rows that recur after every grid are spacers.
  Frame WithSpacers(Frame frame) {
    for (frame.between = 1; frame.between <= 2; ++frame.between) {
      Trial trial = Try(frame, text_.size());
      if (trial.faults <= best_.faults && trial.flaws() <= best_.flaws() &&
          trial.puzzles.size() > 1) {
        best_ = std::move(trial);
      }
    }
    return best_.frame;
  }

  Trial Try(const Frame& frame, std::size_t most_flaws) {
    Trial trial = {frame};
    scanner_.set_frame(frame);
    scanner_.Start(text_, line_, whole_);
    for (GridScanner::Step step; (step = scanner_.Next()) != GridScanner::kStopped;) {
      if (step != GridScanner::kFound) continue;
      if (scanner_.found_line() < frame.first_line) return {frame};  // it starts sooner
      for (const Find& find : scanner_.finds()) {
        if (find.kind != Find::kBroken && !IsEmpty(find.grid)) {
          trial.puzzles.push_back(find.grid);
          trial.drawn += OneOf('\n', find.text) ? 1 : 0;
        }
        trial.faults += find.kind == Find::kBroken ? 1 : 0;
        trial.conflicts += HasConflict(find.grid) ? 1 : 0;
      }
      if (static_cast<std::size_t>(trial.flaws()) > most_flaws) break;
    }
    trial.penalty = scanner_.penalty();
    return trial;
  }

  void Consider(const Frame& frame) {
    const int most_flaws = best_.flaws() == 0 || frame.titled ? 0 : best_.flaws() + 1;
    Trial trial = Try(frame, most_flaws);
    if (trial.flaws() > most_flaws || trial.puzzles.empty()) return;
    // Titles that are exactly like rows show only by their regularity: one above each grid.
    const int row_titles = trial.penalty.row_titles;
    const int grids = trial.drawn;
    if (frame.titled &&
        (grids < 2 || row_titles < grids || row_titles > grids + (whole_ ? 0 : 1))) {
      return;
    }
    const bool tied = (trial.flaws() == 0 && best_.flaws() == 0) ||
                      (trial.Rank() == best_.Rank() && trial.faults + best_.faults == 0);
    if (tied ? trial.IsPlainerThan(best_) : trial.Rank() > best_.Rank()) {
      best_ = std::move(trial);
      rivals_.clear();
    } else if (tied && !best_.IsPlainerThan(trial) && IsNewReading(trial)) {
      rivals_.push_back(std::move(trial));
    }
  }

  bool IsNewReading(const Trial& trial) const {
    const auto agrees = [&](const Trial& other) { return trial.AgreesWith(other); };
    return !agrees(best_) && std::ranges::none_of(rivals_, agrees);
  }

  std::string_view text_;
  std::uint64_t line_;
  bool whole_;
  GridScanner scanner_;
  Trial best_;
  std::vector<Trial> rivals_;
};

}  // namespace

FrameChoice SettleFrame(std::string_view text, std::uint64_t first_line, bool whole, Frame base) {
  base = CompleteFrame(text, first_line, base);
  // The doubts of a mixed text are no flaws, or a frame would win by avoiding them.
  const bool mixed = std::exchange(base.mixed, false);
  FrameChoice choice = FrameSettler(text, first_line, whole).Settle(base);
  choice.frame.mixed = mixed;
  return choice;
}

Frame CompleteFrame(std::string_view text, std::uint64_t first_line, Frame base) {
  GridScanner scanner(
      {.full_stop = base.full_stop, .prose = base.prose, .notation = base.notation});
  scanner.Start(text, first_line, true);
  bool only_grids = std::ranges::none_of(text, IsGiven);
  for (GridScanner::Step step; (step = scanner.Next()) != GridScanner::kStopped;) {
    only_grids |= step == GridScanner::kFound && scanner.finds()[0].IsComplete();
  }
  // Where no other blank is in sight, a grid of nothing but dashes is the empty one.
  base.blanks = scanner.sure_blanks();
  base.mixed = scanner.mixed() || base.blanks != kEmptyBlank;
  if (base.blanks == 0 && only_grids) base.blanks = scanner.doubtful_blanks() & ~kEmptyBlank;
  if (base.between > 0 && base.first_line == 0 && base.notation.IsClassic()) {
    const Survey survey = Look(text, first_line, base);
    if (!survey.starts.empty()) base.first_line = survey.starts[0];
  }
  return base;
}

bool HasFullStops(std::string_view text) {
  bool any = false;
  for (std::size_t dot = text.find('.'), end = 0; dot != kNowhere; dot = text.find('.', end)) {
    std::size_t start = dot;
    while (start > 0 && IsCell(text[start - 1])) --start;
    for (end = dot; end < text.size() && IsCell(text[end]);) ++end;
    if (end - start < kCells || dot + 1 == end) continue;
    const bool in_sentence = start > 2 && text[start - 1] == ' ' &&
                             (absl::ascii_isalpha(text[start - 2]) || text[start - 2] == ':');
    if (end - start != kCells + 1 || text[end - 1] != '.' || !in_sentence) return false;
    any = true;
  }
  return any;
}

}  // namespace ninefold
