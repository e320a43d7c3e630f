"""Runs the example of docs/datasets.md as it is written."""

import json
import os
import re
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from program import ROOT, shell

import ninefold

datasets = pytest.importorskip("datasets")


def test_from_three_files_to_a_score(tmp_path):
    example = (ROOT / "docs/datasets.md").read_text().split("## Example")[1].split("\n## ")[0]
    (tmp_path / "datasets").symlink_to(ROOT / "datasets")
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
