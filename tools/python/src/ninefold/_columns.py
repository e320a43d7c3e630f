"""The columns of pandas, pyarrow, Polars and Hugging Face, none of which is imported here."""

import contextlib
import json
import sys
from collections.abc import Iterator
from typing import Any

import numpy as np

NEW_ROWS = -1  # in place of repeats, for results that do not belong to the rows one by one


def is_a(value: Any, module: str, *kinds: str) -> bool:
    library = sys.modules.get(module)
    return any(isinstance(value, getattr(library, kind, ())) for kind in kinds)


def arrow_column(value: Any) -> Any:
    """The value as an object that exports Arrow data, or None."""
    if is_a(value, "datasets", "Column") and is_a(value.source, "datasets", "Dataset"):
        return _stored_column(value.source, value.column_name)
    exports = hasattr(value, "__arrow_c_array__") or hasattr(value, "__arrow_c_stream__")
    return value if exports and not is_a(value, "pandas", "Series") else None


def _stored_column(dataset: Any, name: str) -> Any:
    if dataset.format["type"] == "custom":  # its transform would be lost
        return None
    # After a shuffle or a filter, the dataset itself would cut a slice for each row.
    if (indices := getattr(dataset, "_indices", None)) is not None:
        with contextlib.suppress(sys.modules["pyarrow"].ArrowInvalid):  # over 2 GB of strings
            return dataset.data.column(name).take(indices.column(0))
    return dataset.with_format("arrow")[name]


def holds_objects(column: Any) -> bool:
    """Whether an Arrow column's values are not what its buffers hold, or are messages."""
    if is_a(column, "polars", "Series"):
        return any(kind in str(column.dtype) for kind in ("Object", "Struct", "arrow.json"))
    return any(kind in str(getattr(column, "type", "")) for kind in ("struct", "arrow.json"))


def items_of(column: Any) -> Iterator[Any]:
    """An Arrow column's values as Python objects, in parts so that Ctrl-C is heard."""
    is_json = str(getattr(column, "type", "")) == "extension<arrow.json>"
    for start in range(0, len(column), 4096):
        part = column[start : start + 4096]
        for item in part.to_pylist() if hasattr(part, "to_pylist") else part.to_list():
            yield json.loads(item) if is_json and item is not None else item


def aligned(column: Any, puzzles: Any, name: str) -> Any:
    """Two pandas columns are paired by their indexes, as pandas pairs them."""
    both = is_a(column, "pandas", "Series") and is_a(puzzles, "pandas", "Series")
    if not both or len(column) != len(puzzles) or column.index.equals(puzzles.index):
        return column
    if column.index.is_unique and puzzles.index.is_unique:
        places = column.index.get_indexer(puzzles.index)
        if (places >= 0).all():
            return column.iloc[places]
    raise ValueError(
        f"the puzzles and the {name} have different indexes; "
        "call .reset_index(drop=True) on both to pair them by position"
    )


def column_like(given: Any, values: Any, name: str, repeats: Any = None) -> Any:
    """An array or an Arrow export, in the kind of container that `given` is.

    `repeats` says how many values each of its rows has, if that may not be one.
    """
    if isinstance(given, np.ndarray):
        return values
    objects = isinstance(values, np.ndarray) and values.dtype == object
    if is_a(given, "pandas", "Series"):
        index = given.index
        if repeats is not None:
            index = None if repeats is NEW_ROWS else index.repeat(repeats)
        # Left to itself, pandas 3 would turn None among strings into nan.
        return sys.modules["pandas"].Series(values, index, object if objects else None, name)
    if is_a(given, "polars", "Series"):
        return sys.modules["polars"].Series(name, values.tolist() if objects else values)
    if is_a(given, "pyarrow", "Array", "ChunkedArray"):
        pyarrow = sys.modules["pyarrow"]
        array = pyarrow.array(values.tolist() if objects else values)
        return array if isinstance(given, pyarrow.Array) else pyarrow.chunked_array([array])
    return values if arrow_column(given) is not None else values.tolist()


def parsed_column(given: Any, parts: Iterator[list[str]], name: str) -> Any:
    """Texts of JSON as one Arrow column whose structs have every key, or else as a list."""
    if is_a(given, "polars", "Series"):
        polars = sys.modules["polars"]
        columns = (polars.Series(name, part, polars.String) for part in parts)
        frames = [part.str.json_decode(infer_schema_length=None).to_frame() for part in columns]
        return polars.concat(frames, how="vertical_relaxed")[name]
    if is_a(given, "pyarrow", "Array", "ChunkedArray"):
        pyarrow = sys.modules["pyarrow"]
        tables = [pyarrow.table({name: list(map(json.loads, part))}) for part in parts]
        column = pyarrow.concat_tables(tables, promote_options="permissive")[name]
        return column.combine_chunks() if isinstance(given, pyarrow.Array) else column
    return [json.loads(text) for part in parts for text in part]
