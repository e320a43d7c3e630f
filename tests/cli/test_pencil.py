"""Pencil marks, `solve --all` and `minimize`."""

import csv
import hashlib
import io
import json

import pytest
from program import CLASSIC, CLASSIC_SOLUTION, ROOT, SHARED, isas, needs_shared, run, shell
from step_checker import check

CORPUS = ROOT / "datasets/pencil-marks.txt"
EMPTY = "." * 81
# Where the solution has 1 3 over 3 1, so that they can swap.
TWO = "".join("." if i in (32, 35, 41, 44) else c for i, c in enumerate(CLASSIC_SOLUTION))
OTHER = "".join("31"[int(c) // 3] if b == "." else c for b, c in zip(TWO, CLASSIC_SOLUTION))
CONFLICT, UNSOLVABLE = "11".ljust(81, "."), "12345678.........9".ljust(81, ".")


def marks_of(puzzle):
    return "".join(d if cell in (".", d) else "." for cell in puzzle for d in "123456789")


def lines(*args, puzzles=(), status=0):
    return run(*args, stdin="".join(f"{p}\n" for p in puzzles), status=status).stdout.splitlines()


@needs_shared
@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("isa", isas())
def test_the_public_files_give_their_checksums(isa, threads):
    with open(SHARED / "pencil/expected.tsv") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            out = run("solve", SHARED / "pencil" / row["file"], "--isa", isa, "--threads", threads)
            assert hashlib.sha256(out.stdout.encode()).hexdigest() == row["sha256_of_solve_output"]


@pytest.mark.parametrize("command", [["solve"], ["count"], ["solve", "--all", "--limit", 5]])
def test_a_puzzle_written_as_pencil_marks_gets_the_same_answer(command):
    puzzles = [CLASSIC, TWO, CONFLICT, UNSOLVABLE, EMPTY]
    assert lines(*command, puzzles=map(marks_of, puzzles)) == lines(*command, puzzles=puzzles)


def test_all_lists_in_order_and_names_a_puzzle_without_a_solution():
    listed = lines("solve", "--all", puzzles=[TWO, CONFLICT, CLASSIC[1:], CLASSIC], status=1)
    assert listed == [CLASSIC_SOLUTION, OTHER, "conflict", "malformed", CLASSIC_SOLUTION]


def test_all_gives_each_solution_a_row_with_the_fields_of_the_input():
    table = ["id,puzzle", f"a,{TWO}", f"b,{UNSOLVABLE}"]
    assert lines("solve", "--all", "--format", "csv", puzzles=table) == [
        "id,puzzle,solution,status",
        f"a,{TWO},{CLASSIC_SOLUTION},multiple",
        f"a,{TWO},{OTHER},multiple",
        f"b,{UNSOLVABLE},,unsolvable",
    ]


def test_long_lists_are_the_same_on_any_number_of_threads():
    args = "solve", "--all", "--limit", 70000, EMPTY, CLASSIC, "9".ljust(81, ".")
    result = run(*args, "--threads", 3)
    assert result.stdout == run(*args, "--threads", 1, "--solver", "bitmask").stdout
    assert "140,001 solutions; 2 lists stopped at the limit" in result.stderr


def test_the_list_of_the_empty_grid_ends_with_its_reader(tmp_path):
    first = shell(f"ninefold solve --all {EMPTY} | head -n 1", tmp_path).stdout
    assert first.split() == lines("solve", EMPTY)[0].split()[:1]


@pytest.mark.parametrize(
    "flags", [["--all", "--any"], ["--all", "--only", "unique"], ["--limit", 1]]
)
def test_options_that_do_not_go_together_are_refused(flags):
    assert "--all" in run("solve", CLASSIC, *flags, status=2).stderr


def test_minimize_says_what_was_minimal_already():
    minimal = lines("minimize", CLASSIC)[0]
    table = run("minimize", "--format", "csv", stdin=f"{CLASSIC}\n{minimal}\n{TWO}\n").stdout
    assert list(csv.reader(io.StringIO(table))) == [
        ["puzzle", "minimized", "was_minimal", "status"],
        [CLASSIC, minimal, "false", "unique"],
        [minimal, minimal, "true", "unique"],
        [TWO, "", "", "multiple"],
    ]
    assert json.loads(lines("minimize", minimal, "--format", "jsonl")[0])["was_minimal"] is True
    assert lines("minimize", puzzles=[CONFLICT, CLASSIC[1:]], status=1) == ["conflict", "malformed"]


def test_a_seed_gives_each_row_its_own_order_on_any_number_of_threads():
    grids = [CLASSIC_SOLUTION] * 3000
    puzzles = lines("minimize", "--seed", 1, "--threads", 3, puzzles=grids)
    assert lines("minimize", "--seed", 1, "--threads", 1, puzzles=grids) == puzzles
    assert len(set(puzzles)) == 3000
    assert set(lines("solve", "--solver", "dlx", puzzles=puzzles)) == {CLASSIC_SOLUTION}


def test_our_corpus_can_get_no_candidate_back():
    marks = CORPUS.read_text().split()[0]
    more = [marks[:i] + str(i % 9 + 1) + marks[i + 1:] for i in range(729) if marks[i] == "."]
    assert set(lines("count", "--limit", 2, "--solver", "sliced", puzzles=more)) == {"2+"}


def test_pencil_marks_are_explained():
    puzzles = CORPUS.read_text().split()[:3]
    rows = map(json.loads, lines("explain", "--format", "jsonl", puzzles=puzzles))
    solutions = [check(marks, row["steps"]) for marks, row in zip(puzzles, rows)]
    assert solutions == lines("solve", puzzles=puzzles)
