"""sample."""

import csv
import json
from collections import Counter

import pytest
from dataset_rows import labelled, table, text
from program import CLASSIC, run

PAIRS = labelled(600)
TABLE = table(PAIRS)


def sample(*options, lines=TABLE):
    return run("sample", *options, stdin=text(lines)).stdout.splitlines()


def test_rows_come_as_they_were_and_in_order():
    drawn = sample("-n", 50)
    assert drawn == [line for line in TABLE if line in drawn] and len(drawn) == 51
    assert drawn[0] == TABLE[0]
    assert drawn == sample("-n", 50, "--threads", 3) != sample("-n", 50, "--seed", 1)
    assert set(drawn) < set(sample("-n", 51))


def test_a_seed_gives_the_same_rows_in_every_release():
    assert [line.split(",")[0] for line in sample("-n", 3, "--seed", 7)[1:]] == [
        "106",
        "386",
        "490",
    ]


def test_every_row_is_as_likely():
    counts = Counter(
        int(line.split(",")[0]) // 60
        for seed in range(20)
        for line in sample("-n", 100, "--seed", seed)[1:]
    )
    assert len(counts) == 10 and all(145 < count < 255 for count in counts.values())


@pytest.mark.parametrize("by, column", [("clues", 1), ("tier", 2)])
def test_each_group_gives_as_many_as_it_can_and_a_short_one_is_named(by, column):
    def groups(rows):
        return Counter(line.split()[column] for line in run("rate", stdin=rows).stdout.splitlines())

    result = run("sample", "-n", 25, "--by", by, "--quiet", stdin=text(TABLE))
    available = groups(text(TABLE))
    assert groups(result.stdout) == {group: min(25, count) for group, count in available.items()}
    assert min(available.values()) < 25
    for group, count in available.items():
        assert (f"'{group}' has {count}" in result.stderr) == (count < 25)


def test_a_field_goes_before_what_could_be_computed():
    lines = ["tier,puzzle", *(f"{'aab'[i % 3]},{puzzle}" for i, (puzzle, _) in enumerate(PAIRS))]
    drawn = sample("-n", 7, "--by", "tier", lines=lines)[1:]
    assert Counter(line[0] for line in drawn) == {"a": 7, "b": 7}
    assert "--by gone" in run("sample", "-n", 1, "--by", "gone", stdin=text(lines), status=2).stderr


def test_an_ambiguous_puzzle_has_no_tier():
    assert sample("-n", 1, "--by", "tier", lines=["." * 81, CLASSIC]) == [CLASSIC]


@pytest.mark.parametrize("form", ["line", "csv", "jsonl"])
def test_files_of_different_layouts_make_one_table(form, tmp_path):
    (a, a_label), (b, b_label), (c, _), (d, _) = PAIRS[:4]
    cells = [[int(cell) for cell in b[i : i + 9].replace(".", "0")] for i in range(0, 81, 9)]
    files = {
        "a.csv": f'answers,source,quizzes\n{a_label},"x, y",{a.replace(".", "0")}\n',
        "b.jsonl": text([json.dumps({"id": 7, "board": cells, "solution": b_label})] * 2),
        "c.txt": text(c[start : start + 9] for start in range(0, 81, 9)),
        "d.txt": f"{d} 9.3\n",
    }
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    options = ["-n", 1, "--by", "clues" if form == "csv" else "source", "--format", form]
    output = run("sample", *files, *options, cwd=tmp_path).stdout
    if form == "csv":
        rows = list(csv.DictReader(output.splitlines()))
        assert all(int(row["clues"]) == 81 - row["puzzle"].count(".") for row in rows)
        assert len(rows) == len({puzzle.count(".") for puzzle in (a, b, c, d)})
        return
    rows = (
        csv.DictReader(output.splitlines())
        if form == "line"
        else map(json.loads, output.splitlines())
    )
    assert [{key: value for key, value in row.items() if value} for row in rows] == [
        {"puzzle": a, "solution": a_label, "input_source": "x, y", "source": "a.csv"},
        {"puzzle": b, "solution": b_label, "id": "7" if form == "line" else 7, "source": "b.jsonl"},
        {"puzzle": c, "source": "c.txt"},
        {"puzzle": d, "field2": "9.3", "source": "d.txt"},
    ]
    assert run("convert", stdin=output).stdout.split() == [a, b, c, d]


def test_it_overwrites_its_input_only_if_every_row_was_read(tmp_path):
    path = tmp_path / "data.csv"
    path.write_text(text([*TABLE, f"9,{CLASSIC[1:]},,"]))
    assert "not overwritten" in run("sample", path, "-n", 5, "-o", path, status=1).stderr
    assert len(path.read_text().splitlines()) == 602
    path.write_text(text(TABLE))
    run("sample", path, "-n", 5, "-o", path)
    assert path.read_text().splitlines() == sample("-n", 5)


def test_an_array_holds_the_same_sample():
    array = run("sample", "-n", 5, "--format", "npy", stdin=text(TABLE).encode()).stdout
    puzzles = [line.split(",")[1] for line in sample("-n", 5)[1:]]
    assert run("convert", stdin=array).stdout.decode().split() == puzzles
