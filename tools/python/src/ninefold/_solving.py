"""The functions that solve or transform each puzzle. __init__.pyi has their types."""

from typing import Any, NamedTuple

import numpy as np

from . import _engine
from ._batch import Array, Batch, new_cells
from ._columns import aligned
from ._forms import batch_of
from ._options import Box, seed_or_random, thread_count, whole
from ._sources import Dataset


class Solved(NamedTuple):
    solutions: Any
    statuses: Any


class Listed(NamedTuple):
    solutions: Any
    counts: Any


class Minimized(NamedTuple):
    puzzles: Any
    was_minimal: Any
    statuses: Any


def solve(
    puzzles: Any, *, any: bool = False, box: Box = None, threads: int | None = None
) -> Solved:
    """Each puzzle's solution, and its status: unique, multiple, unsolvable or conflict.

    Of several solutions it gives the lexicographically first, or above 9×9 any one. Where there is
    none it gives None, or zeros in an array of cells. `any` takes the first solution found, with
    the status "solved".
    """
    cores = thread_count(threads)
    batch = batch_of(puzzles, cores, box)
    if not batch.notation.classic:
        cells, codes = batch.cells(), np.empty(len(batch), np.uint8)
        solutions = np.empty_like(cells)
        _engine.solve_cells(cells, batch.notation, bool(any), cores, solutions, codes)
        statuses = batch.words(codes, _engine.STATUSES, "status")
        return Solved(batch.grids(solutions, "solution", optional=True), statuses)
    # Rows of 81 cells are checked as they are solved, which saves a pass.
    solved = batch.solve(None, bool(any)) or batch.solve(batch.puzzles(), bool(any))
    assert solved is not None
    return Solved(*solved)


def count(
    puzzles: Any, *, limit: int = 1_000_000, box: Box = None, threads: int | None = None
) -> Any:
    """Each puzzle's number of solutions, or `limit` if it has at least that many; 0 is no limit."""
    cores = thread_count(threads)
    batch = batch_of(puzzles, cores, box)
    counts = np.empty(len(batch), np.int64)
    _engine.count(batch.puzzles(), batch.notation, whole("limit", limit), cores, counts)
    return batch.values(counts, "count")


def solve_all(
    puzzles: Any, *, limit: int = 1_000_000, box: Box = None, threads: int | None = None
) -> Listed:
    """Every puzzle's solutions, end to end and each one's in lexicographic order, and their counts.

    A list stops at `limit`, as `count` does; 0 is no limit.
    """
    cores = thread_count(threads)
    batch = batch_of(puzzles, cores, box)
    counts = np.zeros(len(batch), np.int64)
    cells = _engine.solve_all(batch.puzzles(), batch.notation, whole("limit", limit), cores, counts)
    solutions = np.frombuffer(cells, np.uint8).reshape(-1, batch.notation.side**2)
    return Listed(batch.grids(solutions, "solution", repeats=counts), batch.values(counts, "count"))


def minimize(
    puzzles: Any, *, seed: int | None = None, box: Box = None, threads: int | None = None
) -> Minimized:
    """Removes givens, or restores candidates, for as long as the solution stays the only one.

    It tries them in row order, or with a `seed` in a random one. A puzzle whose status is not
    "unique" gives None, or zeros in an array.
    """
    cores = thread_count(threads)
    batch = batch_of(puzzles, cores, box)
    before, codes = batch.puzzles(mixed=False), np.empty(len(batch), np.uint8)
    after = np.empty_like(before)
    seed = None if seed is None else whole("seed", seed)
    _engine.minimize(before, batch.notation, seed, cores, after, codes)
    unique = codes == _engine.STATUSES.index("unique")
    after[~unique] = 0
    return Minimized(
        batch.grids(after, "minimized", optional=True),
        batch.values(unique & (after == before).all(axis=1), "was_minimal"),
        batch.words(codes, _engine.STATUSES, "status"),
    )


def canon(puzzles: Any, *, threads: int | None = None) -> Any:
    """Each grid's lexicographically smallest equivalent, with blanks lowest."""
    batch = batch_of(puzzles, thread_count(threads)).only_classic("canon")
    forms = new_cells(len(batch))
    _engine.canon(batch.cells(), thread_count(threads), forms)
    return batch.grids(forms, "canon")


def shuffle(
    puzzles: Any,
    solutions: Any = None,
    *,
    copies: int = 1,
    seed: int | None = None,
    box: Box = None,
    threads: int | None = None,
) -> Any:
    """`copies` uniformly random equivalents of each puzzle, next to each other.

    With `solutions` it returns both, and each solution gets its puzzle's transform. A missing one
    stays missing. The transforms depend on the seed and the row alone.
    """
    copies, chosen, cores = whole("copies", copies, 1), seed_or_random(seed), thread_count(threads)

    def shuffled(batch: Batch, cells: Array, name: str) -> Any:
        out = new_cells(len(batch) * copies, batch.notation, cells.dtype)
        _engine.shuffle(cells, batch.notation, chosen, copies, cores, out)
        return batch.grids(out, name, name == "solution", None if copies == 1 else copies)

    batch = batch_of(puzzles, cores, box)
    if solutions is None:
        return shuffled(batch, batch.puzzles(), "puzzle")
    labels = batch_of(aligned(solutions, puzzles, "solutions"), cores, batch.notation.box)
    batch.check_length("solutions", len(labels))
    return Dataset(
        shuffled(batch, batch.puzzles(), "puzzle"),
        shuffled(labels, labels.cells(optional=True), "solution"),
    )
