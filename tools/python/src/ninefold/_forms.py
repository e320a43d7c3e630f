"""The forms that users hold puzzles in."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from . import _engine
from ._answers import texts_in
from ._batch import CLASSIC, Array, Batch, fault_of, narrowed, present, unmasked
from ._columns import arrow_column, column_like, holds_objects, is_a, items_of
from ._options import Box, box_word

_SHAPES = "the shape must be (N, 81) or (N, 9, 9), or the like at another size"
_DIGITS = np.arange(1, 10, dtype=np.uint8)


def batch_of(puzzles: Any, threads: int, box: Box = None) -> Batch:
    if is_a(puzzles, "pandas", "DataFrame"):
        raise TypeError("pass one column of the DataFrame, or its .to_numpy() if it holds cells")
    if (column := arrow_column(puzzles)) is None:
        items = _items_of(puzzles)
    elif holds_objects(column) or _holds_other_lists(column):
        puzzles, items = column, _items_of(items_of(column))
    else:
        puzzles = items = column
    if not isinstance(items, np.ndarray):
        sample = items[:1000] if isinstance(items, tuple) else items
        notation = _engine.Notation.detected(_engine.Rows(sample, CLASSIC), box_word(box))
        kind = Batch if isinstance(items, tuple) else _ArrowBatch
        return kind(puzzles, items, notation, threads)
    # Integers shaped (9, 9, 9) are nine grids.
    one = items.shape == (81, 9) or (items.shape == (9, 9, 9) and items.dtype == bool)
    if one or items.shape[1:] in ((81, 9), (9, 9, 9)):
        return _MarksBatch(puzzles, items, one, threads)
    return _CellBatch(puzzles, items, box, threads)


def _holds_other_lists(column: Any) -> bool:
    """Only lists of 81 cells are read in Arrow's own buffers."""
    sliceable = is_a(column, "polars", "Series") or is_a(column, "pyarrow", "Array", "ChunkedArray")
    return sliceable and _engine.Rows(column, CLASSIC).lacks_grids()


def _notation_of(numbers: Array, box: Box) -> tuple[_engine.Notation, bool]:
    """Also whether the array is one grid."""
    given = _engine.Notation("", box_word(box))
    for side in _engine.SIDES if box is None else [given.side]:
        shapes = (side**2,), (side, side)
        # Sixteen rows of sixteen are 4×4 grids, unless they have a higher digit.
        too_small = box is None and numbers.shape == (16, 16) and numbers.max() > side
        if (numbers.shape in shapes or numbers.shape[1:] in shapes) and not too_small:
            notation = _engine.Notation(str(side), box_word(box))
            return notation, numbers.shape in shapes
    raise ValueError(f"{_SHAPES}, not {numbers.shape}")


class _ArrayBatch(Batch):
    """Numbers, in an array or in nested lists."""

    def _shaped(self, grids: Array, shape: tuple[int, ...], name: str, repeats: Any) -> Any:
        if is_a(self.given, "numpy.ma", "MaskedArray"):
            grids = type(self.given)(grids, grids == 0, fill_value=0)
        grids = grids.reshape(-1, *shape)
        if isinstance(self.given, np.ndarray):
            return grids[0] if self.single and repeats is None else grids
        return self.objects([grid.tolist() for grid in grids], name, repeats)


class _CellBatch(_ArrayBatch):
    """Integers, with 0 for a blank."""

    def __init__(self, given: Any, numbers: Array, box: Box, threads: int) -> None:
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"cells must be integers, not {numbers.dtype}")
        notation, single = _notation_of(numbers, box)
        self._numbers = numbers
        super().__init__(given, narrowed(numbers.reshape(-1, notation.side**2)), notation, threads)
        self.single = single

    def cells(self, optional: bool = False) -> Array:
        if self._items.max(initial=0) > self.notation.side:
            self._check(self._items.max(axis=1) > self.notation.side)
        return self._checked_boxes(self._items)

    def puzzles(self, mixed: bool = True) -> Array:
        return self.cells()

    def grids(
        self, cells: Array, name: str, optional: bool = False, repeats: Array | int | None = None
    ) -> Any:
        shape = self._numbers.shape if self.single else self._numbers.shape[1:]
        return self._shaped(cells.astype(self._numbers.dtype, copy=False), shape, name, repeats)

    def _fault(self, row: int) -> str:
        cell = int(np.argmax(self._items[row] > self.notation.side))
        number = self._numbers.reshape(self._items.shape)[row, cell]
        return f"cell {cell} is {number}, which is not from 0 to {self.notation.side}"


class _MarksBatch(_ArrayBatch):
    """An array whose last axis says which digits a cell may hold: by True, 1 or the digit."""

    def __init__(self, given: Any, flags: Array, single: bool, threads: int) -> None:
        if flags.dtype.kind not in "biu":
            raise TypeError(f"pencil marks must be booleans or integers, not {flags.dtype}")
        self._shape, self._dtype = flags.shape if single else flags.shape[1:], flags.dtype
        flags = flags.reshape(-1, 81, 9)
        if flags.max(initial=0) > 1 or flags.min(initial=0) < 0:
            for row, cell, d in np.argwhere((flags != 0) & (flags != 1) & (flags != _DIGITS))[:1]:
                found = f"cell {cell} has {flags[row, cell, d]} for the digit {d + 1}"
                raise ValueError(f"row {row}: {found}, which takes 0, 1 or itself")
        packed = np.packbits(flags != 0, axis=2, bitorder="little")
        self._marks = np.ascontiguousarray(packed).view("<u2").reshape(-1, 81)
        super().__init__(given, (None,) * len(flags), CLASSIC, threads)
        self.single = single

    def cells(self, optional: bool = False) -> Array:
        raise ValueError("this function takes no pencil marks")

    def puzzles(self, mixed: bool = True) -> Array:
        return self._marks

    def grids(
        self, cells: Array, name: str, optional: bool = False, repeats: Array | int | None = None
    ) -> Any:
        shape = self._shape[:-1]
        if cells.dtype != np.uint8:
            cells, shape = (cells[..., None] >> _DIGITS - 1 & 1).astype(self._dtype), self._shape
        return self._shaped(cells, shape, name, repeats)


class _ArrowBatch(Batch):
    """Strings or lists of cells, which are read and written in Arrow's own buffers."""

    def solve(self, marks: Array | None, any: bool) -> tuple[Any, Any] | None:
        codes = np.empty(len(self), np.uint8)
        solutions = _engine.solve_to_arrow(self.rows, marks, any, self._threads, codes)
        if solutions is None:
            return None
        statuses = self.words(codes, _engine.STATUSES, "status")
        return column_like(self.given, solutions, "solution"), statuses

    def grids(
        self, cells: Array, name: str, optional: bool = False, repeats: Array | int | None = None
    ) -> Any:
        if cells.dtype != np.uint8 or not self.notation.classic:
            return super().grids(cells, name, optional, repeats)
        return column_like(self.given, self.rows.arrow_grids(cells, present(cells, optional)), name)

    def words(self, codes: Array, names: Sequence[str], name: str) -> Any:
        words = self.rows.arrow_words(codes.astype(np.uint8, copy=False), names)
        return column_like(self.given, words, name)

    def _fault(self, row: int) -> str:
        if (text := self.rows.text(row)) is None:
            return "it is null, or not 81 or 9×9 integers from 0 to 9"
        return fault_of(text, self.notation)


def _items_of(puzzles: Any) -> tuple[Any, ...] | Array:
    """What should be strings, or an array of what should be cells."""
    if isinstance(puzzles, str):
        return (puzzles,)
    is_column = is_a(puzzles, "pandas", "Series")
    if is_column:
        puzzles = puzzles.to_numpy(object, na_value=None)
    elif isinstance(puzzles, np.ndarray):
        if puzzles.dtype != object and (puzzles.ndim != 1 or puzzles.dtype.kind not in "SUT"):
            return unmasked(puzzles)
        is_column = True
        puzzles = (puzzles.astype(str) if puzzles.dtype.kind == "S" else puzzles).tolist()
    elif isinstance(puzzles, (bytes, dict)) or not isinstance(puzzles, Iterable):
        raise TypeError(f"puzzles must be text or an array, not {type(puzzles).__name__}")
    items = tuple(puzzles)
    first = next((item for item in items if item is not None), "")
    if _is_chat(first):
        return tuple("\n".join(texts_in(item, CLASSIC, of_user=True)[0]) for item in items)
    if any(isinstance(item, str) for item in (first, *items[:4096])):
        return items
    if is_column and np.ndim(first) == 0:  # numbers that were meant as text
        return items
    # A column from Parquet holds an array of arrays for each board.
    rows = [_cells_of(item) for item in items]
    for row, cells in enumerate(rows):
        if cells.shape != rows[0].shape:
            raise ValueError(f"row {row}: its shape is {cells.shape}, unlike that of row 0")
    return np.array(rows)


def _cells_of(item: Any) -> Array:
    if isinstance(item, np.ndarray) and item.dtype == object:
        item = item.tolist()
    return unmasked(item)


def _is_chat(item: Any) -> bool:
    if isinstance(item, (list, tuple, np.ndarray)) and len(item) > 0:
        item = item[0]
        return isinstance(item, Mapping) or (isinstance(item, str) and item.startswith("{"))
    return isinstance(item, Mapping)
