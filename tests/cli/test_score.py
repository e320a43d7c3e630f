"""score, held to a plain marker."""

import csv
import io
import json
import random
from collections import Counter

import pytest
from dataset_rows import UNSOLVABLE, text
from plain_marker import cases
from program import CLASSIC, CLASSIC_SOLUTION, run
from scipy.stats import binomtest

CASES = list(cases(1500))
ANSWER = ["--prediction-column", "reply"]


def as_csv(rows, **options):
    out = io.StringIO()
    writer = csv.DictWriter(out, rows[0].keys(), lineterminator="\n", **options)
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()


def as_jsonl(rows):
    return text(map(json.dumps, rows))


def report(data, *options, status=0):
    return json.loads(
        run("score", *ANSWER, "--json", "-", *options, stdin=data, status=status).stdout
    )


def marks_of(data, *options):
    lines = run("score", *ANSWER, "--format", "jsonl", *options, stdin=data).stdout.splitlines()
    return [(r["mark"], r["blank_cells"], r["right_cells"]) for r in map(json.loads, lines)]


@pytest.mark.parametrize(
    "write", [as_csv, lambda rows: as_csv(rows, delimiter="\t"), as_jsonl, json.dumps]
)
@pytest.mark.parametrize("order", [1, -1])
def test_each_row_gets_the_plain_markers_mark(write, order):
    rows = [dict([("quiz", puzzle), ("reply", reply)][::order]) for puzzle, reply, _ in CASES]
    expected = [marked for _, _, marked in CASES]
    assert min(Counter(mark for mark, _, _ in expected).values()) > 50
    assert marks_of(write(rows), "--threads", 3) == expected


def assert_counts(found, expected):
    assert found["rows"] == len(expected)
    for mark in ["correct", "unreadable", "given-changed", "rule-broken", "blanks-left"]:
        key, count = mark.replace("-", "_"), sum(row[0] == mark for row in expected)
        assert found[key] == count
        wilson = binomtest(count, len(expected)).proportion_ci(method="wilson")
        assert found["intervals"][key] == pytest.approx(list(wilson))
    accuracy = sum(row[2] for row in expected) / sum(row[1] for row in expected)
    assert found["cell_accuracy"] == pytest.approx(accuracy)


def test_the_report_adds_up_overall_and_by_a_field():
    rows = [{"puzzle": p, "size": i % 3 * 5, "reply": r} for i, (p, r, _) in enumerate(CASES)]
    found = report(as_csv(rows), "--by", "size")
    assert (found["format"], found["version"]) == ("ninefold-score", 1)
    assert 100 < found["ambiguous"] < len(rows)
    assert_counts(found, [marked for _, _, marked in CASES])
    assert [group["group"] for group in found["groups"]] == ["0", "5", "10"]
    for start, group in enumerate(found["groups"]):
        assert_counts(group, [marked for _, _, marked in CASES[start::3]])
    shown = run("score", *ANSWER, stdin=as_csv(rows)).stdout
    line = next(line.split() for line in shown.splitlines() if line.split()[:1] == ["correct"])
    assert line[1:3] == [str(found["correct"]), f"{found['correct'] / len(rows):.2%}"]


@pytest.mark.parametrize("by, column", [("clues", 1), ("tier", 2)])
def test_clues_and_tiers_are_those_of_rate(by, column):
    puzzles = run("generate", "-n", 200, "--seed", 1, "--difficulty", "minimal").stdout + "." * 81
    expected = Counter(
        line.split()[column] for line in run("rate", stdin=puzzles).stdout.splitlines()
    )
    found = report(as_csv([{"puzzle": p, "reply": "?"} for p in puzzles.split()]), "--by", by)
    assert {group["group"]: group["rows"] for group in found["groups"]} == expected


def test_the_interval_for_cells_is_as_wide_as_resampling_rows_makes_it():
    rng, rows = random.Random(1), [marked for _, _, marked in CASES[:400]]
    draws = (rng.choices(rows, k=len(rows)) for _ in range(1000))
    shares = sorted(sum(row[2] for row in draw) / sum(row[1] for row in draw) for draw in draws)
    found = report(as_jsonl({"puzzle": p, "reply": r} for p, r, _ in CASES[:400]))
    assert found["intervals"]["cell_accuracy"] == pytest.approx(
        [shares[25], shares[974]], abs=0.008
    )


@pytest.mark.parametrize(
    "reply", ["", "no", CLASSIC, CLASSIC[1:], "1" * 81, f"{CLASSIC}, I see\n2"]
)
@pytest.mark.parametrize("write", [as_csv, as_jsonl])
@pytest.mark.parametrize("order", [1, -1])
def test_a_model_that_is_always_wrong_is_no_error(reply, write, order):
    row = dict([("quiz", CASES[0][0]), ("reply", reply)][::order])
    found = report(write([row] * 3))
    assert (found["rows"], found["correct"], found["malformed"]) == (3, 0, 0)


def test_a_broken_puzzle_is_an_error_and_an_unsolvable_one_is_said():
    puzzles = [CLASSIC, CLASSIC[1:], UNSOLVABLE]
    data = as_csv([{"puzzle": puzzle, "reply": CLASSIC_SOLUTION} for puzzle in puzzles])
    found = report(data, status=1)
    assert [found[key] for key in ("rows", "correct", "malformed", "no_solution")] == [2, 1, 1, 1]
    lines = run("score", *ANSWER, "--format", "csv", stdin=data, status=1).stdout.splitlines()
    assert [line.split(",", 2)[2] for line in lines] == [
        "mark,blank_cells,right_cells,answer_read",
        f"correct,51,51,{CLASSIC_SOLUTION}",
        "malformed,,,",
        f"given-changed,74,0,{CLASSIC_SOLUTION}",
    ]


def test_an_empty_file_has_no_accuracy():
    assert report("")["cell_accuracy"] is None
    assert "nothing to mark" in run("score", *ANSWER).stdout


@pytest.mark.parametrize("write", [as_csv, as_jsonl])
def test_a_missing_field_is_refused_by_its_option(write):
    data = write([{"puzzle": CLASSIC, "reply": "no"}] * 2)
    for options in [["--prediction-column", "gone"], [*ANSWER, "--by", "gone"]]:
        assert f"{options[-2]} gone" in run("score", *options, stdin=data, status=2).stderr
