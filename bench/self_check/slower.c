/* The example solver with a known amount of extra work, as a plugin and as a program.
 *
 * FACTOR        it spins until it has used that many times the CPU time
 * TWICE_EVERY   it solves one puzzle in that many twice, which adds instructions; 0 for none */
#include <stdio.h>
#include <time.h>

#include "ninefold/plugin.h"

#define ninefold_plugin example_plugin
#include "examples/plugin.c"
#undef ninefold_plugin

/* Volatile, so that all builds have the same code at the same addresses. */
static const volatile double kFactor = FACTOR;
static const volatile size_t kTwiceEvery = TWICE_EVERY;

static double CpuSeconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec + 1e-9 * now.tv_nsec;
}

static void SpinFrom(double start) {
  const double end = start + kFactor * (CpuSeconds() - start);
  while (CpuSeconds() < end) continue;
}

static uint64_t SolveOne(const uint8_t* puzzle, uint64_t limit, struct NinefoldAnswer* answer) {
  static size_t solved = 0;
  if (kTwiceEvery > 0 && ++solved % kTwiceEvery == 0) Solve(puzzle, 1, limit, answer);
  return Solve(puzzle, 1, limit, answer);
}

static uint64_t SolveSlower(const uint8_t* puzzles, size_t count, uint64_t limit,
                            struct NinefoldAnswer* answers) {
  const double start = CpuSeconds();
  uint64_t guesses = 0;
  for (size_t i = 0; i < count; ++i) guesses += SolveOne(puzzles + 81 * i, limit, &answers[i]);
  SpinFrom(start);
  return guesses;
}

const struct NinefoldPlugin ninefold_plugin = {NINEFOLD_PLUGIN_VERSION, "example", SolveSlower};

int main(void) {
  const double start = CpuSeconds();
  for (char line[128]; fgets(line, sizeof line, stdin);) {
    uint8_t puzzle[81];
    struct NinefoldAnswer answer;
    for (int i = 0; i < 81; ++i) puzzle[i] = line[i] == '.' ? 0 : line[i] - '0';
    SolveOne(puzzle, 2, &answer);
    if (answer.solutions == 0) {
      puts("unsolvable");
      continue;
    }
    for (int i = 0; i < 81; ++i) line[i] = '0' + answer.solution[i];
    printf("%.81s%s\n", line, answer.solutions > 1 ? " multiple" : "");
  }
  SpinFrom(start);
  return 0;
}
