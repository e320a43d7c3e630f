"""A model's answers, which may be anything, as the engine's rows."""

import contextlib
from collections.abc import Mapping
from typing import Any

import numpy as np

from . import _engine
from ._forms import arrow_column, is_a, narrowed


def answer_rows(answers: Any) -> _engine.Rows:
    if isinstance(answers, (str, bytes, Mapping)) or is_a(answers, "pandas", "DataFrame"):
        raise TypeError(f"expected one item for each puzzle, not a {type(answers).__name__}")
    if (column := arrow_column(answers)) is not None:
        with contextlib.suppress(TypeError):  # neither text nor cells, as a chat is
            return _engine.Rows(column)
        answers = column.to_pylist() if hasattr(column, "to_pylist") else column.to_list()
    elif is_a(answers, "pandas", "Series"):
        answers = answers.to_numpy(object, na_value=None)
    elif isinstance(answers, np.ndarray) and answers.dtype.kind in "iu":
        if answers.shape[1:] in ((81,), (9, 9)):
            return _engine.Rows(narrowed(answers.reshape(-1, 81)))
    return _engine.Rows(tuple(map(_text_or_empty, answers)))


def _text_or_empty(answer: Any) -> str:
    try:
        text = _text_of(answer)
    except (ValueError, RecursionError):  # a number too long to print, or a list too deep
        return ""
    return text if text.isascii() else text.encode(errors="replace").decode()


def _text_of(answer: Any) -> str:
    if hasattr(answer, "tolist"):
        answer = answer.tolist()
    if answer is None:
        return ""
    if isinstance(answer, bytes):
        return answer.decode(errors="replace")
    if isinstance(answer, Mapping):
        return "\n\n".join(map(_text_of, answer.values()))
    if isinstance(answer, (list, tuple)) and answer:
        if all(isinstance(item, Mapping) for item in answer):
            is_chat = "role" in answer[-1]
            return "\n\n".join(map(_text_of, answer[-1:] if is_chat else answer))
        return str([item.tolist() if hasattr(item, "tolist") else item for item in answer])
    return str(answer)
