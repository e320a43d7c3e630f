"""Holds the files of datasets/ to their manifest, and so pins the generator's seeds."""

import hashlib
import json
import os
import subprocess
from collections import Counter

import pytest
from program import NINEFOLD, ROOT, run

DATASETS = ROOT / "datasets"
MANIFEST = json.loads((DATASETS / "manifest.json").read_text())
each_corpus = pytest.mark.parametrize("entry", MANIFEST["corpora"], ids=lambda e: e["file"])


def test_the_manifest_lists_every_file_and_they_stay_small():
    files = sorted(DATASETS.glob("*.txt"))
    assert MANIFEST["version"] == 1
    assert sorted(entry["file"] for entry in MANIFEST["corpora"]) == [file.name for file in files]
    assert sum(file.stat().st_size for file in files) < 3_000_000


@each_corpus
def test_the_counts_and_the_checksum_are_those_of_solve(entry):
    judge = "sat" if entry["file"].startswith("16x16") else "dlx"
    output = run("solve", DATASETS / entry["file"], "--solver", judge).stdout
    words = [line.split()[-1] for line in output.splitlines()]
    assert len(words) == entry["puzzles"]
    assert Counter("unique" if len(word) >= 36 else word for word in words) == entry["statuses"]
    assert hashlib.sha256(output.encode()).hexdigest() == entry["solve_sha256"]


@each_corpus
def test_the_command_makes_the_file(entry):
    command, expected = entry["command"], (DATASETS / entry["file"]).read_text().splitlines()
    if "extreme" in command:  # all of it takes minutes
        command, expected = command.replace("-n 1000", "-n 2 --skip 998"), expected[998:]
    if "--clues 17" in command:  # likewise
        command = command.replace("-n 100", "-n 1").replace("-n 400", "-n 2")
        expected = expected[:1] + expected[100:102]
    if "--size 16 --difficulty minimal" in command:  # likewise
        command, expected = command.replace("-n 100", "-n 2"), expected[:2]
    path = {"PATH": f"{NINEFOLD.parent}:{os.environ['PATH']}"}
    made = subprocess.run(command, shell=True, env=path, capture_output=True, text=True, check=True)
    assert made.stdout.splitlines() == expected
