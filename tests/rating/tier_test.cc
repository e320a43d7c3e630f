#include "engine/rating/tier.h"

#include <bit>
#include <vector>

#include "engine/core/geometry.h"
#include "engine/core/grid.h"
#include "engine/core/transform.h"
#include "gtest/gtest.h"
#include "tests/rating/rated_puzzles.h"
#include "tests/support/grids.h"

namespace ninefold {
namespace {

// The techniques as textbooks state them, one candidate at a time.
class Textbook {
 public:
  static Tier TierOf(const Grid& puzzle) {
    Textbook book;
    for (int cell = 0; cell < kCells; ++cell) {
      book.marks_[cell] = puzzle[cell] == 0 ? kAllDigits : DigitBit(puzzle[cell]);
    }
    for (const Tier tier : {Tier::kSingles, Tier::kLocked, Tier::kSubsets, Tier::kFish}) {
      while (book.Step(tier)) continue;
      int left = 0;
      for (const DigitSet digits : book.marks_) left += std::popcount(digits);
      if (left == kCells) return tier;
    }
    return Tier::kGuess;
  }

 private:
  bool Step(Tier tier) {
    const auto before = marks_;
    Subsets(1);
    if (marks_ == before && tier >= Tier::kLocked) Locked();
    for (int size = 2; size <= 4 && marks_ == before; ++size) {
      if (tier >= Tier::kSubsets) Subsets(size);
      if (tier >= Tier::kFish) Fish(size);
    }
    return marks_ != before;
  }

  static std::vector<unsigned> SetsOf(int size) {
    std::vector<unsigned> sets;
    for (unsigned set = 0; set < 512; ++set) {
      if (std::popcount(set) == size) sets.push_back(set);
    }
    return sets;
  }

  unsigned Places(int unit, unsigned digits) const {
    unsigned places = 0;
    for (int i = 0; i < 9; ++i) places |= (marks_[kCellsOfUnit[unit][i]] & digits) ? 1 << i : 0;
    return places;
  }

  void Strike(int unit, unsigned places, unsigned digits) {
    for (int i = 0; i < 9; ++i) marks_[kCellsOfUnit[unit][i]] &= (places >> i & 1) ? ~digits : ~0U;
  }

  void Subsets(int size) {
    for (const unsigned set : SetsOf(size)) {
      for (int unit = 0; unit < kUnits; ++unit) {
        const unsigned naked = kAllDigits & ~Places(unit, ~set);
        if (std::popcount(naked) == size) Strike(unit, ~naked, set);
        const unsigned hidden = Places(unit, set);
        if (std::popcount(hidden) == size) Strike(unit, hidden, ~set);
      }
    }
  }

  // The places of `unit` that also lie in `other`.
  static unsigned Shared(int unit, int other) {
    unsigned places = 0;
    for (int i = 0; i < 9; ++i) {
      places |= kUnitsOfCell[kCellsOfUnit[unit][i]][other / 9] == other ? 1 << i : 0;
    }
    return places;
  }

  void Locked() {
    for (int unit = 0; unit < kUnits; ++unit) {
      for (int other = 0; other < kUnits; ++other) {
        const unsigned shared = Shared(unit, other);
        for (unsigned digit = 1; digit < 512 && std::popcount(shared) == 3; digit *= 2) {
          if ((Places(unit, digit) & ~shared) == 0) Strike(other, ~Shared(other, unit), digit);
        }
      }
    }
  }

  void Fish(int size) {
    for (const unsigned base : SetsOf(size)) {
      for (unsigned digit = 1; digit < 512; digit *= 2) {
        for (const int first : {0, 9}) {
          unsigned cover = 0;
          for (int i = 0; i < 9; ++i) cover |= (base >> i & 1) ? Places(first + i, digit) : 0;
          for (int i = 0; i < 9 && std::popcount(cover) == size; ++i) {
            if ((base >> i & 1) == 0) Strike(first + i, cover, digit);
          }
        }
      }
    }
  }

  std::array<DigitSet, kCells> marks_{};
};

TEST(Tier, AgreesWithTheTextbookInAnyArrangement) {
  Random random(5);
  for (const RatedPuzzle& rated : kRatedPuzzles) {
    const Grid puzzle = GridOf(rated.puzzle);
    EXPECT_EQ(Textbook::TierOf(puzzle), rated.tier) << rated.puzzle;
    for (int i = 0; i < 20; ++i) {
      EXPECT_EQ(TierOf(RandomTransform(random)(puzzle)), rated.tier) << rated.puzzle;
    }
  }
}

TEST(Tier, AgreesWithTheTextbookOnRandomGrids) {
  Random random(6);
  for (int i = 0; i < 60; ++i) {
    const Grid puzzle = KeepGivens(RandomSolution(random), 30 + i % 15, random);
    EXPECT_EQ(TierOf(puzzle), Textbook::TierOf(puzzle)) << ToString(puzzle);
  }
}

TEST(Tier, TriesNothingAboveTheHardestAskedFor) {
  for (const RatedPuzzle& rated : kRatedPuzzles) {
    for (const Tier hardest : {Tier::kSingles, Tier::kLocked, Tier::kSubsets, Tier::kGuess}) {
      EXPECT_EQ(TierOf(GridOf(rated.puzzle), hardest),
                rated.tier <= hardest ? rated.tier : Tier::kGuess);
    }
  }
}

TEST(Tier, NoTechniqueSolvesABrokenGrid) {
  Grid complete = GridOf(kClassicSolution);
  EXPECT_EQ(TierOf(complete), Tier::kSingles);
  std::swap(complete[0], complete[1]);
  EXPECT_EQ(TierOf(complete), Tier::kGuess);
  for (const int wrong : {1, 2, 5}) {  // the solution has a 4 there
    Grid puzzle = GridOf(kClassicPuzzle);
    puzzle[2] = wrong;
    EXPECT_EQ(TierOf(puzzle), Tier::kGuess);
  }
}

}  // namespace
}  // namespace ninefold
