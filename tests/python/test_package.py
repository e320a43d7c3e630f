"""The installed Python package, held to the program's output. tests/install/run runs these."""

import gzip
import json
import os
import subprocess
import sys
import threading

import numpy as np
import pandas as pd
import pytest
from program import CLASSIC, CLASSIC_SOLUTION, ROOT, SHARED, needs_shared, run

import ninefold

EMPTY = "." * 81
MIXED = [CLASSIC, EMPTY, "11".ljust(81, "0"), "12345678.........9".ljust(81, ".")]
STATUSES = ["unique", "multiple", "conflict", "unsolvable"]
HARD = (ROOT / "datasets/hard.txt").read_text().split()[:700]


def cells(texts):
    return np.array([[int(cell) for cell in text.replace(".", "0")] for text in texts])


def program(*args, puzzles=()):
    return run(*args, stdin="\n".join(puzzles)).stdout.splitlines()


def test_one_string_gives_strings():
    assert ninefold.solve(CLASSIC + "\r\n") == (CLASSIC_SOLUTION, "unique")
    assert ninefold.solve(MIXED[2]) == (None, "conflict")
    assert ninefold.solve(EMPTY, any=True).statuses == "solved"
    assert ninefold.count(EMPTY, limit=7) == 7


@pytest.mark.parametrize("form", [list, tuple, iter])
def test_a_list_gives_lists(form):
    first = program("solve", EMPTY)[0].split()[0]
    assert ninefold.solve(form(MIXED)) == ([CLASSIC_SOLUTION, first, None, None], STATUSES)
    assert ninefold.solve(form([])) == ([], [])


@pytest.mark.parametrize("dtype", [object, "string", "category"])
def test_a_column_keeps_its_index(dtype):
    frame = pd.DataFrame({"puzzle": pd.array(MIXED, dtype)}, index=[9, 3, 3, 1])
    frame["solution"], frame["status"] = ninefold.solve(frame.puzzle)
    assert frame.status.tolist() == STATUSES
    assert frame.solution[9] == CLASSIC_SOLUTION
    assert frame.solution[1] is None
    assert ninefold.shuffle(frame.puzzle[:2], copies=2).index.tolist() == [9, 9, 3, 3]


@pytest.mark.parametrize("dtype", [*np.typecodes["AllInteger"], ">i4"])
@pytest.mark.parametrize("shape", [(4, 81), (4, 9, 9)])
def test_an_array_keeps_its_type_and_shape(dtype, shape):
    puzzles = np.asfortranarray(cells(MIXED).reshape(shape), dtype)
    puzzles.flags.writeable = False
    solutions, statuses = ninefold.solve(puzzles)
    assert (solutions.shape, solutions.dtype) == (shape, puzzles.dtype)
    assert solutions[0].ravel().tolist() == list(map(int, CLASSIC_SOLUTION))
    assert not solutions[2:].any()
    assert statuses.tolist() == STATUSES
    assert ninefold.solve(puzzles[:0]).solutions.shape == (0, *shape[1:])


def test_one_board_nested_lists_and_arrays_of_text_keep_their_form():
    board, solution = cells([CLASSIC, CLASSIC_SOLUTION]).reshape(2, 9, 9)
    assert np.array_equal(ninefold.solve(board).solutions, solution)
    assert ninefold.solve(board.tolist()) == (solution.tolist(), "unique")
    for dtype in ("U", "S", "O"):
        assert ninefold.solve(np.array(MIXED, dtype)).statuses.tolist() == STATUSES


@pytest.mark.parametrize(
    "puzzles, message",
    [
        ([CLASSIC, CLASSIC[1:]], "row 1: a puzzle has 81 cells, not 80"),
        ([CLASSIC, "é" + CLASSIC[2:]], "row 1: cell 0 is 'é'"),
        ([CLASSIC, "\ud800"], "row 1: cell 0"),
        ([CLASSIC, None], "row 1: None is not a string"),
        (pd.Series([CLASSIC, np.nan], ["a", "b"]), r"row 1 \(index 'b'\): nan"),
        (pd.Series([int(CLASSIC_SOLUTION)]), "row 0 .* dtype=str"),
        (np.array([[0] * 81, [0] * 80 + [257]]), "row 1: cell 80 is 257"),
        (np.array([[0] * 81] * 999 + [[0] * 80 + [10]], np.uint8), "row 999: cell 80 is 10"),
        (np.array([[0] * 81, [-1] * 81]), "row 1: cell 0 is -1"),
        ([[0] * 81, [0] * 80], "row 1: its shape"),
        (np.zeros((81, 2), int), "shape must be"),
    ],
)
@pytest.mark.parametrize("function", [ninefold.solve, ninefold.canon])
def test_a_bad_row_is_named(function, puzzles, message):
    with pytest.raises(ValueError, match=message):
        function(puzzles)


@pytest.mark.parametrize("puzzles", [np.zeros((1, 81)), 5, pd.DataFrame({"puzzle": MIXED})])
def test_other_types_are_refused(puzzles):
    with pytest.raises(TypeError):
        ninefold.solve(puzzles)


def test_results_equal_the_programs():
    assert ninefold.solve(HARD, threads=3).solutions == program("solve", puzzles=HARD)
    assert ninefold.canon(HARD) == program("canon", puzzles=HARD)
    shuffled = program("shuffle", "--seed", 5, "--copies", 3, puzzles=HARD)
    assert ninefold.shuffle(HARD, seed=5, copies=3) == shuffled
    rated = [" ".join(map(str, row)) for row in zip(HARD, *ninefold.rate(HARD))]
    assert rated == program("rate", puzzles=HARD)
    loose = program("generate", "-n", 50, "--seed", 1, "--allow-multiple")
    assert ninefold.count(loose, limit=0) == list(map(int, program("count", puzzles=loose)))
    assert ninefold.rate(EMPTY) == (0, "multiple", -1)


def test_depths_and_explainer_ratings_equal_the_programs():
    puzzles = [CLASSIC, *HARD[:20]]
    rated = [" ".join(map(str, row)) for row in zip(puzzles, *ninefold.rate(puzzles, depth=True))]
    assert rated == program("rate", "--depth", puzzles=puzzles)
    rows = map(json.loads, program("rate", "--se", "--format", "jsonl", puzzles=puzzles))
    keys = ["se", "se_pearl", "se_diamond", "se_technique", "status"]
    assert list(zip(*ninefold.rate_se(puzzles))) == [tuple(map(row.get, keys)) for row in rows]
    assert ninefold.rate(EMPTY, depth=True).depths == -1
    unrated = ninefold.rate_se(EMPTY)
    assert np.isnan(unrated.ratings) and unrated[3:] == (None, "multiple")


def test_a_puzzle_is_found_in_a_prompt():
    board = "\n".join(" ".join(CLASSIC[start : start + 9]) for start in range(0, 81, 9))
    prompts = [f"Solve this 9x9 Sudoku:\n{board}\nUse 1-9.", f"Solve {CLASSIC} now"]
    assert ninefold.solve(prompts).solutions == [CLASSIC_SOLUTION] * 2
    turns = [("user", HARD[0]), ("assistant", "No."), ("user", prompts[0])]
    chat = [{"role": role, "content": content} for role, content in turns]
    assert ninefold.score([chat], [CLASSIC_SOLUTION]).marks == ["correct"]
    with pytest.raises(ValueError, match="row 1: .*two puzzles"):
        ninefold.solve([CLASSIC, f"Solve {CLASSIC} or {HARD[0]} now"])


def test_a_masked_cell_is_a_blank():
    board, solution = cells([CLASSIC, CLASSIC_SOLUTION])
    masked = np.ma.masked_array(np.where(board == 0, 7, board), board == 0)
    assert ninefold.solve(masked).solutions.tolist() == solution.tolist()
    assert ninefold.rate([masked]).clues == [30]
    assert ninefold.canon(masked).count() == 30
    answer = np.ma.masked_array(solution, np.arange(81) == 2)
    assert ninefold.score(CLASSIC, answer).marks == "blanks-left"
    assert ninefold.score([CLASSIC], answer[None]).marks == ["blanks-left"]


def test_two_pandas_columns_are_paired_by_their_indexes():
    puzzles = pd.Series(HARD[:4], index=list("abcd"))
    solutions = ninefold.solve(puzzles).solutions[::-1]
    assert ninefold.score(puzzles, solutions).correct.all()
    assert ninefold.audit(puzzles, solutions)["passed"] == 4
    shuffled, labels = ninefold.shuffle(puzzles, solutions)
    assert ninefold.solve(shuffled).solutions.equals(labels)
    for function in (ninefold.score, ninefold.audit, ninefold.shuffle):
        with pytest.raises(ValueError, match="different indexes"):
            function(puzzles, solutions.reset_index(drop=True))


def test_shuffle_gives_each_label_its_puzzles_transform():
    labels = ninefold.solve(HARD[:9]).solutions
    puzzles, solutions = ninefold.shuffle(HARD[:10], labels + [None], copies=2)
    assert solutions == ninefold.solve(puzzles[:18]).solutions + [None, None]
    assert not set(puzzles) & set(HARD)
    with pytest.raises(ValueError, match="10 puzzles, but 9 solutions"):
        ninefold.shuffle(HARD[:10], labels)


def test_generate_takes_the_programs_options():
    expected = program(*"generate -n 9 --seed 3 --skip 4 --clues 28-30 --symmetry mirror".split())
    options = {"seed": 3, "skip": 4, "clues": (28, 30), "symmetry": "mirror"}
    assert ninefold.generate(9, text=True, **options).puzzles == expected
    puzzles, solutions = ninefold.generate(9, **options)
    assert np.array_equal(puzzles, cells(expected))
    assert np.array_equal(solutions, cells(program("solve", puzzles=expected)))
    shared = program(*"generate -n 3 --seed 3 --shared-grids".split())
    assert ninefold.generate(3, seed=3, shared_grids=True, text=True).puzzles == shared
    assert ninefold.generate(3, seed=3, text=True).puzzles != shared
    with pytest.raises(ValueError, match="fewer than 17"):
        ninefold.generate(1, clues=16)
    with pytest.raises(RuntimeError, match="out of practical reach"):
        ninefold.generate(1, clues=18, symmetry="mirror", attempts=100)
    with pytest.raises(ValueError, match="seed must be"):
        ninefold.generate(1, seed=-1)


def test_searches_equal_the_programs():
    patterned = ninefold.generate(2, seed=1, pattern=CLASSIC, text=True).puzzles
    assert patterned == program("generate", "-n", 2, "--seed", 1, "--pattern", CLASSIC)
    rated = ninefold.generate(2, seed=1, se=(4.0, 5.5), text=True).puzzles
    assert rated == program("generate", "-n", 2, "--seed", 1, "--se", "4.0-5.5")
    found = ninefold.vicinity(HARD[0], minimal=True)
    assert found.puzzles == program("vicinity", "--minimal", puzzles=HARD[:1]) != []
    assert found.solutions == ninefold.solve(found.puzzles).solutions
    assert (set(found.parents), set(found.rounds)) == ({HARD[0]}, {1})
    with pytest.raises(ValueError, match=" max_grids"):
        ninefold.vicinity(CLASSIC, remove=9, add=9)


def test_read_gives_puzzles_and_labels_and_names_a_bad_line(tmp_path):
    file = tmp_path / "data.csv.gz"
    rows = f"\ufeffid,puzzle,solution\r\n1,{CLASSIC},{CLASSIC_SOLUTION}\r\n2,{HARD[0]},\r\n"
    file.write_bytes(gzip.compress(rows.encode()))
    expected = ([CLASSIC, HARD[0]], [CLASSIC_SOLUTION, None])
    assert ninefold.read(file, text=True) == expected
    assert np.array_equal(ninefold.read(file, column=2).puzzles, cells(expected[0]))
    assert ninefold.read(ROOT / "datasets/hard.txt").solutions is None
    file.write_text(rows + f"3,{CLASSIC[1:]},\n")
    with pytest.raises(ValueError, match="data.csv.gz:4"):
        ninefold.read(file)
    assert ninefold.read(file, text=True, skip_malformed=True) == expected
    with pytest.raises(FileNotFoundError):
        ninefold.read(tmp_path / "absent")


def test_read_takes_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_text, args=[f"{CLASSIC}\n"]).start()
    assert ninefold.read(pipe, text=True).puzzles == [CLASSIC]
    threading.Thread(target=pipe.write_text, args=[f"{CLASSIC}\n{CLASSIC[1:]}\n"]).start()
    with pytest.raises(ValueError, match="pipe:2"):
        ninefold.read(pipe)


@needs_shared
def test_read_agrees_with_the_program_on_real_files():
    files = [file for file in (SHARED / "formats").glob("*.*") if file.name != "expected.tsv"]
    assert files
    for file in files:
        assert ninefold.read(file, text=True).puzzles == program("convert", file, "--blank", ".")


def test_the_stubs_give_each_form_its_type():
    source = "import ninefold\nreveal_type(ninefold.count(''))\nreveal_type(ninefold.canon(['']))"
    result = subprocess.run([sys.executable, "-m", "mypy", "-c", source], capture_output=True)
    assert result.returncode == 0, result.stdout
    revealed = result.stdout.replace(b"builtins.", b"")
    assert b'"int"' in revealed and b'"list[str]"' in revealed
