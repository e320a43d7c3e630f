// Which candidates of a grid are in exactly one of its solutions? Each of those, added as a given,
// makes a puzzle. One search settles them all, because a solution holds a candidate in every cell.
//
// A candidate is wanted until two solutions have held it. Take a wanted one, and search below it:
//
//     the grid, with that candidate placed
//       +-- searched to the end: its solutions are counted, and the grid goes on without it
//       +-- many solutions: they strike out what two of them hold, and are then forgotten
//
// So no solution is counted twice. A board with no wanted candidate is not searched, and guesses
// prefer wanted candidates, so that each solution strikes out many.
#ifndef NINEFOLD_ENGINE_SOLVERS_BANDS_ADDITIONS_H_
#define NINEFOLD_ENGINE_SOLVERS_BANDS_ADDITIONS_H_

#include <cstdint>

#include "engine/solvers/bands/choose.h"
#include "engine/solvers/bands/propagate.h"

namespace ninefold::NINEFOLD_ISA {

class AdditionSearch {
 public:
  // As KernelBuild::screen_additions.
  void Run(const std::uint8_t* givens, std::uint16_t* wanted, std::uint16_t* promising) {
    Board grid;
    grid.Load(givens);
    wanted_.Load(wanted);
    counted_ = undecided_ = {};
    for (bool alive = Propagate(grid); alive;) {
      Board with = grid;
      Board without;
      if (!SplitOnWanted(with, without)) break;
      const End end = Search(with);
      if (end == End::kGaveUp) {
        NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
          undecided_.can[place] = undecided_.can[place] | (grid.can[place] ^ without.can[place]);
        }
      } else if (end == End::kFinished) {
        grid = without;
        alive = Propagate(grid);
      }
    }
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      grid.can[place] = (counted_.can[place] | undecided_.can[place]) & wanted_.can[place];
    }
    grid.Store(promising);
    wanted_.Store(wanted);
  }

 private:
  enum class End { kFinished, kManySolutions, kGaveUp };

  // A search that has two solutions goes on only while it looks short: the first came with few
  // boards on the stack, and it has made few guesses.
  static constexpr int kFewBoards = 3;
  static constexpr int kFewGuesses = 64;
  // Beyond this it is in a heavy tail, which the caller's solver handles better.
  static constexpr int kMostGuesses = 1024;
  // After this many dead ends a solution is unlikely, and the usual guesses refute sooner.
  static constexpr int kMostSteeredFailures = 4;
  // Until then, a guess is cheaper than more rounds of the rules.
  static constexpr int kSteeredRounds = 3;

  // Returns false if no candidate is left to settle.
  bool SplitOnWanted(Board& board, Board& other) const {
    Scores scores;
    ScoreByWeights(board, kFittedWeights, scores);
    Board open;
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      open.can[place] = board.can[place] & wanted_.can[place] & ~undecided_.can[place];
      const Words score = Max(scores[place], Earliness(place) + Splat(INT16_MIN));
      scores[place] = Min(score, IsZero(open.can[place]) ^ Splat(INT16_MAX));
    }
    if (!HasWanted(open)) return false;
    SplitToward(open, scores, board, other);
    return true;
  }

  NINEFOLD_NOINLINE End Search(const Board& start) {
    Board board;
    Copy(start, board);
    Board seen = counted_;
    Board* top = stack_;
    bool is_deep = false;
    for (int guesses = 0, solutions = 0, failures = 0;;) {
      const bool steered = solutions > 0 || failures < kMostSteeredFailures;
      if (!HasWanted(board) || !Propagate(board, {}, steered ? kSteeredRounds : 0) ||
          !HasWanted(board)) {
        ++failures;
      } else if (IsOpen(board)) {
        if (solutions > 1 && (is_deep || guesses > kFewGuesses)) return End::kManySolutions;
        if (++guesses > kMostGuesses) return End::kGaveUp;
        Scores scores;
        steered ? ScoreWantedPairs(board, scores) : ScoreByWeights(board, kFittedWeights, scores);
        SplitToward(wanted_, scores, board, *top++);
        continue;
      } else {
        if (solutions++ == 0) is_deep = top - stack_ > kFewBoards;
        NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
          wanted_.can[place] = wanted_.can[place] & ~(seen.can[place] & board.can[place]);
          seen.can[place] = seen.can[place] | board.can[place];
        }
      }
      if (top == stack_) break;
      Copy(*--top, board);
    }
    counted_ = seen;
    return End::kFinished;
  }

  // Where solutions are near, most guesses are right, and a cheap score does as well as any.
  NINEFOLD_INLINE void ScoreWantedPairs(const Board& board, Scores& scores) const {
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      const Words past_one = WithoutLowest(board.can[place]);
      const Words past_two = WithoutLowest(past_one);
      const Words score = (~IsZero(board.can[place] & wanted_.can[place]) & Splat(512)) +
                          (IsZero(past_two) & Splat(256)) +
                          (IsZero(WithoutLowest(past_two)) & Splat(128)) + Earliness(place);
      scores[place] = score & ~IsZero(past_one);
    }
  }

  // As Split, but `board` keeps a candidate of `liked` if the cell has one.
  static NINEFOLD_INLINE void SplitToward(const Board& liked, const Scores& scores, Board& board,
                                          Board& other) {
    const Words best = Highest(scores);
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      const Words chosen = Equal(scores[place], best);
      const Words can = board.can[place];
      const Words digits = can & (liked.can[place] | IsZero(can & liked.can[place]));
      const Words digit = (digits ^ WithoutLowest(digits)) & chosen;
      other.can[place] = can ^ digit;
      board.can[place] = (can & ~chosen) | digit;
    }
  }

  NINEFOLD_INLINE bool HasWanted(const Board& board) const {
    Words any = {};
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      any = any | (board.can[place] & wanted_.can[place]);
    }
    return AnyBit(any);
  }

  // An assignment would move the board out of the registers.
  static NINEFOLD_INLINE void Copy(const Board& from, Board& to) {
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) to.can[place] = from.can[place];
  }

  Board wanted_;
  Board counted_;    // held by a solution of a search that finished
  Board undecided_;  // their searches gave up
  Board stack_[81];
};

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_BANDS_ADDITIONS_H_
