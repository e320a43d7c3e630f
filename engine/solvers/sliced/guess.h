// A guess is a cell and the digits still to try there, lowest first.
#ifndef NINEFOLD_ENGINE_SOLVERS_SLICED_GUESS_H_
#define NINEFOLD_ENGINE_SOLVERS_SLICED_GUESS_H_

#include "engine/solvers/sliced/boards.h"

namespace ninefold::NINEFOLD_ISA {

// A number from 0 to 2 in each lane.
struct OneOfThree {
  Lanes zero;
  Lanes one;

  NINEFOLD_INLINE Lanes Is(int i) const { return i == 0 ? zero : i == 1 ? one : ~(zero | one); }
};

// One of the nine boxes, or of the nine places in a box.
struct OneOfNine {
  OneOfThree row;
  OneOfThree column;

  // The lowest i whose `lanes[i]` has the lane.
  static NINEFOLD_INLINE OneOfNine FirstOf(const Lanes* lanes) {
    Lanes first[9];
    Lanes seen = kNoLanes;
    NINEFOLD_UNROLL for (int i = 0; i < 9; ++i) {
      first[i] = lanes[i] & ~seen;
      seen |= lanes[i];
    }
    Lanes lines[6];
    Summarize(first, lines);
    return {{lines[0], lines[1]}, {lines[3], lines[4]}};
  }

  NINEFOLD_INLINE Lanes Is(int i) const { return row.Is(i / 3) & column.Is(i % 3); }
  NINEFOLD_INLINE Lanes IsInLine(int i) const { return i < 3 ? row.Is(i) : column.Is(i - 3); }
};

struct Guess {
  OneOfNine box;
  OneOfNine place;
  Lanes digits[9];  // [digit - 1]; none in a lane that makes no guess

  // Calls visit(vector, the same vector of `other`) for each of the vectors above.
  template <class Visit>
  NINEFOLD_INLINE void Zip(const Guess& other, Visit visit) {
    auto zip = [&](OneOfThree& a, const OneOfThree& b) {
      visit(a.zero, b.zero);
      visit(a.one, b.one);
    };
    zip(box.row, other.box.row);
    zip(box.column, other.box.column);
    zip(place.row, other.place.row);
    zip(place.column, other.place.column);
    NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) visit(digits[d], other.digits[d]);
  }

  NINEFOLD_INLINE void Copy(Lanes lanes, const Guess& other) {
    Zip(other, [&](Lanes& to, Lanes from) { to = Select(lanes, from, to); });
  }

  // Moves the lowest digit to `lowest`.
  NINEFOLD_INLINE void TakeLowest(Lanes* lowest) {
    Lanes seen = kNoLanes;
    NINEFOLD_UNROLL for (int d = 0; d < 9; ++d) {
      lowest[d] = digits[d] & ~seen;
      digits[d] &= seen;
      seen |= lowest[d];
    }
  }
};

// Sets the digits of `guess` to the candidates of its cell, which must be open in `lanes`.
NINEFOLD_NOINLINE inline void FindDigits(const Boards& boards, Lanes lanes, Guess& guess) {
  Lanes in_box[9];
  NINEFOLD_UNROLL for (int b = 0; b < 9; ++b) in_box[b] = guess.box.Is(b);
  for (int d = 0; d < 9; ++d) {
    Lanes lines[6] = {};
    NINEFOLD_UNROLL for (int b = 0; b < 9; ++b) {
      NINEFOLD_UNROLL for (int i = 0; i < 6; ++i) {
        lines[i] = OrAnd(lines[i], in_box[b], boards.boxes[b].has[d][i]);
      }
    }
    auto pick = [](const OneOfThree& which, const Lanes* of) {
      return Select(which.zero, of[0], Select(which.one, of[1], of[2]));
    };
    guess.digits[d] =
        And3(lanes, pick(guess.place.row, lines), pick(guess.place.column, lines + 3));
    if (!boards.marked) continue;
    Lanes places[9] = {};
    for (int b = 0; b < 9; ++b) {
      NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
        places[place] = OrAnd(places[place], in_box[b], boards.allowed[b][d][place]);
      }
    }
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      guess.digits[d] = Implying(guess.digits[d], guess.place.Is(place), places[place]);
    }
  }
}

// Places `digit` in the cell of `guess`. The lanes of `restored` have just had cells reopened, so
// their missing digits first get every line back, and the next passes find again which are out.
NINEFOLD_NOINLINE inline void Place(Boards& boards, const Guess& guess, const Lanes* digit,
                                    Lanes restored) {
  const Lanes guessing = AnyOf9(digit);
  Lanes off_line[6];
  NINEFOLD_UNROLL for (int i = 0; i < 6; ++i) off_line[i] = ~guess.place.IsInLine(i);
  for (int b = 0; b < 9; ++b) {
    Box& box = boards.boxes[b];
    const Lanes here = guessing & guess.box.Is(b);
    NINEFOLD_UNROLL for (int place = 0; place < 9; ++place) {
      box.open[place] = DropIf(box.open[place], here, guess.place.Is(place));
    }
    for (int d = 0; d < 9; ++d) {
      const Lanes placed = here & digit[d];
      const Lanes loose = restored & box.missing[d];
      box.missing[d] &= ~placed;
      NINEFOLD_UNROLL for (int i = 0; i < 6; ++i) {
        box.has[d][i] = DropIf(box.has[d][i] | loose, placed, off_line[i]);
      }
    }
  }
}

}  // namespace ninefold::NINEFOLD_ISA

#endif  // NINEFOLD_ENGINE_SOLVERS_SLICED_GUESS_H_
