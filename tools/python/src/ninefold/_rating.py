"""The functions that say how hard each puzzle is, and why."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from . import _engine
from ._columns import parsed_column
from ._forms import batch_of
from ._options import budget_of, thread_count


class Rated(NamedTuple):
    clues: Any
    tiers: Any
    scores: Any


class RatedWithDepth(NamedTuple):
    clues: Any
    tiers: Any
    scores: Any
    depths: Any


class RatedSe(NamedTuple):
    ratings: Any
    pearls: Any
    diamonds: Any
    techniques: Any
    statuses: Any


class Explained(NamedTuple):
    steps: Any
    statuses: Any


def rate(puzzles: Any, *, depth: bool = False, threads: int | None = None) -> Any:
    """Each puzzle's clue count, tier and score, and with `depth` how deeply trials must be nested.

    A puzzle without exactly one solution has its status for a tier, and -1 for score and depth.
    """
    batch = batch_of(puzzles, thread_count(threads)).only_classic("rate")
    rows = np.empty((len(batch), 5), np.int32)
    _engine.rate(batch.cells(), bool(depth), thread_count(threads), rows)
    codes, clues, tiers, scores, depths = rows.T.copy()
    unique = codes == _engine.STATUSES.index("unique")
    names = _engine.TIERS + _engine.STATUSES
    rated = Rated(
        batch.values(clues, "clues"),
        batch.words(np.where(unique, tiers, len(_engine.TIERS) + codes), names, "tier"),
        batch.values(scores, "score"),
    )
    return RatedWithDepth(*rated, batch.values(depths, "depth")) if depth else rated


def rate_se(puzzles: Any, *, budget: int | None = None, threads: int | None = None) -> RatedSe:
    """Each puzzle's ratings on the scale of Sudoku Explainer, its hardest technique and its status.

    The ratings are those of the hardest step, the hardest up to the first placement, and the first
    step. Unless the status is "unique", they are NaN and the technique is None.
    """
    batch = batch_of(puzzles, thread_count(threads)).only_classic("rate_se")
    rows = np.empty((len(batch), 4))
    names = _engine.rate_se(batch.cells(), budget_of(budget), thread_count(threads), rows)
    codes = rows[:, 0].astype(np.uint8)
    unique = codes == _engine.STATUSES.index("unique")
    ratings, pearls, diamonds = (np.where(unique, values, np.nan) for values in rows.T[1:])
    return RatedSe(
        batch.values(ratings, "se"),
        batch.values(pearls, "se_pearl"),
        batch.values(diamonds, "se_diamond"),
        batch.objects([name if ok else None for name, ok in zip(names, unique)], "se_technique"),
        batch.words(codes, _engine.STATUSES, "status"),
    )


def explain(puzzles: Any, *, budget: int | None = None, threads: int | None = None) -> Explained:
    """The steps by which a person could solve each puzzle, and its status.

    A step is a dict with `technique`, `text`, and `placements` and `eliminations` as lists of
    [row, column, digit]. Only a puzzle with exactly one solution has any.
    """
    batch = batch_of(puzzles, thread_count(threads)).only_classic("explain")
    codes = np.empty(len(batch), np.uint8)
    texts = _engine.explain(batch.puzzles(), budget_of(budget), thread_count(threads), codes)
    steps = parsed_column(batch.given, _in_parts(texts), "steps")
    return Explained(
        batch.objects(steps, "steps") if isinstance(steps, list) else steps,
        batch.words(codes, _engine.STATUSES, "status"),
    )


def _in_parts(texts: list[str]) -> Iterator[list[str]]:
    """One part or more, each so small that a library can parse it before Ctrl-C must be heard."""
    start = size = 0
    for end, text in enumerate(texts):
        if size > 2**21:
            yield texts[start:end]
            start, size = end, 0
        size += len(text)
    yield texts[start:]
