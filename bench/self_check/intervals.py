#!/usr/bin/env python3
"""Checks the verdicts of `bench` on this machine, and exits 1 if one holds too seldom."""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
SHORT = ["--measure=throughput", "--claims=unique"]
EASY, HARD = "datasets/easy.txt", "datasets/hard.txt"


def bench(seed: int, *flags: str) -> str:
    command = ["build/bin/ninefold", "bench", "--quiet", f"--seed={seed}", *flags]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
    if done.returncode == 2:
        sys.exit(done.returncode)
    return done.stdout


def results(seed: int, *flags: str) -> Any:
    return json.loads(bench(seed, "--json=-", *flags))["ninefold"]["results"]


class Checks:
    """Each check gives whether it held, for each seed. `kind` is "plugin" or "program"."""

    def __init__(self, folder: Path, seeds: range, kind: str, flags: list[str]) -> None:
        self.folder = folder
        self.seeds = seeds
        self.kind = kind
        self.flags = [*SHORT, *flags]

    def solver(self, factor: float = 1, twice_every: int = 0, kind: str = "") -> str:
        """Builds slower.c, and returns the option that names it."""
        kind = kind or self.kind
        path = self.folder / f"{kind}-{factor:.2f}-{twice_every:02}"
        command = ["cc", "-O2", "-Iinclude", "-I.", "bench/self_check/slower.c", "-o", str(path)]
        command += [f"-DFACTOR={factor}", f"-DTWICE_EVERY={twice_every}"]
        shared = ["-shared", "-fPIC"] if kind == "plugin" else []
        subprocess.run(command + shared, cwd=ROOT, check=True)
        return f"--plugin=mine={path}" if kind == "plugin" else f"--external=mine={path}"

    def speed_ups(self, *solvers: str) -> Iterator[Any]:
        for seed in self.seeds:
            yield results(seed, HARD, *self.flags, "--no-reference", *solvers)[-1]["versus"]

    def ties(self, *solvers: str) -> Iterator[bool]:
        solvers = solvers or (self.solver(),) * 2
        return (ratio["low"] <= 1 <= ratio["high"] for ratio in self.speed_ups(*solvers))

    def slower(self) -> Iterator[bool]:
        for ratio in self.speed_ups(self.solver(), self.solver(1.1)):
            if ratio["low"] > 1:
                sys.exit(f"the slower solver was called faster: {ratio}")
            yield ratio["high"] < 1

    def coverage(self) -> Iterator[bool]:
        """The truth is the ratio of the total times of all the runs."""
        flags = ["datasets/minimal.txt", "--measure=throughput", "--time=0.1", "--solver=mrv"]
        runs = [results(seed, *flags) for seed in self.seeds]
        slow = [1 / reference["puzzles_per_second"]["value"] for reference, _ in runs]
        ratios = [solver["speed_up"] for _, solver in runs]
        truth = sum(slow) / sum(seconds / ratio["value"] for seconds, ratio in zip(slow, ratios))
        return (ratio["low"] <= truth <= ratio["high"] for ratio in ratios)

    def gate(self, changed: str, *gate: str) -> Iterator[bool]:
        """Each run has a baseline of its own, so that one lucky baseline cannot decide them all."""
        flags = [EASY, "--time=0.04", *self.flags, *gate]
        same, baseline = self.solver(), self.folder / "baseline.json"
        for seed in self.seeds:
            bench(seed, *flags, same, f"--json={baseline}")
            verdicts = [
                bench(seed, *flags, new, f"--baseline={baseline}").splitlines()[1]
                for new in (same, changed)
            ]
            held = "Passed: " in verdicts[0] and "Failed: " in verdicts[1]
            if not held:
                print(f"seed {seed}: {verdicts}", flush=True)
            yield held

    def time_gate(self) -> Iterator[bool]:
        return self.gate(self.solver(1.2), "--solver=reference")

    def instruction_gate(self) -> Iterator[bool]:
        """With one puzzle for each seed, so that one in 33 is 3% of the work."""
        flags = ["--gate=instructions", "--threshold=2", "--no-reference", "--as-given"]
        return self.gate(self.solver(twice_every=33), *flags, "--sample=1")

    def slowest(self) -> Iterator[bool]:
        solvers = [self.solver(kind="plugin"), self.solver(kind="program")]
        flags = [HARD, *self.flags, "--sample=1000", "--no-reference", "--slowest=-"]
        flags.append("--keep=10")
        for seed in self.seeds:
            first, second = (bench(seed, *flags, solver).splitlines()[1:] for solver in solvers)
            yield len(set(first) & set(second)) >= 8


# What must hold, in how many runs, and in what share of them.
CHECKS: dict[str, tuple[str, Callable[[Checks], Iterator[bool]], int, float]] = {
    "variant": ("a variant ties with itself", lambda c: c.ties("--solver=dlx,dlx"), 100, 0.93),
    "coverage": ("an interval over reference holds the truth", Checks.coverage, 100, 0.93),
    "ties": ("a solver ties with itself", Checks.ties, 20, 0.9),
    "slower": ("10% more work is called slower", Checks.slower, 20, 0.9),
    "gate": ("no change passes a baseline, and 20% more time fails", Checks.time_gate, 20, 0.9),
    "instructions": ("no change passes, and 3% more fails at 2%", Checks.instruction_gate, 20, 1),
    "slowest": ("a program and a plugin share 8 of the 10 slowest", Checks.slowest, 3, 1),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="*", help=f"default: all of {', '.join(CHECKS)}")
    parser.add_argument("--kind", choices=["plugin", "program"], default="plugin")
    parser.add_argument("--load", type=int, default=0, help="busy loops to run meanwhile")
    parser.add_argument("--flag", action="append", default=[], help="as in --flag=--time=0.1")
    parser.add_argument("--seed", type=int, default=1, help="of the first run")
    options = parser.parse_args()
    if not set(options.checks) <= set(CHECKS):
        parser.error(f"the checks are {', '.join(CHECKS)}")
    status = 0
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as loops:
        for _ in range(options.load):
            loops.callback(subprocess.Popen(["sh", "-c", "while :; do :; done"]).kill)
        for name in options.checks or CHECKS:
            claim, check, runs, share = CHECKS[name]
            seeds = range(options.seed, options.seed + runs)
            held = sum(check(Checks(Path(scratch), seeds, options.kind, options.flag)))
            print(f"{claim}: {held} of {runs}", flush=True)
            status |= held < round(share * runs)
    return status


if __name__ == "__main__":
    sys.exit(main())
