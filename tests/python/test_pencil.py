"""Pencil marks, all solutions and minimizing, held to the program's output."""

import numpy as np
import pandas as pd
import pytest
from program import CLASSIC, CLASSIC_SOLUTION, ROOT, run

import ninefold

MARKS = (ROOT / "datasets/pencil-marks.txt").read_text().split()[:4]
FLAGS = np.array([[character != "." for character in text] for text in MARKS])
EMPTY, CONFLICT = "." * 81, "11".ljust(81, ".")


def printed(*args, puzzles):
    return run(*args, stdin="\n".join(puzzles)).stdout.split()


def texts(grids):
    return ["".join(map(str, grid.ravel())) for grid in grids]


@pytest.mark.parametrize("dtype", [bool, np.uint8, np.int64])
@pytest.mark.parametrize("shape", [(81, 9), (9, 9, 9)])
def test_arrays_of_pencil_marks_are_solved(shape, dtype):
    marks = FLAGS.reshape(-1, *shape).astype(dtype)
    solutions, statuses = ninefold.solve(marks)
    assert solutions.shape == (4, *shape[:-1]) and set(statuses) == {"unique"}
    assert texts(solutions) == printed("solve", puzzles=MARKS)
    assert ninefold.count(marks).tolist() == [1] * 4
    shuffled = ninefold.shuffle(marks, seed=1)
    assert (shuffled.shape, shuffled.dtype) == (marks.shape, marks.dtype)
    assert (ninefold.solve(shuffled).solutions == ninefold.shuffle(solutions, seed=1)).all()


def test_nine_by_nine_by_nine_is_nine_grids_unless_it_is_boolean():
    assert ninefold.solve(FLAGS[0].reshape(9, 9, 9)).statuses == "unique"
    assert ninefold.solve(FLAGS[0].reshape(81, 9).astype(int)).statuses == "unique"
    assert len(ninefold.solve(np.zeros((9, 9, 9), int)).statuses) == 9


def test_strings_of_pencil_marks_may_stand_among_puzzles():
    solutions = ninefold.solve([CLASSIC, MARKS[0]]).solutions
    assert solutions == [CLASSIC_SOLUTION, *printed("solve", puzzles=MARKS[:1])]
    steps, status = ninefold.explain(MARKS[0])
    placed = {(r, c): d for step in steps for r, c, d in step["placements"]}
    assert status == "unique" and len(placed) > 60
    assert all(solutions[1][9 * r + c - 10] == str(d) for (r, c), d in placed.items())


def test_what_is_not_pencil_marks_is_refused():
    with pytest.raises(ValueError, match="row 1: cell 0 has 2 for the digit 1"):
        ninefold.solve(np.array([np.ones((81, 9), int), np.full((81, 9), 2)]))
    with pytest.raises(ValueError, match="pencil marks"):
        ninefold.rate(FLAGS.reshape(-1, 81, 9))
    with pytest.raises(ValueError, match="pencil marks"):
        ninefold.minimize([CLASSIC, MARKS[0]])


def test_solve_all_gives_the_lists_end_to_end():
    expected = printed("solve", "--all", "--limit", 3, puzzles=[EMPTY, CLASSIC])
    assert ninefold.solve_all([EMPTY, CONFLICT, CLASSIC], limit=3) == (expected, [3, 0, 1])
    assert ninefold.solve_all(EMPTY, limit=3) == (expected[:3], 3)
    assert ninefold.solve_all(np.zeros((9, 9), int), limit=3).solutions.shape == (3, 9, 9)
    column = pd.Series([EMPTY, CONFLICT, CLASSIC], index=list("abc"))
    assert list(ninefold.solve_all(column, limit=2).solutions.index) == list("aac")


def test_minimize_equals_the_command():
    grids = [CLASSIC_SOLUTION] * 600
    puzzles, was_minimal, statuses = ninefold.minimize(grids, seed=4)
    assert puzzles == printed("minimize", "--seed", 4, puzzles=grids)
    assert not any(was_minimal) and set(statuses) == {"unique"}
    assert ninefold.minimize(puzzles[0]) == (puzzles[0], True, "unique")
    assert ninefold.minimize(EMPTY) == (None, False, "multiple")
    marks = FLAGS.reshape(-1, 81, 9)
    assert (ninefold.minimize(marks).puzzles == marks).all()
