"""`explain`, held to step_checker.py, which shares no code with it."""

import copy
import csv
import io
import json
import re

import pytest
from program import CLASSIC, CLASSIC_SOLUTION, ROOT, SHARED, needs_shared, run
from step_checker import Wrong, check, nesting

# Each tier of `rate`, with the techniques that it adds.
TIERS = {
    "singles": {"hidden-single", "naked-single"},
    "locked": {"pointing", "claiming"},
    "subsets": {f"{a}-{b}" for a in ("naked", "hidden") for b in ("pair", "triple", "quad")},
    "fish": {"x-wing", "swordfish", "jellyfish"},
    "guess": {"xy-wing", "xyz-wing", "contradiction"},
}
# From datasets/, for a jellyfish, a hidden quad and a naked quad.
RARE = [
    ".2.......7...1..8...6.8.2.......9....92....541.84..6......73.4624......9..7......",
    "...5...7.8..3.7..4.6.92..3..........34..76...2.1......658......4..1...6......894.",
    "....3.........6......1.9..7..17...4.3.8.....264........3..54.7..5...782.2...6..9.",
]
INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


def rows_of(command, puzzles, *flags, status=0):
    result = run(command, "--format", "jsonl", *flags, stdin="\n".join(puzzles), status=status)
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert len(rows) == len(puzzles)
    return rows


def checked(puzzles):
    rows = rows_of("explain", puzzles)
    for puzzle, row, solved in zip(puzzles, rows, rows_of("solve", puzzles)):
        assert row["status"] == "unique"
        assert check(puzzle, row["steps"]) == solved["solution"]
    return rows


@pytest.fixture(scope="module")
def sample():
    puzzles = (ROOT / "datasets/minimal.txt").read_text().split()[:150]
    for tier in ("subsets", "fish"):
        found = run("rate", "--tier", tier, ROOT / "datasets/minimal.txt").stdout
        puzzles += found.split()[:20]
    return checked([*puzzles, *RARE])


def test_every_technique_is_confirmed(sample):
    used = {step["technique"] for row in sample for step in row["steps"]}
    assert used == set().union(*TIERS.values())


def test_the_hardest_step_is_of_the_tier_that_rate_gives(sample):
    ratings = rows_of("rate", [row["puzzle"] for row in sample])
    assert {rating["tier"] for rating in ratings} == set(TIERS)
    for row, rating in zip(sample, ratings):
        used = {step["technique"] for step in row["steps"]}
        assert [tier for tier in TIERS if TIERS[tier] & used][-1] == rating["tier"]


def test_contradictions_nest_only_where_they_must(sample):
    assert max(nesting(row["steps"]) for row in sample) == 1
    assert nesting(checked([INKALA])[0]["steps"]) == 2


@needs_shared
def test_puzzles_of_depth_three_are_confirmed():
    rows = csv.DictReader(io.StringIO((SHARED / "depth.csv").read_text()))
    puzzles = [row["puzzle"] for row in rows if row["depth"] == "3"][:3]
    assert max(nesting(row["steps"]) for row in checked(puzzles)) == 3


def test_a_chain_has_no_step_to_spare(sample):
    rows = [row for row in sample if nesting(row["steps"])][:8]
    for row in rows:
        chain = next(step["chain"] for step in row["steps"] if "chain" in step)
        for i in range(len(chain)):
            link = chain.pop(i)
            with pytest.raises(Wrong):
                check(row["puzzle"], row["steps"])
            chain.insert(i, link)


@pytest.mark.parametrize("technique", sorted(set().union(*TIERS.values())))
def test_the_checker_refuses_a_false_result(sample, technique):
    row, i = next(
        (row, i)
        for row in sample
        for i, step in enumerate(row["steps"])
        if step["technique"] == technique
    )
    steps = copy.deepcopy(row["steps"])
    result = (steps[i]["placements"] or steps[i]["eliminations"])[0]
    right = int(check(row["puzzle"], steps)[9 * result[0] + result[1] - 10])
    result[2] = right % 9 + 1 if steps[i]["placements"] else right
    with pytest.raises(Wrong, match=f"step {i + 1}: .* does not follow"):
        check(row["puzzle"], steps)


def flattened(steps, indent=""):
    for number, step in enumerate(steps, 1):
        yield f"{indent}{number}. {step['technique']}: {step['text']}"
        yield from flattened(step.get("chain", []), indent + "    ")


def test_every_format_has_the_same_steps():
    [row] = rows_of("explain", [INKALA])
    solution = run("solve", INKALA).stdout.strip()
    lines = [INKALA, *flattened(row["steps"]), solution, ""]
    assert run("explain", INKALA).stdout.splitlines() == lines
    csv.field_size_limit(1 << 24)
    [cells] = csv.DictReader(io.StringIO(run("explain", INKALA, "--format", "csv").stdout))
    assert {**cells, "steps": json.loads(cells["steps"])} == row


def test_the_output_is_the_same_on_any_number_of_threads():
    text = "\n".join((ROOT / "datasets/extreme.txt").read_text().split()[:100])
    one, four = (run("explain", "--threads", n, stdin=text).stdout for n in (1, 4))
    assert one == four


def test_other_puzzles_get_their_status_and_the_fields_stay():
    puzzles = {
        "multiple": "." * 81,
        "conflict": "11" + "." * 79,
        "unsolvable": "531" + CLASSIC[3:],
        "malformed": CLASSIC[:80],
        "unique": CLASSIC_SOLUTION,
    }
    table = "id,puzzle\n" + "".join(f"{name},{puzzle}\n" for name, puzzle in puzzles.items())
    lines = run("explain", "--format", "jsonl", stdin=table, status=1).stdout.splitlines()
    found = [(row["id"], row["status"], row["steps"]) for row in map(json.loads, lines)]
    assert found == [(name, name, []) for name in puzzles]
    words = re.findall("[a-z]+", run("explain", stdin=table, status=1).stdout)
    assert words == list(puzzles)[:4]


def test_a_budget_bounds_the_work():
    rows = rows_of("explain", [CLASSIC, INKALA], "--budget", 200, status=1)
    assert [(row["status"], len(row["steps"])) for row in rows] == [("unique", 51), ("gave-up", 0)]


@needs_shared
def test_giving_up_without_a_budget_names_the_limit():
    marks = (SHARED / "pencil/hard.txt").read_text().splitlines()[0]
    result = run("explain", stdin=marks, status=1)
    assert result.stdout.split() == ["gave-up"] and "at most 50,000 steps" in result.stderr
    assert "50,000" not in run("explain", "--budget", 200, stdin=marks, status=1).stderr
