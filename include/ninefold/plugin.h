/* The interface of a plugin: a shared library that `ninefold bench` times and `ninefold verify`
 * checks. It is C, so any language that can export a C symbol will do. Define one object:
 *
 *     const struct NinefoldPlugin ninefold_plugin = {
 *         NINEFOLD_PLUGIN_VERSION, "mine", Solve, NULL, NULL};
 *
 * Each copy of a plugin is loaded into a process of its own and called from one thread, so it may
 * keep its working memory in global variables. */
#ifndef NINEFOLD_PLUGIN_H_
#define NINEFOLD_PLUGIN_H_

#ifdef __cplusplus
#include <cstddef>
#include <cstdint>
extern "C" {
#else
#include <stddef.h>
#include <stdint.h>
#endif

/* Every release loads the plugins built for earlier versions. */
#define NINEFOLD_PLUGIN_VERSION 2

struct NinefoldAnswer {
  uint64_t solutions;   /* how many were found; always set it, to 0 if there are none */
  uint8_t solution[81]; /* any one of them, as the numbers 1 to 9 in row order */
};

struct NinefoldPlugin {
  uint32_t version; /* NINEFOLD_PLUGIN_VERSION */
  const char* name; /* what reports call it */

  /* Sets answers[i] for each of `count` puzzles. Puzzle i is the 81 bytes from puzzles[81 * i], in
   * row order: the numbers 1 to 9, or 0 for a blank. The search of a puzzle may stop at `limit`
   * solutions, which is at least 1. Returns the guesses made on all of them, or 0 if unknown. */
  uint64_t (*solve)(const uint8_t* puzzles, size_t count, uint64_t limit,
                    struct NinefoldAnswer* answers);

  /* From version 2, for sizes other than 9x9. Both may be null, or else `solve` may be.
   *
   * Returns nonzero if solve_sized takes grids whose boxes have that many rows and columns. */
  int (*takes)(int box_rows, int box_columns);

  /* As `solve`, with side * side bytes for each puzzle and for each solution, where the side is
   * box_rows * box_columns. Sets counts[i], and solution i if there is one. */
  uint64_t (*solve_sized)(int box_rows, int box_columns, const uint8_t* puzzles, size_t count,
                          uint64_t limit, uint64_t* counts, uint8_t* solutions);
};

__attribute__((visibility("default"))) extern const struct NinefoldPlugin ninefold_plugin;

#ifdef __cplusplus
}
#endif

#endif /* NINEFOLD_PLUGIN_H_ */
