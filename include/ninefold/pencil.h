// The library's functions for pencil marks. Each is like that of the same name in ninefold.h. A
// cell with a bit above the ninth throws std::invalid_argument.
#ifndef NINEFOLD_PENCIL_H_
#define NINEFOLD_PENCIL_H_

#include "ninefold/ninefold.h"

#pragma GCC visibility push(default)
namespace ninefold::pencil {

// 729 characters, nine for each cell, with . or 0 for a digit that is ruled out. FromText also
// takes the 81 cells of a puzzle.
Candidates FromText(std::string_view text);
std::string ToText(const Candidates& marks);

std::vector<Verdict> Solve(std::span<const Candidates> puzzles, const SolveOptions& options = {});

std::vector<std::uint64_t> Count(std::span<const Candidates> puzzles,
                                 const CountOptions& options = {});

void SolveAll(std::span<const Candidates> puzzles, const TakeSolution& take,
              const SolveAllOptions& options = {});

// Restores candidates, for as long as the solution stays the only one.
std::vector<Minimized<Candidates>> Minimize(std::span<const Candidates> puzzles,
                                            const MinimizeOptions& options = {});

}  // namespace ninefold::pencil
#pragma GCC visibility pop

#endif  // NINEFOLD_PENCIL_H_
