"""The obvious command loses nothing and leaks nothing."""

import gzip
import json
import re
import subprocess
import time

import pytest
from dataset_rows import UNSOLVABLE, labelled, rearranged, rows_of, table, text
from program import CLASSIC, CLASSIC_SOLUTION, NINEFOLD, run, shell

PAIRS = labelled(20)
PUZZLES = text(puzzle for puzzle, _ in PAIRS)
AMBIGUOUS = "." * 27 + CLASSIC[27:]
CONFLICT = "55" + CLASSIC[2:]


def notes_of(*args, stdin="", status=0, **options):
    output = run("audit", "--json", "-", *args, stdin=stdin, status=status, **options).stdout
    report = json.loads(output)
    return report, {note["kind"]: note["detail"] for note in report["notes"]}


@pytest.mark.parametrize("command, field", [("solve", "status"), ("count", "count")])
def test_answering_in_place_adds_to_the_dataset(command, field, tmp_path):
    path = tmp_path / "data.csv"
    path.write_text(text(table(PAIRS)))
    before = rows_of(path)
    run(command, path, "-o", path)
    for old, new in zip(before, rows_of(path), strict=True):
        assert field in new and set(old.values()) <= set(new.values())


NAMED = [
    (command, name)
    for command in ["solve", "convert", "generate --seed 1", "dedupe", "shuffle --seed 1", "canon"]
    for name in ["x.csv", "x.jsonl", "x.npy"]
] + [("count", "X.CSV"), ("rate", "x.ndjson"), ("explain", "x.jsonl"), ("sample -n 3", "x.csv")]


@pytest.mark.parametrize("command, name", NAMED)
def test_the_name_chooses_the_format(command, name, tmp_path):
    form = name[2:].lower().replace("ndjson", "jsonl")
    expected = run(*command.split(), "--format", form, stdin=PUZZLES.encode()).stdout
    run(*command.split(), "-o", tmp_path / f"{name}.gz", stdin=PUZZLES)
    assert gzip.decompress((tmp_path / f"{name}.gz").read_bytes()) == expected


@pytest.mark.parametrize(
    "line, start",
    [
        ("split --fractions 1,0 -o x.jsonl -o rest", '{"puzzle":'),
        ("audit --clean x.jsonl", '{"puzzle":'),
        ("trace -n 1 -o x.jsonl", "{"),
        ("score --column 1 --prediction-column 2 -o x.csv", "puzzle,field2,mark"),
        ("solve --format line -o x.csv", CLASSIC_SOLUTION),
    ],
)
def test_so_it_does_for_other_outputs_unless_a_format_is_given(line, start, tmp_path):
    run(*line.split(), stdin=f"{CLASSIC},{CLASSIC_SOLUTION}\n", cwd=tmp_path)
    assert next(tmp_path.glob("x.*")).read_text().startswith(start)


@pytest.mark.parametrize(
    "name, rows",
    [
        ("x.csv", f'"id","puzzle"\n"=1","{CLASSIC}"\n'),
        ("x.csv", f"id;puzzle\n1,5;{CLASSIC}\n"),
        ("x.jsonl", f'{{ "id": 1.0,  "puzzle": "{CLASSIC}" }}\n'),
    ],
)
@pytest.mark.parametrize("command", ["dedupe -o", "solve --only unique -o", "sample -n 1 -o"])
def test_a_filter_copies_rows_that_fit_the_name(command, name, rows, tmp_path):
    run(*command.split(), tmp_path / name, stdin=rows)
    assert (tmp_path / name).read_text() == rows


@pytest.mark.parametrize(
    "command, puzzle, status",
    [
        *(("solve", puzzle, 1) for puzzle in (CONFLICT, UNSOLVABLE, AMBIGUOUS)),
        ("solve", CLASSIC, 0),
        ("solve --any", AMBIGUOUS, 0),
        ("solve --any", CONFLICT, 1),
        ("solve --all --limit 2", AMBIGUOUS, 0),
        ("solve --all", UNSOLVABLE, 1),
        ("solve --only unique", CONFLICT, 0),
        ("minimize", AMBIGUOUS, 1),
    ],
)
def test_an_array_hides_no_status(command, puzzle, status):
    result = run(*command.split(), CLASSIC, puzzle, "-q", "--format=npy", stdin=b"", status=status)
    assert (b"--only unique" in result.stderr) == (status == 1)


def test_shuffle_fails_on_a_label_that_it_cannot_move_with_its_puzzle(tmp_path):
    path = tmp_path / "data.csv"
    rows = text(table([*PAIRS, (CLASSIC, CLASSIC_SOLUTION[:80])]))
    path.write_text(rows)
    assert "in 1 row, a label" in run("shuffle", path, "-o", path, status=1).stderr
    assert path.read_text() == rows


def test_split_keeps_a_solution_on_one_side(tmp_path):
    rows = [(p[:cell] + s[cell:], s) for p, s in labelled(150) for cell in (81, 70, 60)]
    run("split", "--fractions", "0.5,0.5", "-o", tmp_path / "x.csv", stdin=text(table(rows)))
    one, other = ({row["solution"] for row in rows_of(part)} for part in tmp_path.iterdir())
    assert len(one) + len(other) == 150 and min(len(one), len(other)) > 50 and not one & other


def test_split_says_when_one_solution_is_most_of_the_file(tmp_path):
    rows = text(CLASSIC[:cell] + CLASSIC_SOLUTION[cell:] for cell in range(81))
    options = ["split", "--fractions", "0.8,0.2", "-q"]
    said = run(*options, stdin=rows, cwd=tmp_path, status=1).stderr
    assert "one solution class covers 100.0%" in said and "--match puzzle" in said
    assert run(*options, "--match", "puzzle", stdin=rows, cwd=tmp_path).stderr == ""


def easier(pairs):
    """Other puzzles with the same solutions, in disguise."""
    return [rearranged(i, p[:40] + s[40:])[0] for i, (p, s) in enumerate(pairs)]


def test_against_matches_solutions_though_a_set_may_repeat_its_own(tmp_path):
    (tmp_path / "train").write_text(PUZZLES)
    own = labelled(20, seed=2)
    fresh = [puzzle for puzzle, _ in own] + easier(own)
    test = text(easier(PAIRS) + fresh)
    options = ["--against", "train"]
    assert run("dedupe", *options, stdin=test, cwd=tmp_path).stdout == text(fresh)
    report, notes = notes_of(*options, "--clean", "clean", stdin=test, cwd=tmp_path, status=1)
    found = [(f["kind"], f["line"], f["other_line"]) for f in report["findings"]]
    assert found == [("overlap", line, line) for line in range(1, 21)]
    assert report["passed"] == 40 and "20 solutions" in notes["solution-leak"]
    assert (tmp_path / "clean").read_text() == text(fresh)
    notes_of(*options, "--match", "puzzle", stdin=test, cwd=tmp_path)


def test_one_seed_gives_easy_and_hard_sets_with_no_solution_in_common(tmp_path):
    line = """for level in easy hard; do
      ninefold generate -n 200 --seed 1 --difficulty $level {} -o $level; done
      ninefold audit hard --against easy"""
    assert "solution-overlap: 0 of 200" in shell(line.format(""), tmp_path).stdout
    assert "solution-leak" in shell(line.format("--shared-grids"), tmp_path, status=1).stdout


@pytest.mark.parametrize("form", ["-o", "--json", "--html"])
def test_audit_says_whether_it_checked_labels_and_in_which_columns(form):
    def shown(rows):
        return run("audit", form, "-", stdin=rows).stdout.replace("&#39;", "'")

    bare = shown(f"id,quiz\n1,{CLASSIC}\n")
    assert "labels-not-checked" in bare and "puzzle in 'quiz'" in bare
    full = shown(f"quiz,truth\n{CLASSIC},{CLASSIC_SOLUTION}\n")
    assert "labels-checked" in full and "label in 'truth'" in full
    if form == "--html":
        assert bare.count("not checked") == full.count("not checked") + 3


def test_the_time_that_audit_reports_covers_the_other_set(tmp_path):
    line = f"(sleep 0.5; echo {UNSOLVABLE}) | ninefold audit {CLASSIC} --against -"
    said = re.search(r"in ([\d.]+) s .*against 1 puzzle", shell(line, tmp_path).stderr)
    assert float(said[1]) > 0.2


def test_a_long_job_shows_progress_in_a_log_unless_it_is_quiet():
    pipes = {name: subprocess.PIPE for name in ("stdin", "stdout", "stderr")}
    jobs = [subprocess.Popen([NINEFOLD, "solve", *q], text=True, **pipes) for q in ([], ["-q"])]
    for job in jobs:
        print(CLASSIC, file=job.stdin, flush=True)
        job.stdout.readline()
    time.sleep(2.1)
    loud, quiet = (job.communicate(CLASSIC)[1] for job in jobs)
    assert re.search(r"after \d+ s, 2 puzzles\n", loud) and quiet == ""


def in_own_mounts(line, folder, status=0):
    if subprocess.run(["bash", "-c", "unshare -rm mount -t tmpfs t ."], cwd=folder).returncode:
        pytest.skip("this process cannot have mounts of its own")
    return shell(f"unshare -rm bash -ec '{line}'", folder, status)


@pytest.mark.parametrize("folder", ["rw", "ro"])
def test_a_mounted_file_gets_the_result(folder, tmp_path):
    (tmp_path / "host").write_text(PUZZLES * 2)
    line = f"""mkdir box; mount -t tmpfs t box; touch box/out; mount --bind host box/out
      mount -o remount,bind,{folder} box; TMPDIR=. ninefold dedupe box/out -o box/out; ls -A box"""
    assert in_own_mounts(line, tmp_path).stdout == "out\n"
    assert (tmp_path / "host").read_text() == PUZZLES
    assert sorted(path.name for path in tmp_path.iterdir()) == ["box", "host"]


def test_a_result_that_does_not_fit_the_mounted_file_is_kept(tmp_path):
    line = f"""mkdir small; mount -t tmpfs -o size=4k t small; touch out small/host
      mount --bind small/host out; ninefold shuffle {CLASSIC} --copies 5000 -o out"""
    kept = re.search("the whole result is in (.*)", in_own_mounts(line, tmp_path, 2).stderr)[1]
    assert len((tmp_path / kept).read_text().split()) == 5000
