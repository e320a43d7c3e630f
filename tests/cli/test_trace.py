import json
from collections import Counter

import pytest

from program import CLASSIC, CLASSIC_SOLUTION, run

UNSOLVABLE = "531" + CLASSIC[3:]


def events(*args, **options):
    lines = run("trace", "--format", "jsonl", *args, **options).stdout.splitlines()
    return [json.loads(line) for line in lines]


@pytest.mark.parametrize("solver, placed", [("reference", 4208), ("bitmask", 4208), ("mrv", 51)])
def test_the_classic_puzzle(solver, placed):
    trace = events(CLASSIC, "--solver", solver)
    kinds = Counter(event["event"] for event in trace)
    assert (kinds["place"], kinds["undo"], kinds["solved"]) == (placed, placed - 51, 1)
    assert (kinds["reject"] > 0) == (solver == "reference")
    assert [event["step"] for event in trace] == list(range(1, len(trace) + 1))
    assert trace[-1]["solution"] == CLASSIC_SOLUTION


def test_text_is_the_default_and_follows_the_lesson():
    assert run("trace", CLASSIC, "-n", 4).stdout.splitlines() == [
        "      1  depth 0   select  r1c3, to try: 1 2 3 4 5 6 7 8 9",
        "      2  depth 1   place   r1c3 = 1",
        "      3  depth 1   select  r1c4, to try: 1 2 3 4 5 6 7 8 9",
        "      4  depth 1   reject  r1c4 = 1, which row 1 has at r1c3",
    ]


def test_a_rejection_names_the_cell_that_holds_the_digit():
    assert events(CLASSIC, "--skip", 3, "-n", 1) == [
        dict(step=4, event="reject", depth=1, row=1, column=4, digit=1,
             unit="row", unit_number=1, by_row=1, by_column=3)
    ]


def test_the_summary_counts_placements_unless_quiet():
    assert "4,208 placements; solved" in run("trace", CLASSIC).stderr
    assert run("trace", CLASSIC, "--quiet").stderr == ""


def test_a_page_is_a_slice_of_the_whole():
    assert events(CLASSIC, "--skip", 30000, "-n", 5) == events(CLASSIC)[30000:30005]
    assert events(CLASSIC, "-n", 0) == []


def test_no_limit_searches_the_whole_tree():
    last = events(CLASSIC, "--limit", 0)[-1]
    assert (last["row"], last["column"], last["digit"]) == (1, 3, 9)
    assert (last["event"], last["depth"]) == ("reject", 0)


def test_a_grid_is_read_from_a_file_or_standard_input(tmp_path):
    grid = "\r\n".join(CLASSIC[i:i + 9] for i in range(0, 81, 9))
    (tmp_path / "grid.txt").write_text(grid)
    assert events(tmp_path / "grid.txt", "-n", 9) == events(CLASSIC, "-n", 9)
    assert events("-n", 9, stdin=grid) == events(CLASSIC, "-n", 9)


def test_puzzles_without_a_solution_are_decided():
    assert "unsolvable" in run("trace", UNSOLVABLE).stderr
    conflict = run("trace", "55" + CLASSIC[2:])
    assert conflict.stdout == "" and "conflict" in conflict.stderr


def test_a_budget_that_runs_out_exits_1():
    trace = events(CLASSIC, "--budget", 10, status=1)
    assert sum(event["event"] == "place" for event in trace) == 10


def test_bad_input_is_named():
    assert "80" in run("trace", stdin=f"{CLASSIC}\n{CLASSIC[:80]}\n", status=1).stderr
    assert "several" in run("trace", stdin=f"{CLASSIC}\n{CLASSIC}\n", status=2).stderr
    assert "none" in run("trace", status=2).stderr
    assert "mrv" in run("trace", CLASSIC, "--solver", "dlx", status=2).stderr


def test_a_full_disk_stops_an_endless_trace():
    assert "/dev/full" in run("trace", "." * 81, "--limit", 0, "-o", "/dev/full", status=2).stderr
