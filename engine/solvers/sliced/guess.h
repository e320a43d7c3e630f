// A guess is a cell and the digits still to try there, lowest first.
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_GUESS_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_GUESS_H_

#include "engine/solvers/sliced/boards.h"

namespace ninefold::NINEFOLD_ISA::inline NINEFOLD_SHAPE {

// A number below kCount in each lane.
template <int kCount>
struct OneOf {
  Lanes is[kCount - 1];  // the last needs no vector

  NINEFOLD_INLINE Lanes Is(int i) const { return i + 1 < kCount ? is[i] : ~AnyOf<kCount - 1>(is); }

  // of[that number]
  NINEFOLD_INLINE Lanes Pick(const Lanes* of) const {
    Lanes picked = of[kCount - 1];
    NINEFOLD_UNROLL for (int i = 0; i + 1 < kCount; ++i) picked = Select(is[i], of[i], picked);
    return picked;
  }
};

// One of the boxes, or of the places in a box.
template <int kHeight, int kWidth>
struct Position {
  OneOf<kHeight> row;
  OneOf<kWidth> column;

  // The lowest i whose `lanes[i]` has the lane.
  static NINEFOLD_INLINE Position FirstOf(const Lanes* lanes) {
    Lanes first[kSide];
    Lanes seen = kNoLanes;
    NINEFOLD_UNROLL for (int i = 0; i < kSide; ++i) {
      first[i] = lanes[i] & ~seen;
      seen |= lanes[i];
    }
    Lanes lines[kLines];
    Summarize<kHeight, kWidth>(first, lines);
    Position position;
    NINEFOLD_UNROLL for (int i = 0; i + 1 < kHeight; ++i) position.row.is[i] = lines[i];
    NINEFOLD_UNROLL for (int i = 0; i + 1 < kWidth; ++i) position.column.is[i] = lines[kHeight + i];
    return position;
  }

  NINEFOLD_INLINE Lanes Is(int i) const { return row.Is(i / kWidth) & column.Is(i % kWidth); }
  NINEFOLD_INLINE Lanes IsInLine(int i) const {
    return i < kHeight ? row.Is(i) : column.Is(i - kHeight);
  }
};

using BoxPosition = Position<kColumns, kRows>;
using PlacePosition = Position<kRows, kColumns>;

struct Guess {
  BoxPosition box;
  PlacePosition place;
  Lanes digits[kSide];  // [digit - 1]; none in a lane that makes no guess

  // Calls visit(vector, the same vector of `other`) for each of the vectors above.
  template <class Visit>
  NINEFOLD_INLINE void Zip(const Guess& other, Visit visit) {
    NINEFOLD_UNROLL for (int i = 0; i + 1 < kRows; ++i) {
      visit(box.column.is[i], other.box.column.is[i]);
      visit(place.row.is[i], other.place.row.is[i]);
    }
    NINEFOLD_UNROLL for (int i = 0; i + 1 < kColumns; ++i) {
      visit(box.row.is[i], other.box.row.is[i]);
      visit(place.column.is[i], other.place.column.is[i]);
    }
    NINEFOLD_UNROLL for (int d = 0; d < kSide; ++d) visit(digits[d], other.digits[d]);
  }

  NINEFOLD_INLINE void Copy(Lanes lanes, const Guess& other) {
    Zip(other, [&](Lanes& to, Lanes from) { to = Select(lanes, from, to); });
  }

  // Moves the lowest digit to `lowest`.
  NINEFOLD_INLINE void TakeLowest(Lanes* lowest) {
    Lanes seen = kNoLanes;
    NINEFOLD_UNROLL for (int d = 0; d < kSide; ++d) {
      lowest[d] = digits[d] & ~seen;
      digits[d] &= seen;
      seen |= lowest[d];
    }
  }
};

// Sets the digits of `guess` to the candidates of its cell, which must be open in `lanes`.
NINEFOLD_NOINLINE inline void FindDigits(const Boards& boards, Lanes lanes, Guess& guess) {
  Lanes in_box[kSide];
  NINEFOLD_UNROLL for (int b = 0; b < kSide; ++b) in_box[b] = guess.box.Is(b);
  for (int d = 0; d < kSide; ++d) {
    Lanes lines[kLines] = {};
    NINEFOLD_UNROLL for (int b = 0; b < kSide; ++b) {
      NINEFOLD_UNROLL for (int i = 0; i < kLines; ++i) {
        lines[i] = OrAnd(lines[i], in_box[b], boards.boxes[b].has[d][i]);
      }
    }
    guess.digits[d] =
        And3(lanes, guess.place.row.Pick(lines), guess.place.column.Pick(lines + kRows));
    if (!boards.HasMarks()) continue;
    Lanes places[kSide] = {};
    for (int b = 0; b < kSide; ++b) {
      NINEFOLD_UNROLL for (int place = 0; place < kSide; ++place) {
        places[place] = OrAnd(places[place], in_box[b], boards.allowed[b][d][place]);
      }
    }
    NINEFOLD_UNROLL for (int place = 0; place < kSide; ++place) {
      guess.digits[d] = Implying(guess.digits[d], guess.place.Is(place), places[place]);
    }
  }
}

// Places `digit` in the cell of `guess`. The lanes of `restored` have just had cells reopened, so
// their missing digits first get every line back, and the next passes find again which are out.
NINEFOLD_NOINLINE inline void Place(Boards& boards, const Guess& guess, const Lanes* digit,
                                    Lanes restored) {
  const Lanes guessing = AnyOf<kSide>(digit);
  Lanes off_line[kLines];
  NINEFOLD_UNROLL for (int i = 0; i < kLines; ++i) off_line[i] = ~guess.place.IsInLine(i);
  for (int b = 0; b < kSide; ++b) {
    Box& box = boards.boxes[b];
    const Lanes here = guessing & guess.box.Is(b);
    NINEFOLD_UNROLL for (int place = 0; place < kSide; ++place) {
      box.open[place] = DropIf(box.open[place], here, guess.place.Is(place));
    }
    for (int d = 0; d < kSide; ++d) {
      const Lanes placed = here & digit[d];
      const Lanes loose = restored & box.missing[d];
      box.missing[d] &= ~placed;
      NINEFOLD_UNROLL for (int i = 0; i < kLines; ++i) {
        box.has[d][i] = DropIf(box.has[d][i] | loose, placed, off_line[i]);
      }
    }
  }
}

}  // namespace ninefold::NINEFOLD_ISA::NINEFOLD_SHAPE

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_GUESS_H_
