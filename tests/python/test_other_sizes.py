"""The package at other sizes than 9x9."""

import numpy as np
import pytest

import ninefold
from program import run


@pytest.mark.parametrize("side", [4, 6, 16])
def test_the_size_follows_from_the_shape_or_the_text(side):
    puzzles, solutions = ninefold.generate(5, size=side, seed=1, difficulty="easy")
    texts, solved = ninefold.generate(5, size=side, seed=1, difficulty="easy", text=True)
    options = "--size", side, "-n", 5, "--seed", 1, "--difficulty", "easy"
    assert texts == run("generate", *options).stdout.split()
    assert np.array_equal(ninefold.solve(puzzles).solutions, solutions)
    boards = puzzles.reshape(5, side, side)
    assert np.array_equal(ninefold.solve(boards).solutions, solutions.reshape(boards.shape))
    assert ninefold.solve(boards[0].tolist()).statuses == "unique"
    assert ninefold.solve(texts) == (solved, ["unique"] * 5)
    assert ninefold.count(texts[0]) == 1
    assert ninefold.solve_all(texts).solutions == solved
    assert ninefold.score(texts, [f"<answer>{grid}</answer>" for grid in solved]).correct == [1] * 5
    assert ninefold.score(puzzles, solutions).correct.all()
    assert ninefold.audit(texts, solved)["passed"] == 5
    assert ninefold.dedupe(texts + texts) == [True] * 5 + [False] * 5
    assert len(ninefold.split(puzzles, [0.5, 0.5])) == 5
    assert ninefold.sample(puzzles, 1, by="clues").any()
    shuffled = ninefold.shuffle(puzzles, solutions, seed=1)
    assert np.array_equal(ninefold.solve(shuffled.puzzles).solutions, shuffled.solutions)
    assert ninefold.solve(ninefold.minimize(texts[:1]).puzzles).solutions == solved[:1]


def test_sixteen_rows_of_sixteen_go_by_their_digits():
    assert ninefold.count(ninefold.generate(16, size=4).puzzles).tolist() == [1] * 16
    assert ninefold.count(ninefold.generate(1, size=16).puzzles.reshape(16, 16)) == 1
    assert ninefold.count(np.zeros((16, 16), int), limit=2, box=(4, 4)) == 2


def test_turned_boxes_are_named():
    puzzles, solutions = ninefold.generate(3, box=(3, 2), clues=30, seed=1)
    with pytest.raises(ValueError, match=r"row 0.*box=\(3, 2\)"):
        ninefold.solve(puzzles)
    assert np.array_equal(ninefold.solve(puzzles, box=(3, 2)).solutions, solutions)


def test_read_finds_the_size(tmp_path):
    run("generate", "--size", 6, "-n", 3, "-o", tmp_path / "six.csv")
    puzzles, solutions = ninefold.read(tmp_path / "six.csv")
    assert puzzles.shape == (3, 36)
    assert np.array_equal(ninefold.solve(puzzles).solutions, solutions)


def test_arrow_columns_of_either_kind():
    pyarrow = pytest.importorskip("pyarrow")
    for text in (False, True):
        puzzles, solutions = ninefold.generate(3, size=6, text=text)
        column = pyarrow.array(puzzles if text else puzzles.tolist())
        expected = solutions if text else solutions.tolist()
        assert ninefold.solve(column).solutions.to_pylist() == expected


@pytest.mark.parametrize("name", ["rate", "rate_se", "explain", "canon", "vicinity"])
def test_the_other_functions_refuse_other_sizes_by_name(name):
    with pytest.raises(ValueError, match=f"6x6, and {name} takes only 9x9"):
        getattr(ninefold, name)(ninefold.generate(1, size=6).puzzles)
