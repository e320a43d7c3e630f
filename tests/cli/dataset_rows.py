"""Rows for the tests of the dataset tools, rearranged without the code under test."""

import csv
import functools
import random

from program import CLASSIC_SOLUTION, run

HEADER = "id,puzzle,solution,note"
UNSOLVABLE = "4...........123.........123".ljust(81, ".")


@functools.lru_cache
def labelled(count, seed=1):
    """Minimal puzzles, each with its solution."""
    puzzles = run("generate", "-n", count, "--seed", seed, "--difficulty", "minimal").stdout
    return list(zip(puzzles.split(), run("solve", stdin=puzzles).stdout.split()))


def table(pairs):
    """The lines of a CSV with a field that only a careful writer keeps."""
    rows = [f'{i},{puzzle},{label},"a, ""b"" {i}"' for i, (puzzle, label) in enumerate(pairs)]
    return [HEADER, *rows]


def rows_of(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def text(lines):
    return "".join(line + "\n" for line in lines)


def rearranged(seed, *grids):
    """The grids under one random symmetry."""
    rng = random.Random(seed)
    rows, columns = (
        [3 * band + line for band in rng.sample(range(3), 3) for line in rng.sample(range(3), 3)]
        for _ in range(2)
    )
    down, across = rng.choice([(9, 1), (1, 9)])
    labels = str.maketrans("123456789", "".join(rng.sample("123456789", 9)))
    cells = [down * row + across * column for row in rows for column in columns]
    return tuple("".join(grid[cell] for cell in cells).translate(labels) for grid in grids)


def fixed_grids(count):
    """Grids that depend on no generator, for the tests that pin an output."""
    return [
        "".join(
            digit if (cell * cell * (i + 7) + cell * i * i + i) % 1009 % 5 < 2 else "."
            for cell, digit in enumerate(CLASSIC_SOLUTION)
        )
        for i in range(count)
    ]
