"""score, dedupe, split and audit, held to the program and to a plain marker."""

import json

import numpy as np
import pandas as pd
import pytest
from dataset_rows import table, text
from plain_marker import cases
from program import CLASSIC, CLASSIC_SOLUTION, run
from test_leaks import FRESH, MATCHES, TEST, TRAIN

import ninefold

CELLS = np.array(list(CLASSIC_SOLUTION), int)


def column_of(module, kind):
    return lambda rows: getattr(pytest.importorskip(module), kind)(rows)


def listed(column):
    return column.to_pylist() if hasattr(column, "to_pylist") else list(column)


@pytest.mark.parametrize(
    "column",
    [list, pd.Series, np.array, column_of("pyarrow", "array"), column_of("polars", "Series")],
)
def test_score_agrees_with_a_plain_marker(column):
    puzzles, replies, expected = map(list, zip(*cases(600, seed=2)))
    correct, accuracy, marks = map(listed, ninefold.score(column(puzzles), column(replies)))
    assert marks == [mark for mark, _, _ in expected]
    assert correct == [mark == "correct" for mark in marks]
    assert accuracy == [right / blanks for _, blanks, right in expected]


def test_an_answer_may_take_any_form():
    chat = [
        {"role": "user", "content": CLASSIC},
        {"role": "assistant", "content": CLASSIC_SOLUTION},
    ]
    parts = [{"role": "assistant", "content": [{"type": "text", "text": CLASSIC_SOLUTION}]}]
    board = CELLS.reshape(9, 9)
    good = [CELLS, board, list(board), board.tolist(), int(CLASSIC_SOLUTION), chat, parts]
    good += [CLASSIC_SOLUTION.encode(), f"\ud800 {CLASSIC_SOLUTION}", {"answer": board.tolist()}]
    assert ninefold.score([CLASSIC] * len(good), good).marks == ["correct"] * len(good)
    assert ninefold.score(CLASSIC, board) == (True, 1.0, "correct")
    assert ninefold.score([CLASSIC] * 2, np.stack([board, board + 1])).correct == [True, False]


def test_no_answer_raises():
    endless = {}
    endless["content"] = endless
    bad = [
        None,
        "",
        float("nan"),
        object(),
        10**5000,
        b"\xff",
        [],
        [[1], [2, 3]],
        CELLS[1:],
        endless,
    ]
    bad += ["[" * 10**5, "\0", [{"role": "assistant", "content": None}]]
    correct, accuracy, marks = ninefold.score([CLASSIC] * len(bad), bad)
    assert (any(correct), any(accuracy), set(marks)) == (False, False, {"unreadable"})


def test_an_arrow_column_of_chats_is_read():
    pa = pytest.importorskip("pyarrow")
    chats = pa.array([[{"role": "assistant", "content": CLASSIC_SOLUTION}], None])
    assert ninefold.score([CLASSIC] * 2, chats).marks == ["correct", "unreadable"]


@pytest.mark.parametrize("match", MATCHES)
def test_dedupe_and_split_equal_the_programs(match, tmp_path):
    (tmp_path / "train").write_text(text(TRAIN))
    rows = pd.Series(TEST + FRESH[:5])
    options = {"stdin": text(rows), "cwd": tmp_path}
    kept = run("dedupe", "--match", match, "--against", "train", **options).stdout.split()
    assert list(rows[ninefold.dedupe(rows, against=TRAIN, match=match)]) == kept
    line = f"split --fractions 0.3,0.7 --seed 4 --match {match} -o - -o b"
    parts = ninefold.split(rows, [0.3, 0.7], seed=4, match=match)
    assert list(rows[parts == 0]) == run(*line.split(), **options).stdout.split()
    with pytest.warns(UserWarning, match="another seed") as warned:
        ninefold.split(rows[parts == 0], [0.3, 0.7], seed=4, match=match)
    assert "part 1 has 0 rows" in str(warned[-1].message)


def test_audit_equals_the_programs(tmp_path):
    (tmp_path / "train").write_text(text(TRAIN))
    puzzles = TEST * 10 + [CLASSIC[1:]]
    labels = [CLASSIC_SOLUTION, None, *ninefold.solve(puzzles[2:-1]).solutions, None]
    data = text(table(zip(puzzles, (label or "" for label in labels))))
    options = ["--against", tmp_path / "train", "--json", "-"]
    expected = json.loads(run("audit", *options, stdin=data, status=1).stdout)
    found = ninefold.audit(puzzles, labels, against=TRAIN, threads=2)
    for report in (expected, found):
        report["findings"] = [(finding["index"], finding["kind"]) for finding in report["findings"]]
        report["notes"] = [(note["kind"], note.get("rows")) for note in report["notes"]]
        del report["files"], report["against"]
    assert found == expected
    assert found["counts"]["wrong-label"] == found["counts"]["missing-label"] == 1


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: ninefold.score([CLASSIC], []), "1 puzzles, but 0 answers"),
        (lambda: ninefold.score([CLASSIC[1:]], [""]), "row 0"),
        (lambda: ninefold.audit([CLASSIC], against=["no"]), "row 0"),
        (lambda: ninefold.dedupe([CLASSIC], match="grid"), "match must be one of"),
        (lambda: ninefold.split([CLASSIC], [0.5, 0.6]), "add up to 1.1"),
        (lambda: ninefold.generate(1, difficulty="tough"), "tough"),
    ],
)
def test_wrong_usage_is_named_without_a_flag(call, message):
    with pytest.raises(ValueError, match=message) as error:
        call()
    assert "--" not in str(error.value)


@pytest.mark.parametrize("keyword", ["column", "label_column", "layout"])
def test_read_names_its_keywords(keyword, tmp_path):
    (tmp_path / "a.csv").write_text(f"id,puzzle\n1,{CLASSIC}\n")
    with pytest.raises(ValueError, match=f"(?<![-_]){keyword}") as error:
        ninefold.read(tmp_path / "a.csv", **{keyword: "gone"})
    assert "--" not in str(error.value)
