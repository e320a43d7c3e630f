"""The public functions. __init__.pyi has their types for each form of input."""

import operator
import os
import secrets
from typing import Any, NamedTuple

import numpy as np

from . import _engine
from ._forms import Batch, Cells, bad_cell, new_cells, solution_texts

_STATUSES = np.array(_engine.STATUSES)
_TIERS = np.array(_engine.TIERS)


class Solved(NamedTuple):
    solutions: Any
    statuses: Any


class Rated(NamedTuple):
    clues: Any
    tiers: Any
    scores: Any


class Dataset(NamedTuple):
    puzzles: Any
    solutions: Any


def solve(puzzles: Any, *, any: bool = False, threads: int | None = None) -> Solved:
    """Each puzzle's solution, and its status: unique, multiple, unsolvable or conflict.

    Of several solutions it gives the lexicographically first. Where there is none it gives None, or
    zeros in an array of cells. `any` takes the first solution found, with the status "solved".
    """
    batch = Batch(puzzles, check_bytes=False)
    solutions, statuses = new_cells(len(batch.cells)), np.empty(len(batch.cells), "U10")
    if not _engine.solve(batch.cells, bool(any), _threads(threads), solutions, statuses):
        raise bad_cell(batch.cells)
    return Solved(batch.grids(solutions, "solution"), batch.values(statuses, "status"))


def count(puzzles: Any, *, limit: int = 1_000_000, threads: int | None = None) -> Any:
    """Each puzzle's number of solutions, or `limit` if it has at least that many; 0 is no limit."""
    batch = Batch(puzzles)
    counts = np.empty(len(batch.cells), np.int64)
    _engine.count(batch.cells, _whole("limit", limit), _threads(threads), counts)
    return batch.values(counts, "count")


def rate(puzzles: Any, *, threads: int | None = None) -> Rated:
    """Each puzzle's clue count, tier and score.

    A puzzle without exactly one solution has its status in place of a tier, and a score of -1.
    """
    batch = Batch(puzzles)
    rows = np.empty((len(batch.cells), 4), np.int32)
    _engine.rate(batch.cells, _threads(threads), rows)
    codes, clues, tiers, scores = rows.T
    unique = codes == _engine.STATUSES.index("unique")
    return Rated(
        batch.values(clues.copy(), "clues"),
        batch.values(np.where(unique, _TIERS[tiers], _STATUSES[codes]), "tier"),
        batch.values(np.where(unique, scores, -1), "score"),
    )


def canon(puzzles: Any, *, threads: int | None = None) -> Any:
    """Each grid's lexicographically smallest equivalent, with blanks lowest."""
    batch = Batch(puzzles)
    forms = new_cells(len(batch.cells))
    _engine.canon(batch.cells, _threads(threads), forms)
    return batch.grids(forms, "canon")


def shuffle(
    puzzles: Any, *, copies: int = 1, seed: int | None = None, threads: int | None = None
) -> Any:
    """`copies` uniformly random equivalents of each grid, next to each other.

    The transforms depend on the seed and the row alone, so shuffle the solutions with the same seed
    to keep them with their puzzles.
    """
    batch = Batch(puzzles)
    copies = _whole("copies", copies, least=1)
    shuffled = new_cells(len(batch.cells) * copies)
    _engine.shuffle(batch.cells, _seed(seed), copies, _threads(threads), shuffled)
    return batch.grids(shuffled, "puzzle", copies=copies)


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
        _word(difficulty),
        _word(clues),
        _word(symmetry),
        _word(tier),
        bool(allow_multiple),
        False,
        _whole("attempts", attempts),
    )
    puzzles, solutions = new_cells(_whole("n", n)), new_cells(n)
    _engine.generate(criteria, _seed(seed), _whole("skip", skip), _threads(threads), puzzles, solutions)
    return _dataset(puzzles, solutions, text)


def read(
    path: str | os.PathLike[str],
    *,
    column: str | int | None = None,
    label_column: str | int | None = None,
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
    found = _engine.read(
        file, _word(column), _word(label_column), bool(skip_malformed), _threads(threads)
    )
    puzzles, labels = (np.frombuffer(cells, np.uint8).reshape(-1, 81) for cells in found)
    dataset = _dataset(puzzles, labels, text)
    return dataset if len(labels) else dataset._replace(solutions=None)


def _dataset(puzzles: Cells, solutions: Cells, text: bool) -> Dataset:
    if text:
        return Dataset(_engine.texts(puzzles), solution_texts(solutions))
    return Dataset(puzzles, solutions)


def _word(option: object) -> str:
    return "" if option is None else str(option)


def _whole(name: str, number: int, least: int = 0, most: int = 2**64 - 1) -> int:
    if not least <= operator.index(number) <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return int(number)


def _threads(threads: int | None) -> int:
    return 0 if threads is None else _whole("threads", threads, 1, 1024)


def _seed(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else _whole("seed", seed)
