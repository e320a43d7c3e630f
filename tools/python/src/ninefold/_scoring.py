"""Marks a model's answers."""

from typing import Any, NamedTuple

import numpy as np

from . import _engine
from ._answers import answer_rows
from ._batch import Array, Batch
from ._columns import aligned
from ._forms import batch_of
from ._options import Box, thread_count


class Scored(NamedTuple):
    correct: Any
    cell_accuracy: Any
    marks: Any


def score(
    puzzles: Any,
    answers: Any,
    *,
    answer_tag: str = "answer",
    box: Box = None,
    threads: int | None = None,
) -> Scored:
    """For each answer: whether it is a solution, its share of right blank cells, and its mark.

    An answer is a text, an array of cells, or a chat whose last message from the assistant counts.
    Only its final grid is marked: thinking is dropped, and so is all outside the last `answer_tag`
    block if there is one. A bad answer never raises: its mark is unreadable, given-changed,
    rule-broken or blanks-left. If the answers are lists of replies, each result is such a list.
    """
    cores = thread_count(threads)
    batch = batch_of(puzzles, cores, box)
    answers = [answers] if batch.single else aligned(answers, puzzles, "answers")
    rows, counts = answer_rows(answers, batch.notation, cores)
    batch.check_length("answers", len(rows) if counts is None else len(counts))
    cells = batch.cells() if counts is None else batch.cells().repeat(counts, axis=0)
    marked = np.empty((len(rows), 3), np.uint16)
    _engine.score(cells, rows, answer_tag, cores, marked)
    codes, blanks, right = marked.T.copy()
    correct = codes == _engine.MARKS.index("correct")
    accuracy = np.where(correct, 1.0, right / np.maximum(blanks, 1.0, dtype=float))
    if counts is None:
        return Scored(
            batch.values(correct, "correct"),
            batch.values(accuracy, "cell_accuracy"),
            batch.words(codes, _engine.MARKS, "mark"),
        )
    return Scored(
        _by_puzzle(batch, correct, counts, "correct"),
        _by_puzzle(batch, accuracy, counts, "cell_accuracy"),
        _by_puzzle(batch, np.array(_engine.MARKS)[codes], counts, "mark"),
    )


def _by_puzzle(batch: Batch, values: Array, counts: Array, name: str) -> Any:
    if isinstance(batch.given, np.ndarray) and not batch.single and np.ptp(counts) == 0:
        return values.reshape(len(counts), -1)
    ends = counts.cumsum()
    return batch.objects([values[a:b].tolist() for a, b in zip(ends - counts, ends)], name)
