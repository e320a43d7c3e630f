"""Grids of other sizes than 9x9, through every command."""

import csv
import hashlib
import io
import json
import os
from collections import Counter

import numpy as np
import pytest

from program import BUILD, CLASSIC, NINEFOLD, SHARED, isas, needs_shared, run

SYMBOLS = "123456789ABCDEFGHIJKLMNOP"
PLUGIN = BUILD / "tests/faulty/libsized_plugin.so"


def made(size, *options, count=3):
    text = run("generate", "--size", size, "-n", count, "--seed", 1, "--format", "csv", *options)
    return [(row["puzzle"], row["solution"]) for row in csv.DictReader(io.StringIO(text.stdout))]


def lines(grids):
    return "".join(grid + "\n" for grid in grids)


def numbers(grid, side):
    cells = [SYMBOLS.find(cell) + 1 for cell in grid]
    return [cells[start : start + side] for start in range(0, len(cells), side)]


def drawn(grid, side, separator=" ", blank="0"):
    return lines(separator.join(str(n or blank) for n in row) for row in numbers(grid, side))


def as_csv(rows):
    return "puzzle,solution\n" + lines(map(",".join, rows))


def rows_of_expected():
    table = SHARED / "sizes/expected.tsv"
    return list(csv.DictReader(table.open(), delimiter="\t")) if table.exists() else [None]


@needs_shared
@pytest.mark.parametrize("row", rows_of_expected(), ids=lambda row: row and row["file"])
def test_the_public_files_give_their_counts_and_checksums(row):
    output = run("solve", SHARED / "sizes" / row["file"]).stdout
    assert output.count("\n") == int(row["puzzles"])
    assert output.count(" multiple") == int(row["multiple"])
    assert row["sha256_of_solve_output"] in ("-", hashlib.sha256(output.encode()).hexdigest())


@needs_shared
def test_audit_finds_what_is_wrong_with_the_public_files():
    def report(name):
        return json.loads(run("audit", SHARED / "sizes" / name, "--json", "-", status=1).stdout)

    assert report("4x4-test.csv")["counts"]["multiple"] == 124
    assert report("16x16-ordinary.csv")["classes"] == 2726


@pytest.mark.parametrize("side", [4, 6, 8, 10, 12, 15, 16, 20, 25])
def test_generated_puzzles_have_one_solution_on_every_instruction_set(side):
    rows = made(side, "--difficulty", "easy")
    for options in [("--solver", "sat"), *(("--isa", isa) for isa in isas())]:
        result = run("solve", "--strict", *options, stdin=lines(row[0] for row in rows))
        assert result.stdout == lines(row[1] for row in rows)
        assert f"size {side}x{side}, box " in result.stderr


@pytest.mark.parametrize("side", [4, 6, 16])
def test_every_layout_gives_the_same_answers(side, tmp_path):
    rows = made(side, "--difficulty", "easy")
    puzzles = [row[0] for row in rows]
    texts = [
        as_csv(rows),
        lines(puzzle.replace(".", "0") for puzzle in puzzles),
        "\n".join(drawn(puzzle, side) for puzzle in puzzles),
        "\n".join(drawn(puzzle, side, ",", "") for puzzle in puzzles),
        "".join(f"{side}\n{drawn(puzzle, side, blank='-1')}" for puzzle in puzzles),
        lines(" ".join(str(n) for row in numbers(p, side) for n in row) for p in puzzles),
        lines(json.dumps({"id": 1, "puzzle": numbers(puzzle, side)}) for puzzle in puzzles),
        json.dumps([{"question": puzzle} for puzzle in puzzles], indent=1),
        run("convert", "--format", "grid", stdin=lines(puzzles)).stdout,
    ]
    for text in texts:
        assert run("solve", stdin=text).stdout == lines(row[1] for row in rows), text
    for shape in [(-1, side * side), (-1, side, side)]:
        np.save(tmp_path / "in.npy", np.array([numbers(p, side) for p in puzzles]).reshape(shape))
        run("solve", tmp_path / "in.npy", "-o", tmp_path / "out.npy")
        solved = np.load(tmp_path / "out.npy").reshape(-1, side, side)
        assert solved.tolist() == [numbers(row[1], side) for row in rows]


@pytest.mark.parametrize("symbols", ["ABCDEFGHIJKLMNOP", "0123456789ABCDEF", "123456789abcdefg"])
def test_answers_use_the_symbols_of_the_input(symbols):
    table = str.maketrans(SYMBOLS[:16], symbols)
    puzzles, solutions = (lines(grids).translate(table) for grids in zip(*made(16)))
    assert run("solve", stdin=puzzles).stdout == solutions


def test_a_zero_that_may_be_a_blank_or_a_digit_is_refused():
    puzzle = made(16, count=1)[0][0].replace("G", ".").replace(".", "0")
    assert "--symbols" in run("solve", stdin=puzzle, status=2).stderr
    run("solve", "--symbols", SYMBOLS[:16], stdin=puzzle)


def test_turned_boxes_are_named():
    text = run("generate", "--box", "3x2", "--seed", 1, "--clues", 30).stdout
    assert "--box 3x2" in run("solve", stdin=text, status=1).stderr
    run("solve", "--strict", "--box", "3x2", stdin=text)


def test_a_file_has_one_size_unless_it_may_have_any():
    rows = made(4) + made(6) + made(9) + made(16)
    text = lines(row[0] for row in rows)
    assert run("solve", stdin=text, status=1).stdout.count("malformed") == 9
    assert run("solve", "--size", "any", stdin=text).stdout == lines(row[1] for row in rows)
    for other in made(4), made(6), made(16):
        for text in lines([other[0][0], *[CLASSIC] * 5]), lines([*[CLASSIC] * 5, other[0][0]]):
            assert "malformed" in run("solve", stdin=text, status=1).stdout


@pytest.mark.parametrize("cells", [16, 36, 64])
def test_a_classic_line_that_was_cut_stays_malformed(cells):
    output = run("solve", stdin=lines([CLASSIC, CLASSIC[:cells], CLASSIC]), status=1).stdout
    assert output.splitlines()[1] == "malformed"
    assert "unique" not in run("solve", stdin=CLASSIC[:cells], status=2 if cells < 20 else 1).stderr


def test_a_cell_beyond_the_side_is_named():
    text = lines([*(row[0] for row in made(4)), "5..............."])
    assert "<stdin>:4: malformed" in run("solve", stdin=text, status=1).stderr


def test_the_empty_grids_have_their_known_counts():
    assert run("count", "--size", 4, "." * 16).stdout == "288\n"
    assert run("count", "--size", 6, "--limit", 0, "." * 36).stdout == "28200960\n"
    listed = run("solve", "--all", "--size", 4, "." * 16).stdout.split()
    assert len(set(listed)) == 288 and listed == sorted(listed)
    assert run("solve", "--size", 4, "." * 16).stdout == listed[0] + " multiple\n"


@pytest.mark.parametrize("command", ["rate", "explain", "canon", "vicinity", "trace"])
def test_the_other_commands_refuse_other_sizes_by_name(command):
    result = run(command, stdin=made(6)[0][0] + "\n", status=2)
    assert f"6x6 puzzle, and {command} takes only 9x9" in result.stderr


@pytest.mark.parametrize(
    "options, cause",
    [
        ("--size 25 --difficulty minimal", "out of practical reach"),
        ("--size 16 --clues 60", "out of practical reach"),
        ("--size 6 --tier guess", "only for 9x9"),
        ("--size 7", "--box"),
        ("--size 6 --box 2x4", "side of 8"),
    ],
)
def test_generate_refuses_at_once_what_it_cannot_make(options, cause):
    assert cause in run("generate", *options.split(), status=2).stderr


def test_generate_follows_its_options_on_any_number_of_threads():
    options = "--symmetry", "rotate180", "--clues", 130
    rows = made(16, *options, "--threads", 1, count=20)
    assert rows == made(16, *options, "--threads", 2, "--isa", "portable", count=20)
    for puzzle, _ in rows:
        assert puzzle.count(".") == 256 - 130
        assert [cell == "." for cell in puzzle] == [cell == "." for cell in reversed(puzzle)]
    unsolvable = lines(row[0] for row in made(6, "--unsolvable"))
    assert run("solve", stdin=unsolvable).stdout == "unsolvable\n" * 3


def test_minimize_leaves_no_given_that_can_go():
    minimal = run("minimize", stdin=lines(row[1] for row in made(6))).stdout.split()
    run("solve", "--strict", stdin=lines(minimal))
    fewer = [p[:i] + "." + p[i + 1 :] for p in minimal for i in range(36) if p[i] != "."]
    assert run("solve", stdin=lines(fewer)).stdout.count("multiple") == len(fewer)


def test_shuffled_rows_keep_their_labels_and_match_only_above_9x9():
    for side, classes in [(6, 12), (12, 3), (16, 3)]:
        copies = run("shuffle", "--copies", 4, "--seed", 1, stdin=as_csv(made(side))).stdout
        status = 0 if classes == 12 else 1
        report = json.loads(run("audit", "--json", "-", stdin=copies, status=status).stdout)
        assert (report["labelled"], report["counts"]["wrong-label"]) == (12, 0)
        assert report["classes"] == classes
        assert ("symmetry-ignored" in [note["kind"] for note in report["notes"]]) == (side < 9)
        kept = run("dedupe", stdin=copies)
        assert kept.stdout.count("\n") == classes + 1
        assert ("ignores symmetry" in kept.stderr) == (side < 9)


def test_split_keeps_a_solution_in_one_part(tmp_path):
    text = as_csv(made(4, count=2000))
    run("split", "--fractions", "0.5,0.5", "-o", tmp_path / "p.csv", stdin=text)
    parts = [csv.DictReader((tmp_path / f"p.part{n}.csv").open()) for n in (1, 2)]
    one, other = ({row["solution"] for row in part} for part in parts)
    assert len(one) > 100 and len(other) > 100 and not one & other
    assert run("sample", "-n", 2, "--by", "clues", stdin=text).stdout.count("\n") > 2


@pytest.mark.parametrize("side", [4, 6, 16])
def test_score_marks_the_final_grid(side):
    puzzle, solution = made(side, "--difficulty", "easy", count=1)[0]
    rows = [solution[start : start + side] for start in range(0, side * side, side)]
    replies = {
        solution: "correct",
        f"<think>{puzzle}</think> The answer is <answer>{solution}</answer>": "correct",
        f"Here is the grid:\n\n{drawn(solution, side)}\nIt has no bad rows.": "correct",
        "".join(f"**Row {n + 1}:** {' '.join(row)}\n" for n, row in enumerate(rows)): "correct",
        json.dumps(numbers(solution, side)): "correct",
        f"Draft:\n{drawn(solution, side)}\nFinal:\n{lines(rows[:-1])}": "unreadable",
        puzzle: "unreadable",
        solution.translate(str.maketrans("1234", "2341")): "given-changed",
    }
    log = lines(json.dumps({"puzzle": puzzle, "reply": reply}) for reply in replies)
    marked = run("score", "--prediction-column", "reply", "--format", "jsonl", stdin=log).stdout
    assert [json.loads(row)["mark"] for row in marked.splitlines()] == list(replies.values())


def test_score_takes_any_solution_of_an_ambiguous_puzzle():
    puzzle = "12.............."
    replies = run("solve", "--all", "--size", 4, puzzle).stdout.split()
    log = json.dumps({"puzzle": puzzle, "reply": replies})
    report = run("score", "--size", 4, "--prediction-column", "reply", "--json", "-", stdin=log)
    assert json.loads(report.stdout)["correct"] == len(replies) == 24


@pytest.mark.parametrize("options", ["--size 4", "--box 3x2", "--size 16 --random 40"])
def test_verify_passes_our_variants(options):
    verdicts = Counter(run("verify", "--budget", 2000, *options.split()).stdout.split())
    assert verdicts["passed"] >= 5 and not verdicts["FAILED"]


def test_programs_and_plugins_are_checked_and_timed_at_their_sizes():
    program = "--external", f"ours={NINEFOLD} solve -q --box 2x3"
    options = "--size", 6, "--claims", "unique"
    assert run("verify", *program, "--plugin", PLUGIN, *options).stdout.count(" passed  ") == 2
    quick = "--time", 0.02, "--repetitions", 2, "--measure", "throughput"
    report = run("bench", *program, "--plugin", PLUGIN, *options, *quick).stdout
    assert "6x6-minimal" in report and "sized" in report
    faulty = {**os.environ, "FAULT": "no-box-check"}
    failure = run("verify", "--plugin", PLUGIN, *options, status=1, env=faulty).stdout
    assert "wrong answer" in failure and "--box 2x3" in failure


def test_a_plugin_is_refused_at_a_size_that_it_does_not_declare():
    assert "does not take 16x16" in run("verify", "--plugin", PLUGIN, "--size", 16, status=2).stderr
    assert "does not take 9x9" in run("verify", "--plugin", PLUGIN, status=2).stderr
    old = "--plugin", PLUGIN.with_name("libfaulty_plugin.so")
    first_version = {**os.environ, "FAULT": "older"}
    run("verify", *old, "--random", 50, "--families", "unique", env=first_version)
    assert "6x6" in run("verify", *old, "--size", 6, status=2, env=first_version).stderr
