"""From the forms that users hold puzzles in to an (N, 81) array of bytes, and back."""

import sys
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _engine

Cells = NDArray[np.uint8]
Array = NDArray[Any]


def new_cells(rows: int) -> Cells:
    return np.empty((rows, 81), np.uint8)


def solution_texts(cells: Cells) -> list[str | None]:
    """None where the grid is blank."""
    texts = np.array(_engine.texts(cells), object)
    texts[~cells.any(axis=1)] = None
    return list(texts)


def bad_cell(rows: Array) -> ValueError:
    row, cell = divmod(int(np.argmax((rows < 0) | (rows > 9))), 81)
    return ValueError(f"row {row}: cell {cell} is {rows[row, cell]}, which is not from 0 to 9")


class Batch:
    """Puzzles as `cells`, and the means to give results the form that the puzzles came in."""

    def __init__(self, puzzles: Any, check_bytes: bool = True) -> None:
        """Without `check_bytes`, the cells of a uint8 array may be above 9."""
        self._column = puzzles if _is_pandas(puzzles, "Series") else None
        self._is_array = isinstance(puzzles, np.ndarray)
        self._numbers: Array | None = None
        self._single = isinstance(puzzles, str)
        items = [puzzles] if self._single else _items_of(puzzles)
        if isinstance(items, list):
            self.cells = self._parse(items)
        else:
            self._numbers = items
            self._single = items.shape in ((81,), (9, 9))
            self.cells = _narrow(items, check=check_bytes or items.dtype != np.uint8)

    def grids(self, cells: Cells, name: str, copies: int = 1) -> Any:
        single = self._single and copies == 1
        if self._numbers is not None:
            shape = (81,) if self._numbers.shape[-1] == 81 else (9, 9)
            grids = cells.astype(self._numbers.dtype, copy=False)
            grids = grids.reshape(shape if single else (-1, *shape))
            return grids if self._is_array else grids.tolist()
        texts = solution_texts(cells) if name == "solution" else _engine.texts(cells)
        return self.values(np.array(texts, object), name, copies)

    def values(self, values: Array, name: str, copies: int = 1) -> Any:
        if self._column is not None:
            index = self._column.index.repeat(copies) if copies > 1 else self._column.index
            return sys.modules["pandas"].Series(values, index=index, name=name)
        if self._single and copies == 1:
            return values.tolist()[0]
        return values if self._is_array else values.tolist()

    def _parse(self, texts: list[Any]) -> Cells:
        cells = new_cells(len(texts))
        good = _engine.parse(texts, cells)
        if good == len(texts):
            return cells
        label = "" if self._column is None else f" (index {self._column.index[good]!r})"
        raise ValueError(f"row {good}{label}: {_fault_of(texts[good])}")


def _is_pandas(value: Any, kind: str) -> bool:
    return "pandas" in sys.modules and isinstance(value, getattr(sys.modules["pandas"], kind))


def _items_of(puzzles: Any) -> list[Any] | Array:
    """A list of what should be strings, or an array of what should be cells."""
    if _is_pandas(puzzles, "DataFrame"):
        raise TypeError("pass one column of the DataFrame, or its .to_numpy() if it holds cells")
    if _is_pandas(puzzles, "Series"):
        return list(puzzles.tolist())
    if isinstance(puzzles, np.ndarray):
        if puzzles.ndim != 1 or puzzles.dtype.kind not in "SUOT":
            return np.asarray(puzzles)
        return list((puzzles.astype(str) if puzzles.dtype.kind == "S" else puzzles).tolist())
    if isinstance(puzzles, (bytes, dict)) or not isinstance(puzzles, Iterable):
        raise TypeError(f"puzzles must be text or an array, not {type(puzzles).__name__}")
    items = list(puzzles)
    if not items or any(isinstance(item, str) for item in items) or items[0] is None:
        return items
    for row, item in enumerate(items):
        if np.shape(item) != np.shape(items[0]):
            raise ValueError(f"row {row}: its shape is {np.shape(item)}, unlike that of row 0")
    return np.array(items)


def _narrow(numbers: Array, check: bool) -> Cells:
    if numbers.dtype.kind not in "iu":
        raise TypeError(f"cells must be integers, not {numbers.dtype}")
    if numbers.shape not in ((81,), (9, 9)) and numbers.shape[1:] not in ((81,), (9, 9)):
        raise ValueError(f"the shape must be (N, 81) or (N, 9, 9), not {numbers.shape}")
    flat = numbers.reshape(-1, 81)
    if check and (flat.max(initial=0) > 9 or flat.min(initial=0) < 0):
        raise bad_cell(flat)
    return np.ascontiguousarray(flat, np.uint8)


def _fault_of(text: Any) -> str:
    if isinstance(text, (int, float)) and text == text:
        return f"{text!r:.20} is a number, not text; read the column with dtype=str"
    if not isinstance(text, str):
        return f"{text!r:.20} is not a string"
    text = text.strip(" \t\n\r\v\f")
    for cell, character in enumerate(text):
        if character not in "123456789" + _engine.BLANKS:
            return f"cell {cell} is {character!r}, which is neither a digit nor a blank"
    return f"a puzzle has 81 cells, not {len(text)}"
