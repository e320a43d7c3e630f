"""The functions that build a dataset, and mark a model's answers to it.

`match` says when two puzzles count as one: "puzzle" if they are equivalent, "singles" if they are
once singles are filled in, and "solution" if their solutions are.
"""

import json
import warnings
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from . import _engine
from ._answers import answer_rows
from ._batch import new_cells
from ._forms import batch_of
from ._options import thread_count, whole


class Scored(NamedTuple):
    correct: Any
    cell_accuracy: Any
    marks: Any


def score(puzzles: Any, answers: Any, *, threads: int | None = None) -> Scored:
    """For each answer: whether it is a solution, its share of right blank cells, and its mark.

    An answer is a text whose last grid counts, an array of cells, or a chat whose last message
    counts. A bad one never raises: its mark is unreadable, given-changed, rule-broken or
    blanks-left.
    """
    batch = batch_of(puzzles, thread_count(threads))
    rows = answer_rows([answers] if batch.single else answers)
    batch.check_length("answers", len(rows))
    marked = np.empty((len(batch), 3), np.uint8)
    _engine.score(batch.cells(), rows, thread_count(threads), marked)
    codes, blanks, right = marked.T.copy()
    correct = codes == _engine.MARKS.index("correct")
    return Scored(
        batch.values(correct, "correct"),
        batch.values(
            np.where(correct, 1.0, right / np.maximum(blanks, 1.0, dtype=float)), "cell_accuracy"
        ),
        batch.words(codes, _engine.MARKS, "mark"),
    )


def dedupe(
    puzzles: Any, *, against: Any = None, match: str = "puzzle", threads: int | None = None
) -> Any:
    """Whether to keep each row: it matches no earlier one, and no puzzle of `against`."""
    cores = thread_count(threads)
    batch = batch_of(puzzles, cores)
    others = new_cells(0) if against is None else batch_of(against, cores).cells()
    kept = np.empty(len(batch), bool)
    _engine.dedupe(batch.cells(), others, _match_code(match), cores, kept)
    return batch.values(kept, "kept")


def split(
    puzzles: Any,
    fractions: Sequence[float],
    *,
    seed: int = 0,
    match: str = "puzzle",
    threads: int | None = None,
) -> Any:
    """Each row's part, from 0. Puzzles that match share a part, in this call and in any other.

    It warns of a part that is far from its share.
    """
    cores = thread_count(threads)
    batch = batch_of(puzzles, cores)
    parts = np.empty(len(batch), np.int64)
    shares = [float(fraction) for fraction in fractions]
    code = _match_code(match)
    for imbalance in _engine.split(batch.cells(), shares, whole("seed", seed), code, cores, parts):
        advice = "rows that match stay together, and a part that is split again needs another seed"
        warnings.warn(f"{imbalance}; {advice}", stacklevel=2)
    return batch.values(parts, "part")


def audit(
    puzzles: Any,
    solutions: Any = None,
    *,
    against: Any = None,
    match: str = "puzzle",
    threads: int | None = None,
) -> dict[str, Any]:
    """The command's JSON report. A finding's `index` is its row's place, and a bad row is one too.

    All is well if `passed` equals `rows`.
    """
    cores = thread_count(threads)
    batch = batch_of(puzzles, cores)
    labels = others = None
    if solutions is not None:
        labels = answer_rows([solutions] if batch.single else solutions)
        batch.check_length("solutions", len(labels))
    if against is not None:
        other = batch_of(against, cores)
        other.cells()  # a bad row there would leave the check incomplete
        others = other.rows
    return dict(json.loads(_engine.audit(batch.rows, labels, others, _match_code(match), cores)))


def _match_code(match: str) -> int:
    if match not in _engine.MATCHES:
        raise ValueError(f"match must be one of {', '.join(_engine.MATCHES)}, not {match!r}")
    return _engine.MATCHES.index(match)
