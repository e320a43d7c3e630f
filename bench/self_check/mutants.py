#!/usr/bin/env python3
"""Checks that default `verify` catches each mutant of singles.c that a million cases can.

Exits 1 if one slips through, or if the original fails.
"""

import argparse
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCE = (ROOT / "bench/self_check/singles.c").read_text()
SWAPS = {
    "<": ["<=", "!="], "<=": ["<"], ">": [">="], ">=": [">"], "==": ["!="], "!=": ["=="],
    "+": ["-"], "-": ["+"], "*": ["+"], "/": ["%"], "%": ["/"], "&": ["|"], "|": ["&"],
    "&&": ["||"], "||": ["&&"], "&=": ["|="], "|=": ["&=", "^="], "+=": ["="], "<<": [">>"],
}  # fmt: skip


def edits() -> Iterator[tuple[int, int, str]]:
    """Each operator swapped, each number off by one, and each statement dropped."""
    begin, end = SOURCE.index("/* mutate from"), SOURCE.index("/* mutate to")
    code = re.sub(r"/\*.*?\*/", lambda comment: " " * len(comment[0]), SOURCE)
    for match in re.compile(r"(?<= )[-+*/%&|<>=!]+(?= )").finditer(code, begin, end):
        yield from ((*match.span(), other) for other in SWAPS.get(match[0], []))
    for match in re.compile(r"\b\d+(?=U?\b)").finditer(code, begin, end):
        yield from ((*match.span(), f"{int(match[0]) + step}") for step in (-1, 1))
    statement = r"(?<=  )(?!const|int|unsigned|struct|return \S)\w.*;$"
    for match in re.compile(statement, re.M).finditer(code, begin, end):
        yield *match.span(), ""


def rare_edits() -> Iterator[tuple[int, int, str]]:
    """One digit is skipped where a cell has three candidates, which few puzzles notice."""
    at = SOURCE.index("/* at a branch */")
    for digit in range(1, 10):
        yield at, at, f"if (fewest == 3 && digit == {digit}) continue;"


def build(source: str, library: Path) -> bool:
    command = ["cc", "-O2", "-w", "-shared", "-fPIC", f"-I{ROOT}/include", "-xc", "-"]
    done = subprocess.run([*command, "-o", library], input=source.encode(), capture_output=True)
    return done.returncode == 0


def verdicts(names: list[str], folder: Path, *flags: str) -> dict[str, str]:
    """Each solver's "passed", or the kind of its fault. One run makes the cases for all."""
    plugins = [f"--plugin={name}={folder / name}.so" for name in names]
    command = [f"{ROOT}/build/bin/ninefold", "verify", "--claims=unique", *plugins, *flags]
    report = subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout
    rows = re.findall(r"^(\S+) +(?:passed|FAILED  ([^:\n]+))", report, re.M)
    found = {name: fault or "passed" for name, fault in rows}
    return {name: found[name] for name in names}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", help="further puzzles for the long run")
    parser.add_argument("--mutants", type=int, default=110, help="besides nine rare ones")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--timeout", type=float, default=2, help="as many mutants never end")
    options = parser.parse_args()
    chosen = random.Random(options.seed).sample(list(edits()), options.mutants)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        changes = {}
        for i, (begin, end, text) in enumerate([(0, 0, ""), *chosen, *rare_edits()]):
            if build(SOURCE[:begin] + text + SOURCE[end:], folder / f"m{i}.so"):
                line = SOURCE.count("\n", 0, begin) + 1
                changes[f"m{i}"] = f"line {line}: {SOURCE[begin:end]!r} became {text!r}"
        default = verdicts(list(changes), folder, f"--timeout={options.timeout}")
        original = default.pop("m0")
        print(f"the original: {original}")
        print(f"{len(default)} mutants: {dict(Counter(default.values()))}", flush=True)
        passed = [name for name, verdict in default.items() if verdict == "passed"]
        for name in passed:
            print(f"passed, {changes[name]}", flush=True)
        long_run = ["--judge=bands", "--random=1000000", "--seed=2", *options.files]
        longer = verdicts(["m0", *passed], folder, *long_run)
    missed = {name: verdict for name, verdict in longer.items() if verdict != "passed"}
    for name, verdict in missed.items():
        print(f"missed, {changes[name]}: {verdict}")
    print(f"a million cases catch {len(missed)} of the {len(passed)} that passed")
    return 1 if missed or original != "passed" else 0


if __name__ == "__main__":
    sys.exit(main())
