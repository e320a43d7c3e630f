import csv
import gzip
import hashlib
import json
import re
from itertools import combinations

import pytest
from program import isas, run


def generate(options, **more):
    return run("generate", *options.split(), **more)


# Users' seeds are a promise: if one of these changes, the code is wrong. test_datasets.py pins the
# difficulties.
@pytest.mark.parametrize(
    "options, checksum",
    [
        ("", "c0eb7bc39db0f266"),
        ("--clues 22-23", "5192b2c000a9c40f"),
        ("--difficulty minimal --clues 26", "595b8fd0b9881b66"),
        ("--symmetry rotate180", "c060937dfba5c399"),
        ("--symmetry rotate90 --difficulty hard", "8cc42353042ec8fb"),
        ("--symmetry mirror --difficulty minimal", "10d1d5152aeeecd8"),
        ("--symmetry diagonal --allow-multiple", "2cbf8c1ad9888848"),
        ("--tier subsets", "c9b7246858600f45"),
        ("--unsolvable --skip 18446744073709551000", "8cbaf7d9b7543aeb"),
    ],
)
def test_shared_grids_give_the_bytes_of_release_1(options, checksum):
    for isa, threads in zip(isas(), (3, 2, 1)):
        machine = f"--isa {isa} --threads {threads}"
        output = generate(f"-n 50 --seed 1 --shared-grids {options} {machine}").stdout
        assert hashlib.sha256(output.encode()).hexdigest()[:16] == checksum


RECIPES = [
    "--difficulty easy", "--difficulty medium", "--difficulty hard", "--difficulty minimal",
    "--clues 26-31", "--clues 30", "--clues 30-31", "--difficulty minimal --clues 24",
    "--symmetry mirror", "--symmetry diagonal", "--tier singles", "--tier locked",
    "--allow-multiple", "--difficulty easy --allow-multiple", "--se 1.5", "--se 1.5-2.0",
    "--pattern " + "xx." * 13 + ".xx" * 14, "--pattern " + "xx." * 14 + ".xx" * 13,
]


def solution_classes(options):
    rows = generate(f"-n 100 --seed 1 --format jsonl {options}").stdout.splitlines()
    solutions = "\n".join(json.loads(row)["solution"] for row in rows)
    return set(run("canon", stdin=solutions).stdout.split())


def test_different_recipes_share_no_solution_class():
    classes = {recipe: solution_classes(recipe) for recipe in RECIPES}
    assert all(len(some) == 100 for some in classes.values())
    assert [(a, b) for a, b in combinations(RECIPES, 2) if classes[a] & classes[b]] == []


def test_shared_grids_give_easy_and_medium_puzzles_the_same_solutions():
    easy = solution_classes("--difficulty easy --shared-grids")
    assert easy == solution_classes("--difficulty medium --shared-grids")


def test_defaults_and_attempts_do_not_change_the_series():
    spelled_out = "--difficulty medium --symmetry none --attempts 99"
    assert generate(f"-n 9 --seed 1 {spelled_out}").stdout == generate("-n 9 --seed 1").stdout


def test_shards_join_up_to_the_whole():
    shards = [generate(f"-n 10000 --seed 9 --skip {skip}").stdout for skip in (0, 10000, 20000)]
    assert "".join(shards) == generate("-n 30000 --seed 9 --threads 1").stdout


def test_the_summary_names_the_seed_that_was_chosen():
    first = generate("-n 3")
    seed = re.search(r"seed (\d+)", first.stderr)[1]
    assert generate(f"-n 3 --seed {seed}").stdout == first.stdout != generate("-n 3").stdout
    assert generate("-n 3 --quiet").stderr == ""


def test_tables_add_the_solution_and_the_clue_count():
    puzzles = generate("-n 20 --seed 2").stdout
    expected = [
        {"puzzle": puzzle, "solution": solution, "clues": 81 - puzzle.count(".")}
        for puzzle, solution in zip(puzzles.split(), run("solve", stdin=puzzles).stdout.split())
    ]
    lines = generate("-n 20 --seed 2 --format jsonl").stdout.splitlines()
    assert list(map(json.loads, lines)) == expected
    rows = csv.DictReader(generate("-n 20 --seed 2 --format csv").stdout.splitlines())
    assert [{**row, "clues": int(row["clues"])} for row in rows] == expected
    assert generate("-n 0 --format csv").stdout == "puzzle,solution,clues\n"
    assert json.loads(generate("--unsolvable --format jsonl").stdout)["solution"] is None


def test_grids_blanks_and_compressed_files_hold_the_same_puzzles(tmp_path):
    puzzles = generate("-n 5 --seed 3").stdout
    assert run("convert", stdin=generate("-n 5 --seed 3 --format grid").stdout).stdout == puzzles
    generate("-n 5 --seed 3 --blank 0 -o out.gz", cwd=tmp_path)
    assert gzip.decompress((tmp_path / "out.gz").read_bytes()).decode() == puzzles.replace(".", "0")


def test_the_summary_counts_the_ambiguous():
    made = generate("-n 500 --seed 4 --difficulty easy --allow-multiple")
    ambiguous = run("solve", stdin=made.stdout).stdout.count("multiple")
    assert 0 < ambiguous < 500
    assert f" {ambiguous} ambiguous" in made.stderr


@pytest.mark.parametrize(
    "options, cause",
    [
        ("--clues 16", "fewer than 17"),
        ("--clues 18 --symmetry mirror --attempts 2000", "out of practical reach"),
    ],
)
def test_a_request_that_fails_says_why_and_leaves_the_file_alone(options, cause, tmp_path):
    (tmp_path / "old.txt").write_text("old")
    assert cause in generate(f"-n 1000 {options} -o old.txt", status=2, cwd=tmp_path).stderr
    assert (tmp_path / "old.txt").read_text() == "old"


def test_extreme_puzzles_can_be_held_to_the_tier_guess():
    options = "--difficulty extreme --seed 5 --skip 18 --shared-grids"
    plain, held = generate(options).stdout, generate(f"{options} --tier guess")
    assert "guess" not in run("rate", stdin=plain).stdout
    assert "guess" in run("rate", stdin=held.stdout).stdout
