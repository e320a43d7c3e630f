"""The functions that build and check a dataset.

`match` says when two puzzles count as one: "puzzle" if they are equivalent, "singles" if they are
once singles are filled in, and "solution" if their solutions are. By default it is "puzzle" within
one set and "solution" across two, so that no test puzzle has a training puzzle's solution.
"""

import json
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np

from . import _engine
from ._answers import answer_rows
from ._columns import aligned, arrow_column, items_of
from ._forms import batch_of
from ._options import Box, thread_count, whole


def dedupe(
    puzzles: Any,
    *,
    against: Any = None,
    match: str | None = None,
    box: Box = None,
    threads: int | None = None,
) -> Any:
    """Whether to keep each row: it matches no earlier one, and no puzzle of `against`."""
    cores = thread_count(threads)
    batch = batch_of(puzzles, cores, box)
    other = batch_of([] if against is None else against, cores, box)
    others = other.cells(), other.notation
    kept = np.empty(len(batch), bool)
    _engine.dedupe(batch.cells(), batch.notation, *others, _match_of(match), cores, kept)
    return batch.values(kept, "kept")


def split(
    puzzles: Any,
    fractions: Sequence[float],
    *,
    seed: int = 0,
    match: str | None = None,
    box: Box = None,
    threads: int | None = None,
) -> Any:
    """Each row's part, from 0. Puzzles that match share a part, in this call and in any other.

    It warns of a part that is far from its share, and raises ValueError if such a part is empty.
    """
    cores = thread_count(threads)
    batch = batch_of(puzzles, cores, box)
    parts = np.empty(len(batch), np.int64)
    shares = [float(fraction) for fraction in fractions]
    options = shares, whole("seed", seed), _match_of(match), cores
    imbalances = _engine.split(batch.cells(), batch.notation, *options, parts)
    for imbalance, large_class, grave in [off for off in imbalances if off[2]] or imbalances:
        advice = "rows that match stay together, and a part that is split again needs another seed"
        if large_class and match != "puzzle":
            advice = 'match="puzzle" lets puzzles with one solution go to different parts'
        if grave:
            raise ValueError(f"{imbalance}; {advice}")
        warnings.warn(f"{imbalance}; {advice}", stacklevel=2)
    return batch.values(parts, "part")


def sample(
    puzzles: Any, n: int, *, by: Any = None, seed: int = 0, box: Box = None,
    threads: int | None = None,
) -> Any:
    """Whether each row is among `n` that are drawn at random, or among `n` of its group.

    `by` is "clues", "tier", "se", or a column with each row's group. A puzzle without exactly one
    solution has no tier or rating, and is not drawn by them. It warns of a group with too few rows.
    """
    batch = batch_of(puzzles, thread_count(threads), box)
    cells = batch.cells()
    codes: dict[Any, int] = {}
    if by is None:
        codes["the input"], groups = 0, np.zeros(len(batch), np.int64)
    else:
        if not isinstance(by, str):
            column = arrow_column(by)
            names = aligned(by, puzzles, "groups") if column is None else items_of(column)
            found = (codes.setdefault(str(name), len(codes)) for name in names)
        elif by in ("clues", "tier", "se"):
            notation = (batch if by == "clues" else batch.only_classic(f"by={by!r}")).notation
            names = _engine.groups(cells, notation, by, thread_count(threads))
            found = (codes.setdefault(name, len(codes)) if name else -1 for name in names)
        else:
            raise ValueError(f"by must be clues, tier, se or a column of groups, not {by!r}")
        groups = np.fromiter(found, np.int64)
        batch.check_length("groups", len(groups))
    drawn = np.empty(len(batch), bool)
    _engine.sample(groups, whole("n", n, 1), whole("seed", seed), drawn)
    sizes = np.bincount(groups[drawn], minlength=len(codes))
    if short := [f"{name} has {size}" for name, size in zip(codes, sizes) if size < n]:
        more = f", and {len(short) - 10} more" if len(short) > 10 else ""
        warnings.warn(f"fewer than {n} rows: {', '.join(short[:10])}{more}", stacklevel=2)
    return batch.values(drawn, "drawn")


def audit(
    puzzles: Any,
    solutions: Any = None,
    *,
    against: Any = None,
    match: str | None = None,
    box: Box = None,
    threads: int | None = None,
) -> dict[str, Any]:
    """The command's JSON report. A finding's `index` is its row's place, and a bad row is one too.

    All is well if `passed` equals `rows`.
    """
    cores = thread_count(threads)
    batch = batch_of(puzzles, cores, box)
    labels = others = None
    if solutions is not None:
        solutions = [solutions] if batch.single else aligned(solutions, puzzles, "solutions")
        labels, counts = answer_rows(solutions, batch.notation, cores)
        if counts is not None and counts.max() > 1:
            raise ValueError(f"row {counts.argmax()}: it has several solutions, where one belongs")
        batch.check_length("solutions", len(labels))
    if against is not None:
        other = batch_of(against, cores, box)
        other.cells()  # a bad row there would leave the check incomplete
        others = other.rows
    return dict(json.loads(_engine.audit(batch.rows, labels, others, _match_of(match), cores)))


def _match_of(match: str | None) -> _engine.Match | None:
    matches = _engine.Match.__members__
    if match is not None and match not in matches:
        raise ValueError(f"match must be one of {', '.join(matches)}, not {match!r}")
    return None if match is None else matches[match]
