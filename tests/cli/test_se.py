"""Sudoku Explainer's scale in `rate`, `sample` and `score`. tests/se checks each technique."""

import csv
import json

import pytest
from program import CLASSIC, CLASSIC_SOLUTION, ROOT, SHARED, isas, needs_shared, run

LINES = (ROOT / "tests/se/rated.csv").read_text().splitlines()
ROWS = [
    row
    for row in csv.DictReader(line for line in LINES if not line.startswith("#"))
    if float(row["rating"]) < 9.5
]
TEXT = "".join(row["puzzle"] + "\n" for row in ROWS)


def table(*options, stdin=TEXT, status=0):
    output = run("rate", "--format", "csv", *options, stdin=stdin, status=status).stdout
    return list(csv.DictReader(output.splitlines()))


def test_the_rating_is_appended_and_changes_nothing_else():
    rated = run("rate", "--depth", stdin=TEXT).stdout.splitlines()
    expected = [
        "{} ED={rating}/{pearl}/{diamond}".format(line, **row) for line, row in zip(rated, ROWS)
    ]
    for isa, threads in zip(isas(), [3, 1, 2]):
        options = ["--se", "--depth", "--isa", isa, "--threads", threads]
        assert run("rate", *options, stdin=TEXT).stdout.splitlines() == expected


def test_csv_and_jsonl_get_four_fields():
    names = ["se", "se_pearl", "se_diamond", "se_technique"]
    expected = [list(row.values())[1:] for row in ROWS]
    assert [[row[name] for name in names] for row in table("--se")] == expected
    lines = run("rate", "--se", "--format", "jsonl", stdin=TEXT).stdout.splitlines()
    assert [[row[name] for name in names] for row in map(json.loads, lines)] == [
        [*map(float, row[:3]), row[3]] for row in expected
    ]


@pytest.mark.parametrize(
    "least, most", [(7.1, 7.1), (6.6, None), (None, 4.2), (8.25, 8.95), (12, None), (0, 1e9)]
)
def test_a_filter_keeps_the_rows_in_its_inclusive_bounds(least, most):
    bounds = {"--min-se": least, "--max-se": most}
    flags = [f"{flag}={bound}" for flag, bound in bounds.items() if bound is not None]
    kept = [row for row in ROWS if (least or 0) <= float(row["rating"]) <= (most or 99)]
    assert run("rate", *flags, stdin=TEXT).stdout.split() == [row["puzzle"] for row in kept]
    assert [row["se"] for row in table(*flags)] == [row["rating"] for row in kept]


def test_a_puzzle_without_exactly_one_solution_gets_its_status():
    improper = "." * 81 + "\n" + "11" + "." * 79 + "\n"
    lines = run("rate", "--se", stdin=improper).stdout.splitlines()
    assert [line.split()[2:] for line in lines] == [["multiple", "-", "-"], ["conflict", "-", "-"]]
    assert run("rate", "--max-se", 20, stdin=improper).stdout == ""


def test_a_budget_bounds_the_work():
    rows = table("--se", "--budget", 500, stdin=f"{CLASSIC}\n{ROWS[-1]['puzzle']}\n", status=1)
    assert [(row["status"], row["se"]) for row in rows] == [("unique", "1.2"), ("gave-up", "")]


def test_crossed_bounds_are_refused():
    message = run("rate", "--min-se", 9, "--max-se", 8, CLASSIC, status=2).stderr
    assert "--min-se is above --max-se" in message


@pytest.mark.parametrize("already_rated", [False, True])
def test_a_sample_is_grouped_by_the_whole_number(already_rated):
    text = run("rate", "--se", "--format", "csv", stdin=TEXT).stdout if already_rated else TEXT
    drawn = run("sample", "-n", 1, "--by", "se", stdin=text).stdout
    wholes = [row["rating"].split(".")[0] for row in ROWS if row["puzzle"] in drawn]
    assert wholes == list("123456789")


def test_a_score_is_grouped_by_the_whole_number(tmp_path):
    text = f"puzzle,prediction\n{CLASSIC},{CLASSIC_SOLUTION}\n{ROWS[-1]['puzzle']},none\n"
    options = ["--prediction-column", "prediction", "--by", "se"]
    run("score", *options, "--json", tmp_path / "score.json", stdin=text)
    groups = json.loads((tmp_path / "score.json").read_text())["groups"]
    assert [(group["group"], group["correct"]) for group in groups] == [("1", 1), ("9", 0)]


@needs_shared
@pytest.mark.parametrize("name, count", [("typical", 4000), ("ladder", 135)])
def test_published_ratings_are_matched(name, count):
    header, *lines = (SHARED / f"ratings/{name}.csv").read_text().splitlines(keepends=True)
    rows = table("--se", stdin="".join([header, *lines[:count]]))
    assert len(rows) == count
    for ours, theirs in [("se", "rating"), ("se_pearl", "pearl"), ("se_diamond", "diamond")]:
        assert [row for row in rows if row[ours] != row.get(theirs, row[ours])] == []
