"""Every command, in every format, over its own input in every layout."""

import gzip
import json
import os
import re
import subprocess

import pytest
from layouts import saved_files
from program import NINEFOLD, run

FILES = saved_files(int(os.environ.get("NINEFOLD_SEED", 1)))
FORMATS = [[], *(["--format", name] for name in ["line", "csv", "jsonl", "grid", "npy"])]

# Each ends with the option that names its output, and is asked to keep every row.
WITH_FORMATS = [
    *(f"{name} -o" for name in "solve count convert canon minimize explain rate dedupe".split()),
    "solve --only unique -o",
    "shuffle --seed 1 -o",
    "sample -n 9 -o",
    "split --fractions 0,1 -o /dev/null -o",
]
OTHERS = [
    *(f"audit {flag}" for flag in ["--clean", "-o", "--json", "--html"]),
    *(f"{name} -o" for name in ["trace", "bench", "hunt", "vicinity"]),
    "score --prediction-column solution --format csv -o",
    "verify --junit",
    "solve --all -o",
    "rate --min 0 -o",
]
COMMANDS = [(line.split(), form) for line in WITH_FORMATS for form in FORMATS]
COMMANDS += [(line.split(), []) for line in OTHERS]


def test_no_command_that_reads_a_file_is_left_out():
    names = set(re.findall(r"^  ([a-z]+)  ", run("--help").stdout, re.MULTILINE))
    reads_nothing = {"generate", "play", "solvers", "manual", "completion"}
    assert names - reads_nothing == {words[0] for words, _ in COMMANDS}


def letters_and_cells(data):
    """The text without its punctuation, and with 0 for a blank."""
    data = gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data
    if data.startswith(b"\x93NUMPY"):
        return "".join(map(str, data[128:]))
    return re.sub(r"[^a-z0-9]", "", data.decode().replace(".", "0"))


def lost_values(saved, path, shuffled):
    left = letters_and_cells(path.read_bytes())
    grids = ("puzzle", "solution") if shuffled else ()
    values = [value for row in saved.rows for key, value in row.items() if key not in grids]
    lost = [value for value in [*values, *saved.extras] if value.replace(".", "0") not in left]
    if shuffled and "solution" in saved.rows[0]:
        report = json.loads(run("audit", path, "--json", "-").stdout)
        lost += ["a label"] * (len(saved.rows) - report["labelled"])
    return lost


@pytest.mark.parametrize("layout", FILES)
def test_the_file_is_unchanged_or_keeps_every_field(layout, tmp_path):
    saved = FILES[layout]
    path = tmp_path / saved.name
    path.write_bytes(saved.content)
    assert len(run("convert", path).stdout.split()) >= len(saved.rows)
    for (name, *options), form in COMMANDS:
        command = [NINEFOLD, name, path, "--threads=1", *form, *options, path]
        if name == "trace":
            command.remove("--threads=1")
        result = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, timeout=60)
        assert result.returncode in (0, 1, 2), command
        if path.read_bytes() != saved.content:
            lost = lost_values(saved, path, shuffled=name == "shuffle")
            assert lost == [], [name, *form, *options]
            path.write_bytes(saved.content)


@pytest.mark.parametrize("layout", ["lines", "csv", "csv.gz", "tsv", "jsonl", "grids", "npy"])
@pytest.mark.parametrize("command", ["dedupe", "shuffle", "solve --only unique", "sample -n 9"])
def test_a_filter_that_loses_nothing_is_allowed(command, layout, tmp_path):
    path = tmp_path / FILES[layout].name
    path.write_bytes(FILES[layout].content)
    run(*command.split(), path, "-o", path)


@pytest.mark.parametrize("command", ["convert --blank _", "convert --format grid", "rate"])
def test_so_is_rewriting_bare_puzzles(command, tmp_path):
    path = tmp_path / "d.txt"
    path.write_bytes(FILES["lines"].content)
    expected = run(*command.split(), path).stdout
    run(*command.split(), path, "-o", path)
    assert path.read_text() == expected
