"""`bench --baseline` and `--history`. Saved speeds are edited, so no test depends on a real one."""

import csv
import json
import os

import pytest
from program import BUILD, CLASSIC, ROOT, run

PLUGIN = BUILD / "tests/faulty/libfaulty_plugin.so"
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

# From release 1: `bench CLASSIC --solver dlx` with the flags of QUICK.
RELEASE_1 = ROOT / "tests/bench/saved_by_release_1.json"
QUICK = ["--time", "0.003", "--repetitions", "6", "--measure", "throughput"]


def scale_speed_ups(source, target, factors):
    saved = json.loads(source.read_text())
    speed_up = saved["ninefold"]["results"][-1]["speed_up"]
    speed_up["repetitions"] = [a * b for a, b in zip(factors, speed_up["repetitions"])]
    target.write_text(json.dumps(saved))


@pytest.mark.parametrize("old", [False, True])
@pytest.mark.parametrize(
    "factors, flags, status, verdict",
    [
        ([1e6] * 6, [], 1, "Failed"),
        ([1e-6] * 6, ["--strict"], 0, "Passed"),
        ([1e6, 1e-6] * 3, [], 0, "Inconclusive"),
        ([1e6, 1e-6] * 3, ["--strict"], 1, "Inconclusive"),
    ],
)
def test_the_baseline_decides_the_exit_status(tmp_path, old, factors, flags, status, verdict):
    path = tmp_path / "a.json"
    args = ["bench", CLASSIC, "--solver", "dlx", *QUICK]
    if not old:
        run(*args, "--json", path)
    scale_speed_ups(RELEASE_1 if old else path, path, factors)
    result = run(*args, "--baseline", path, *flags, status=status)
    assert f"\n{verdict}: " in result.stdout
    assert ("SLOWER" in result.stdout) == (verdict == "Failed")
    assert ("measuring again" in result.stderr) == (verdict == "Inconclusive")


def test_a_solver_that_was_renamed_fails(tmp_path):
    path = tmp_path / "a.json"
    run("bench", CLASSIC, *QUICK, "--plugin", f"mine={PLUGIN}", "--json", path)
    flags = ["--plugin", f"other={PLUGIN}", "--baseline", path, "--threshold", 1e9]
    assert "renamed" in run("bench", CLASSIC, *QUICK, *flags, status=1).stdout


@pytest.mark.parametrize("fault, status, change", [("", 0, "+0.0%"), ("guesses-twice", 1, "+100")])
def test_guesses_are_judged_with_no_noise(tmp_path, fault, status, change):
    path = tmp_path / "a.json"
    args = ["bench", HARD, *QUICK, "--plugin", PLUGIN, "--no-reference"]
    run(*args, "--json", path)
    flags = ["--baseline", path, "--gate", "guesses", "--threshold", 0, "--strict"]
    text = run(*args, *flags, status=status, env={**os.environ, "FAULT": fault}).stdout
    assert change in text.split("Guesses against the baseline")[1]


def test_history_joins_release_1_to_a_labelled_run(tmp_path):
    path, page = tmp_path / "a.json", tmp_path / "a.html"
    run("bench", CLASSIC, "--solver", "dlx", *QUICK, "--label", "<now>", "--json", path)
    table = run("bench", "--history", path, RELEASE_1, "--html", page, "--csv", "-").stdout
    rows = [row for row in csv.DictReader(table.splitlines()) if row["solver"] == "dlx"]
    rates = {row["run"]: float(row["puzzles_per_second"]) for row in rows}
    then = json.loads(RELEASE_1.read_text())["ninefold"]["results"][1]["puzzles_per_second"]
    assert rates.keys() == {"saved_by_release_1", "<now>"}
    assert rates["saved_by_release_1"] == pytest.approx(then["value"], rel=1e-5)
    assert "&lt;now&gt;" in page.read_text() and "<svg" in page.read_text()
