"""The public functions. __init__.pyi has their types for each form of input."""

import json
import os
from typing import Any, NamedTuple

import numpy as np

from . import _engine
from ._batch import Array, Batch, new_cells, texts_of
from ._forms import batch_of
from ._options import seed_or_random, thread_count, whole, word


class Solved(NamedTuple):
    solutions: Any
    statuses: Any


class Rated(NamedTuple):
    clues: Any
    tiers: Any
    scores: Any


class Listed(NamedTuple):
    solutions: Any
    counts: Any


class Minimized(NamedTuple):
    puzzles: Any
    was_minimal: Any
    statuses: Any


class Explained(NamedTuple):
    steps: Any
    statuses: Any


class Dataset(NamedTuple):
    puzzles: Any
    solutions: Any


def solve(puzzles: Any, *, any: bool = False, threads: int | None = None) -> Solved:
    """Each puzzle's solution, and its status: unique, multiple, unsolvable or conflict.

    Of several solutions it gives the lexicographically first. Where there is none it gives None, or
    zeros in an array of cells. `any` takes the first solution found, with the status "solved".
    """
    batch = batch_of(puzzles, thread_count(threads))
    # Rows of 81 cells are checked as they are solved, which saves a pass.
    solved = batch.solve(None, bool(any)) or batch.solve(batch.puzzles(), bool(any))
    assert solved is not None
    return Solved(*solved)


def count(puzzles: Any, *, limit: int = 1_000_000, threads: int | None = None) -> Any:
    """Each puzzle's number of solutions, or `limit` if it has at least that many; 0 is no limit."""
    batch = batch_of(puzzles, thread_count(threads))
    counts = np.empty(len(batch), np.int64)
    _engine.count(batch.puzzles(), whole("limit", limit), thread_count(threads), counts)
    return batch.values(counts, "count")


def solve_all(puzzles: Any, *, limit: int = 1_000_000, threads: int | None = None) -> Listed:
    """Every puzzle's solutions, end to end and each one's in lexicographic order, and their counts.

    A list stops at `limit`, as `count` does; 0 is no limit.
    """
    batch = batch_of(puzzles, thread_count(threads))
    counts = np.zeros(len(batch), np.int64)
    cells = _engine.solve_all(batch.puzzles(), whole("limit", limit), thread_count(threads), counts)
    solutions = np.frombuffer(cells, np.uint8).reshape(-1, 81)
    return Listed(batch.grids(solutions, "solution", repeats=counts), batch.values(counts, "count"))


def minimize(puzzles: Any, *, seed: int | None = None, threads: int | None = None) -> Minimized:
    """Removes givens, or restores candidates, for as long as the solution stays the only one.

    It tries them in row order, or with a `seed` in a random one. A puzzle whose status is not
    "unique" gives None, or zeros in an array.
    """
    batch = batch_of(puzzles, thread_count(threads))
    before, codes = batch.puzzles(mixed=False), np.empty(len(batch), np.uint8)
    after = before.copy()
    seed = None if seed is None else whole("seed", seed)
    _engine.minimize(after, seed, thread_count(threads), codes)
    unique = codes == _engine.STATUSES.index("unique")
    after[~unique] = 0
    return Minimized(
        batch.grids(after, "minimized", optional=True),
        batch.values(unique & (after == before).all(axis=1), "was_minimal"),
        batch.words(codes, _engine.STATUSES, "status"),
    )


def rate(puzzles: Any, *, threads: int | None = None) -> Rated:
    """Each puzzle's clue count, tier and score.

    A puzzle without exactly one solution has its status in place of a tier, and a score of -1.
    """
    batch = batch_of(puzzles, thread_count(threads))
    rows = np.empty((len(batch), 4), np.int32)
    _engine.rate(batch.cells(), thread_count(threads), rows)
    codes, clues, tiers, scores = rows.T
    unique = codes == _engine.STATUSES.index("unique")
    names = _engine.TIERS + _engine.STATUSES
    return Rated(
        batch.values(clues.copy(), "clues"),
        batch.words(np.where(unique, tiers, len(_engine.TIERS) + codes), names, "tier"),
        batch.values(np.where(unique, scores, -1), "score"),
    )


def explain(puzzles: Any, *, budget: int | None = None, threads: int | None = None) -> Explained:
    """The steps by which a person could solve each puzzle, and its status.

    A step is a dict with `technique`, `text`, and `placements` and `eliminations` as lists of
    [row, column, digit]. Only a puzzle with exactly one solution has any.
    """
    batch = batch_of(puzzles, thread_count(threads))
    codes = np.empty(len(batch), np.uint8)
    budget = 2**64 - 1 if budget is None else whole("budget", budget)
    steps = _engine.explain(batch.puzzles(), budget, thread_count(threads), codes)
    return Explained(
        batch.objects(list(map(json.loads, steps)), "steps"),
        batch.words(codes, _engine.STATUSES, "status"),
    )


def canon(puzzles: Any, *, threads: int | None = None) -> Any:
    """Each grid's lexicographically smallest equivalent, with blanks lowest."""
    batch = batch_of(puzzles, thread_count(threads))
    forms = new_cells(len(batch))
    _engine.canon(batch.cells(), thread_count(threads), forms)
    return batch.grids(forms, "canon")


def shuffle(
    puzzles: Any,
    solutions: Any = None,
    *,
    copies: int = 1,
    seed: int | None = None,
    threads: int | None = None,
) -> Any:
    """`copies` uniformly random equivalents of each puzzle, next to each other.

    With `solutions` it returns both, and each solution gets its puzzle's transform. A missing one
    stays missing. The transforms depend on the seed and the row alone.
    """
    copies, chosen, cores = whole("copies", copies, 1), seed_or_random(seed), thread_count(threads)

    def shuffled(batch: Batch, cells: Array, name: str) -> Any:
        out = new_cells(len(batch) * copies, cells.dtype)
        _engine.shuffle(cells, chosen, copies, cores, out)
        return batch.grids(out, name, name == "solution", None if copies == 1 else copies)

    batch = batch_of(puzzles, cores)
    if solutions is None:
        return shuffled(batch, batch.puzzles(), "puzzle")
    labels = batch_of(solutions, cores)
    batch.check_length("solutions", len(labels))
    return Dataset(
        shuffled(batch, batch.puzzles(), "puzzle"),
        shuffled(labels, labels.cells(optional=True), "solution"),
    )


def generate(
    n: int,
    *,
    seed: int | None = None,
    skip: int = 0,
    difficulty: str | None = None,
    clues: int | tuple[int, int] | str | None = None,
    symmetry: str | None = None,
    tier: str | None = None,
    allow_multiple: bool = False,
    attempts: int = _engine.ATTEMPTS,
    text: bool = False,
    threads: int | None = None,
) -> Dataset:
    """`n` puzzles and their solutions, as (n, 81) uint8 arrays or, with `text`, lists of strings.

    A request that cannot be met raises ValueError, and one out of practical reach RuntimeError.
    """
    if isinstance(clues, (tuple, list)):
        clues = "-".join(map(str, clues))
    criteria = _engine.Criteria(
        word(difficulty),
        word(clues),
        word(symmetry),
        word(tier),
        bool(allow_multiple),
        False,
        whole("attempts", attempts),
    )
    puzzles, solutions = new_cells(whole("n", n)), new_cells(n)
    seed, skip = seed_or_random(seed), whole("skip", skip)
    _engine.generate(criteria, seed, skip, thread_count(threads), puzzles, solutions)
    return _dataset(puzzles, solutions, text)


def read(
    path: str | os.PathLike[str],
    *,
    column: str | int | None = None,
    label_column: str | int | None = None,
    layout: str | None = None,
    skip_malformed: bool = False,
    text: bool = False,
    threads: int | None = None,
) -> Dataset:
    """The puzzles of a file in any layout that the program reads, in the form that generate gives.

    `solutions` has the labels as stated, unchecked, or is None if the file has none. A column is a
    name, or a number from 1. A malformed row raises ValueError with its line, unless it is skipped.
    """
    os.stat(path)  # a missing file raises what it does elsewhere in Python
    file = os.fsencode("./-" if os.fspath(path) == "-" else path)
    choices = word(column), word(label_column), word(layout)
    found = _engine.read(file, *choices, bool(skip_malformed), thread_count(threads))
    puzzles, labels = (np.frombuffer(cells, np.uint8).reshape(-1, 81) for cells in found)
    dataset = _dataset(puzzles, labels, text)
    return dataset if len(labels) else dataset._replace(solutions=None)


def _dataset(puzzles: Array, solutions: Array, text: bool) -> Dataset:
    if text:
        return Dataset(texts_of(puzzles), texts_of(solutions, optional=True))
    return Dataset(puzzles, solutions)
