"""From a caller's puzzles to the engine's rows, and from its results back to the caller's form."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _engine

Array = NDArray[Any]

_MISSING = 1  # as Rows.parse says


def new_cells(rows: int, dtype: Any = np.uint8) -> Array:
    """Bytes hold grids, and 16 bits a cell pencil marks."""
    return np.empty((rows, 81), dtype)


def texts_of(cells: Array, optional: bool = False) -> list[Any]:
    """If `optional`, a blank grid is None."""
    return _engine.texts(cells, present(cells, optional))


def present(cells: Array, optional: bool) -> Array:
    return np.asarray(cells.any(axis=1)) if optional else np.ones(len(cells), bool)


class Batch:
    """Puzzles as `rows`, and the means to give results the form that they came in.

    This class serves one string, or a list or an array of strings.
    """

    def __init__(self, given: Any, items: Any, threads: int) -> None:
        self.rows = _engine.Rows(items)
        self._given, self._items, self._threads = given, items, threads
        self.single = isinstance(given, str)

    def __len__(self) -> int:
        return len(self.rows)

    def check_length(self, name: str, length: int) -> None:
        if length != len(self):
            raise ValueError(f"there are {len(self)} puzzles, but {length} {name}")

    def cells(self, optional: bool = False) -> Array:
        """Raises for a row that is no grid. If `optional`, a missing one is blank."""
        cells, states = self._parse(np.uint8)
        self._check(states > (_MISSING if optional else 0))
        return cells

    def puzzles(self, mixed: bool = True) -> Array:
        """Grids, unless a row is pencil marks. Then all must be, unless they may be `mixed`."""
        grids, unread = self._parse(np.uint8)
        if not unread.any():
            return grids
        marks, states = self._parse(np.uint16)
        self._check(states > 0)
        if not mixed and not unread.all():
            raise ValueError(f"row {unread.argmin()}: it is a grid, but others are pencil marks")
        return marks

    def solve(self, marks: Array | None, any: bool) -> tuple[Any, Any] | None:
        """None if there are no `marks`, and a row is no grid."""
        solutions, statuses = new_cells(len(self)), np.empty(len(self), "U10")
        if not _engine.solve(self.rows, marks, any, self._threads, solutions, statuses):
            return None
        return self.grids(solutions, "solution", optional=True), self.values(statuses, "status")

    def grids(
        self, cells: Array, name: str, optional: bool = False, repeats: Array | int | None = None
    ) -> Any:
        """`repeats` says how many results each row has, if that may not be one."""
        return self.objects(texts_of(cells, optional), name, repeats)

    def objects(self, items: list[Any], name: str, repeats: Array | int | None = None) -> Any:
        return self.values(np.fromiter(items, object, len(items)), name, repeats)

    def words(self, codes: Array, names: Sequence[str], name: str) -> Any:
        return self.values(np.array(names)[codes], name)

    def values(self, values: Array, name: str, repeats: Array | int | None = None) -> Any:
        if self.single and repeats is None:
            return values.tolist()[0]
        return values if isinstance(self._given, np.ndarray) else values.tolist()

    def _parse(self, dtype: Any) -> tuple[Array, Array]:
        puzzles, states = new_cells(len(self), dtype), np.empty(len(self), np.uint8)
        self.rows.parse(self._threads, puzzles, states)
        return puzzles, states

    def _check(self, faulty: Array) -> None:
        if faulty.any():
            raise ValueError(self._describe(int(faulty.argmax())))

    def _describe(self, row: int) -> str:
        return f"row {row}: {fault_of(self._items[row])}"


def fault_of(text: Any) -> str:
    if isinstance(text, (int, float, np.number)) and text == text:
        return f"{text!s:.20} is a number, not text; read the column with dtype=str"
    if not isinstance(text, str):
        return f"{text!r:.20} is not a string"
    text = text.strip(" \t\n\r\v\f")
    for cell, character in enumerate(text):
        if character not in "123456789" + _engine.BLANKS:
            return f"cell {cell} is {character!r}, which is neither a digit nor a blank"
    if len(text) == 729:
        return "this function takes no pencil marks, or a digit is out of its place in them"
    return f"a puzzle has 81 cells, not {len(text)}"
