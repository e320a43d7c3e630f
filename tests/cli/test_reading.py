"""Files in the layouts that people save are read right, or refused."""

import csv
import gzip
import io
import json
import subprocess
import time
from pathlib import Path

import numpy
import pytest
from program import CLASSIC, CLASSIC_SOLUTION, NINEFOLD, SHARED, needs_shared, run

MISREADS = Path(__file__).parent / "misreads"
WRONG = CLASSIC_SOLUTION[:-2] + "97"


def table(path, delimiter="\t"):
    return list(csv.DictReader(path.read_text().splitlines(), delimiter=delimiter))


def attempt(*args, stdin=b""):
    return subprocess.run([NINEFOLD, *args], input=stdin, capture_output=True)


@pytest.mark.parametrize("piped", [False, True], ids=["file", "pipe"])
@pytest.mark.parametrize("sample", table(MISREADS / "expected.tsv"), ids=lambda row: row["file"])
def test_each_sample_has_its_outcome(sample, piped):
    path, outcome = MISREADS / sample["file"], sample["outcome"]

    def command(*args):
        return attempt(*args, stdin=path.read_bytes()) if piped else attempt(*args, path)

    result = command("convert", "--quiet")
    if outcome == "refused" or (outcome == "either" and result.returncode != 0):
        assert result.returncode in (1, 2) and result.stderr
        return
    assert result.returncode == 0, result.stderr
    rows = table(MISREADS / "puzzles.csv", ",")
    assert result.stdout.decode().split() == [row["puzzle"] for row in rows]
    if outcome == "labelled":
        report = json.loads(command("audit", "--json", "-").stdout)
        assert report["labelled"] == report["passed"] == 3


@needs_shared
@pytest.mark.parametrize("name", ["86-clue.txt", "91-clue.txt"])
def test_public_pencil_marks_are_read(name):
    marks = (SHARED / "pencil" / name).read_text().splitlines()
    expected = [line[:729].replace("0", ".") for line in marks if not line.startswith("#")]
    assert run("convert", SHARED / "pencil" / name).stdout.split() == expected


def test_the_summary_names_the_layout_and_the_columns():
    text = f"My list\nid;quiz;answer\n1;{CLASSIC};{CLASSIC_SOLUTION}\n# done\n"
    summary = "layout semicolons, puzzle in 'quiz', label in 'answer', 2 lines skipped"
    assert summary in run("solve", stdin=text).stderr


def test_a_file_that_fits_two_layouts_is_refused_with_both_options():
    rows = [",,,,,,,,", "1,,,,,,,,", *[",,,,,,,,"] * 6, ",,,,,,,,2", ",,,,,,,,"]
    text = "\n".join(rows) + "\n"
    message = run("convert", stdin=text, status=2).stderr
    options = [part.split()[0] for part in message.split("--layout ")[1:]]
    readings = {run("convert", "--layout", option, stdin=text).stdout for option in options}
    inner = "1" + "." * 70 + "2"
    assert readings == {"." * 9 + inner + "\n", inner + "." * 9 + "\n"}


def test_an_unknown_layout_lists_the_known():
    assert "jsonl" in run("solve", "--layout", "excel", stdin=CLASSIC, status=2).stderr


@pytest.mark.parametrize("answer", [WRONG, "I give up", None])
def test_a_named_label_never_falls_back_to_another(answer):
    row = json.dumps({"puzzle": CLASSIC, "solution": CLASSIC_SOLUTION, "pred": answer}) + "\n"
    run("audit", "--label-column", "pred", stdin=row, status=1)
    assert "prde" in run("audit", "--label-column", "prde", stdin=row, status=2).stderr


def test_a_wrong_label_beside_a_prompt_is_found():
    row = json.dumps({"prompt": f"Solve this: {CLASSIC} Be brief.", "completion": WRONG})
    report = json.loads(run("audit", "--json", "-", stdin=row + "\n", status=1).stdout)
    assert (report["labelled"], report["passed"]) == (1, 0)


def test_a_slow_pipe_whose_first_puzzle_is_empty_gives_no_label_for_a_puzzle():
    with subprocess.Popen(
        [NINEFOLD, "convert", "-q"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as process:
        process.stdin.write(f",{CLASSIC_SOLUTION}\n".encode())
        time.sleep(0.5)
        output = process.communicate(f"{CLASSIC},{CLASSIC_SOLUTION}\n".encode())[0]
    assert (process.returncode, output.decode().split()) == (1, ["malformed", CLASSIC])


def test_carried_fields_keep_their_spaces_and_names():
    text = f"#id,puzzle,note\n7,{CLASSIC},  two spaces \n"
    rows = list(csv.DictReader(io.StringIO(run("convert", "--format", "csv", stdin=text).stdout)))
    assert rows == [{"#id": "7", "puzzle": CLASSIC, "note": "  two spaces "}]


def test_half_a_surrogate_pair_in_another_field_is_no_fault():
    document = json.dumps([{"name": "\ud83d", "puzzle": CLASSIC}], indent=1)
    assert run("solve", stdin=document).stdout == CLASSIC_SOLUTION + "\n"


def test_a_file_may_have_brackets_for_a_name(tmp_path):
    (tmp_path / "[old]").write_text(CLASSIC)
    run("solve", "[old]", "-o", "[new,1]", cwd=tmp_path)
    assert (tmp_path / "[new,1]").read_text() == CLASSIC_SOLUTION + "\n"


def test_open_sudoku_gives_only_the_givens_of_a_saved_game():
    def cell(given, digit):
        return f"{digit}|0|1|" if given == "." else f"{given}|0|0|"

    data = "version: 2\n" + "".join(map(cell, CLASSIC, CLASSIC_SOLUTION))
    text = f'<opensudoku version="2"><folder><game data="{data}"/></folder></opensudoku>'
    assert run("convert", stdin=text).stdout == CLASSIC + "\n"


def test_hodoku_deletions_are_pencil_marks():
    line = f":0000:x:{CLASSIC}:413::\n"
    assert CLASSIC_SOLUTION[2] == "4"
    assert run("solve", stdin=line).stdout == "unsolvable\n"
    assert "pencil marks" in run("canon", stdin=line, status=2).stderr


def saved(array):
    file = io.BytesIO()
    numpy.save(file, array)
    return file.getvalue()


CELLS = numpy.array([[int(cell) for cell in CLASSIC.replace(".", "0")]] * 3)


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("shape", [(3, 81), (3, 9, 9)])
@pytest.mark.parametrize("kind", ["u1", "i1", "<i2", ">i4", "<u8"])
def test_npy_is_read_in_every_integer_type(kind, shape, order):
    data = saved(CELLS.reshape(shape).astype(kind, order=order))
    assert run("convert", stdin=gzip.compress(data)).stdout.decode().split() == [CLASSIC] * 3


@pytest.mark.parametrize("names", [("puzzles", "solutions"), ("arr_1", "arr_0")])
def test_an_npz_pairs_its_arrays_in_either_order(names):
    solved = numpy.array([[int(cell) for cell in CLASSIC_SOLUTION]] * 3)
    file = io.BytesIO()
    numpy.savez(file, **dict(sorted(zip(names, [CELLS, solved]))), ratings=numpy.arange(3))
    rows = run("convert", "--format", "csv", stdin=file.getvalue()).stdout.decode().split()
    assert rows == ["puzzle,solution", *[f"{CLASSIC},{CLASSIC_SOLUTION}"] * 3]


@pytest.mark.parametrize("piped", [False, True], ids=["file", "pipe"])
@pytest.mark.parametrize(
    "usual, late, expected",
    [
        (CLASSIC, f"{CLASSIC},{CLASSIC_SOLUTION},7", {"field2": CLASSIC_SOLUTION, "field3": "7"}),
        (CLASSIC, f"{CLASSIC}\n{CLASSIC_SOLUTION}\n" * 2, {"solution": CLASSIC_SOLUTION}),
        (
            json.dumps({"puzzle": CLASSIC}),
            json.dumps({"b": 1, "puzzle": CLASSIC, "a": "x"}),
            {"a": "x", "b": "1"},
        ),
    ],
    ids=["fields", "pairs", "keys"],
)
def test_fields_that_start_late_have_columns_of_their_own(usual, late, expected, piped, tmp_path):
    text = f"{usual}\n" * 5000 + late
    (tmp_path / "in").write_text(text)
    result = run("convert", "--format", "csv", "-" if piped else tmp_path / "in", stdin=text)
    assert list(csv.DictReader(io.StringIO(result.stdout)))[-1] == {"puzzle": CLASSIC, **expected}


@pytest.mark.parametrize("label", ["9.18E+80", CLASSIC_SOLUTION[:80], WRONG])
def test_a_label_that_starts_late_is_checked(label):
    text = "puzzle,output\n" + f"{CLASSIC},NA\n" * 600 + f"{CLASSIC},{label}\n"
    report = json.loads(run("audit", "--json", "-", stdin=text, status=1).stdout)
    assert report["labelled"] == 1


def test_a_pause_between_a_puzzle_and_its_label_names_the_option():
    with subprocess.Popen(
        [NINEFOLD, "solve", "-q"], **dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    ) as process:
        for line in (CLASSIC, CLASSIC_SOLUTION):
            process.stdin.write(f"{line}\n".encode())
            process.stdin.flush()
            assert process.stdout.readline().decode() == CLASSIC_SOLUTION + "\n"
        errors = process.communicate(f"{CLASSIC}\n{CLASSIC_SOLUTION}\n".encode())[1]
    assert process.returncode == 2 and b"paired=1" in errors


def test_npy_with_a_fault_does_not_pass():
    run("solve", stdin=saved(CELLS)[:-1], status=2)
    run("solve", stdin=saved(CELLS.reshape(9, 27)), status=2)
    lines = run("convert", stdin=saved(CELLS + [[0], [256], [0]]), status=1).stdout.decode()
    assert lines.split() == [CLASSIC, "malformed", CLASSIC]


def test_npy_output_has_zeros_where_there_is_no_grid():
    text = f"{CLASSIC}\n{'11' + '.' * 79}\n".encode()
    array = numpy.load(io.BytesIO(run("solve", "--format", "npy", stdin=text, status=1).stdout))
    assert array.dtype == numpy.uint8
    assert ["".join(map(str, row)) for row in array] == [CLASSIC_SOLUTION, "0" * 81]
    run("count", "--format", "npy", stdin=text, status=2)
    run("rate", "--format", "npy", stdin=text, status=2)
