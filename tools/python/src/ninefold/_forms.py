"""The forms that users hold puzzles in."""

import sys
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from . import _engine
from ._batch import Array, Batch, fault_of, present

_SHAPES = "the shape must be (N, 81) or (N, 9, 9), with a further 9 for pencil marks"
_DIGITS = np.arange(1, 10, dtype=np.uint8)


def batch_of(puzzles: Any, threads: int) -> Batch:
    if is_a(puzzles, "pandas", "DataFrame"):
        raise TypeError("pass one column of the DataFrame, or its .to_numpy() if it holds cells")
    if is_a(puzzles, "pandas", "Series"):
        return _PandasBatch(puzzles, threads)
    if (column := arrow_column(puzzles)) is not None:
        return _ArrowBatch(column, threads)
    items = _items_of(puzzles)
    if isinstance(items, tuple):
        return Batch(puzzles, items, threads)
    # Integers shaped (9, 9, 9) are nine grids.
    one = items.shape == (81, 9) or (items.shape == (9, 9, 9) and items.dtype == bool)
    if one or items.shape[1:] in ((81, 9), (9, 9, 9)):
        return _MarksBatch(puzzles, items, one, threads)
    return _CellBatch(puzzles, items, threads)


def is_a(value: Any, module: str, kind: str) -> bool:
    """Without importing the module."""
    return isinstance(value, getattr(sys.modules.get(module), kind, ()))


def arrow_column(value: Any) -> Any:
    """The value as an object that exports Arrow data, or None."""
    if is_a(value, "datasets", "Column") and is_a(value.source, "datasets", "Dataset"):
        # A transform would be lost with the format.
        plain = value.source.format["type"] != "custom"
        return value.source.with_format("arrow")[value.column_name] if plain else None
    exports = hasattr(value, "__arrow_c_array__") or hasattr(value, "__arrow_c_stream__")
    return value if exports and not is_a(value, "pandas", "Series") else None


class _CellBatch(Batch):
    """An array of integers, or nested lists of them."""

    def __init__(self, given: Any, numbers: Array, threads: int) -> None:
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"cells must be integers, not {numbers.dtype}")
        if numbers.shape not in ((81,), (9, 9)) and numbers.shape[1:] not in ((81,), (9, 9)):
            raise ValueError(f"{_SHAPES}, not {numbers.shape}")
        self._numbers = numbers
        super().__init__(given, narrowed(numbers.reshape(-1, 81)), threads)
        self.single = numbers.shape in ((81,), (9, 9))

    def cells(self, optional: bool = False) -> Array:
        if self._items.max(initial=0) > 9:
            self._check(self._items.max(axis=1) > 9)
        return np.asarray(self._items)

    def puzzles(self, mixed: bool = True) -> Array:
        return self.cells()

    def grids(
        self, cells: Array, name: str, optional: bool = False, repeats: Array | int | None = None
    ) -> Any:
        shape = (81,) if self._numbers.shape[-1] == 81 else (9, 9)
        grids = cells.astype(self._numbers.dtype, copy=False)
        grids = grids.reshape(shape if self.single and repeats is None else (-1, *shape))
        return grids if isinstance(self._given, np.ndarray) else grids.tolist()

    def _describe(self, row: int) -> str:
        cell = int(np.argmax(self._items[row] > 9))
        number = self._numbers.reshape(-1, 81)[row, cell]
        return f"row {row}: cell {cell} is {number}, which is not from 0 to 9"


class _MarksBatch(Batch):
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
        super().__init__(given, (None,) * len(flags), threads)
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
        grids = cells.reshape(shape if self.single and repeats is None else (-1, *shape))
        return grids if isinstance(self._given, np.ndarray) else grids.tolist()


class _PandasBatch(Batch):
    def __init__(self, column: Any, threads: int) -> None:
        super().__init__(column, tuple(column.to_numpy(object, na_value=None)), threads)

    def values(self, values: Array, name: str, repeats: Array | int | None = None) -> Any:
        index = self._given.index if repeats is None else self._given.index.repeat(repeats)
        # Left to itself, pandas 3 would turn None among strings into nan.
        dtype = object if values.dtype == object else None
        return sys.modules["pandas"].Series(values, index=index, name=name, dtype=dtype)

    def _describe(self, row: int) -> str:
        return f"row {row} (index {self._given.index[row]!r}): {fault_of(self._given.iloc[row])}"


class _ArrowBatch(Batch):
    def __init__(self, column: Any, threads: int) -> None:
        super().__init__(column, column, threads)

    def solve(self, marks: Array | None, any: bool) -> tuple[Any, Any] | None:
        codes = np.empty(len(self), np.uint8)
        solutions = _engine.solve_to_arrow(self.rows, marks, any, self._threads, codes)
        if solutions is None:
            return None
        return self._column(solutions, "solution"), self.words(codes, _engine.STATUSES, "status")

    def grids(
        self, cells: Array, name: str, optional: bool = False, repeats: Array | int | None = None
    ) -> Any:
        if cells.dtype != np.uint8:
            return super().grids(cells, name, optional, repeats)
        return self._column(self.rows.arrow_grids(cells, present(cells, optional)), name)

    def objects(self, items: list[Any], name: str, repeats: Array | int | None = None) -> Any:
        return self._column(items, name)

    def words(self, codes: Array, names: Sequence[str], name: str) -> Any:
        return self._column(self.rows.arrow_words(codes.astype(np.uint8, copy=False), names), name)

    def values(self, values: Array, name: str, repeats: Array | int | None = None) -> Any:
        return self._column(values, name)

    def _column(self, data: Any, name: str) -> Any:
        if is_a(self._given, "polars", "Series"):
            return sys.modules["polars"].Series(name, data)
        if is_a(self._given, "pyarrow", "Array"):
            return sys.modules["pyarrow"].array(data)
        if is_a(self._given, "pyarrow", "ChunkedArray"):
            return sys.modules["pyarrow"].chunked_array([sys.modules["pyarrow"].array(data)])
        return data

    def _describe(self, row: int) -> str:
        text = self.rows.text(row)
        if text is None:
            return f"row {row}: it is null, or not 81 or 9×9 integers from 0 to 9"
        return f"row {row}: {fault_of(text)}"


def narrowed(numbers: Array) -> Array:
    """As bytes, in which whatever was no cell is still none."""
    if numbers.dtype != np.uint8 and (numbers.max(initial=0) > 9 or numbers.min(initial=0) < 0):
        numbers = np.where((numbers < 0) | (numbers > 9), 10, numbers)
    return np.ascontiguousarray(numbers, np.uint8)


def _items_of(puzzles: Any) -> tuple[Any, ...] | Array:
    """What should be strings, or an array of what should be cells."""
    if isinstance(puzzles, str):
        return (puzzles,)
    if isinstance(puzzles, np.ndarray):
        if puzzles.ndim != 1 or puzzles.dtype.kind not in "SUOT":
            return np.asarray(puzzles)
        return tuple((puzzles.astype(str) if puzzles.dtype.kind == "S" else puzzles).tolist())
    if isinstance(puzzles, (bytes, dict)) or not isinstance(puzzles, Iterable):
        raise TypeError(f"puzzles must be text or an array, not {type(puzzles).__name__}")
    items = tuple(puzzles)
    if not items or any(isinstance(item, str) for item in items) or items[0] is None:
        return items
    for row, item in enumerate(items):
        if np.shape(item) != np.shape(items[0]):
            raise ValueError(f"row {row}: its shape is {np.shape(item)}, unlike that of row 0")
    return np.array(items)
