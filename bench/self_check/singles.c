/* A solver that mutants.py damages: naked and hidden singles, and then a guess in the cell with
 * the fewest candidates. */
#include "ninefold/plugin.h"

struct Board {
  uint8_t digit[81];
  unsigned open[81]; /* bit d - 1 is set if d is a candidate */
};

static int CellOf(int unit, int i) {
  if (unit < 9) return unit * 9 + i;
  if (unit < 18) return i * 9 + unit - 9;
  return (unit - 18) / 3 * 27 + unit % 3 * 3 + i / 3 * 9 + i % 3;
}

static int Place(struct Board* board, int cell, int digit) {
  const unsigned bit = 1U << (digit - 1);
  if ((board->open[cell] & bit) == 0) return 0;
  for (int i = 0; i < 9; ++i) {
    board->open[CellOf(cell / 9, i)] &= ~bit;
    board->open[CellOf(9 + cell % 9, i)] &= ~bit;
    board->open[CellOf(18 + cell / 27 * 3 + cell % 9 / 3, i)] &= ~bit;
  }
  board->open[cell] = 0;
  board->digit[cell] = digit;
  return 1;
}

/* These two return how many they placed, or -1 at a dead end. */
static int NakedSingles(struct Board* board) {
  int placed = 0;
  for (int cell = 0; cell < 81; ++cell) {
    const unsigned open = board->open[cell];
    if (board->digit[cell] != 0) continue;
    if (open == 0) return -1;
    if ((open & (open - 1)) == 0) placed += Place(board, cell, __builtin_ffs(open));
  }
  return placed;
}

static int HiddenSingles(struct Board* board, int unit) {
  unsigned once = 0;
  unsigned twice = 0;
  unsigned settled = 0;
  for (int i = 0; i < 9; ++i) {
    const int cell = CellOf(unit, i);
    twice |= once & board->open[cell];
    once |= board->open[cell];
    settled |= (1U << board->digit[cell]) >> 1;
  }
  if ((once | settled) != 511) return -1;
  int placed = 0;
  for (int i = 0; i < 9; ++i) {
    const unsigned only = board->open[CellOf(unit, i)] & once & ~twice;
    if (only != 0) placed += Place(board, CellOf(unit, i), __builtin_ffs(only));
  }
  return placed;
}

static int Propagate(struct Board* board) {
  for (;;) {
    int placed = NakedSingles(board);
    for (int unit = 0; unit < 27 && placed == 0; ++unit) placed = HiddenSingles(board, unit);
    if (placed <= 0) return placed == 0;
  }
}

static void Explore(struct Board board, uint64_t limit, struct NinefoldAnswer* answer) {
  if (!Propagate(&board)) return;
  int best = -1;
  int fewest = 10;
  for (int cell = 0; cell < 81 && fewest > 2; ++cell) {
    const int count = __builtin_popcount(board.open[cell]);
    if (board.digit[cell] != 0 || count >= fewest) continue;
    best = cell;
    fewest = count;
  }
  if (best < 0) {
    for (int cell = 0; cell < 81; ++cell) answer->solution[cell] = board.digit[cell];
    answer->solutions += 1;
    return;
  }
  for (int digit = 1; digit <= 9 && answer->solutions < limit; ++digit) {
    struct Board next = board;
    if (Place(&next, best, digit)) Explore(next, limit, answer);
  }
}

static void SolveOne(const uint8_t* puzzle, uint64_t limit, struct NinefoldAnswer* answer) {
  struct Board board = {{0}, {0}};
  for (int cell = 0; cell < 81; ++cell) board.open[cell] = 511;
  answer->solutions = 0;
  for (int cell = 0; cell < 81; ++cell) {
    if (puzzle[cell] != 0 && !Place(&board, cell, puzzle[cell])) return;
  }
  Explore(board, limit, answer);
}

static uint64_t Solve(const uint8_t* puzzles, size_t count, uint64_t limit,
                      struct NinefoldAnswer* answers) {
  for (size_t i = 0; i < count; ++i) SolveOne(puzzles + 81 * i, limit, &answers[i]);
  return 0;
}

const struct NinefoldPlugin ninefold_plugin = {NINEFOLD_PLUGIN_VERSION, "singles", Solve};
