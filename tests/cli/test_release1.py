"""What releases 1.0 and 1.1 printed and stored, in release1/.

The outputs there never change. A command line changes only by an upgrade step of the changelog. To
pin one more command, add it to the transcript with what a build of release 1.1 prints.
"""

import hashlib
import json
import re
import shutil
from pathlib import Path

import pytest
from program import ROOT, run, shell

PINNED = Path(__file__).with_name("release1")
TRANSCRIPT = PINNED / "transcript.txt"
STEPS = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", TRANSCRIPT.read_text(), re.MULTILINE)
MANIFEST = json.loads((PINNED / "manifest.json").read_text())


def output_of(line, folder):
    shutil.copytree(PINNED, folder, dirs_exist_ok=True)
    return shell(f'set -o pipefail; {line}; echo "[exit $?]"', folder).stdout


@pytest.mark.parametrize("line, expected", STEPS, ids=[line for line, _ in STEPS])
def test_a_command_prints_and_exits_as_it_did(line, expected, tmp_path):
    output = output_of(line, tmp_path)
    if line.startswith("ninefold audit"):  # its report may gain lines
        rest = iter(output.splitlines())
        assert [old for old in expected.splitlines() if old not in rest] == [], output
    else:
        assert output == expected


def assert_holds(new, old):
    """An object may have gained keys."""
    if isinstance(old, dict):
        for key, value in old.items():
            assert_holds(new[key], value)
    elif isinstance(old, list):
        assert len(new) == len(old)
        for pair in zip(new, old):
            assert_holds(*pair)
    else:
        assert new == old


def test_an_audit_file_has_all_that_it_had():
    result = run("audit", "table.csv", "--against", "good.txt", "--json", "-", cwd=PINNED, status=1)
    old = json.loads((PINNED / "audit.json").read_text())
    for finding in old["findings"]:
        del finding["detail"]  # free text
    assert len(old["findings"]) > 5
    assert_holds(json.loads(result.stdout), old)


@pytest.mark.parametrize("entry", MANIFEST["corpora"], ids=lambda entry: entry["file"])
def test_the_manifest_still_describes_the_corpora(entry):
    today = json.loads((ROOT / "datasets/manifest.json").read_text())
    new = next(new for new in today["corpora"] if new["file"] == entry["file"])
    assert_holds({**new, "command": new["command"].replace(" --shared-grids", "")}, entry)
    output = run("solve", ROOT / "datasets" / entry["file"], stdin=b"").stdout
    assert hashlib.sha256(output).hexdigest() == entry["solve_sha256"]
