"""Which grid of a reply `score` marks, and how it takes several replies to one puzzle."""

import json
import random

import pytest
from program import CLASSIC, CLASSIC_SOLUTION, run
from random_replies import SAMPLES, lines, replies, rows_of
from test_score import ANSWER, as_csv, as_jsonl, report

RIGHT = lines(rows_of(CLASSIC_SOLUTION), " ")
WRONG = "1" * 81
OTHER = "." + CLASSIC[1:]  # another puzzle, of which RIGHT is a solution too


def marked_rows(data, *options, status=0):
    shown = run("score", *ANSWER, "--format", "jsonl", *options, stdin=data, status=status).stdout
    return list(map(json.loads, shown.splitlines()))


def marks(reply, *options):
    data = as_jsonl([{"puzzle": CLASSIC, "reply": reply}])
    return [row["mark"] for row in marked_rows(data, *options)]


@pytest.mark.parametrize("write", [as_csv, as_jsonl, json.dumps])
def test_each_sample_gets_its_verdict(write):
    found = [row["mark"] == "correct" for row in marked_rows(write(SAMPLES))]
    assert found == [sample["correct"] for sample in SAMPLES]


def test_an_answer_is_correct_if_and_only_if_it_is_final_whole_and_right():
    rows = [dict(zip(["puzzle", "reply", "right"], case)) for case in replies(3000)]
    found = marked_rows(as_jsonl(rows))
    assert len(found) == len(rows)
    assert [row for row in found if (row["mark"] == "correct") != row["right"]] == []
    # No mark depends on the replies before it.
    order = random.Random(1).sample(range(len(rows)), len(rows))
    assert marked_rows(as_jsonl(rows[i] for i in order)) == [found[i] for i in order]


@pytest.mark.parametrize(
    "ending",
    ["\nFinal:\n5 3", "\nFinal answer: 534678", "\nNo:\n1 2 3 4\n3 4 1 2\n2 1 4 3\nSorry."]
    + [f"\nOr {CLASSIC_SOLUTION[:40]}, I think.", "<THINK>Hm", "<answer>", "\nSo: [[5,3,4],[6"],
)
def test_a_draft_is_not_marked_in_place_of_a_damaged_answer(ending):
    assert marks(RIGHT + ending) == ["unreadable"]


def test_the_answer_tag_can_be_named():
    reply = f"<solution>{RIGHT}</solution> <answer>{WRONG}</answer>"
    assert marks(reply) + marks(reply, "--answer-tag", "solution") == ["given-changed", "correct"]
    assert "angle brackets" in run("score", *ANSWER, "--answer-tag", "<a>", status=2).stderr


def test_a_loop_is_marked_by_its_end():
    loop = "1 2 3 4 5 6 7 8 9\n" * 5000
    assert marks(f"{loop}So:\n{RIGHT}") == ["correct"]
    assert marks(f"{RIGHT}\n\n{loop}") == ["given-changed"]


def said(role, content):
    return {"role": role, "content": content}


CELLS = list(map(int, CLASSIC_SOLUTION))


@pytest.mark.parametrize(
    "reply, expected",
    [
        (CELLS, ["correct"]),
        (rows_of(CELLS), ["correct"]),
        (RIGHT.splitlines(), ["correct"]),
        ([float(cell) for cell in CELLS], ["correct"]),
        ([5, 3, -1, *CELLS[3:]], ["blanks-left"]),
        ([5, 3, -4, *CELLS[3:]], ["unreadable"]),
        (rows_of(CELLS)[1:], ["unreadable"]),
        *((nothing, ["unreadable"]) for nothing in (None, "", 7, [], {"no": "idea"})),
        ([said("user", CLASSIC), said("assistant", RIGHT), said("tool", WRONG)], ["correct"]),
        ([said("assistant", None), said("tool", RIGHT)], ["unreadable"]),
        ([{"type": "thinking", "text": RIGHT}, {"type": "text", "text": "?"}], ["unreadable"]),
        ({"content": "I give up.", "reasoning_content": RIGHT}, ["unreadable"]),
        ([WRONG, RIGHT, None], ["given-changed", "correct", "unreadable"]),
        ([CELLS, rows_of(CELLS)], ["correct", "correct"]),
        ([[said("assistant", "?")], [said("assistant", RIGHT)]], ["unreadable", "correct"]),
        ({"choices": [{"message": said("assistant", RIGHT)}] * 2}, ["correct", "correct"]),
    ],
)
def test_a_json_value_may_be_cells_a_chat_or_several_replies(reply, expected):
    assert marks(reply) == expected


ATTEMPTS = {CLASSIC: [WRONG, RIGHT, RIGHT], OTHER: [WRONG, "No.", WRONG]}
LOGS = {
    "lists": [{"puzzle": p, "reply": texts} for p, texts in ATTEMPTS.items()],
    "objects": [{"puzzle": p, "tries": [{"reply": t} for t in ts]} for p, ts in ATTEMPTS.items()],
    "rows": [{"puzzle": p, "reply": texts[i]} for i in range(3) for p, texts in ATTEMPTS.items()],
    "fields": [dict(zip(["puzzle", "reply", "b", "c"], [p, *ts])) for p, ts in ATTEMPTS.items()],
}


@pytest.mark.parametrize("write", [as_jsonl, json.dumps])
@pytest.mark.parametrize("log", LOGS)
def test_several_replies_give_pass_at_1_and_pass_at_k(log, write):
    more = ["--prediction-column", "b", "--prediction-column", "c"] if log == "fields" else []
    found = report(write(LOGS[log]), *more, "--by", "clues")
    keys = ["rows", "correct", "puzzles", "k", "pass_at_1", "pass_at_k"]
    assert [found[key] for key in keys] == pytest.approx([6, 2, 2, 3, 1 / 3, 1 / 2])
    assert [group["pass_at_k"] for group in found["groups"]] == [0, 1]
    shown = run("score", *ANSWER, *more, stdin=write(LOGS[log]))
    table = {words[0]: words[1] for words in map(str.split, shown.stdout.splitlines()) if words[1:]}
    assert (table["pass@1"], table["pass@3"]) == ("33.33%", "50.00%")
    assert "label" not in shown.stderr


def test_a_field_inside_messages_is_read_from_the_assistant_alone():
    turns = [("user", CLASSIC), ("assistant", "Hm."), ("assistant", RIGHT), ("tool", "?")]
    row = {"puzzle": CLASSIC, "messages": [{"role": role, "reply": text} for role, text in turns]}
    assert [row["mark"] for row in marked_rows(as_jsonl([row]))] == ["correct"]


def test_a_row_without_the_field_is_malformed():
    rows = [{"puzzle": CLASSIC, "reply": RIGHT}, {"puzzle": CLASSIC}]
    found = marked_rows(as_jsonl(rows), status=1)
    expected = [("correct", CLASSIC_SOLUTION), ("malformed", None)]
    assert [(row["mark"], row["answer_read"]) for row in found] == expected


def test_the_outputs_name_chooses_its_format(tmp_path):
    run("score", *ANSWER, "-o", tmp_path / "a.csv", stdin=as_jsonl(SAMPLES))
    assert (tmp_path / "a.csv").read_text().splitlines()[0].endswith(",answer_read")
