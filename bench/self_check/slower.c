/* The example plugin, which spins after each call until that has taken FACTOR times as long. */
#include <time.h>

#include "ninefold/plugin.h"

#define ninefold_plugin example_plugin
#include "examples/plugin.c"
#undef ninefold_plugin

/* Volatile, so that builds with different factors have the same code at the same addresses. */
static const volatile double kFactor = FACTOR;

static double Now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec + 1e-9 * now.tv_nsec;
}

static uint64_t SolveSlower(const uint8_t* puzzles, size_t count, uint64_t limit,
                            struct NinefoldAnswer* answers) {
  const double start = Now();
  const uint64_t guesses = Solve(puzzles, count, limit, answers);
  const double end = start + kFactor * (Now() - start);
  while (Now() < end) continue;
  return guesses;
}

const struct NinefoldPlugin ninefold_plugin = {NINEFOLD_PLUGIN_VERSION, "example", SolveSlower};
