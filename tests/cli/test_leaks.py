"""--match, and what split and audit say about what they could not do."""

import json
import random

import pytest
from dataset_rows import UNSOLVABLE, labelled, rearranged, table, text
from plain_marker import PEERS, UNITS
from program import CLASSIC, ROOT, SHARED, needs_shared, run

MATCHES = ["puzzle", "singles", "solution"]


def singles(grid):
    """Each cell that a naked or hidden single fills."""
    marks = {
        cell: set("123456789") - {grid[peer] for peer in PEERS[cell]}
        for cell in range(81)
        if grid[cell] == "."
    }
    for unit in UNITS:
        for cell in set(unit) & set(marks):
            others = set().union(*(marks.get(other, ()) for other in unit if other != cell))
            if len(marks[cell]) == 1 or marks[cell] - others:
                yield cell


def plant(puzzle, solution, kind, seed):
    """A disguised puzzle that first matches under `kind`, or None."""
    rng, grid = random.Random(seed), puzzle

    def filled(grid, cells):
        return "".join(solution[cell] if cell in cells else grid[cell] for cell in range(81))

    while cells := set(singles(grid)):
        grid = filled(grid, cells)
    if "." not in grid or grid == puzzle:
        return None
    pool = {"puzzle": [-1], "singles": list(singles(puzzle))}.get(kind)
    cell = rng.choice(pool or [cell for cell in range(81) if grid[cell] == "."])
    return rearranged(seed, filled(puzzle, {cell}))[0]


TRAIN = [puzzle for puzzle, _ in labelled(150)]
PLANTED = {
    kind: [leak for i, pair in enumerate(labelled(150)) if (leak := plant(*pair, kind, i))]
    for kind in MATCHES
}
FRESH = [puzzle for puzzle, _ in labelled(300, seed=2)]
TEST = [*PLANTED["puzzle"], *PLANTED["singles"], *PLANTED["solution"], *FRESH]


def leaks(match):
    return sum(len(PLANTED[kind]) for kind in MATCHES[: MATCHES.index(match) + 1])


@pytest.fixture
def train(tmp_path):
    (tmp_path / "train.txt").write_text(text(TRAIN))
    return tmp_path / "train.txt"


def audit(lines, *options, status=0):
    report = json.loads(
        run("audit", "--json", "-", *options, stdin=text(lines), status=status).stdout
    )
    return report, {note["kind"]: note for note in report["notes"]}


@pytest.mark.parametrize("match", MATCHES)
def test_audit_finds_the_planted_leaks_and_counts_the_wider_ones(match, train):
    assert min(map(len, PLANTED.values())) > 50
    report, notes = audit(TEST, "--against", train, "--match", match, status=1)
    found = [finding for finding in report["findings"] if finding["kind"] == "overlap"]
    assert [finding["index"] for finding in found] == list(range(leaks(match)))
    wider = {kind: note["rows"] for kind, note in notes.items() if "rows" in note}
    assert wider == {f"{m}-overlap": leaks(m) for m in MATCHES[MATCHES.index(match) + 1 :]}


def test_notes_do_not_fail_an_audit(train):
    options = ["--against", train, "--match", "puzzle"]
    output = run("audit", *options, stdin=text(PLANTED["singles"])).stdout
    count = len(PLANTED["singles"])
    assert f"singles-overlap: {count} of {count} rows" in output and "No findings" in output


@pytest.mark.parametrize("match", MATCHES)
def test_dedupe_drops_them(match, train):
    kept = run("dedupe", "--match", match, stdin=text(TRAIN + TEST)).stdout.split()
    assert kept == TRAIN + TEST[leaks(match) :]
    against = run("dedupe", "--match", match, "--against", train, stdin=text(TEST)).stdout.split()
    assert against == TEST[leaks(match) :]


@pytest.mark.parametrize("match", MATCHES)
def test_split_keeps_them_together(match, tmp_path):
    options = ["--fractions", "0.5,0.5", "--match", match, "-o", "a", "-o", "b"]
    run("split", *options, stdin=text(TRAIN + TEST), cwd=tmp_path)
    for audited in MATCHES:
        output = run("dedupe", "a", "--against", "b", "--match", audited, cwd=tmp_path).stderr
        assert (", 0 in --against" in output) == (MATCHES.index(audited) <= MATCHES.index(match))


def test_independent_sets_share_nothing():
    others = [f"--against={ROOT}/datasets/{name}.txt" for name in ("easy", "medium", "extreme")]
    _, notes = audit((ROOT / "datasets/minimal.txt").read_text().split(), *others)
    assert (notes["singles-overlap"]["rows"], notes["solution-overlap"]["rows"]) == (0, 0)
    assert "uneven-solutions" not in notes


def test_a_solution_that_is_shared_by_chance_is_counted_beside_the_odds():
    # The general search for canonical forms finds this one pair too.
    lines = (ROOT / "datasets/minimal.txt").read_text().split()
    others = [f"--against={ROOT}/datasets/{name}.txt" for name in ("easy", "hard")]
    note = audit(lines, *others)[1]["solution-overlap"]
    assert note["rows"] == 1 and note["detail"].endswith("chance would give 0.01")


@pytest.mark.parametrize("match", MATCHES)
def test_a_puzzle_without_one_solution_still_matches_its_disguises(match):
    wrong = ["531" + CLASSIC[3:], "532" + CLASSIC[3:], "55" + CLASSIC[2:]]
    puzzles = ["." * 81, "." * 27 + CLASSIC[27:], UNSOLVABLE, *wrong]
    disguises = [rearranged(seed, puzzle)[0] for seed in range(9) for puzzle in puzzles]
    assert (
        run("dedupe", "--match", match, stdin=text(puzzles + disguises)).stdout.split() == puzzles
    )


def test_solutions_that_start_alike_are_noted():
    def relabelled(puzzle, solution):
        labels = str.maketrans(solution[:9], "123456789")
        return puzzle.translate(labels), solution.translate(labels)

    pairs = [relabelled(*pair) for pair in labelled(150)]
    for lines in (table(pairs), [puzzle for puzzle, _ in pairs]):
        assert "column 1 holds 1 in 100%" in audit(lines)[1]["uneven-solutions"]["detail"]
        shuffled = run("shuffle", "--seed", 1, stdin=text(lines)).stdout.splitlines()
        assert "uneven-solutions" not in audit(shuffled)[1]


@needs_shared
def test_so_are_those_of_a_public_corpus():
    file = next(SHARED.rglob("typical-minimal.txt"))
    assert "uneven-solutions" in audit(file.read_text().splitlines()[:500])[1]


@pytest.mark.parametrize("form", ["-o", "--json", "--html"])
def test_every_report_says_what_was_not_checked(form, train):
    def shown(*options, lines=FRESH[:3]):
        return run("audit", form, "-", *options, stdin=text(lines)).stdout

    assert "overlap-not-checked" in shown() and "nothing to check" not in shown()
    assert "overlap-not-checked" in shown("--against", "/dev/null")
    checked = shown("--against", train)
    assert "train.txt" in checked and "overlap-not" not in checked
    empty = shown(lines=[])
    assert "nothing to check" in empty and "No findings" not in empty and "rows passed" not in empty


def test_a_part_that_is_split_again_needs_another_seed(tmp_path):
    def split(file, *options, status=0):
        options = [
            "--fractions",
            "0.8,0.2",
            "--quiet",
            "-o",
            f"{file}1",
            "-o",
            f"{file}2",
            *options,
        ]
        return run("split", file, *options, cwd=tmp_path, status=status).stderr

    (tmp_path / "a").write_text(text(TRAIN + FRESH))
    assert split("a") == ""
    assert "a12 has 0 rows" in split("a1", status=1) and "--seed" in split("a1", status=1)
    assert split("a1", "--seed", 1) == ""
    first = (tmp_path / "a1").read_text().split()
    for rows, status in [(first[:249], 0), (first[:250], 1), (first + FRESH, 0)]:
        (tmp_path / "b").write_text(text(rows))
        assert "--seed" in split("b", status=status)
