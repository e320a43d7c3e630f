"""`bench --baseline` and `--history`. Saved speeds are edited, so no test depends on a real one."""

import csv
import json
import os
import shutil
import subprocess

import pytest
from program import BUILD, CLASSIC, ROOT, needs_plain_memory, run

PLUGIN = BUILD / "tests/faulty/libfaulty_plugin.so"
PROGRAM = BUILD / "tests/faulty/faulty_program"
GUESSED = ".6..5.24......37...2.....83....8.3....61....51...39...4...1..3...8....5.7.2.....9"
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

# From release 1: `bench CLASSIC --solver dlx` with the flags of QUICK.
RELEASE_1 = ROOT / "tests/bench/saved_by_release_1.json"
# From release 1.1: `bench GUESSED --plugin mine=plugin.so` with the same flags.
RELEASE_1_1 = ROOT / "tests/bench/saved_by_release_1_1.json"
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
        ([1e6, 1e-6] * 3, [], 3, "Inconclusive"),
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


def test_a_program_that_reports_no_guesses_does_not_pass_that_gate(tmp_path):
    args = ["bench", CLASSIC, *QUICK, "--external", f"mine={PROGRAM} solution"]
    run(*args, "--json", tmp_path / "a.json")
    result = run(*args, "--baseline", tmp_path / "a.json", "--gate", "guesses", status=3)
    assert "mine could not be compared" in result.stdout.splitlines()[1]


def test_a_baseline_of_release_1_1_is_read_whole():
    args = ["bench", GUESSED, *QUICK, "--plugin", f"mine={BUILD / 'examples/plugin.so'}"]
    flags = ["--baseline", RELEASE_1_1, "--gate", "time,guesses", "--threshold", 1e9]
    assert "Baseline. Passed" in run(*args, *flags).stdout


@pytest.mark.parametrize("solvers, status", [("bitmask,mrv", 0), ("mrv,bitmask", 1)])
def test_old_against_new_fails_under_a_threshold(solvers, status):
    """On this puzzle, bitmask guesses far more often than the others."""
    flags = ["--solver", solvers, "--gate", "guesses", "--threshold", 1000, "--as-given"]
    text = run("bench", GUESSED, *QUICK, *flags, "--no-reference", status=status).stdout
    assert ("Failed: the guesses of bitmask" in text) == (status == 1)


@pytest.mark.skipif(not shutil.which("valgrind") or not shutil.which("cc"), reason="no Valgrind")
@needs_plain_memory
@pytest.mark.parametrize("kind", ["--plugin", "--external"])
def test_instructions_are_counted_without_the_start_up(tmp_path, kind):
    """The new solver solves every second puzzle twice."""
    solvers = []
    for name, twice_every in ("old", 0), ("new", 2):
        command = ["cc", "-O2", "-Iinclude", "-I.", "-DFACTOR=1", f"-DTWICE_EVERY={twice_every}"]
        command += ["-shared", "-fPIC"] if kind == "--plugin" else []
        source = "bench/self_check/slower.c"
        subprocess.run([*command, source, "-o", tmp_path / name], cwd=ROOT, check=True)
        solvers += [kind, f"{name}={tmp_path / name}"]
    flags = ["--as-given", "--no-reference", "--gate", "instructions", "--claims", "unique"]
    text = run("bench", CLASSIC, *QUICK, *solvers, *flags, status=1).stdout
    assert 40 < float(text.split("changed by ")[1].split("%")[0]) < 55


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
