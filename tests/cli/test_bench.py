"""`ninefold bench` and the plain Google Benchmark executable. No test depends on a speed."""

import csv
import json
import os
import re
import shutil
import signal
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from program import BUILD, CLASSIC, CLASSIC_MARKS, CLASSIC_SOLUTION, NINEFOLD, ROOT, run

QUICK = ["--time", "0.003", "--repetitions", "6", "--threads", "2"]
PLUGIN = BUILD / "examples/plugin.so"
FAULTY = BUILD / "tests/faulty/libfaulty_plugin.so"
COMPARE = Path("/usr/share/benchmark/compare.py")
SOLVE = f"'{NINEFOLD}' solve --quiet"


@pytest.fixture
def corpus(tmp_path):
    path = tmp_path / "few.txt"
    lines = (ROOT / "datasets/easy.txt").read_text().splitlines()
    path.write_text("\n".join(lines[:6]) + "\n")
    return path


def bench(*args, **options):
    return run("bench", *QUICK, *args, **options)


def summary(*args, **options):
    """With no --measure, a saved run of one outside solver would wait for Valgrind."""
    args += () if "--measure" in args else ("--measure", "latency,batch,threads,memory,costs")
    return json.loads(bench(*args, "--json", "-", **options).stdout)["ninefold"]


def by_solver(results):
    return {result["solver"]: result for result in results["results"]}


def test_every_variant_is_timed_and_every_study_is_shown(corpus):
    text = bench(corpus).stdout
    for line in run("solvers").stdout.split("\n\n")[0].splitlines():
        assert re.search(rf"^few\.txt +{line.split()[0]} +[\d.]+ .*×", text, re.M)
    for title in "Throughput", "Latency", "by batch size", "by threads", "prove uniqueness":
        assert title in text


def test_with_no_file_the_shipped_corpora_are_used():
    results = summary("--solver", "auto", "--budget", 2000, "--sample", 5, "--measure", "latency")
    shipped = {path.stem for path in (ROOT / "datasets").glob("[a-z]*.txt")} - {"pencil-marks"}
    assert {result["corpus"] for result in results["results"]} == shipped
    assert all(result["sample"] <= 5 for result in results["results"])


def test_the_lessons_make_equal_guesses_and_show_what_they_gave_up():
    results = by_solver(summary(CLASSIC, "--solver", "bitmask", "--budget", 10))
    for name in "reference", "bitmask":
        assert results[name]["guesses_per_puzzle"] == 10
        assert results[name]["gave_up"] == 6 * results[name]["batch"]


def test_two_chosen_solvers_are_compared_directly(corpus):
    assert by_solver(summary(corpus, "--solver", "dlx,dlx"))["dlx#2"]["versus"]["over"] == "dlx"
    results = by_solver(summary(corpus, "--solver", "dlx,mrv", "--versus", "mrv"))
    assert results["dlx"]["versus"]["over"] == "mrv"


def test_a_program_and_a_plugin_are_timed(corpus):
    outside = ["--external", f"own={SOLVE}", "--plugin", PLUGIN]
    results = summary(corpus, *outside, "--claims", "unique")
    assert not results["any"]
    solvers = by_solver(results)
    assert list(solvers) == ["reference", "auto", "own", "example"]
    assert solvers["own"]["start_up_seconds"] > 0
    assert "start_up_seconds" not in solvers["example"]


@pytest.mark.skipif(not shutil.which("qqwing"), reason="qqwing is not installed")
def test_against_qqwing_every_solver_stops_at_its_first_solution(corpus):
    text = bench(corpus, "--external", "qqwing=qqwing --solve --one-line").stdout
    assert "Job: find any solution" in text
    assert "qqwing has a start-up cost of" in text


@pytest.mark.parametrize(
    "command, fault",
    [
        ("kill -SEGV $$", "crash"),
        ("sleep 60", "hang"),
        ("true", "too few lines"),
        (f"sed 's/.*/{CLASSIC_SOLUTION}/'", "wrong answer"),
    ],
)
def test_a_faulty_solver_is_named_with_its_puzzle_and_gets_no_time(corpus, command, fault):
    results = summary(corpus, "--external", f"bad={command}", "--timeout", 0.3, status=1)
    assert re.match(rf"{fault} on [.\d]{{81}}.*few\.txt:\d", results["failures"]["bad"])
    assert list(by_solver(results)) == ["reference", "auto"]


def test_a_solver_that_skips_the_proof_gets_no_time(corpus):
    results = summary(corpus, "--external", f"lazy={SOLVE} --any", "--claims", "unique", status=1)
    assert "a solution was missed" in results["failures"]["lazy"]


def test_names_stay_text_in_every_format(corpus, tmp_path):
    name = "<img src=x>&|.txt"
    path = corpus.rename(tmp_path / name)
    page, plot = tmp_path / "a.html", tmp_path / "a.svg"
    flags = ["--html", page, "--svg", plot, "--format", "markdown"]
    markdown = bench(path, "--external", "<script>=false", *flags, status=1).stdout
    assert r"| \<img src=x\>\&\|.txt | auto |" in markdown
    assert not re.search("<img|<script", page.read_text())
    assert "&lt;script&gt;" in page.read_text()
    assert name in ElementTree.parse(plot).getroot().itertext()


@pytest.mark.skipif(not COMPARE.exists(), reason="libbenchmark-tools is not installed")
def test_compare_py_reads_the_json(corpus, tmp_path):
    path = tmp_path / "a.json"
    bench(corpus, "--solver", "dlx", "--seed", 5, "--json", path)
    context = json.loads(path.read_text())["context"]
    assert context["seed"] == 5
    assert all(context[key] for key in ("cpu", "isa", "compiler", "commit", "corpus_checksums"))
    command = ["/usr/bin/python3", COMPARE, "--no-color", "benchmarks", path, path]
    table = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert re.search(r"^few\.txt/dlx +\+0\.0000", table, re.M)


def test_old_against_new_comes_first_and_needs_no_reference(corpus):
    plugins = ["--plugin", f"old={PLUGIN}", "--plugin", f"new={FAULTY}:FaultyFunction"]
    text = bench(corpus, *plugins, "--claims", "unique", "--no-reference").stdout
    assert re.match(r"== Answer ==\nfew.txt: new (is|and) .*old", text)
    assert not re.search(r"^few\.txt +(reference|auto)", text, re.M)
    assert "A program is started" not in text
    new = by_solver(summary(corpus, *plugins))["new"]
    assert new["versus"]["over"] == "old"
    assert new["cpu_seconds_per_puzzle"] > 0 and new["peak_memory_bytes"] > 0


def test_pencil_marks_are_timed_by_solvers_that_take_them(tmp_path):
    path, costs = tmp_path / "marks.txt", tmp_path / "costs.csv"
    path.write_text(CLASSIC_MARKS + "\n")
    solvers = ["--plugin", f"f={FAULTY}:FaultyFunction", "--solver", "auto,solve"]
    results = summary(path, *solvers, "--claims", "unique", "--as-given", "--costs", costs)
    assert list(by_solver(results)) == ["reference", "auto", "solve", "f"]
    assert {row["puzzle"] for row in csv.DictReader(costs.open())} == {CLASSIC_MARKS}
    env = {**os.environ, "FAULT": "ignores-marks"}
    failures = summary(path, *solvers, "--pencil-marks", status=1, env=env)["failures"]
    assert "ruled out" in failures["f"]
    assert "take pencil marks" in bench(path, "--plugin", PLUGIN, status=2).stderr


def test_a_name_that_ends_in_csv_gets_the_table(corpus, tmp_path):
    bench(corpus, "--solver", "dlx", "--measure", "throughput", "-o", tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text().startswith("rank,solver,few.txt,")


def test_the_whole_of_solve_can_be_timed(corpus):
    assert by_solver(summary(corpus, "--solver", "solve"))["solve"]["start_up_seconds"] > 0


def test_each_puzzles_cost_is_saved_with_the_slowest_first(corpus, tmp_path):
    costs, slowest = tmp_path / "costs.csv", tmp_path / "slowest.txt"
    files = ["--costs", costs, "--slowest", slowest, "--keep", 2]
    text = bench(corpus, "--solver", "mrv", "--as-given", *files).stdout
    rows = list(csv.DictReader(costs.read_text().splitlines()))
    rated = csv.DictReader(run("rate", corpus, "--format", "csv").stdout.splitlines())
    columns = "puzzle", "clues", "tier"
    assert {tuple(map(row.get, columns)) for row in rows} == {
        tuple(map(row.get, columns)) for row in rated
    }
    assert rows == sorted(rows, key=lambda row: -float(row["seconds"]))
    assert slowest.read_text().splitlines()[1:] == [row["puzzle"] for row in rows[:2]]
    assert rows[0]["where"] in text


def test_one_timeout_costs_one_puzzle(corpus):
    corpus.write_text(corpus.read_text() + "55" + "." * 79 + "\n")
    stalls = f"slow={SOLVE} | while read -r a; do [ $a = conflict ] && sleep 60; echo $a; done"
    flags = ["--external", stalls, "--timeout", 1, "--measure", "throughput"]
    results = summary(corpus, *flags, status=1)
    assert ["few.txt:" in what for what in results["timeouts"]["slow"]] == [True]
    assert by_solver(results)["slow"]["speed_up"]["own_gave_up"]


def test_a_run_that_is_stopped_has_shown_progress_and_keeps_its_results(corpus, tmp_path):
    endless = ["--solver", "dlx,mrv", "--precision", "1e-9", "--max-time", "600"]
    command = [NINEFOLD, "bench", corpus, *QUICK, *endless, "--json", tmp_path / "a.json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert any(re.match(rb"[4-9]\d% done", line) for line in process.stderr)
        process.terminate()
        assert b"The run was stopped" in process.stdout.read()
    assert process.returncode == -signal.SIGTERM
    assert json.loads((tmp_path / "a.json").read_text())["ninefold"]["stopped"]


def test_the_json_has_aggregates_and_sources_and_ignores_benchmark_variables(corpus):
    env = {**os.environ, "BENCHMARK_FILTER": "nothing", "BENCHMARK_REPETITIONS": "3"}
    flags = ["--plugin", PLUGIN, "--label", "v7", "--measure", "throughput", "--json", "-"]
    saved = json.loads(bench(corpus, *flags, env=env).stdout)
    rows = {row["name"]: row for row in saved["benchmarks"]}
    times = [row["real_time"] for row in saved["benchmarks"] if row["name"] == "few.txt/auto"]
    assert rows["few.txt/auto_mean"]["real_time"] == pytest.approx(sum(times) / 6)
    assert saved["context"]["label"] == "v7"
    assert saved["ninefold"]["solvers"][-1] == {"name": "example", "source": str(PLUGIN)}


def test_a_malformed_row_is_reported_and_the_rest_are_timed():
    result = bench("-", "--solver", "dlx", stdin=f"{CLASSIC}\n{CLASSIC[1:]}\n", status=1)
    assert ":2: malformed" in result.stderr
    assert re.search("^stdin +dlx", result.stdout, re.M)


@pytest.mark.parametrize(
    "args, cause",
    [
        (["--solver", "nobody"], "nobody"),
        (["--versus", "nobody"], "--versus"),
        (["--repetitions", 1], "--repetitions"),
        (["--time", 0], "--time"),
        (["--baseline", "/nowhere/a.json"], "/nowhere/a.json"),
        (["--html", "/nowhere/a.html"], "/nowhere/a.html"),
        (["--json", "same", "--html", "./same"], "same"),
        (["--json", "-", "--html", "-"], "both write"),
        (["--strict"], "--baseline"),
        (["--plugin", PLUGIN, "--threshold", 5], "something to compare"),
        (["-o", "/nowhere/a.jsonl"], "--csv"),
        (["-"], "no puzzle"),
    ],
)
def test_wrong_usage_is_refused_before_any_timing(args, cause):
    result = run("bench", *args, status=2)
    assert cause in result.stderr
    assert result.stdout == ""


def test_the_plain_executable_takes_the_standard_flags(corpus):
    flags = ["--benchmark_min_time=0.001", "--benchmark_format=json"]
    only = "--benchmark_filter=^solve/.*/(mrv|auto)$|^parse/line"
    command = [BUILD / "bin/ninefold_benchmarks", *flags, only, corpus]
    output = subprocess.run(command, capture_output=True, check=True).stdout
    runs = {entry["name"]: entry for entry in json.loads(output)["benchmarks"]}
    assert "solve/few.txt/dlx" not in runs
    assert runs["solve/few.txt/auto"]["speed_up"] > 0
    assert runs["parse/line"]["items_per_second"] > 0
