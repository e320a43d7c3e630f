"""Columns of pyarrow, Polars and Hugging Face datasets, held to the results for a list."""

import tracemalloc

import numpy as np
import pytest
from program import CLASSIC, ROOT

import ninefold

pa = pytest.importorskip("pyarrow")
pl = pytest.importorskip("polars")

CELLS = ninefold.generate(21, seed=1).puzzles
CELLS[5, :2] = 1  # has no solution
TEXTS = ["".join(map(str, row)) for row in CELLS]
SOLUTIONS, STATUSES = ninefold.solve(TEXTS)


@pytest.mark.parametrize("kind", [pa.string(), pa.large_string(), pa.string_view()], ids=str)
def test_strings_come_back_as_that_type(kind):
    solutions, statuses = ninefold.solve(pa.array(TEXTS, kind)[3:])
    solutions.validate(full=True)
    assert (solutions.type, statuses.type) == (kind, kind)
    assert (solutions.to_pylist(), statuses.to_pylist()) == (SOLUTIONS[3:], STATUSES[3:])
    assert solutions[2].as_py() is None


@pytest.mark.parametrize(
    "kind",
    [
        pa.list_(pa.int64()),
        pa.large_list(pa.int16()),
        pa.list_(pa.uint8(), 81),
        pa.list_(pa.list_(pa.int32())),
        pa.list_(pa.list_(pa.int8(), 9), 9),
    ],
    ids=str,
)
def test_lists_of_cells_come_back_as_that_type(kind):
    cells = CELLS.reshape(-1, 9, 9) if kind.value_type.num_fields else CELLS
    expected = [grid.tolist() if grid.any() else None for grid in ninefold.solve(cells).solutions]
    solutions = ninefold.solve(pa.array(cells.tolist(), kind)[3:]).solutions
    solutions.validate(full=True)
    assert (solutions.type, solutions.to_pylist()) == (kind, expected[3:])


@pytest.mark.parametrize(
    "make",
    [
        lambda: pa.chunked_array([TEXTS[:4], [], TEXTS[4:]], pa.string()),
        lambda: pa.array(TEXTS).dictionary_encode(),
        lambda: pl.Series(TEXTS),
        lambda: pl.Series(TEXTS, dtype=pl.Categorical),
        lambda: pl.concat([pl.Series(TEXTS[:9]), pl.Series(TEXTS[9:])], rechunk=False),
    ],
)
def test_every_function_returns_the_kind_of_column_that_it_got(make):
    column = make()
    kind = next(kind for kind in (pa.Array, pa.ChunkedArray, pl.Series) if isinstance(column, kind))
    for function in [
        ninefold.solve,
        ninefold.rate,
        lambda rows: [ninefold.count(rows), ninefold.canon(rows)],
        lambda rows: ninefold.shuffle(rows, ninefold.solve(rows).solutions, copies=2, seed=1),
    ]:
        for result, expected in zip(function(column), function(TEXTS), strict=True):
            assert isinstance(result, kind)
            assert (result.to_list() if kind is pl.Series else result.to_pylist()) == expected


def test_an_empty_column_gives_an_empty_one():
    assert ninefold.solve(pa.array([], pa.string())).solutions.to_pylist() == []
    assert ninefold.solve(pl.Series([], dtype=pl.String)).statuses.to_list() == []


def test_steps_with_and_without_a_chain_share_a_column():
    puzzles = [CLASSIC, *(ROOT / "datasets/extreme.txt").read_text().split()[:2]]
    steps = ninefold.explain(pl.Series(puzzles)).steps
    chained = [[step["chain"] is not None for step in row] for row in steps.to_list()]
    assert chained == [["chain" in step for step in row] for row in ninefold.explain(puzzles).steps]
    assert not any(chained[0]) and any(chained[1])


def test_no_python_object_is_made_for_a_row():
    column = pa.array(TEXTS * 2000)
    tracemalloc.start()
    solutions = ninefold.solve(column, threads=3).solutions
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8 * len(column)
    assert solutions.to_pylist() == SOLUTIONS * 2000


@pytest.mark.parametrize(
    "rows, message",
    [
        ([TEXTS[0], None], "row 1: it is null"),
        ([TEXTS[0], TEXTS[0][1:]], "row 1: a puzzle has 81 cells, not 80"),
        ([[0] * 81, [0] * 80], "row 1: "),
        ([[0] * 81, [0] * 80 + [256]], "row 1: "),
        ([[0] * 81, [0] * 80 + [None]], "row 1: "),
    ],
)
@pytest.mark.parametrize("function", [ninefold.solve, ninefold.canon])
def test_a_bad_row_is_named(function, rows, message):
    with pytest.raises(ValueError, match=message):
        function(pa.array(rows))


@pytest.mark.parametrize("column", [pa.array(np.zeros(3)), pa.table({"puzzle": TEXTS})])
def test_other_types_are_refused(column):
    with pytest.raises(TypeError):
        ninefold.solve(column)
