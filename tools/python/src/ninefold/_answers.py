"""A model's answers and prompts, which may be anything, as the engine's rows."""

import contextlib
import json
from collections.abc import Mapping
from typing import Any

import numpy as np

from . import _engine
from ._batch import Array, narrowed, new_cells, unmasked
from ._columns import arrow_column, holds_objects, is_a, items_of


def answer_rows(
    answers: Any, notation: _engine.Notation, threads: int
) -> tuple[_engine.Rows, Array | None]:
    """Every reply, and if some answer is a list of replies, how many each answer has."""
    if isinstance(answers, (str, bytes, Mapping)) or is_a(answers, "pandas", "DataFrame"):
        raise TypeError(f"expected one item for each puzzle, not a {type(answers).__name__}")
    side = notation.side
    if (column := arrow_column(answers)) is not None:
        if (rows := _in_place(column, notation, threads)) is not None:
            return rows, None
        answers = items_of(column)
    elif is_a(answers, "pandas", "Series"):
        answers = answers.to_numpy(object, na_value=None)
    elif isinstance(answers, np.ndarray) and answers.shape[1:] in ((side**2,), (side, side)):
        if answers.dtype.kind in "iu":
            cells = unmasked(answers).reshape(-1, side**2)
            if cells.min(initial=0) < 0:
                cells = np.where(cells == -1, 0, cells)
            return _engine.Rows(narrowed(cells), notation), None
    texts, counts, any_listed = [], [], False
    for answer in answers:
        if type(answer) is str and answer.isascii():
            texts.append(answer)
            counts.append(1)
            continue
        replies, listed = texts_in(answer, notation)
        texts += replies
        counts.append(len(replies))
        any_listed |= listed
    return _engine.Rows(tuple(texts), notation), np.array(counts) if any_listed else None


def _in_place(column: Any, notation: _engine.Notation, threads: int) -> _engine.Rows | None:
    """None unless the column holds strings, or lists that are all plain cells."""
    with contextlib.suppress(TypeError):
        if not holds_objects(column):
            rows = _engine.Rows(column, notation)
            if rows.holds_text():
                return rows
            states = np.empty(len(rows), np.uint8)
            rows.parse(threads, new_cells(len(rows), notation), states)
            return rows if states.max(initial=0) <= _engine.MISSING else None
    return None


def texts_in(
    value: Any, notation: _engine.Notation, of_user: bool = False
) -> tuple[list[str], bool]:
    """What a value says, and whether it is a list of replies. The program's reader decides."""
    if isinstance(value, (str, bytes)):
        return [_plain(value)], False
    try:
        return _engine.texts_in_json(json.dumps(_plain(value)), of_user, notation)
    except (ValueError, RecursionError):  # a number too long to print, or a list too deep
        return [""], False


def _plain(value: Any) -> Any:
    """In the types that JSON has."""
    if isinstance(value, str):
        return str(value) if value.isascii() else value.encode(errors="replace").decode()
    if hasattr(value, "tolist"):  # an array, a tensor or one of their numbers
        return _plain(value.tolist())
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, Mapping):
        return {_plain(str(key)): _plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)) or is_a(value, "polars", "Series"):
        return [item if type(item) is int else _plain(item) for item in value]
    if isinstance(value, float):
        return value if np.isfinite(value) else None
    return value if value is None or isinstance(value, int) else _plain(str(value))
