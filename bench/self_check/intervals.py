#!/usr/bin/env python3
"""Checks the statistics of `bench` on this machine, and exits 1 if one holds too seldom."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
SHORT = ["datasets/easy.txt", "--measure=throughput", "--sample=1000", "--claims=unique"]


def bench(seed: int, *flags: str) -> str:
    command = ["build/bin/ninefold", "bench", "--quiet", f"--seed={seed}", *flags]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
    if done.returncode > 1:
        sys.exit(done.returncode)
    return done.stdout


def results(seed: int, *flags: str) -> Any:
    return json.loads(bench(seed, "--json=-", *flags))["ninefold"]["results"]


class Checks:
    """Each gives whether it held, for each seed."""

    def __init__(self, folder: Path, seeds: range) -> None:
        self.folder = folder
        self.seeds = seeds

    def plugin(self, factor: float) -> str:
        library = self.folder / f"{factor}.so"
        command = ["cc", "-O2", "-shared", "-fPIC", "-Iinclude", "-I.", f"-DFACTOR={factor}"]
        subprocess.run([*command, "bench/self_check/slower.c", "-o", library], cwd=ROOT, check=True)
        return f"--plugin={library}"

    def ties(self, *solvers: str) -> Iterator[bool]:
        for seed in self.seeds:
            versus = results(seed, *SHORT, "--time=0.04", "--no-reference", *solvers)[-1]["versus"]
            yield versus["low"] <= 1 <= versus["high"]

    def variant_ties(self) -> Iterator[bool]:
        return self.ties("--solver=dlx,dlx")

    def plugin_ties(self) -> Iterator[bool]:
        return self.ties(*[self.plugin(1.0)] * 2)

    def coverage(self) -> Iterator[bool]:
        """The truth is the ratio of the total times of all the runs."""
        flags = ["datasets/minimal.txt", "--measure=throughput", "--time=0.1", "--solver=mrv"]
        runs = [results(seed, *flags) for seed in self.seeds]
        slow = [1 / reference["puzzles_per_second"]["value"] for reference, _ in runs]
        ratios = [solver["speed_up"] for _, solver in runs]
        truth = sum(slow) / sum(seconds / ratio["value"] for seconds, ratio in zip(slow, ratios))
        return (ratio["low"] <= truth <= ratio["high"] for ratio in ratios)

    def slower(self) -> Iterator[bool]:
        """With the defaults of old against new."""
        flags = ["datasets/hard.txt", "--claims=unique", self.plugin(1.0), self.plugin(1.05)]
        for seed in self.seeds:
            start = time.monotonic()
            versus = results(seed, *flags)[-1]["versus"]
            yield versus["high"] < 1 and time.monotonic() - start < 10

    def gate(self, factor: float, verdict: str) -> Iterator[bool]:
        """Each run has a baseline of its own, so that one lucky baseline cannot decide them all."""
        flags = [*SHORT, "--time=0.04", "--solver=reference"]
        old, new, baseline = self.plugin(1.0), self.plugin(factor), self.folder / "baseline.json"
        for seed in self.seeds:
            bench(seed, *flags, old, f"--json={baseline}")
            yield f"\n{verdict}: " in bench(seed, *flags, new, f"--baseline={baseline}")


# What must hold, in how many runs, and in what share of them.
CHECKS: dict[str, tuple[str, Callable[[Checks], Iterator[bool]], int, float]] = {
    "variant": ("a variant ties with itself", Checks.variant_ties, 100, 0.93),
    "plugin": ("a plugin ties with itself", Checks.plugin_ties, 100, 0.93),
    "coverage": ("an interval over reference holds the truth", Checks.coverage, 100, 0.93),
    "slower": ("5% slower is called slower within 10 s", Checks.slower, 20, 0.95),
    "unchanged": ("no change passes --baseline", lambda c: c.gate(1.0, "Passed"), 20, 0.9),
    "gate": ("20% slower fails --baseline", lambda c: c.gate(1.2, "Failed"), 20, 0.9),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="*", help=f"default: all of {', '.join(CHECKS)}")
    parser.add_argument("--seed", type=int, default=1, help="of the first run")
    options = parser.parse_args()
    if not set(options.checks) <= set(CHECKS):
        parser.error(f"the checks are {', '.join(CHECKS)}")
    status = 0
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.checks or CHECKS:
            claim, check, runs, share = CHECKS[name]
            held = sum(check(Checks(Path(scratch), range(options.seed, options.seed + runs))))
            print(f"{claim}: {held} of {runs}", flush=True)
            status |= held < round(share * runs)
    return status


if __name__ == "__main__":
    sys.exit(main())
