"""shuffle, canon, dedupe, split and rate."""

import csv
import gzip
import hashlib
import io
import json

import pytest
from dataset_rows import HEADER, UNSOLVABLE, fixed_grids, labelled, rearranged, table, text
from program import CLASSIC, CLASSIC_SOLUTION, SHARED, needs_shared, run

SHORT = CLASSIC[:80]


def lines(*args, rows=(), **options):
    return run(*args, stdin=text(rows), **options).stdout.splitlines()


def digest(output):
    return hashlib.sha256(output.encode()).hexdigest()[:16]


@pytest.mark.parametrize("threads", [1, 3])
def test_a_seed_gives_the_same_shuffle_for_ever(threads):
    rows = text(fixed_grids(3000))
    output = run("shuffle", "--seed", 7, "--copies", 20, "--threads", threads, stdin=rows).stdout
    assert digest(output) == "f8516e1c7b850a41"


def test_shuffle_moves_the_label_with_its_puzzle_and_keeps_the_rest():
    rows = table((puzzle.replace(".", "0"), label) for puzzle, label in labelled(200))
    header, *shuffled = lines("shuffle", "--copies", 3, rows=rows)
    assert header == HEADER
    fields = [row.split(",", 3) for row in shuffled]
    tripled = [row.split(",", 3) for row in rows[1:] for _ in range(3)]
    assert [(f[0], f[3]) for f in fields] == [(f[0], f[3]) for f in tripled]
    puzzles = [f[1] for f in fields]
    assert len(set(puzzles)) == 600 and all(puzzle.isdigit() for puzzle in puzzles)
    assert lines("solve", rows=puzzles) == [f[2] for f in fields]
    assert lines("canon", rows=puzzles) == lines("canon", rows=[f[1] for f in tripled])


def test_shuffle_tells_the_seed_that_it_chose():
    first = run("shuffle", CLASSIC)
    assert run("shuffle", CLASSIC, "--seed", first.stderr.split()[-1]).stdout == first.stdout
    assert run("shuffle", CLASSIC).stdout != first.stdout


def test_shuffle_tells_of_a_label_that_it_cannot_move():
    result = run("shuffle", stdin=text(table([*labelled(200)[:3], (CLASSIC, "none")])))
    assert ",none," in result.stdout and "1 with a label that is not a grid" in result.stderr


def test_canon_answers_every_row():
    rows = ["7".ljust(81, "0"), SHORT, "33".ljust(81, "."), CLASSIC_SOLUTION]
    lone, short, conflict, complete = lines("canon", rows=rows, status=1)
    assert (lone, short, conflict) == ("1".rjust(81, "."), "malformed", "11".rjust(81, "."))
    assert complete.startswith("12345678945")


def test_canon_appends_its_field():
    rows = table(labelled(200))
    header, *fields = csv.reader(lines("canon", "--format", "csv", rows=rows))
    assert header == [*HEADER.split(","), "canonical"]
    assert [f[4] for f in fields] == lines("canon", rows=rows)


@pytest.mark.parametrize("threads", [1, 3])
def test_dedupe_keeps_the_first_of_each_class_in_place(tmp_path, threads):
    pairs = labelled(200)
    later = [rearranged(i, *pairs[i % 200]) for i in range(400)]
    rows = table([*pairs[:100], *later, *pairs * 200])
    path = tmp_path / "data.csv"
    path.write_text(text(rows))
    run("dedupe", path, "-o", path, "--threads", threads)
    assert path.read_text() == text(rows[:101] + rows[201:301])


def test_dedupe_drops_what_other_files_hold(tmp_path):
    pairs = labelled(200)
    (tmp_path / "a").write_text(text(rearranged(1, *(p for p, _ in pairs[:50]))))
    (tmp_path / "b").write_text(text(table(pairs[150:])))
    rows = table(pairs)
    kept = lines("dedupe", "--against", "a", "--against", "b", rows=rows, cwd=tmp_path)
    assert kept == [HEADER, *rows[51:151]]


def test_a_malformed_row_in_the_other_file_fails_dedupe(tmp_path):
    (tmp_path / "a").write_text(text([UNSOLVABLE, SHORT]))
    result = run("dedupe", CLASSIC, "--against", "a", status=1, cwd=tmp_path)
    assert result.stdout == CLASSIC + "\n" and "a:2" in result.stderr


@pytest.mark.parametrize(
    "command",
    [
        ["dedupe", "-o"],
        ["shuffle", "-o"],
        ["rate", "--min", 0, "-o"],
        ["audit", "--clean"],
        ["split", "--fractions", "0.5,0.5", "-o", "other", "-o"],
    ],
)
def test_a_filter_does_not_lose_its_inputs_malformed_row(tmp_path, command):
    before = text([CLASSIC, SHORT, CLASSIC])
    (tmp_path / "data").write_text(before)
    assert "data:2" in run(*command, "data", "data", status=1, cwd=tmp_path).stderr
    assert (tmp_path / "data").read_text() == before


@needs_shared
def test_the_17_clue_puzzles_are_distinct_and_seven_are_new():
    corpus = SHARED / "corpora/17-clue.txt"
    assert len(lines("dedupe", corpus)) == 49158
    earlier = SHARED / "corpora/17-clue-count-header.txt"
    assert len(lines("dedupe", corpus, "--against", earlier)) == 7


def split(folder, rows, fractions, *options):
    run("split", "--fractions", fractions, "-o", folder / "p.csv", *options, stdin=text(rows))
    return [(folder / f"p.part{i + 1}.csv").read_text() for i in range(fractions.count(",") + 1)]


@pytest.mark.parametrize("threads", [1, 3])
def test_a_seed_gives_the_same_split_for_ever(tmp_path, threads):
    rows = fixed_grids(1000)
    parts = split(tmp_path, rows, "0.7,0.2,0.1", "--threads", threads)
    assert digest("/".join(parts)) == "6d2c8068b3aa92bd"
    parts = split(tmp_path, rows, "0.7,0.2,0.1", "--threads", threads, "--seed", 5)
    assert digest("/".join(parts)) == "406b3fee5f6b872c"


def test_split_keeps_each_class_whole_and_each_row_as_it_came(tmp_path):
    pairs = labelled(2000)
    rows = table([*pairs, *(rearranged(i, *pair) for i, pair in enumerate(pairs))])
    large, none, small = (part.splitlines() for part in split(tmp_path, rows, "0.8,0,0.2"))
    assert none == [HEADER]
    in_small = {int(row.split(",")[0]) % 2000 for row in small[1:]}
    assert 330 < len(in_small) < 470  # four standard deviations
    assert small == [HEADER, *(row for i, row in enumerate(rows[1:]) if i % 2000 in in_small)]
    assert large == [HEADER, *(row for i, row in enumerate(rows[1:]) if i % 2000 not in in_small)]


def test_split_names_its_parts_after_the_input(tmp_path):
    (tmp_path / "data.csv.gz").write_bytes(gzip.compress(text(table(labelled(200))).encode()))
    run("split", "data.csv.gz", "--fractions", "1,0", cwd=tmp_path)
    assert gzip.decompress((tmp_path / "data.part2.csv.gz").read_bytes()).decode() == HEADER + "\n"
    run("split", "--fractions", "1,0", stdin=CLASSIC, cwd=tmp_path)
    assert (tmp_path / "split.part1.txt").read_text() == CLASSIC + "\n"


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("split --fractions 0.9,0.2", "add up to 1.1"),
        ("split --fractions 1", "two or more"),
        ("split --fractions 1.5,-0.5", "-0.5"),
        ("split --fractions nan,1", "nan"),
        ("split --fractions half,half", "'half'"),
        ("split --fractions 0.5,0.5 -o a -o ./a", "both go to"),
        ("split --fractions 0.4,0.3,0.3 -o a -o b", "3 times"),
        ("shuffle --copies 0", "--copies"),
        ("rate --min 9 --max 3", "--min"),
        ("rate --tier wings", "wings"),
        ("dedupe --against -", "standard input"),
        ("dedupe --against absent.txt -o a", "absent.txt"),
        ("audit --json - --html -", "standard output"),
    ],
)
def test_wrong_usage_is_named_and_writes_nothing(tmp_path, arguments, cause):
    assert cause in run(*arguments.split(), stdin=CLASSIC, status=2, cwd=tmp_path).stderr
    assert not list(tmp_path.iterdir())


def test_rate_gives_a_status_where_there_is_no_one_solution():
    one_blank = "." + CLASSIC_SOLUTION[1:]
    rows = [one_blank, "." * 81, SHORT, UNSOLVABLE]
    assert lines("rate", rows=rows, status=1) == [
        f"{one_blank} 80 singles 1",
        f"{'.' * 81} 0 multiple -",
        "malformed",
        f"{UNSOLVABLE} 7 unsolvable -",
    ]
    assert lines("rate", "--tier", "guess", rows=rows, status=1) == []
    rating = json.loads(lines("rate", "--format", "jsonl", rows=[UNSOLVABLE])[0])
    assert rating == dict(puzzle=UNSOLVABLE, clues=7, tier=None, score=None, status="unsolvable")


def test_equivalent_puzzles_are_rated_alike():
    puzzles = [puzzle for puzzle, _ in labelled(2000)]
    others = [rearranged(i, puzzle)[0] for i, puzzle in enumerate(puzzles)]
    ratings = [line[82:] for line in lines("rate", rows=puzzles)]
    assert [line[82:] for line in lines("rate", "--threads", 3, rows=others)] == ratings


def test_ratings_stay_the_same_for_ever():
    output = run("rate", stdin=text(fixed_grids(3000))).stdout
    assert " guess " in output
    assert digest(output) == "b27a11a1ea381886"


def test_rate_filters_by_tier_and_score():
    rows = table(labelled(200))
    rated = list(csv.DictReader(io.StringIO(text(lines("rate", "--format", "csv", rows=rows)))))
    for options, wanted in [
        ("--tier locked,subsets", lambda tier, score: tier in ("locked", "subsets")),
        ("--min 12 --max 15", lambda tier, score: 12 <= score <= 15),
        ("--tier guess --max 150", lambda tier, score: tier == "guess" and score <= 150),
    ]:
        kept = [row for row, r in zip(rows[1:], rated) if wanted(r["tier"], int(r["score"]))]
        assert 0 < len(kept) < 200
        assert lines("rate", *options.split(), rows=rows) == [HEADER, *kept]


def test_rate_fails_when_the_budget_runs_out():
    output = lines("rate", "--solver", "reference", "--budget", 5, CLASSIC, status=1)
    assert output == [f"{CLASSIC} 30 gave-up -"]
