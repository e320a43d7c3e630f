"""dedupe, split, sample and audit, held to the program."""

import json

import pandas as pd
import pytest
from dataset_rows import table, text
from program import CLASSIC, CLASSIC_SOLUTION, run
from test_leaks import FRESH, MATCHES, TEST, TRAIN

import ninefold


@pytest.mark.parametrize("match", [None, *MATCHES])
def test_dedupe_and_split_equal_the_programs(match, tmp_path):
    (tmp_path / "train").write_text(text(TRAIN))
    rows = pd.Series(TEST + FRESH[:5])
    options = {"stdin": text(rows), "cwd": tmp_path}
    flag = f"--match {match}" if match else ""
    kept = run("dedupe", *flag.split(), "--against", "train", **options).stdout.split()
    assert list(rows[ninefold.dedupe(rows, against=TRAIN, match=match)]) == kept
    line = f"split --fractions 0.3,0.7 --seed 4 {flag} -o - -o b"
    parts = ninefold.split(rows, [0.3, 0.7], seed=4, match=match)
    assert list(rows[parts == 0]) == run(*line.split(), **options).stdout.split()
    with pytest.raises(ValueError, match="part 1 has 0 rows.*another seed"):
        ninefold.split(rows[parts == 0], [0.3, 0.7], seed=4, match=match)
    with pytest.warns(UserWarning, match="another seed"):
        ninefold.split(rows[parts == 0][:20], [0.3, 0.7], seed=4, match=match)


def test_a_set_with_one_solution_cannot_be_split():
    puzzles = ninefold.minimize([CLASSIC_SOLUTION] * 40, seed=1).puzzles
    with pytest.raises(ValueError, match='one solution class covers 100.* match="puzzle"'):
        ninefold.split(puzzles, [0.5, 0.5])
    assert set(ninefold.split(puzzles, [0.5, 0.5], match="puzzle")) == {0, 1}


@pytest.mark.filterwarnings("ignore:fewer than")
@pytest.mark.parametrize("by", [None, "clues", "tier", "se", "kind"])
def test_sample_equals_the_programs(by):
    puzzles = ninefold.generate(150, seed=1, difficulty="minimal", text=True).puzzles + ["." * 81]
    frame = pd.DataFrame({"puzzle": puzzles, "kind": [row % 4 for row in range(151)]})
    options = ["-n", 5, "--seed", 3, *(["--by", by] if by else [])]
    expected = run("sample", *options, stdin=frame.to_csv(index=False)).stdout
    drawn = ninefold.sample(frame.puzzle, 5, by=frame.kind[::-1] if by == "kind" else by, seed=3)
    assert frame[drawn].to_csv(index=False) == expected
    with pytest.warns(UserWarning, match="fewer than 2 rows: 30 has 1"):
        ninefold.sample([CLASSIC], 2, by="clues")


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
