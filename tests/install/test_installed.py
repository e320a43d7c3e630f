"""Uses the program that tests/install/run has installed."""

import re
import subprocess
from urllib.request import ProxyHandler, build_opener

from program import CLASSIC, CLASSIC_SOLUTION, NINEFOLD, ROOT, run

SHARE = NINEFOLD.parents[1] / "share"


def output_of(*command):
    result = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60)
    assert result.stderr == ""
    return result.stdout


def test_the_program_holds_no_path_into_the_checkout():
    assert bytes(ROOT) + b"/" not in NINEFOLD.read_bytes()


def test_it_gives_its_release_and_solves():
    assert re.fullmatch(r"ninefold \d+\.\d+\.\d+\n", run("--version").stdout)
    assert run("solve", CLASSIC).stdout == CLASSIC_SOLUTION + "\n"


def test_bench_and_verify_find_puzzles_of_their_own():
    assert "extreme" in run("bench", "--solver", "auto", "--time", 0.01, "--sample", 50).stdout
    run("verify", "--random", 100)


def test_play_serves_its_page():
    with subprocess.Popen([NINEFOLD, "play", "--port", "0"], stdout=subprocess.PIPE) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline().decode())[0]
            assert b"<html" in build_opener(ProxyHandler({})).open(url, timeout=60).read()
        finally:
            server.terminate()


def test_the_man_page_has_every_command_and_option():
    page = output_of("man", "--warnings", "--local-file", SHARE / "man/man1/ninefold.1")
    commands = re.findall(r"^  ([a-z]+) ", run("--help").stdout, re.MULTILINE)
    assert "generate" in commands
    for command in commands:
        section = re.split(r"\n   ninefold ", page.split(f"\n   ninefold {command}")[1])[0]
        for flag in set(re.findall(r"--[a-z-]+", run(command, "--help").stdout)) - {"--help"}:
            assert flag in section


def check_completion(complete):
    assert complete("ninefold gen") == ["generate"]
    assert complete("ninefold generate --sym") == ["--symmetry"]
    assert sorted(complete("ninefold generate --symmetry rot")) == ["rotate180", "rotate90"]
    assert complete("ninefold completion f") == ["fish"]


def test_bash_completes():
    script = """source "$0"; COMP_WORDS=($1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _ninefold ninefold "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}" """
    file = SHARE / "bash-completion/completions/ninefold"
    check_completion(lambda line: output_of("bash", "-c", script, file, line).split())


def test_fish_completes():
    script = "source $argv[1]; complete --do-complete $argv[2] | cut -f1"
    file = SHARE / "fish/vendor_completions.d/ninefold.fish"
    check_completion(lambda line: output_of("fish", "-Nc", script, file, line).split())


def test_zsh_completes():
    # zsh only completes on a terminal, so this types into one and runs the finished line.
    script = r"""zmodload zsh/zpty; zpty shell zsh -fi
        zpty -w shell "fpath+=($0); autoload compinit; compinit -uD; ninefold() { echo got:\$@. }"
        zpty -w shell $'ninefold gen\t--sym\tdia\t'; zpty -w shell exit; zpty -r shell"""
    typed = output_of("zsh", "-fc", script, SHARE / "zsh/site-functions")
    assert "got:generate --symmetry diagonal." in typed
