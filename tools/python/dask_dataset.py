#!/usr/bin/env python3
"""Generates, deduplicates and solves a partitioned dataset on Dask Distributed.

The parts, in order, hold the rows of

    ninefold generate -n N --seed S | ninefold dedupe | ninefold solve --format csv

Each task is a pure function of its input, so Dask can run it again when a worker is lost.
"""
# Dask has types for only part of its interface.
# mypy: disable-error-code="attr-defined,no-untyped-call"

import argparse
from pathlib import Path
from typing import Any

import dask.dataframe as dd
import pandas as pd
from distributed import Client

import ninefold


def generate_part(start: int, stop: int, recipe: dict[str, Any]) -> pd.DataFrame:
    puzzles = ninefold.generate(stop - start, skip=start, text=True, threads=1, **recipe).puzzles
    canon = ninefold.canon(puzzles, threads=1)
    return pd.DataFrame({"number": range(start, stop), "puzzle": puzzles, "canon": canon})


def keep_firsts(frame: pd.DataFrame) -> pd.DataFrame:
    return frame.sort_values("number").drop_duplicates("canon")[["number", "puzzle"]]


def solve_part(frame: pd.DataFrame) -> pd.DataFrame:
    solutions, statuses = ninefold.solve(frame["puzzle"].tolist(), threads=1)
    return frame.assign(solution=solutions, status=statuses)


def write_dataset(folder: Path, n: int, part_size: int, recipe: dict[str, Any]) -> None:
    starts = list(range(0, n, part_size))
    made = dd.from_map(
        generate_part,
        starts,
        [*starts[1:], n],
        args=[recipe],
        meta={"number": "int64", "puzzle": object, "canon": object},
    )
    # The first shuffle brings equivalent puzzles together, and the second restores the order.
    firsts = made.shuffle("canon").map_partitions(
        keep_firsts, meta={"number": "int64", "puzzle": object}
    )
    solved = firsts.set_index("number", divisions=[*starts, n]).map_partitions(
        solve_part, meta={"puzzle": object, "solution": object, "status": object}
    )
    solved.to_csv(str(folder / "part-*.csv"), index=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="an empty or new folder that all workers see")
    parser.add_argument("-n", type=int, required=True, help="puzzles to generate")
    parser.add_argument("--part-size", type=int, default=250_000, help="puzzles in each part")
    parser.add_argument("--scheduler", help="a scheduler's address; default: a local cluster")
    parser.add_argument("--seed", type=int, required=True)
    for name in ("difficulty", "clues", "symmetry", "tier"):
        parser.add_argument(f"--{name}", help="as for `ninefold generate`")
    parser.add_argument("--allow-multiple", action="store_true", help="as for `ninefold generate`")
    recipe = vars(parser.parse_args())
    folder, n, part_size, scheduler = map(recipe.pop, ("folder", "n", "part_size", "scheduler"))
    if n < 1 or part_size < 1:
        parser.error("-n and --part-size must be at least 1")
    if any(folder.glob("part-*.csv")):
        parser.error(f"{folder} holds parts already, which would mix with the new ones")
    try:
        ninefold.generate(0, **recipe)
    except ValueError as error:
        parser.error(str(error))
    with Client(scheduler) if scheduler else Client(dashboard_address="127.0.0.1:0"):
        write_dataset(folder.resolve(), n, part_size, recipe)


if __name__ == "__main__":
    main()
