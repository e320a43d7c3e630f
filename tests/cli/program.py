"""Runs the built program, for the end-to-end tests."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
NINEFOLD = Path(os.environ.get("NINEFOLD", ROOT / "build/bin/ninefold")).resolve()
BUILD = NINEFOLD.parents[1]

CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
CLASSIC_SOLUTION = (
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

# Pencil marks with no givens: each cell keeps its digit of that solution, and a 1 or a 2.
CLASSIC_MARKS = "".join(
    digit if digit in (own, "2" if own == "1" else "1") else "."
    for own in CLASSIC_SOLUTION
    for digit in "123456789"
)

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the public files are not present")
needs_plain_memory = pytest.mark.skipif(
    b"__asan_init" in NINEFOLD.read_bytes(), reason="a sanitizer changes what memory is used"
)


def run(*args, stdin="", status=0, **options):
    """Checks the exit status. Output is text if `stdin` is, and bytes otherwise."""
    result = subprocess.run(
        [NINEFOLD, *map(str, args)],
        input=stdin,
        text=isinstance(stdin, str),
        capture_output=True,
        timeout=600,
        **options,
    )
    assert result.returncode == status, result.stderr
    return result


def shell(line, folder, status=0):
    """For redirections and limits. Checks the exit status."""
    result = subprocess.run(
        ["bash", "-c", line],
        cwd=folder,
        env={**os.environ, "PATH": f"{NINEFOLD.parent}:{os.environ['PATH']}"},
        stdin=subprocess.DEVNULL,
        text=True,
        capture_output=True,
        timeout=600,
    )
    assert result.returncode == status, result.stderr
    return result


def isas():
    return run("solvers").stdout.splitlines()[-1].split(":")[1].split()
