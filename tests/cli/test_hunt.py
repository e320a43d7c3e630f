"""`ninefold hunt`. How high it climbs depends on the clock, so tests/bench covers that."""

import csv
import os

import pytest
from program import BUILD, CLASSIC, NINEFOLD, run

PLUGIN = BUILD / "tests/faulty/libfaulty_plugin.so"


@pytest.mark.parametrize(
    "solver",
    [
        ["--solver", "mrv", "--by", "guesses"],
        ["--plugin", f"{PLUGIN}:FaultyFunction", "--as-given"],
        ["--external", f"own='{NINEFOLD}' solve", "--claims", "unique"],
    ],
)
def test_what_it_finds_has_one_solution(solver):
    result = run("hunt", *solver, "--time", 1, "-n", 3)
    assert 1 <= len(set(result.stdout.split())) == len(result.stdout.split()) <= 3
    run("solve", "--strict", "--solver", "dlx", stdin=result.stdout)
    assert "the median" in result.stderr


def test_csv_has_the_dearest_first():
    args = ["--solver", "dlx", "--by", "guesses", "--time", 1, "--format", "csv"]
    rows = list(csv.DictReader(run("hunt", *args).stdout.splitlines()))
    guesses = [float(row["guesses"] or 0) for row in rows]
    assert guesses[0] > 0 and guesses == sorted(guesses, reverse=True)


def test_a_wrong_answer_ends_the_hunt():
    env = {**os.environ, "FAULT": "no-box-check"}
    assert "wrong answer on" in run("hunt", "--plugin", PLUGIN, status=1, env=env).stderr


@pytest.mark.parametrize(
    "args, cause",
    [
        ([], "one --solver"),
        (["--solver", "mrv,dlx"], "one --solver"),
        (["--solver", "mrv", "--time", 0], "--time"),
        (["--solver", "mrv", "." * 81], "no puzzle with one solution"),
        (["--external", f"own='{NINEFOLD}' solve", "--by", "guesses", CLASSIC], "--by time"),
    ],
)
def test_wrong_usage_is_refused(args, cause):
    assert cause in run("hunt", *args, status=2).stderr
