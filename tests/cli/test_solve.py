"""solve, count and convert: what they print, where, and with which exit status."""

import csv
import gzip
import hashlib
import io
import json
import os
import pty
import select
import signal
import subprocess

import pytest
from program import CLASSIC, CLASSIC_SOLUTION, NINEFOLD, SHARED, isas, needs_shared, run

# The classic solution without four cells whose two digits can change places.
TWO_WAYS = "".join("." if i in (32, 35, 41, 44) else c for i, c in enumerate(CLASSIC_SOLUTION))
UNSOLVABLE = "12345678." + "........9" + "." * 63
CONFLICT = "11" + "." * 79
BROKEN = CLASSIC[:80]
MIXED = "".join(f"{row}\n" for row in (CLASSIC, TWO_WAYS, UNSOLVABLE, CONFLICT, BROKEN))
TABLE = f"id,quiz,solution\r\n1,{CLASSIC},a\r\n2,{CONFLICT},\"b,c\"\r\n"


def start(*args, **options):
    return subprocess.Popen(
        [NINEFOLD, *map(str, args)], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0,
        **options
    )


def test_each_status_has_its_line():
    result = run("solve", stdin=MIXED, status=1)
    assert result.stdout.splitlines() == [
        CLASSIC_SOLUTION, f"{CLASSIC_SOLUTION} multiple", "unsolvable", "conflict", "malformed"
    ]
    assert "<stdin>:5: malformed: 80 cells" in result.stderr
    assert "1 unique, 1 multiple, 1 unsolvable, 1 conflict, 1 malformed" in result.stderr


def test_quiet_leaves_only_errors():
    assert run("solve", "--quiet", CLASSIC).stderr == ""
    assert len(run("solve", "--quiet", stdin=MIXED, status=1).stderr.splitlines()) == 1


def test_arguments_are_files_puzzles_or_standard_input(tmp_path):
    (tmp_path / "a").write_text(UNSOLVABLE)
    result = run("solve", tmp_path / "a", CLASSIC, "-", stdin=CONFLICT)
    assert result.stdout.split() == ["unsolvable", CLASSIC_SOLUTION, "conflict"]
    result = run("solve", CLASSIC, tmp_path / "missing", status=2)
    assert result.stdout == "" and "missing" in result.stderr


def test_any_strict_and_budget():
    assert len(run("solve", "--any", TWO_WAYS).stdout) == 82
    run("solve", "--strict", CLASSIC)
    run("solve", "--strict", CLASSIC, TWO_WAYS, status=1)
    run("solve", "--strict", "--any", CLASSIC, status=2)
    result = run("solve", "--solver", "reference", "--budget", 5, CLASSIC, status=1)
    assert result.stdout == "gave-up\n"


def test_count():
    assert run("count", stdin=MIXED, status=1).stdout.split() == [
        "1", "2", "0", "conflict", "malformed"
    ]
    assert run("count", "--limit", 2, CLASSIC, TWO_WAYS).stdout.split() == ["1", "2+"]
    assert run("count", "--limit", 0, TWO_WAYS).stdout == "2\n"
    assert json.loads(run("count", "--limit", 9, "--format", "jsonl", "." * 81).stdout) == {
        "puzzle": "." * 81, "count": 9, "status": "at-limit"
    }


def test_csv_and_jsonl_keep_the_fields():
    expected = [
        {"id": "1", "quiz": CLASSIC, "input_solution": "a", "solution": CLASSIC_SOLUTION,
         "status": "unique"},
        {"id": "2", "quiz": CONFLICT, "input_solution": "b,c", "solution": None,
         "status": "conflict"},
    ]
    lines = run("solve", "--format", "jsonl", stdin=TABLE).stdout.splitlines()
    assert [list(json.loads(line).items()) for line in lines] == [
        list(row.items()) for row in expected
    ]
    expected[1]["solution"] = ""
    text = run("solve", "--format", "csv", stdin=TABLE).stdout
    assert list(csv.DictReader(io.StringIO(text))) == expected


def test_grid_format():
    lines = run("solve", "--format", "grid", TWO_WAYS, CONFLICT).stdout.splitlines()
    assert lines[:2] == ["# multiple", "5 3 4 | 6 7 8 | 9 1 2"]
    assert lines[4] == "------+-------+------"
    assert lines[12:] == ["", "conflict", ""]


def test_files_share_a_header_or_are_refused(tmp_path):
    a, b = tmp_path / "a", tmp_path / "b"
    a.write_text(TABLE)
    b.write_text(f"puzzle,rating\n{CLASSIC},1\n")
    assert len(run("solve", "--format", "csv", a, a).stdout.splitlines()) == 5
    assert "different headers" in run("solve", "--format", "csv", a, b, status=2).stderr


def test_only_filters_a_file_in_place(tmp_path):
    path = tmp_path / "data.csv"
    path.write_bytes(TABLE.encode())
    path.chmod(0o640)
    run("solve", "--only", "conflict,multiple", path, "-o", path)
    assert path.read_bytes() == f'id,quiz,solution\r\n2,{CONFLICT},"b,c"\r\n'.encode()
    assert path.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("command", [["solve", "--only", "unique"], ["convert"]])
def test_a_malformed_row_keeps_the_input_from_being_overwritten(tmp_path, command):
    path = tmp_path / "data"
    path.write_text(MIXED)
    assert "not overwritten" in run(*command, path, "-o", path, status=1).stderr
    assert path.read_text() == MIXED
    run(*command, path, "-o", tmp_path / "other", status=1)
    assert (tmp_path / "other").read_text().startswith(CLASSIC)


def test_only_malformed_prints_the_broken_rows():
    assert run("solve", "--only", "malformed", stdin=MIXED, status=1).stdout == BROKEN + "\n"


def test_output_is_compressed_by_name(tmp_path):
    run("solve", CLASSIC, "-o", tmp_path / "a.gz")
    run("solve", CLASSIC, "-o", tmp_path / "a.zst")
    line = f"{CLASSIC_SOLUTION}\n".encode()
    assert gzip.decompress((tmp_path / "a.gz").read_bytes()) == line
    assert subprocess.check_output(["zstd", "-dc", tmp_path / "a.zst"]) == line


def test_output_follows_a_link_and_writes_a_pipe_in_place(tmp_path):
    (tmp_path / "link").symlink_to("target")
    run("solve", CLASSIC, "-o", tmp_path / "link")
    assert (tmp_path / "target").read_text() == CLASSIC_SOLUTION + "\n"
    os.mkfifo(tmp_path / "pipe")
    with open(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)) as pipe:
        run("solve", CLASSIC, "-o", tmp_path / "pipe")
        assert pipe.read() == CLASSIC_SOLUTION + "\n"


def test_an_unwritable_output_exits_2(tmp_path):
    assert "No space" in run("solve", CLASSIC, "-o", "/dev/full", status=2).stderr
    run("solve", CLASSIC, "-o", tmp_path / "no" / "folder", status=2)
    run("solve", CLASSIC, "-o", tmp_path, status=2)


def test_an_interrupted_output_leaves_the_old_file(tmp_path):
    path = tmp_path / "out"
    path.write_text("old")
    with start("solve", "-o", path, stderr=subprocess.PIPE) as process:
        process.stdin.write((MIXED + f"{CLASSIC}\n" * 500).encode())
        assert b"malformed" in process.stderr.readline()  # so those rows are written
        process.kill()
    assert path.read_text() == "old"


def test_a_closed_pipe_ends_quietly(tmp_path):
    (tmp_path / "a").write_text(f"{CLASSIC}\n" * 20000)
    with start("solve", tmp_path / "a", stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == -signal.SIGPIPE


@pytest.mark.parametrize("threads", [1, 2, 7])
@pytest.mark.parametrize(
    "header, record",
    [
        ("", f"{CLASSIC}\n"),
        ("", f"{CLASSIC_SOLUTION}\n"),
        ("id,puzzle\n", f"1,{CLASSIC}\n"),
        ("", f'{{"puzzle": "{CLASSIC}"}}\n'),
        ("", "".join(CLASSIC[i:i + 9] + "\n" for i in range(0, 81, 9))),
    ],
)
def test_slow_input_is_answered_as_it_arrives(threads, header, record):
    with start("solve", "--quiet", "--threads", threads) as process:
        process.stdin.write(header.encode())
        for _ in range(5):
            process.stdin.write(record.encode())
            assert select.select([process.stdout], [], [], 60)[0]
            assert process.stdout.readline().decode() == CLASSIC_SOLUTION + "\n"
    assert process.returncode == 0


def test_a_terminal_gets_a_progress_bar():
    ours, theirs = pty.openpty()
    with start("solve", stderr=theirs) as process:
        for _ in range(200):
            process.stdin.write(f"{CLASSIC}\n".encode())
            if select.select([ours], [], [], 0.05)[0]:
                break
        assert os.read(ours, 1000).startswith(b"\r")
        process.stdin.close()
        process.stdout.read()


@pytest.mark.parametrize("threads", [1, 2, 7])
def test_order_and_line_numbers_hold_over_many_chunks(threads):
    rows = [BROKEN if i % 4999 == 7 else [CLASSIC, CONFLICT][i % 7 % 2] for i in range(30000)]
    result = run("solve", "--quiet", "--threads", threads, stdin="\n".join(rows), status=1)
    answers = {BROKEN: "malformed", CLASSIC: CLASSIC_SOLUTION, CONFLICT: "conflict"}
    assert result.stdout.splitlines() == [answers[row] for row in rows]
    assert [int(line.split(":")[1]) for line in result.stderr.splitlines()] == [
        *range(8, 30000, 4999)
    ]


def check_public_files(folder, *options):
    with open(SHARED / folder / "expected.tsv") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            output = run("solve", SHARED / folder / row["file"], *options, stdin=b"").stdout
            assert hashlib.sha256(output).hexdigest() == row["sha256_of_solve_output"], row["file"]


@needs_shared
def test_public_sample_files_give_their_checksums():
    check_public_files("formats")


@needs_shared
@pytest.mark.parametrize("solver", ["auto", "sliced"])
@pytest.mark.parametrize("threads", [1, 2, 7])
def test_public_corpora_give_their_checksums_on_every_instruction_set(solver, threads):
    for isa in isas():
        check_public_files("corpora", "--solver", solver, "--isa", isa, "--threads", threads)


@needs_shared
def test_the_awkward_grids_get_their_statuses_and_solutions():
    output = run("solve", SHARED / "awkward.csv", "--format", "csv").stdout
    rows = list(csv.DictReader(io.StringIO(output)))
    assert len(rows) > 50
    for row in rows:
        assert (row["status"], row["solution"]) == (row["input_status"], row["input_solution"])


@needs_shared
def test_public_files_without_a_puzzle_are_refused():
    causes = {"csv": "spreadsheet", "grid": "8 cells", "notdata": "LFS"}
    for path in (SHARED / "formats/refused").iterdir():
        kind = path.name.split("_")[0]
        if kind.startswith("size"):
            assert f"size {kind[4:]}x" in run("solve", path, "--strict").stderr
        else:
            assert causes[kind] in run("solve", path, status=1 if kind == "grid" else 2).stderr


def test_a_puzzle_that_starts_with_a_dash_is_no_option():
    puzzle = "--" + CLASSIC_SOLUTION[2:]
    assert run("solve", puzzle, "--quiet").stdout == CLASSIC_SOLUTION + "\n"
