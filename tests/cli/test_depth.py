"""`rate --depth` and the filters by depth. tests/lookahead holds the depths to their definition."""

import json
import subprocess

import pytest
from program import BUILD, CLASSIC, ROOT, run

PUZZLES = [CLASSIC, *(ROOT / "datasets/extreme.txt").read_text().split()[:60]]
TEXT = "".join(puzzle + "\n" for puzzle in PUZZLES)


@pytest.fixture(scope="module")
def depths():
    plain = BUILD / "tests/plain_depth"
    found = [int(word) for word in subprocess.check_output(plain, input=TEXT, text=True).split()]
    assert set(found) == {0, 1, 2}
    return found


def test_depth_is_appended_and_changes_nothing_else(depths):
    rated = run("rate", stdin=TEXT).stdout.splitlines()
    expected = [f"{line} {depth}" for line, depth in zip(rated, depths)]
    assert run("rate", "--depth", stdin=TEXT).stdout.splitlines() == expected


@pytest.mark.parametrize("least, most", [(0, 0), (1, 1), (2, None), (None, 1), (3, None)])
def test_a_filter_keeps_the_rows_of_those_depths(depths, least, most):
    bounds = {"--min-depth": least, "--max-depth": most}
    flags = [f"{flag}={bound}" for flag, bound in bounds.items() if bound is not None]
    wanted = range(least or 0, 82 if most is None else most + 1)
    kept = [(puzzle, depth) for puzzle, depth in zip(PUZZLES, depths) if depth in wanted]
    assert run("rate", *flags, stdin=TEXT).stdout.split() == [puzzle for puzzle, _ in kept]
    lines = run("rate", *flags, "--format", "jsonl", stdin=TEXT).stdout.splitlines()
    assert [(row["puzzle"], row["depth"]) for row in map(json.loads, lines)] == kept


def test_a_puzzle_with_several_solutions_has_no_depth():
    assert run("rate", "--depth", "." * 81).stdout.split()[2:] == ["multiple", "-", "-"]
    assert run("rate", "--max-depth", 9, "." * 81).stdout == ""


def test_crossed_bounds_are_refused():
    assert "above" in run("rate", "--min-depth", 2, "--max-depth", 1, CLASSIC, status=2).stderr
