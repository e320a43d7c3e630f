"""Programs as people write them: with banners, timings, drawn grids, echoes and a count line."""

import shlex

import pytest
from program import BUILD, CLASSIC, run

SOLVER = BUILD / "tests/faulty/faulty_program"
CASES = ["--random", 30, "--families", "unique,two-solutions,wrong-given,row-conflict,full,empty"]

# Each style is an awk program that gets a puzzle as $1, its answer as $2, and "multiple" as $3.
DRAW = (
    'function rows(g, r) { for (r = 0; r < 9; r++) print substr(g, 9 * r + 1, 9) }'
    'function boxed(g, i) { for (i = 0; i < 81; i++) {'
    ' if (i % 27 == 0) print "+-------+-------+-------+";'
    ' printf "%s%s %s", i % 3 ? "" : "| ", substr(g, i + 1, 1), i % 9 == 8 ? "|\\n" : "" }'
    ' print "+-------+-------+-------+" }'
)  # fmt: skip
STYLES = {
    "banner": ('BEGIN { print "Solver 1.0\\n" } { print $2, $3 }', "2 lines before the answers"),
    "closing line": ('{ print $2, $3 } END { print NR, "in 0.2 s" }', "1 line after the answers"),
    "nine lines": ("length($2) < 81 { print $2; next } { rows($2) } $3 { print $3 }", "several"),
    "spaced": ('length($2) < 81 { print $2; next } { rows($2); print $3 "" }', "several lines"),
    "boxes and titles": (
        '{ print "Puzzle " NR ":" } length($2) < 81 { print $2; next }'
        '{ boxed($2) } $3 { print $3 } { print "took " NR / 7 " ms" }',
        "other lines between",
    ),
    "puzzle,solution": ('BEGIN { print "in,out" } { print $1 "," $2, $3 }', "each puzzle again"),
    "both drawn": (
        '{ rows($1); print "" } length($2) < 81 { print $2; next } { rows($2); print $3 "" }',
        "each puzzle again",
    ),
    "labels": ('{ print "Answer " NR ":", $2, $3 }', "other text around"),
}


def styled(awk, claim="unique"):
    solver = f"{shlex.quote(str(SOLVER))} {claim} < {{in}}"
    return ["--external", f"mine={solver} | paste {{in}} - | awk {shlex.quote(DRAW + awk)}"]


@pytest.mark.parametrize("style", STYLES)
def test_a_style_is_learnt_and_named(style):
    awk, learnt = STYLES[style]
    report = run("verify", *styled(awk), "--claims", "unique", *CASES).stdout
    assert "mine  passed  30 cases" in report
    assert learnt in report


@pytest.mark.parametrize("style", ["nine lines", "puzzle,solution"])
def test_a_fault_is_still_caught_in_a_style(style, monkeypatch):
    monkeypatch.setenv("FAULT", "misses-second")
    report = run("verify", *styled(STYLES[style][0]), "--claims", "unique", *CASES, status=1).stdout
    assert "a solution was missed" in report


def test_counts_may_follow_their_puzzles():
    args = styled('{ print $1 "," $2 }', "count")
    run("verify", *args, "--claims", "count", *CASES)


@pytest.mark.parametrize(
    "awk, fault",
    [
        ('BEGIN { print "hello" } /conflict/ { print "oops" } { print $2 }', "too many lines"),
        ('!/conflict/ { print $2 } END { print "done" }', "too few lines"),
        ("{ print $2; print $2 }", "too many lines"),
    ],
)
def test_a_program_is_held_to_what_was_learnt(awk, fault):
    assert f"FAILED  {fault}" in run("verify", *styled(awk), *CASES, status=1).stdout


def test_a_count_line_is_suggested_and_then_given():
    counted = f"mine=read -r n; head -n $n | {shlex.quote(str(SOLVER))} unique"
    args = ["verify", "--external", counted, "--claims", "unique", *CASES]
    assert "add --count-line" in run(*args, status=1).stdout
    assert "passed  30 cases" in run(*args, "--count-line").stdout


def test_bench_says_what_it_learnt():
    flags = ["--time", 0.003, "--repetitions", 2, "--measure", "throughput", "--no-reference"]
    report = run("bench", CLASSIC, *styled(STYLES["banner"][0]), *flags).stdout
    assert "mine prints 2 lines before the answers" in report
