/* A plugin to start from. It fills the blank with the fewest candidates first.
 *
 *     cc -O2 -shared -fPIC -I include examples/plugin.c -o example.so
 *     ninefold verify --plugin example.so --claims unique
 *     ninefold bench --plugin example.so --claims unique
 */
#include "ninefold/plugin.h"

struct Search {
  uint8_t grid[81];
  unsigned rows[9], columns[9], boxes[9]; /* bit d is set if digit d is used */
  uint64_t limit, guesses;
  struct NinefoldAnswer* answer;
};

static int BoxOf(int cell) { return cell / 27 * 3 + cell % 9 / 3; }

static unsigned Candidates(const struct Search* search, int cell) {
  return 0x3FE & ~(search->rows[cell / 9] | search->columns[cell % 9] | search->boxes[BoxOf(cell)]);
}

/* Places a digit, or takes it back. */
static void Toggle(struct Search* search, int cell, int digit) {
  search->grid[cell] ^= digit;
  search->rows[cell / 9] ^= 1U << digit;
  search->columns[cell % 9] ^= 1U << digit;
  search->boxes[BoxOf(cell)] ^= 1U << digit;
}

/* Returns -1 if the grid is full. */
static int ChooseCell(const struct Search* search) {
  int best = -1;
  int fewest = 10;
  for (int cell = 0; cell < 81 && fewest > 1; ++cell) {
    if (search->grid[cell] != 0) continue;
    const int count = __builtin_popcount(Candidates(search, cell));
    if (count < fewest) {
      best = cell;
      fewest = count;
    }
  }
  return best;
}

static void Explore(struct Search* search) {
  const int cell = ChooseCell(search);
  if (cell < 0) {
    for (int i = 0; i < 81; ++i) search->answer->solution[i] = search->grid[i];
    ++search->answer->solutions;
    return;
  }
  unsigned left = Candidates(search, cell);
  while (left != 0 && search->answer->solutions < search->limit) {
    const int digit = __builtin_ctz(left);
    left &= left - 1;
    if (left != 0) ++search->guesses;
    Toggle(search, cell, digit);
    Explore(search);
    Toggle(search, cell, digit);
  }
}

/* Returns 0 if a digit is given twice. */
static int PlaceGivens(struct Search* search, const uint8_t* puzzle) {
  for (int cell = 0; cell < 81; ++cell) {
    if (puzzle[cell] == 0) continue;
    if ((Candidates(search, cell) >> puzzle[cell] & 1) == 0) return 0;
    Toggle(search, cell, puzzle[cell]);
  }
  return 1;
}

static uint64_t Solve(const uint8_t* puzzles, size_t count, uint64_t limit,
                      struct NinefoldAnswer* answers) {
  uint64_t guesses = 0;
  for (size_t i = 0; i < count; ++i) {
    struct Search search = {.limit = limit, .answer = &answers[i]};
    answers[i].solutions = 0;
    if (PlaceGivens(&search, puzzles + 81 * i)) Explore(&search);
    guesses += search.guesses;
  }
  return guesses;
}

const struct NinefoldPlugin ninefold_plugin = {NINEFOLD_PLUGIN_VERSION, "example", Solve, NULL,
                                               NULL};
