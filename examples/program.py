#!/usr/bin/env python3
"""A program to start from. It reads a puzzle a line and prints what `ninefold solve` prints.

    ninefold verify --external 'example=examples/program.py' --claims unique
    ninefold bench --external 'example=examples/program.py' --claims unique
"""

import sys
from collections.abc import Iterator
from itertools import islice

DIGITS = "123456789"
UNITS = [{("row", c // 9), ("column", c % 9), ("box", c // 27 * 3 + c % 9 // 3)} for c in range(81)]
PEERS = [{b for b in range(81) if b != a and UNITS[a] & UNITS[b]} for a in range(81)]


def solutions(grid: list[str], candidates: dict[int, str]) -> Iterator[str]:
    """Fills the blank with the fewest candidates first."""
    if not candidates:
        yield "".join(grid)
        return
    cell = min(candidates, key=lambda blank: len(candidates[blank]))
    for digit in candidates[cell]:
        grid[cell] = digit
        rest = candidates.copy()
        del rest[cell]
        for peer in PEERS[cell] & rest.keys():
            rest[peer] = rest[peer].replace(digit, "")
        yield from solutions(grid, rest)


def answer(puzzle: str) -> str:
    seen = [{puzzle[peer] for peer in peers} for peers in PEERS]
    if any(digit != "." and digit in seen[cell] for cell, digit in enumerate(puzzle)):
        return "conflict"
    blanks = [cell for cell in range(81) if puzzle[cell] == "."]
    candidates = {cell: "".join(d for d in DIGITS if d not in seen[cell]) for cell in blanks}
    found = list(islice(solutions(list(puzzle), candidates), 2))
    if not found:
        return "unsolvable"
    return found[0] if len(found) == 1 else found[0] + " multiple"


if __name__ == "__main__":
    for line in sys.stdin:
        print(answer(line.strip()), flush=True)
