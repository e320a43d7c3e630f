"""score, held to a plain marker and to replies whose final answer is known."""

import json

import numpy as np
import pandas as pd
import pytest
from plain_marker import cases
from program import CLASSIC, CLASSIC_SOLUTION
from random_replies import SAMPLES, replies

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


def test_only_the_final_answer_counts():
    for rows in ([(s["puzzle"], s["reply"], s["correct"]) for s in SAMPLES], replies(2000, seed=2)):
        puzzles, texts, expected = map(list, zip(*rows))
        assert ninefold.score(puzzles, texts).correct == expected
    reply = f"<grid>{CLASSIC_SOLUTION}</grid> or {'1' * 81}"
    assert ninefold.score(CLASSIC, reply, answer_tag="grid").correct


@pytest.mark.parametrize("kind", ["list", "Json", "Object"])
def test_a_tools_output_is_not_the_assistants_answer(kind):
    def chat(said, computed):
        tool = {"role": "tool", "id": 1, "content": computed}
        return [{"role": "assistant", "content": said}, tool]

    chats = [chat("I will run the solver.", CLASSIC_SOLUTION), chat(CLASSIC_SOLUTION, "1" * 81)]
    columns = [chats, list(map(json.dumps, chats)), [list(map(json.dumps, c)) for c in chats]]
    if kind == "Json":
        datasets = pytest.importorskip("datasets")
        features = datasets.Features(a=datasets.List(datasets.Json()), b=datasets.Json())
        rows = datasets.Dataset.from_dict({"a": chats, "b": chats}, features)
        columns = [rows["a"], rows["b"]]
    elif kind == "Object":
        polars = pytest.importorskip("polars")
        columns = [polars.Series(column, dtype=polars.Object) for column in columns]
    for column in columns:
        assert ninefold.score([CLASSIC] * 2, column).marks == ["unreadable", "correct"]


def test_each_of_several_replies_is_marked():
    answers = [[CLASSIC_SOLUTION, "No."], ["", CLASSIC_SOLUTION]]
    expected = [[True, False], [False, True]]
    assert ninefold.score([CLASSIC] * 2, answers).correct == expected
    assert ninefold.score(np.array([CLASSIC] * 2), np.array(answers)).correct.tolist() == expected
    assert ninefold.score(CLASSIC, [*answers[0], None]).marks == ["correct", *["unreadable"] * 2]
