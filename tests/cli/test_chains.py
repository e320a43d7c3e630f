"""Labelled rows through one command after another, in any format, and in bounded memory."""

import csv
import gzip
import json
import random
import subprocess
import sys

import pytest
from dataset_rows import labelled, table, text
from plain_marker import marked
from program import CLASSIC, CLASSIC_SOLUTION, NINEFOLD, needs_plain_memory, run

STEPS = [
    ["solve", "--format"],
    ["count", "--format"],
    ["rate", "--format"],
    ["canon", "--format"],
    ["convert", "--format"],
    ["convert", "--blank", "0", "--format"],
    ["solve", "--only", "unique"],
    ["rate", "--min", "1"],
    ["shuffle", "--seed", "SEED"],
    ["shuffle", "--seed", "SEED", "--copies", "2"],
    ["dedupe"],
    ["dedupe", "--match", "solution"],
    ["sample", "-n", "20", "--seed", "SEED"],
    ["split", "--fractions", "0.2,0.8", "--seed", "SEED", "-o", "/dev/null"],
]


def rows_of(path):
    """Without the code under test."""
    lines = (gzip.open if path.suffix == ".gz" else open)(path, "rt").read().splitlines()
    if lines[0].startswith("{"):
        return list(map(json.loads, lines))
    header, *rows = csv.reader(lines)
    assert {len(row) for row in rows} == {len(set(header))}
    return [dict(zip(header, row)) for row in rows]


def check(path):
    rows = rows_of(path)
    puzzles = [row["puzzle"].replace("0", ".") for row in rows]
    assert puzzles and run("convert", path, "--blank", ".").stdout.split() == puzzles
    for puzzle, row in zip(puzzles, rows):
        assert row["note"] == f'a, "b" {row["id"]}'
        labels = [value for name, value in row.items() if name.endswith("solution")]
        assert labels and all(marked(puzzle, [x], x)[0] == "correct" for x in labels), row


@pytest.mark.parametrize("seed", range(20))
def test_after_each_step_the_output_reads_back_and_every_label_solves_its_puzzle(seed, tmp_path):
    rng, path = random.Random(seed), tmp_path / "start"
    path.write_text(text(table(labelled(30))))
    for number in range(8):
        step = [str(rng.randrange(999)) if word == "SEED" else word for word in rng.choice(STEPS)]
        if step[-1] == "--format":
            step.append(rng.choice(["csv", "jsonl"]))
        else:
            step += ["--format", rng.choice(["line", "line", "csv", "jsonl"])]
        output = rng.choice([path, tmp_path / f"{number}", tmp_path / f"{number}.gz"])
        print(*step)
        run(*step, "-o", output, path)
        check(path := output)
    run("audit", stdin=run("dedupe", path).stdout)


@pytest.mark.parametrize("form", ["csv", "jsonl"])
def test_shuffle_and_audit_take_every_label_column(form, tmp_path):
    made = run("generate", "-n", 3, "--seed", 1, "--format", form).stdout
    solved = run("solve", "--format", form, stdin=made).stdout
    path = tmp_path / "shuffled"
    run("shuffle", "-o", path, stdin=solved)
    answers = run("solve", path).stdout.split()
    assert [(row["input_solution"], row["solution"]) for row in rows_of(path)] == [
        (answer, answer) for answer in answers
    ]
    before, _, after = path.read_text().rpartition(answers[1])
    report = run("audit", stdin=before + CLASSIC_SOLUTION + after, status=1).stdout
    assert "wrong-label" in report and "'solution'" in report


def test_rows_of_two_layouts_make_a_csv_that_reads_back(tmp_path):
    (tmp_path / "a").write_text(f"id,quizzes,solutions\n1,{CLASSIC},{CLASSIC_SOLUTION}\n")
    others = [puzzle for puzzle, _ in labelled(3)]
    (tmp_path / "b").write_text(text(others))
    mixed = run("dedupe", "a", "b", "--format", "jsonl", cwd=tmp_path).stdout
    run("convert", "--format", "csv", "-o", "c", stdin=mixed, cwd=tmp_path)
    assert [row["quizzes"] for row in rows_of(tmp_path / "c")] == [CLASSIC, *others]
    assert run("convert", "c", cwd=tmp_path).stdout.split() == [CLASSIC, *others]


@needs_plain_memory
@pytest.mark.parametrize(
    "command, row, rows",
    [
        (["shuffle", "--copies", 1000000], f"{CLASSIC},{CLASSIC_SOLUTION}", 2),
        (["solve", "--format", "csv"], CLASSIC + "," * 1000000, 12),
        (["shuffle"], CLASSIC + "," * 1000000, 12),
    ],
    ids=["copies", "wide rows", "wide rows rewritten"],
)
def test_memory_stays_under_100_megabytes(command, row, rows, tmp_path):
    (tmp_path / "in").write_text(text([row] * rows))
    line = [NINEFOLD, *map(str, command), tmp_path / "in", "--threads", "2", "-o", "/dev/null"]
    # A child starts with its parent's peak, so the parent is a bare interpreter.
    script = (
        "import os, sys; a = sys.argv[1:]; _, s, use = os.wait4(os.posix_spawn(a[0], a, {}), 0)"
    )
    script += "; print(s, use.ru_maxrss)"
    status, kilobytes = subprocess.check_output([sys.executable, "-Sc", script, *line]).split()
    assert int(status) == 0 and int(kilobytes) * 1024 < 100e6
