"""`verify` on the built-in variants, and on solvers with known faults."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import time
from pathlib import Path
from xml.etree import ElementTree

import pytest
from program import BUILD, CLASSIC, CLASSIC_MARKS, NINEFOLD, ROOT, SHARED, isas, needs_shared, run

PROGRAM = shlex.quote(str(BUILD / "tests/faulty/faulty_program"))
PLUGIN = BUILD / "tests/faulty/libfaulty_plugin.so"
BRIEF = ["--allowance", 0.5]  # the slow families would use all of the default


def verify(fault, kind, claim, *args, status=1):
    solver = ["--plugin", PLUGIN]
    if kind == "program":
        solver = ["--external", f"faulty={PROGRAM} {claim}"]
    env = {**os.environ, "FAULT": fault}
    args += () if "--allowance" in args else (*BRIEF,)
    return run("verify", *solver, "--claims", claim, *args, status=status, env=env).stdout


def field(report, name):
    return re.search(rf"^  {name} +(.*)$", report, re.M).group(1)


def distance_from_empty_or_full(puzzle):
    return min(puzzle.count("."), 81 - puzzle.count("."))


def test_every_variant_passes_on_every_instruction_set():
    report = run("verify", "--random", 70).stdout
    passed = {line.split()[0] for line in report.splitlines() if "  passed  " in line}
    listed = run("solvers").stdout.split("\n\n")[0].splitlines()
    assert {name.split("/")[0] for name in passed} == {row.split()[0] for row in listed[1:]}
    for name in passed:
        if "/" in name:
            assert {f"{name.split('/')[0]}/{isa}" for isa in isas()} <= passed


def test_a_long_run_with_a_fast_judge_does_not_depend_on_the_threads():
    args = ["verify", "--solver", "mrv", "--judge", "weighted", "--random", 2600]
    args += ["--families", "two-solutions,box-conflict"]
    report = run(*args, "--threads", 3).stdout
    assert "2600 cases: 2600 decided by weighted" in report
    assert report == run(*args, "--threads", 1).stdout


def test_the_signatures_are_those_pinned():
    """After a change that is meant to alter a search, see docs/verifying.md."""
    assert run("verify", "--signature").stdout == (ROOT / "tests/verify/signatures.txt").read_text()


@pytest.mark.parametrize("kind", ["program", "plugin"])
@pytest.mark.parametrize(
    "fault, claim, headline, puzzles, simplicity",
    [
        ("no-box-check", "solution", "the solution repeats a digit", 1, 0),
        ("givens-unchecked", "solution", "a repeated given was missed", 1, 2),
        ("overwrites-given", "solution", "the solution changes a given", 1, 4),
        ("misses-second", "unique", "a solution was missed", 1, 0),
        ("counts-twice", "count", "too many solutions were counted", 1, 0),
        ("leaks-state", "solution", "a solution was missed", 2, 0),
        ("crashes-on-full", "solution", "crash: killed by signal 9", 1, 0),
    ],
)
def test_a_fault_is_caught_shrunk_and_reproduced(kind, fault, claim, headline, puzzles, simplicity):
    fewer = ["--random", 40] if kind == "plugin" else []
    findings = verify(fault, kind, claim, *fewer).split("\n\n")[2:]
    finding = next(text for text in findings if headline in text.splitlines()[0])
    assert field(finding, "shrunk").endswith(f" to {puzzles}")
    assert distance_from_empty_or_full(field(finding, "puzzle")) <= simplicity
    command = shlex.split(field(finding, "reproduce"))
    assert command[-1] == field(finding, "puzzle")
    assert headline in run(*command[1:], status=1, env={**os.environ, "FAULT": fault}).stdout


@pytest.mark.parametrize("kind", ["program", "plugin"])
def test_a_hang_is_caught_and_shrunk(kind):
    args = ["--timeout", 0.5, "--families", "one-blank,wrong-given", "--random", 4]
    report = verify("hangs-on-unsolvable", kind, "solution", *args)
    assert "hang: no answer for 0.5 s" in report
    assert field(report, "expected") == "unsolvable"
    assert distance_from_empty_or_full(field(report, "puzzle")) < 17


@pytest.mark.parametrize("kind", ["program", "plugin"])
@pytest.mark.parametrize("claim", ["solution", "unique", "count"])
def test_a_correct_solver_passes(kind, claim):
    assert "faulty  passed" in verify("", kind, claim, "--random", 30, status=0)


def test_a_slow_program_that_holds_back_its_answers_has_not_hung():
    slow = f"slow=while read -r p; do sleep 0.1; echo $p; done | {PROGRAM} solution"
    args = ["--timeout", 0.7, "--random", 8, "--families", "full"]
    assert "slow  passed  8 cases" in run("verify", "--external", slow, *args).stdout


def test_a_solver_is_held_only_to_its_claim_and_the_families_chosen():
    verify("misses-second", "program", "solution", "--random", 30, status=0)
    args = ["--families", "unique,full", "--random", 30]
    verify("givens-unchecked", "program", "unique", *args, status=0)


def test_the_examples_pass():
    program = f"python={shlex.quote(str(ROOT / 'examples/program.py'))}"
    args = ["--external", program, "--plugin", BUILD / "examples/plugin.so", "--claims", "unique"]
    assert run("verify", *args, *BRIEF, "--random", 20).stdout.count("passed  20 cases") == 2


def test_the_default_has_hard_cases_and_cases_one_cell_apart():
    report = verify("fails-on-hard", "plugin", "unique", "--random", 20, "--allowance", 60)
    assert field(report, "found in").endswith(("(hard)", "(low-clue)"))
    report = verify("short-cache-key", "plugin", "solution", "--random", 1)
    assert field(report, "found in") == "further case 116 (one-cell)"
    pair = zip(field(report, "earlier"), field(report, "puzzle"))
    assert [cell for cell, (a, b) in enumerate(pair) if a != b] == [57]


def test_what_outlasts_the_allowance_is_not_checked_and_strict_fails_it():
    args = ["hangs-on-hard", "plugin", "unique", "--random", 20, "--allowance", 0.5]
    assert re.search(r"\d+ of the 20 very hard puzzles were not checked", verify(*args, status=0))
    assert "FAILED" in verify(*args, "--strict")
    assert "hang" in verify(*args, "--families", "all", "--timeout", 0.3)


def test_a_stall_on_what_reference_finishes_is_a_hang_within_the_allowance_too():
    args = ["--random", 100, "--allowance", 1, "--timeout", 0.3]
    report = verify("hangs-on-sparse", "plugin", "unique", *args)
    assert "FAILED  hang" in report and field(report, "found in").endswith("(sparse)")


def test_a_cap_on_the_search_is_caught_on_puzzles_with_few_givens():
    report = verify("caps-guesses", "plugin", "unique", "--random", 20, "--families", "low-clue")
    assert "a solution was missed" in report


def test_the_verdict_names_what_was_left_out():
    report = verify("", "plugin", "solution", "--random", 9, "--families", "unique", status=0)
    assert "uniqueness check was left out" in report and "Pencil marks were left out" in report
    families = set(re.findall(r"[\w-]+", report.split("families were left out: ")[1]))
    assert {"hard", "low-clue", "one-cell"} <= families and "unique" not in families


@pytest.mark.parametrize("claim", ["solution", "unique", "count"])
def test_a_function_with_tdokus_signature_needs_no_wrapper_and_gets_pencil_marks(claim):
    args = ["verify", "--plugin", f"f={PLUGIN}:FaultyFunction", "--claims", claim, "--random", 30]
    assert re.search(r"^f  passed .*\n.* with pencil marks", run(*args, *BRIEF).stdout, re.M)


def test_pencil_marks_go_only_to_a_solver_that_takes_them(tmp_path):
    args = ["ignores-marks", "program", "unique", "--random", 30]
    assert "Pencil marks were left out" in verify(*args, status=0)
    report = verify(*args, "--pencil-marks", "--save", tmp_path / "saved.txt")
    assert len(field(report, "puzzle")) == 729
    env = {**os.environ, "FAULT": "ignores-marks"}
    run(*shlex.split(field(report, "reproduce"))[1:], status=1, env=env)
    assert "saved.txt:2" in verify(*args[:-1], 0, "--pencil-marks", tmp_path / "saved.txt")
    assert "take pencil" in run("verify", "--plugin", PLUGIN, CLASSIC_MARKS, status=2).stderr
    args = ["verify", "--plugin", f"{PLUGIN}:FaultyFunction", "--random", 30, *BRIEF]
    env = {**os.environ, "FAULT": "reads-81"}
    assert "Pencil marks were left out" in run(*args, env=env).stdout
    run(*args, "--pencil-marks", env=env, status=1)


def test_a_crash_shows_all_that_the_solver_wrote():
    noisy = "noisy=printf 'ERROR: first\\nframe\\nlast\\n' >&2; exit 3"
    report = run("verify", "--external", noisy, "--random", 1, status=1).stdout
    assert "  it wrote\n    ERROR: first\n    frame\n    last\n" in report


def test_junit_survives_a_name_that_is_not_utf8(tmp_path):
    name = os.fsdecode(b"a\xff\x01=false")
    run("verify", "--external", name, "--junit", tmp_path / "a.xml", stdin=b"", status=1)
    case = ElementTree.parse(tmp_path / "a.xml").find("testsuite/testcase")
    assert case.get("name").startswith("a\ufffd")


def test_a_plugin_must_set_every_count():
    assert "did not set the number" in verify("leaves-count-unset", "plugin", "solution")


def test_one_failure_does_not_stop_the_others_and_junit_has_both(tmp_path):
    name = '<a "&">'
    args = ["--solver", "dlx", "--external", f"{name}=no-such-solver", "--random", 15]
    run("verify", *args, "--junit", tmp_path / "junit.xml", status=1)
    suite = ElementTree.parse(tmp_path / "junit.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    assert [(case.get("name"), case[0].tag) for case in suite] == [
        ("dlx", "system-out"),
        (name, "failure"),
    ]
    assert "status 127" in suite[1][0].get("message")


def test_saved_failures_are_appended_once_and_fail_again(tmp_path):
    saved = tmp_path / "regressions.txt"
    saved.write_text(CLASSIC)
    for _ in range(2):
        verify("misses-second", "plugin", "unique", "--random", 30, "--save", saved)
    comment = "# faulty: wrong answer: a solution was missed"
    assert saved.read_text().splitlines() == [CLASSIC, comment, "." * 81]
    report = verify("misses-second", "plugin", "unique", "--random", 0, saved)
    assert field(report, "found in") == f"{saved}:3"


def test_saving_never_spoils_a_table(tmp_path):
    table = tmp_path / "table.csv"
    table.write_text(f"id,puzzle\n1,{CLASSIC}\n")
    assert "table.csv:1: --save appends only" in run("verify", "--save", table, status=2).stderr


def test_a_malformed_row_fails_the_run():
    rows = f"{CLASSIC}\n{CLASSIC[1:]}\n"
    result = run("verify", "--solver", "dlx", "--random", 0, "-", stdin=rows, status=1)
    assert ":2" in result.stderr and "passed  1 case," in result.stdout


@pytest.mark.parametrize(
    "args, message",
    [
        (["--external", "cat"], "NAME=COMMAND"),
        (["--plugin", "missing.so"], "cannot load the plugin missing.so"),
        (["--plugin", PLUGIN], "interface version 3"),
        (["--plugin", f"{PLUGIN}:Nothing"], "does not export Nothing"),
        (["--external", "a=cat", "--families", "pencil-many"], "--pencil-marks"),
        (["--solver", "dlx,fastest"], "fastest"),
        (["--families", "unique,odd"], "odd"),
        (["--random", 0], "nothing to check"),
        (["--timeout", 0], "--timeout"),
    ],
)
def test_wrong_usage_is_refused(args, message):
    assert message in run("verify", *args, status=2, env={**os.environ, "FAULT": "newer"}).stderr


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_no_process_or_file_is_left_when_ninefold_is_interrupted(tmp_path, ending):
    record = tmp_path / "record"
    command = "deaf=trap '' INT TERM; setsid sleep 600 & echo $$ $! {in} >new; mv new record; wait"
    with subprocess.Popen(
        [NINEFOLD, "verify", "--random", "1", "--timeout", "600", "--external", command],
        cwd=tmp_path,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as ninefold:
        wait_until(record.exists)
        os.killpg(ninefold.pid, ending)
    shell, daemon, puzzles = record.read_text().split(maxsplit=2)
    for path in [Path("/proc", shell), Path("/proc", daemon), Path(puzzles).parent]:
        wait_until(lambda: not path.exists())


@pytest.mark.skipif(not shutil.which("qqwing"), reason="qqwing is not installed")
def test_qqwing_solves_well_formed_puzzles():
    args = ["--external", "qqwing=qqwing --solve --one-line", "--families", "unique,minimal"]
    assert "qqwing  passed  50 cases" in run("verify", *args, "--random", 50).stdout


@needs_shared
def test_the_default_solver_passes_on_awkward_grids():
    report = run("verify", "--solver", "auto", "--random", 0, SHARED / "awkward.csv").stdout
    assert report.startswith("63 cases")
