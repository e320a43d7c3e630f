"""The functions that make puzzles, or read them from a file."""

import os
import shutil
import stat
import tempfile
from typing import Any, NamedTuple

import numpy as np

from . import _engine
from ._batch import Array, new_cells, texts_of
from ._columns import NEW_ROWS
from ._forms import batch_of
from ._options import Box, box_word, seed_or_random, thread_count, whole, word


class Dataset(NamedTuple):
    puzzles: Any
    solutions: Any


class Neighbours(NamedTuple):
    puzzles: Any
    solutions: Any
    parents: Any
    rounds: Any


def generate(
    n: int,
    *,
    seed: int | None = None,
    skip: int = 0,
    size: int | None = None,
    box: Box = None,
    difficulty: str | None = None,
    clues: int | tuple[int, int] | str | None = None,
    symmetry: str | None = None,
    tier: str | None = None,
    pattern: str | None = None,
    se: float | tuple[float, float] | str | None = None,
    allow_multiple: bool = False,
    shared_grids: bool = False,
    attempts: int | None = None,
    text: bool = False,
    threads: int | None = None,
) -> Dataset:
    """`n` puzzles and their solutions, as (n, cells) uint8 arrays or, with `text`, as strings.

    One seed gives unrelated grids for different options, unless `shared_grids` is set.
    A request that cannot be met raises ValueError, and one out of practical reach RuntimeError.
    """
    notation = _engine.Notation(word(size and whole("size", size)), box_word(box))
    criteria = _engine.Criteria()
    criteria.box = notation.box
    criteria.difficulty, criteria.clues = word(difficulty), word(clues)
    criteria.symmetry, criteria.tier = word(symmetry), word(tier)
    criteria.pattern, criteria.se = word(pattern), word(se)
    criteria.allow_multiple, criteria.shared_grids = bool(allow_multiple), bool(shared_grids)
    criteria.attempts = None if attempts is None else whole("attempts", attempts)
    puzzles, solutions = new_cells(whole("n", n), notation), new_cells(n, notation)
    seed, skip = seed_or_random(seed), whole("skip", skip)
    _engine.generate(criteria, seed, skip, thread_count(threads), puzzles, solutions)
    return _dataset(puzzles, solutions, notation, text)


def vicinity(
    puzzles: Any,
    *,
    remove: int = 1,
    add: int = 1,
    same_pattern: bool = False,
    minimal: bool = False,
    rounds: int = 1,
    max_grids: float | None = None,
    threads: int | None = None,
) -> Neighbours:
    """The puzzles with one solution that come from removing and adding that many givens.

    There is one of each equivalence class, and none that is among `puzzles`. Each comes with its
    solution, the puzzle that it was made from, and the round that found it, from 1.
    """
    batch = batch_of(puzzles, thread_count(threads)).only_classic("vicinity")
    *found, found_in = _engine.vicinity(
        batch.cells(),
        whole("remove", remove),
        whole("add", add),
        bool(same_pattern),
        bool(minimal),
        whole("rounds", rounds, 1),
        max_grids,
        thread_count(threads),
    )
    made, solutions, parents = (
        batch.grids(np.frombuffer(cells, np.uint8).reshape(-1, 81), name, repeats=NEW_ROWS)
        for cells, name in zip(found, ("puzzle", "solution", "parent"))
    )
    numbers = batch.values(np.array(found_in, np.int64), "round", NEW_ROWS)
    return Neighbours(made, solutions, parents, numbers)


def read(
    path: str | os.PathLike[str],
    *,
    column: str | int | None = None,
    label_column: str | int | None = None,
    layout: str | None = None,
    size: int | None = None,
    box: Box = None,
    symbols: str | None = None,
    skip_malformed: bool = False,
    text: bool = False,
    threads: int | None = None,
) -> Dataset:
    """The puzzles of a file in any layout that the program reads, in the form that generate gives.

    `solutions` has the labels as stated, unchecked, or is None if the file has none. A column is a
    name, or a number from 1. A malformed row raises ValueError with its line, unless it is skipped.
    """
    sizes = word(size), box_word(box), word(symbols)
    options = word(column), word(label_column), word(layout), *sizes, bool(skip_malformed)
    if stat.S_ISFIFO(os.stat(path).st_mode):
        # The engine could neither be woken from a pipe by Ctrl-C, nor read it again after a fork.
        with open(path, "rb") as pipe, tempfile.NamedTemporaryFile() as copy:
            shutil.copyfileobj(pipe, copy)
            copy.flush()
            try:
                found = _engine.read(os.fsencode(copy.name), *options, thread_count(threads))
            except ValueError as error:
                raise ValueError(str(error).replace(copy.name, os.fspath(path))) from None
    else:
        file = os.fsencode("./-" if os.fspath(path) == "-" else path)
        found = _engine.read(file, *options, thread_count(threads))
    notation = found[2]
    puzzles, labels = (np.frombuffer(c, np.uint8).reshape(-1, notation.side**2) for c in found[:2])
    dataset = _dataset(puzzles, labels, notation, text)
    return dataset if len(labels) else dataset._replace(solutions=None)


def _dataset(puzzles: Array, solutions: Array, notation: _engine.Notation, text: bool) -> Dataset:
    if text:
        return Dataset(texts_of(puzzles, notation), texts_of(solutions, notation, optional=True))
    return Dataset(puzzles, solutions)
