"""audit, on a generated dataset with and without planted faults."""

import collections
import json
import re
from html.parser import HTMLParser

import pytest
from dataset_rows import UNSOLVABLE, labelled, rearranged, table, text
from program import CLASSIC, run

# Its four blanks can be filled in two ways.
TWO_WAYS = "84..9571339541768271..38594964382175157946238283751946629873451578164329431529867"
FIRST_WAY = TWO_WAYS.replace("..", "26", 1).replace("..", "62")
SECOND_WAY = TWO_WAYS.replace("..", "62", 1).replace("..", "26")


def audit(folder, *args, status):
    result = run("audit", *args, "--json", "report.json", status=status, cwd=folder)
    return result.stdout, json.loads((folder / "report.json").read_text())


def with_cell(grid, cell, value):
    return grid[:cell] + value + grid[cell + 1:]


def plant_faults():
    """The rows, and for each faulty line its findings and the line that it repeats."""
    pairs = list(labelled(2000))
    expected = []

    def plant(index, pair, *kinds, repeats=None):
        pairs[index] = pair
        expected.extend((index + 2, kind, repeats) for kind in kinds)

    def wrong_label(index, change):
        puzzle, label = pairs[index]
        plant(index, (puzzle, change(puzzle.index("."), label)), "wrong-label")

    plant(100, (pairs[100][0][:80], pairs[100][1]), "malformed")
    plant(200, ("55" + pairs[200][0][2:], pairs[200][1]), "conflict")
    plant(300, (UNSOLVABLE, pairs[300][1]), "unsolvable")
    plant(400, (TWO_WAYS, SECOND_WAY), "multiple", "other-solution")
    plant(410, (with_cell(TWO_WAYS, 0, "."), FIRST_WAY), "multiple")
    plant(420, (with_cell(TWO_WAYS, 80, "."), pairs[420][1]), "multiple", "wrong-label")
    wrong_label(500, lambda cell, label: with_cell(label, cell, str(int(label[cell]) % 9 + 1)))
    wrong_label(510, lambda cell, label: with_cell(label, cell, "."))
    wrong_label(520, lambda cell, label: label[:80])
    wrong_label(530, lambda cell, label: pairs[531][1])
    plant(600, (pairs[600][0], ""), "missing-label")
    plant(700, (pairs[5][0].replace(".", "0"), pairs[5][1]), "duplicate", repeats=7)
    plant(800, rearranged(1, *pairs[6]), "equivalent", repeats=8)
    plant(900, pairs[800], "duplicate", repeats=802)
    plant(1000, pairs[1000], "overlap", repeats=1)
    plant(1999, pairs[1999], "overlap", repeats=2)
    return table(pairs), [pairs[1000][0], *rearranged(2, pairs[1999][0]), CLASSIC], expected


def test_a_clean_dataset_has_no_finding(tmp_path):
    rows = text(table(labelled(2000)))
    (tmp_path / "data.csv").write_text(rows)
    (tmp_path / "other").write_text(text(puzzle for puzzle, _ in labelled(200, seed=2)))
    output, report = audit(tmp_path, "data.csv", "--against", "other", "--clean", "out", status=0)
    assert "No findings" in output and (tmp_path / "out").read_text() == rows
    assert (report["format"], report["version"]) == ("ninefold-audit", 1)
    assert report["findings"] == [] and not any(report["counts"].values())
    assert [report[key] for key in ("rows", "labelled", "classes", "passed")] == [2000] * 4

    rated = [line.split() for line in run("rate", stdin=rows).stdout.splitlines()]
    assert report["clues"] == collections.Counter(str(81 - r[0].count(".")) for r in rated)
    assert +collections.Counter(report["tiers"]) == collections.Counter(r[2] for r in rated)
    assert len(report["score_sample"]) == 1000
    assert not collections.Counter(report["score_sample"]) - collections.Counter(
        int(r[3]) for r in rated
    )


@pytest.mark.parametrize("threads", [1, 3])
def test_every_planted_fault_is_found_on_its_line(tmp_path, threads):
    rows, other, expected = plant_faults()
    (tmp_path / "data.csv").write_text(text(rows))
    (tmp_path / "other").write_text(text(other))
    options = ["--against", "other", "--clean", "out", "--threads", threads]
    output, report = audit(tmp_path, "data.csv", *options, status=1)

    assert [(f["line"], f["kind"], f.get("other_line")) for f in report["findings"]] == expected
    assert all((f["file"], f["index"]) == ("data.csv", f["line"] - 2) for f in report["findings"])
    assert report["counts"] == {"gave-up": 0, **collections.Counter(e[1] for e in expected)}
    printed = re.findall(r"^data\.csv:(\d+): ([a-z-]+): ", output, re.MULTILINE)
    assert printed == [(str(line), kind) for line, kind, _ in expected]
    assert "data.csv:202: conflict: 5 stands twice in row 1\n" in output
    assert "data.csv:1002: overlap: the same as other:1\n" in output
    assert "data.csv:2001: overlap: equivalent to other:2\n" in output

    faulty = {line for line, _, _ in expected}
    kept = [row for line, row in enumerate(rows, 1) if line not in faulty]
    assert (tmp_path / "out").read_text() == text(kept)
    audit(tmp_path, "out", "--against", "other", status=0)


def test_repeats_are_traced_across_files_and_chunks(tmp_path):
    puzzles = [puzzle for puzzle, _ in labelled(2000)]
    (tmp_path / "a").write_text(text(puzzles))
    (tmp_path / "b").write_text(text(puzzles * 10))
    _, report = audit(tmp_path, "a", "b", "--threads", 3, status=1)
    found = [(f["file"], f["line"], f["other_file"], f["other_line"]) for f in report["findings"]]
    assert found == [("b", i + 1, "a", i % 2000 + 1) for i in range(20000)]


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = collections.Counter(), ""
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.tags[dict(attrs).get("class", tag)] += 1

    def handle_data(self, data):
        self.text += data


def test_the_page_has_histograms_and_shows_a_files_name_as_text(tmp_path):
    name = '<i>"a" & b.txt'
    (tmp_path / name).write_text(text([CLASSIC] * 151))
    _, report = audit(tmp_path, name, "--html", "page.html", status=1)
    assert report["files"] == [name]
    page = Page((tmp_path / "page.html").read_text())
    assert (page.tags["histogram"], page.tags["i"]) == (3, 0)
    assert f"the same as {name}:1" in page.text
    assert "1 of 151 rows passed" in page.text and "the first 100 of 150" in page.text
    assert "tierpuzzlesshare" in page.text and "A score counts the rounds" in page.text


def test_the_page_says_whether_the_dataset_is_fit_to_use():
    good = Page(run("audit", "--html", "-", stdin=CLASSIC).stdout).text
    assert "is fit to use: 1 of 1 rows" in good and "--clean" not in good
    bad = Page(run("audit", "--html", "-", stdin=text([CLASSIC, UNSOLVABLE]), status=1).stdout).text
    assert "not fit to use as it is: 1 of 2 rows" in bad and "--clean FILE" in bad


def test_standard_output_carries_one_thing():
    assert json.loads(run("audit", "--json", "-").stdout)["rows"] == 0
    rows = text([CLASSIC, UNSOLVABLE])
    assert run("audit", "--clean", "-", stdin=rows, status=1).stdout == CLASSIC + "\n"


def test_a_report_never_replaces_the_dataset(tmp_path):
    (tmp_path / "data").write_text(CLASSIC)
    assert "--clean" in run("audit", "data", "--json", "./data", status=2, cwd=tmp_path).stderr
    assert (tmp_path / "data").read_text() == CLASSIC
