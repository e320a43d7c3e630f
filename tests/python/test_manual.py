"""Runs the examples of the manual as they are written."""

import json
import os
import re
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from program import CLASSIC, CLASSIC_SOLUTION, ROOT, shell

import ninefold


def run_section(page, heading):
    """Returns the names that the section's Python defines."""
    section = (ROOT / "docs" / page).read_text().split(f"# {heading}\n")[1].split("\n## ")[0]
    names = {}
    for code in re.findall(r"```python\n(.*?)```", section, re.DOTALL):
        exec(code, names)
    return names


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "datasets").symlink_to(ROOT / "datasets")
    monkeypatch.chdir(tmp_path)


def test_the_first_examples_solve_their_puzzles():
    assert (run_section("python.md", "Python")["statuses"] == "unique").all()
    assert set(run_section("python.md", "Working with columns")["frame"].part) == {0, 1}


def test_the_reward_pays_only_for_the_final_answer():
    reward = run_section("python.md", "A reward function for GRPO")["sudoku_reward"]
    almost = CLASSIC_SOLUTION[:2] + "." + CLASSIC_SOLUTION[3:]
    texts = [CLASSIC_SOLUTION, almost, f"<think>{CLASSIC_SOLUTION}</think>No idea.", CLASSIC]
    for completions in (texts, [[{"role": "assistant", "content": text}] for text in texts]):
        rewards = reward(prompts=["?"] * 4, completions=completions, puzzle=[CLASSIC] * 4)
        assert rewards == pytest.approx([1, 0.2 * 50 / 51, 0, 0])


def test_the_arrays_hold_each_puzzle_and_then_its_transforms():
    shell("ninefold generate -n 1500 --seed 1 | ninefold solve --format csv > train.csv", ".")
    puzzles = run_section("python.md", "Arrays for the Sudoku-Extreme set-up")["puzzles"]
    inputs, labels = (np.load(f"all__{name}.npy") - 1 for name in ("inputs", "labels"))
    assert inputs.shape == labels.shape == (1_001_000, 81)
    assert np.array_equal(inputs[np.load("all__group_indices.npy")[:-1]], puzzles)
    assert np.array_equal(ninefold.solve(inputs[::97]).solutions, labels[::97])
    group = inputs[1001:2002]
    assert len(np.unique(group, axis=0)) == 1001
    assert (ninefold.canon(group) == ninefold.canon(puzzles[1])).all()


def test_from_three_files_to_a_score(tmp_path):
    datasets = pytest.importorskip("datasets")
    example = (ROOT / "docs/datasets.md").read_text().split("## Example")[1].split("\n## ")[0]
    offline = {**os.environ, "HF_HOME": str(tmp_path / "cache"), "HF_HUB_OFFLINE": "1"}
    for language, code in re.findall(r"```(\w+)\n(.*?)```", example, re.DOTALL):
        if language == "sh":
            assert "fewer than" not in shell("set -eo pipefail\n" + code, tmp_path).stderr
        else:
            subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=offline, check=True)

    sets = {}
    for part in ("train", "test"):
        file = str(tmp_path / f"{part}.parquet")
        rows = sets[part] = datasets.Dataset.from_parquet(file, cache_dir=tmp_path / "cache")
        puzzles, solutions = (
            np.load(tmp_path / f"{part}-{x}.npy") for x in ("puzzles", "solutions")
        )
        assert ["".join(map(str, cells)) for cells in solutions] == list(rows["solution"])
        assert np.array_equal(ninefold.solve(puzzles).solutions, solutions)
    train, test = sets.values()
    assert not set(ninefold.canon(list(train["solution"]))) & set(
        ninefold.canon(list(test["solution"]))
    )
    assert set(Counter(list(train["tier"]) + list(test["tier"]) * 10).values()) == {1000}
    assert set(train["source"]) == {"a.txt", "b.csv", "c.jsonl.gz"}
    score = json.loads((tmp_path / "score.json").read_text())
    assert (score["rows"], score["correct"]) == (len(test), list(test["tier"]).count("singles"))
