"""Every function gives the same results, whichever library holds its data."""

import math

import numpy as np
import pandas as pd
import pytest
from program import CLASSIC, ROOT

import ninefold

PUZZLES = [CLASSIC, *(ROOT / "datasets/hard.txt").read_text().split()[:3], CLASSIC]
PUZZLES += ["." * 27 + CLASSIC[27:], "11".ljust(81, ".")]  # several solutions, and none
SOLUTIONS = [grid or "1" * 81 for grid in ninefold.solve(PUZZLES).solutions]
ANSWERS = [SOLUTIONS[0], "." + SOLUTIONS[1][1:], PUZZLES[2], SOLUTIONS[0], *SOLUTIONS[4:]]


def polars_series(rows, **options):
    return pytest.importorskip("polars").Series(rows, **options)


def hugging_face(rows):
    return pytest.importorskip("datasets").Dataset.from_dict({"rows": rows})


CONTAINERS = {
    "list": list,
    "numpy": np.array,
    "pandas": lambda rows: pd.Series(rows, index=range(len(rows), 0, -1)),
    "pyarrow": lambda rows: pytest.importorskip("pyarrow").array(rows),
    "chunked": lambda rows: pytest.importorskip("pyarrow").chunked_array([rows[:2], rows[2:]]),
    "polars": polars_series,
    "objects": lambda rows: polars_series(rows, dtype=pytest.importorskip("polars").Object),
    "datasets": lambda rows: hugging_face(rows)["rows"],
    "shuffled": lambda rows: hugging_face(rows[::-1]).select(range(len(rows))[::-1])["rows"],
}


def cells(grid, blank=0):
    return [blank if cell == "." else int(cell) for cell in grid]


def board(grid):
    return [cells(grid[start : start + 9]) for start in range(0, 81, 9)]


def chat(role):
    return lambda grid: [{"role": "system", "content": "?"}, {"role": role, "content": grid}]


# How a puzzle, a solution and a model's answer are written.
FORMS = {
    "text": (str, str, str),
    "cells": (cells, cells, lambda grid: cells(grid, blank=-1)),
    "boards": (board, board, board),
    "prompts": ("Solve {} now".format, str, "<answer>{}</answer>".format),
    "chats": (chat("user"), str, chat("assistant")),
}
CALLS = {
    "solve": lambda p, s, a: ninefold.solve(p),
    "count": lambda p, s, a: ninefold.count(p, limit=50),
    "solve_all": lambda p, s, a: ninefold.solve_all(p, limit=3),
    "minimize": lambda p, s, a: ninefold.minimize(p, seed=1),
    "explain": lambda p, s, a: ninefold.explain(p),
    "rate": lambda p, s, a: ninefold.rate(p, depth=True),
    "rate_se": lambda p, s, a: ninefold.rate_se(p),
    "vicinity": lambda p, s, a: ninefold.vicinity(p, same_pattern=True),
    "canon": lambda p, s, a: ninefold.canon(p),
    "shuffle": lambda p, s, a: ninefold.shuffle(p, s, copies=2, seed=1),
    "dedupe": lambda p, s, a: (ninefold.dedupe(p), ninefold.dedupe(p, against=s)),
    "split": lambda p, s, a: ninefold.split(p, [0.5, 0.5]),
    "sample": lambda p, s, a: (ninefold.sample(p, 3), ninefold.sample(p, 1, by="tier")),
    "audit": lambda p, s, a: ninefold.audit(p, s, against=p),
    "score": lambda p, s, a: ninefold.score(p, a),
}


def plain(value):
    """As lists, with each grid as a string, and None for what is missing."""
    for method in ("to_pylist", "to_list", "tolist"):
        if hasattr(value, method):
            return plain(getattr(value, method)())
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items() if item is not None}
    if not isinstance(value, (list, tuple)):
        return None if isinstance(value, float) and math.isnan(value) else value
    items = list(map(plain, value))
    if len(items) == 9 and all(isinstance(row, list) and len(row) == 9 for row in items):
        items = sum(items, [])
    if len(items) == 81 and all(isinstance(cell, int) for cell in items):
        return "".join(str(cell or ".") for cell in items) if any(items) else None
    return items


EXPECTED = {name: plain(call(PUZZLES, SOLUTIONS, ANSWERS)) for name, call in CALLS.items()}


def test_the_table_has_every_function_that_takes_puzzles():
    functions = {name for name in ninefold.__all__ if name.islower()}
    assert functions - {"generate", "read"} == set(CALLS)
    assert len(set(EXPECTED["score"][2])) == 5


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("container", CONTAINERS)
def test_results_are_equal(container, form):
    written = zip(FORMS[form], (PUZZLES, SOLUTIONS, ANSWERS))
    columns = [CONTAINERS[container](list(map(write, grids))) for write, grids in written]
    for name, call in CALLS.items():
        assert plain(call(*columns)) == EXPECTED[name], name
