// Users store scores, so nothing here may change one: not the order of the search, nor its seeds.
#include "engine/rating/rating.h"

#include <algorithm>
#include <bit>
#include <vector>

#include "engine/batch/parallel.h"
#include "engine/canon/canon.h"
#include "engine/core/grid.h"
#include "engine/core/random.h"
#include "engine/rating/deduction.h"

namespace ninefold {
namespace {

// One search is at the mercy of its first few guesses.
constexpr int kScoreSearches = 8;

// Without a branch, since none here could be predicted.
int RandomCell(CellSet cells, Random& random) {
  // Sums of neighbouring bits, in fields of 1, 2, 4, 8, 16 and 32.
  const CellSet twos = cells - (cells >> 1 & 0x55555555);
  const CellSet fours = (twos & 0x33333333) + (twos >> 2 & 0x33333333);
  const CellSet eights = (fours + (fours >> 4)) & 0x0F0F0F0F;
  const CellSet sixteens = (eights + (eights >> 8)) & 0x00FF00FF;
  const CellSet bands = (sixteens + (sixteens >> 16)) & 0xFF;
  unsigned rank = random.Below(bands[0] + bands[1] + bands[2]);
  const auto skips = [&rank](unsigned count) {
    const unsigned skip = rank >= count ? 1 : 0;
    rank -= count & -skip;
    return skip;
  };
  unsigned band = skips(bands[0]);
  band += skips(bands[band]);
  unsigned bit = 16 * skips(sixteens[band] & 0xFF);
  bit += 8 * skips(eights[band] >> bit & 0xF);
  bit += 4 * skips(fours[band] >> bit & 7);
  bit += 2 * skips(twos[band] >> bit & 3);
  return 27 * band + bit + skips(cells[band] >> bit & 1);
}

// Tries every candidate of a cell with the fewest, depth first, and adds the effort to a score. It
// leaves each board to be deduced along with those of other searches.
class ScoreSearch {
 public:
  explicit ScoreSearch(const PencilMarks& any) : board_{any} {}

  Deduction& board() { return board_; }

  void Start(const PencilMarks& stalled, int number, int& score) {
    random_ = Random(number);
    score_ = &score;
    choices_.clear();
    Branch(stalled);
    TryNext();
  }

  // Once the board is finished. Returns false at the end of the search.
  bool Continue(int ceiling) {
    *score_ += 1 + board_.rounds;
    if (board_.stalled()) Branch(board_.marks);
    if (choices_.empty() || *score_ >= ceiling) return false;
    TryNext();
    return true;
  }

 private:
  struct Choice {
    PencilMarks marks;
    int cell;
    unsigned untried;
  };

  void Branch(const PencilMarks& marks) {
    const int cell = RandomCell(marks.Tightest(), random_);
    choices_.push_back({marks, cell, marks.CandidatesOf(cell)});
  }

  void TryNext() {
    Choice& choice = choices_.back();
    board_.marks = choice.marks;
    board_.rounds = 0;
    board_.marks.Place(choice.cell, LowestDigit(choice.untried));
    if ((choice.untried &= choice.untried - 1) == 0) choices_.pop_back();
  }

  Deduction board_;
  Random random_{0};
  int* score_ = nullptr;
  std::vector<Choice> choices_;
};

// Runs the searches from each of `starts`, a search in each lane.
void SearchForScores(const Deducer& deducer, absl::Span<const Deduction> starts,
                     absl::Span<int* const> scores, int ceiling) {
  const std::size_t total = kScoreSearches * starts.size();
  std::size_t next = 0;
  const auto start_next = [&](ScoreSearch& search) {
    while (next < total && *scores[next % starts.size()] >= ceiling) ++next;
    if (next == total) return false;
    search.Start(starts[next % starts.size()].marks, next / starts.size(),
                 *scores[next % starts.size()]);
    ++next;
    return true;
  };
  std::vector<ScoreSearch> searches(std::min(total, deducer.lanes()), ScoreSearch(starts[0].marks));
  std::vector<ScoreSearch*> running;
  for (ScoreSearch& search : searches) {
    if (start_next(search)) running.push_back(&search);
  }
  for (std::vector<Deduction*> boards; !running.empty(); boards.clear()) {
    for (ScoreSearch* search : running) boards.push_back(&search->board());
    deducer.Advance(boards, /*locked=*/true);
    std::erase_if(running, [&](ScoreSearch* search) {
      return search->board().finished && !search->Continue(ceiling) && !start_next(*search);
    });
  }
}

}  // namespace

std::vector<Rating> RatingsOf(absl::Span<const Grid> puzzles, int ceiling, Isa isa) {
  const Deducer deducer(isa);
  std::vector<Rating> ratings;
  ratings.reserve(puzzles.size());
  std::vector<Grid> forms;
  std::vector<int*> scores;
  for (const Deduction& done : deducer.Deduce(puzzles, Tier::kFish)) {
    const Grid& puzzle = puzzles[ratings.size()];
    const Tier tier = done.marks.solved() ? done.tier : Tier::kGuess;
    int& score =
        ratings.emplace_back(Rating{Status::kUnique, tier, CountGivens(puzzle), done.rounds}).score;
    // Deduction is blind to the arrangement, but a search is not. The canonical form is dear, and
    // each search adds at least two tries.
    if (done.stalled() && score + 2 * kScoreSearches >= ceiling) score = ceiling;
    if (!done.stalled() || score >= ceiling) continue;
    forms.push_back(Canonical(puzzle));
    scores.push_back(&score);
  }
  if (!forms.empty()) SearchForScores(deducer, deducer.Deduce(forms, Tier::kFish), scores, ceiling);
  for (Rating& rating : ratings) rating.score = std::min(rating.score, ceiling);
  return ratings;
}

void Rate(BatchSolver& solver, absl::Span<const Grid> puzzles, absl::Span<Rating> ratings) {
  std::vector<SolutionCount> counts(puzzles.size());
  solver.Count(puzzles, 2, absl::MakeSpan(counts));
  std::vector<Grid> unique;
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    if (counts[i].status == Status::kUnique) unique.push_back(puzzles[i]);
  }
  const std::vector<Rating> rated = RatingsOf(unique);
  for (std::size_t i = 0, next = 0; i < puzzles.size(); ++i) {
    const Status status = counts[i].status;
    ratings[i] = status == Status::kUnique
                     ? rated[next++]
                     : Rating{status, Tier::kGuess, CountGivens(puzzles[i]), 0};
  }
}

void RateInParallel(absl::Span<const Grid> puzzles, absl::Span<Rating> ratings) {
  ShareOut(puzzles.size(), [&](const NextSlice& next) {
    BatchSolver solver;
    for (std::size_t begin = 0, end = 0; next(begin, end);) {
      Rate(solver, puzzles.subspan(begin, end - begin), ratings.subspan(begin, end - begin));
    }
  });
}

}  // namespace ninefold
