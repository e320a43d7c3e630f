#!/usr/bin/env python3
"""Checks that default `verify` catches each damaged solver that a far longer run can.

Exits 1 if one slips through, or if an original fails.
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
# The first finds hidden singles, and the second does not.
BASES = {"singles": "bench/self_check/singles.c", "fewest": "examples/plugin.c"}
NODE_CAPS = [100, 1000, 10_000, 50_000, 200_000, 1_000_000, 10_000_000]
DEPTH_CAPS = [5, 10, 20, 40, 64, 80]
# Without `empty`, which is one grid, and takes some mutants seconds each time.
QUICK_FAMILIES = (
    "unique,minimal,two-solutions,many,unsolvable,wrong-given,row-conflict,column-conflict,"
    "box-conflict,full,one-blank,repeat,one-cell"
)
COUNTERS = "static long depth, nodes; static void Leave(long* level) { --depth; }\n"
ENTER = "__attribute__((cleanup(Leave))) long level = ++depth; nodes = level > 1 ? nodes + 1 : 1;"
SWAPS = {
    "<": ["<=", "!="], "<=": ["<"], ">": [">="], ">=": [">"], "==": ["!="], "!=": ["=="],
    "+": ["-"], "-": ["+"], "*": ["+"], "/": ["%"], "%": ["/"], "&": ["|"], "|": ["&"],
    "&&": ["||"], "||": ["&&"], "&=": ["|="], "|=": ["&=", "^="], "+=": ["="], "<<": [">>"],
}  # fmt: skip


Edit = tuple[int, int, str]


def edits(source: str) -> Iterator[Edit]:
    """Each operator swapped, each number off by one, and each statement dropped."""
    begin, end = source.index("\nstatic "), source.index("static uint64_t Solve(")
    code = re.sub(r"/\*.*?\*/", lambda comment: " " * len(comment[0]), source)
    for match in re.compile(r"(?<= )[-+*/%&|<>=!]+(?= )").finditer(code, begin, end):
        yield from ((*match.span(), other) for other in SWAPS.get(match[0], []))
    for match in re.compile(r"\b\d+(?=U?\b)").finditer(code, begin, end):
        yield from ((*match.span(), f"{int(match[0]) + step}") for step in (-1, 1))
    statement = r"(?<=  )(?!const|int|unsigned|struct|return \S)\w.*;$"
    for match in re.compile(statement, re.M).finditer(code, begin, end):
        yield *match.span(), ""


def rare_edits(source: str) -> Iterator[Edit]:
    """Faults that few puzzles notice: a search that gives up, or skips one digit of three."""
    at = source.index("{", source.index("static void Explore(")) + 1
    yield from ((at, at, f"{ENTER} if (nodes > {cap}) return;") for cap in NODE_CAPS)
    yield from ((at, at, f"{ENTER} if (depth > {cap}) return;") for cap in DEPTH_CAPS)
    if (at := source.find("struct Board next")) >= 0:
        yield from ((at, at, f"if (fewest == 3 && digit == {d}) continue;") for d in range(1, 10))


def build(source: str, library: Path) -> bool:
    command = ["cc", "-O2", "-w", "-shared", "-fPIC", f"-I{ROOT}/include", "-xc", "-"]
    text = (COUNTERS + source).encode()
    done = subprocess.run([*command, "-o", library], input=text, capture_output=True)
    return done.returncode == 0


def verdicts(names: list[str], folder: Path, *flags: str) -> dict[str, str]:
    """Each solver's "passed", or the kind of its fault. One run makes the cases for all."""
    plugins = [f"--plugin={name}={folder / name}.so" for name in names]
    command = [f"{ROOT}/build/bin/ninefold", "verify", "--claims=unique", *plugins, *flags]
    report = subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout
    rows = re.findall(r"^(\S+) +(?:passed|FAILED  ([^:\n]+))", report, re.M)
    found = {name: fault or "passed" for name, fault in rows}
    return {name: found[name] for name in names}


def long_runs(names: list[str], folder: Path, options: argparse.Namespace) -> dict[str, str]:
    """The faults that they find. The first has the slow families, at their longest."""
    slow = [f"--random={min(options.cases, 10_000)}", *options.files]
    quick = [f"--random={options.cases}", f"--families={QUICK_FAMILIES}"]
    runs = [verdicts(names, folder, "--judge=bands", "--seed=2", *run) for run in (slow, quick)]
    return {name: fault for run in runs for name, fault in run.items() if fault != "passed"}


def check(source: str, folder: Path, options: argparse.Namespace) -> bool:
    chosen = random.Random(options.seed).sample(list(edits(source)), options.mutants)
    changes = {}
    for i, (begin, end, text) in enumerate([(0, 0, ""), *chosen, *rare_edits(source)]):
        if build(source[:begin] + text + source[end:], folder / f"m{i}.so"):
            line = source.count("\n", 0, begin) + 1
            new = text.removeprefix(ENTER)
            changes[f"m{i}"] = f"line {line}: {source[begin:end]!r} became {new!r}"
    default = verdicts(list(changes), folder, f"--timeout={options.timeout}")
    original = default.pop("m0")
    print(f"the original: {original}")
    print(f"{len(default)} mutants: {dict(Counter(default.values()))}", flush=True)
    passed = [name for name, verdict in default.items() if verdict == "passed"]
    for name in passed:
        print(f"passed, {changes[name]}", flush=True)
    missed = long_runs(passed, folder, options) if passed else {}
    for name, verdict in missed.items():
        print(f"missed, {changes[name]}: {verdict}")
    print(f"the long runs catch {len(missed)} of the {len(passed)} that passed", flush=True)
    return not missed and original == "passed"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", help="further puzzles for the long run")
    parser.add_argument("--base", choices=BASES, action="append", help="default: both")
    parser.add_argument("--mutants", type=int, default=60, help="of each, besides the rare ones")
    parser.add_argument("--cases", type=int, default=1_000_000, help="of the long run")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--timeout", type=float, default=2, help="as many mutants never end")
    options = parser.parse_args()
    status = 0
    for base in options.base or BASES:
        print(f"== {base} ==")
        with tempfile.TemporaryDirectory() as scratch:
            status |= not check((ROOT / BASES[base]).read_text(), Path(scratch), options)
    return status


if __name__ == "__main__":
    sys.exit(main())
