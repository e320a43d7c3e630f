"""From a caller's puzzles to the engine's rows, and from its results back to the caller's form."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._columns import column_like, is_a

Array = NDArray[Any]
CLASSIC = _engine.Notation("", "")


def new_cells(rows: int, notation: _engine.Notation = CLASSIC, dtype: Any = np.uint8) -> Array:
    """Bytes hold grids, and 16 bits a cell pencil marks."""
    return np.empty((rows, notation.side**2), dtype)


def texts_of(cells: Array, notation: _engine.Notation, optional: bool = False) -> list[Any]:
    """If `optional`, a blank grid is None."""
    return _engine.texts(cells, notation, present(cells, optional))


def present(cells: Array, optional: bool) -> Array:
    return np.asarray(cells.any(axis=1)) if optional else np.ones(len(cells), bool)


def unmasked(cells: Any) -> Array:
    """A masked cell is a blank."""
    return np.asarray(cells.filled(0) if is_a(cells, "numpy.ma", "MaskedArray") else cells)


def narrowed(numbers: Array) -> Array:
    """As bytes, in which whatever was no cell is still none."""
    if numbers.dtype != np.uint8 and (numbers.max(initial=0) > 255 or numbers.min(initial=0) < 0):
        numbers = np.where((numbers < 0) | (numbers > 255), 255, numbers)
    return np.ascontiguousarray(numbers, np.uint8)


class Batch:
    """Puzzles as `rows`, and the means to give results the form that they came in.

    This class serves one string, or any container of strings.
    """

    def __init__(self, given: Any, items: Any, notation: _engine.Notation, threads: int) -> None:
        self.rows, self.notation = _engine.Rows(items, notation), notation
        self.given, self._items, self._threads = given, items, threads
        self.single = isinstance(given, str)

    def __len__(self) -> int:
        return len(self.rows)

    def check_length(self, name: str, length: int) -> None:
        if length != len(self):
            raise ValueError(f"there are {len(self)} puzzles, but {length} {name}")

    def cells(self, optional: bool = False) -> Array:
        """Raises for a row that is no grid. If `optional`, a missing one is blank."""
        cells, states = self._parse(np.uint8)
        self._check(states > (_engine.MISSING if optional else 0))
        return self._checked_boxes(cells)

    def only_classic(self, function: str) -> "Batch":
        if self.notation.box != "3x3":
            side = self.notation.side
            raise ValueError(f"these puzzles are {side}x{side}, and {function} takes only 9x9")
        return self

    def puzzles(self, mixed: bool = True) -> Array:
        """Grids, unless a row is pencil marks. Then all must be, unless they may be `mixed`."""
        if not self.notation.classic:
            return self.cells()
        grids, unread = self._parse(np.uint8)
        if not unread.any():
            return grids
        marks, states = self._parse(np.uint16)
        self._check(states > 0)
        if not mixed and not unread.all():
            raise self._error(int(unread.argmin()), "it is a grid, but others are pencil marks")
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
        return self.objects(texts_of(cells, self.notation, optional), name, repeats)

    def objects(self, items: list[Any], name: str, repeats: Array | int | None = None) -> Any:
        return self.values(np.fromiter(items, object, len(items)), name, repeats)

    def words(self, codes: Array, names: Sequence[str], name: str) -> Any:
        return self.values(np.array(names)[codes], name)

    def values(self, values: Array, name: str, repeats: Array | int | None = None) -> Any:
        if self.single and repeats is None:
            return values.tolist()[0]
        return column_like(self.given, values, name, repeats)

    def _parse(self, dtype: Any) -> tuple[Array, Array]:
        puzzles, states = new_cells(len(self), self.notation, dtype), np.empty(len(self), np.uint8)
        self.rows.parse(self._threads, puzzles, states)
        return puzzles, states

    def _checked_boxes(self, cells: Array) -> Array:
        if (row := self.notation.first_turned(cells)) is not None:
            columns, rows = self.notation.box.split("x")
            advice = f"but not in boxes turned the other way; pass box=({rows}, {columns})"
            raise self._error(row, f"its givens clash in boxes of {self.notation.box}, {advice}")
        return cells

    def _check(self, faulty: Array) -> None:
        if faulty.any():
            row = int(faulty.argmax())
            raise self._error(row, self._fault(row))

    def _fault(self, row: int) -> str:
        is_series = is_a(self.given, "pandas", "Series")
        return fault_of(self.given.iloc[row] if is_series else self._items[row], self.notation)

    def _error(self, row: int, fault: str) -> ValueError:
        if is_a(self.given, "pandas", "Series"):
            return ValueError(f"row {row} (index {self.given.index[row]!r}): {fault}")
        return ValueError(f"row {row}: {fault}")


def fault_of(text: Any, notation: _engine.Notation) -> str:
    if isinstance(text, (int, float, np.number)) and text == text:
        return f"{text!s:.20} is a number, not text; read the column with dtype=str"
    if not isinstance(text, str):
        return f"{text!r:.20} is not a string"
    text = text.strip(" \t\n\r\v\f")
    if len(text.split()) > 1 or not notation.classic:
        cause = _engine.fault_of_prompt(text.encode(errors="replace"), notation)
        return cause.decode(errors="replace") or "pencil marks are 729 characters and nothing else"
    for cell, character in enumerate(text):
        if character not in "123456789" + _engine.BLANKS:
            return f"cell {cell} is {character!r}, which is neither a digit nor a blank"
    if len(text) == 729:
        return "this function takes no pencil marks, or a digit is out of its place in them"
    return f"a puzzle has 81 cells, not {len(text)}"
