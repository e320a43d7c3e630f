"""An output that is also an input."""

import gzip
import io
import lzma
import tarfile
import zipfile

import pytest
from program import CLASSIC, CLASSIC_SOLUTION, ROOT, run, shell

HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
ROWS = f"{CLASSIC}\n{HARD}\n"

# Each ends with the option that names its rows' file.
FILTERS = [
    ["solve", "--only", "unique", "-o"],
    ["rate", "--min", "0", "-o"],
    ["audit", "--clean"],
]
ANSWERERS = [[name, "--format", "csv", "-o"] for name in ["solve", "count", "rate", "explain"]]
REWRITERS = [
    ["dedupe", "-o"],
    ["shuffle", "-o"],
    ["split", "--fractions", "0.5,0.5", "-o", "/dev/null", "-o"],
]


@pytest.fixture
def data(tmp_path):
    path = tmp_path / "w"
    path.write_text(ROWS)
    return path


@pytest.mark.parametrize("command", FILTERS + ANSWERERS, ids=" ".join)
def test_a_puzzle_that_gave_up_keeps_the_input_from_being_overwritten(command, data):
    result = run(*command, data, data, "--budget", 5, "--solver", "mrv", status=1)
    assert "not overwritten" in result.stderr and "--budget" in result.stderr
    assert data.read_text() == ROWS
    assert list(data.parent.iterdir()) == [data]


@pytest.mark.parametrize("command", FILTERS, ids=" ".join)
def test_a_budget_that_suffices_changes_nothing(command, data):
    data.write_text(ROWS + CLASSIC_SOLUTION[:9].ljust(81, ".") + "\n")
    run(*command, data, data, "--budget", 10**8, status=int(command[0] == "audit"))
    assert data.read_text() == ROWS


def test_a_filter_that_keeps_what_gave_up_may_overwrite(data):
    data.write_text(f"{CLASSIC_SOLUTION}\n{HARD}\n")
    run("solve", data, "--only", "gave-up", "--budget", 5, "--solver", "mrv", "-o", data, status=1)
    assert data.read_text() == HARD + "\n"


@pytest.mark.parametrize("command", ANSWERERS + REWRITERS + [["convert", "-o"]], ids=" ".join)
def test_so_does_a_malformed_row_in_every_command(command, data):
    data.write_text(ROWS + CLASSIC[1:])
    assert "not overwritten" in run(*command, data, data, status=1).stderr
    assert data.read_text() == ROWS + CLASSIC[1:]


@pytest.mark.parametrize("names", ["w -o link", "link -o w", "-o w < w", "w -o ./w"])
def test_the_input_is_known_under_any_name(names, data):
    (data.parent / "link").symlink_to("w")
    line = f"ninefold solve --only unique --budget 5 --solver mrv {names}"
    shell(line, data.parent, status=1)
    assert data.read_text() == ROWS


def zip_of(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return buffer.getvalue()


def tar_of(members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, text in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()


MEMBERS = {"README": "Some puzzles.\n", "a.txt": ROWS + CLASSIC[1:]}
ARCHIVES = {
    "z.zip": zip_of(MEMBERS),
    "z.tar.gz": gzip.compress(tar_of(MEMBERS)),
    "zip.txt": zip_of({"a.txt": ROWS}),
    "tar.xz": lzma.compress(tar_of(MEMBERS), preset=0),
}


@pytest.mark.parametrize("name", ARCHIVES)
@pytest.mark.parametrize("command", [["convert", "-o"], *FILTERS, *REWRITERS], ids=" ".join)
def test_an_archive_is_refused_before_any_work(command, name, tmp_path):
    path = tmp_path / name
    path.write_bytes(ARCHIVES[name])
    result = run(*command, path, path, status=2)
    assert "is an archive" in result.stderr and "malformed" not in result.stderr
    assert path.read_bytes() == ARCHIVES[name]


@pytest.mark.parametrize("name, codec", [("w.gz", gzip), ("w.xz", lzma)])
def test_a_compressed_file_stays_compressed(name, codec, tmp_path):
    path = tmp_path / name
    path.write_bytes(codec.compress(ROWS.encode() * 2))
    run("dedupe", path, "-o", path)
    assert codec.decompress(path.read_bytes()).decode() == ROWS


@pytest.mark.parametrize(
    "line",
    [
        "convert w >> w",
        "convert < w >> w",
        f"solve {CLASSIC} w -o - >> w",
        "solve w -o /dev/fd/3 3>> w",
        "audit w --json r >> w",
        f"dedupe {CLASSIC} --against w >> w",
        "verify w --random 1 >> w",
        "dedupe w 1<> w",
    ],
)
def test_a_stream_into_an_input_is_refused(line, data):
    result = shell(f"ulimit -f 1000; ninefold {line}", data.parent, status=2)
    assert "also an input" in result.stderr
    assert data.read_text() == ROWS


def test_an_input_that_the_shell_has_emptied_is_no_pass(data):
    assert "also an input" in shell("ninefold dedupe w > w", data.parent, status=2).stderr


def test_messages_are_not_read_as_input(data):
    shell("ninefold solve w 2>> w", data.parent, status=2)
    assert data.read_text().startswith(ROWS + "ninefold: standard error is also an input")


def test_streams_that_only_look_alike_are_allowed(data):
    shell("ninefold solve < /dev/null > /dev/null", data.parent)
    shell("ninefold solve w -o o >> w", data.parent)
    shell("ninefold solve w >> o 2>&1", data.parent)
    assert data.read_text() == ROWS


@pytest.mark.parametrize(
    "line",
    [
        *(f"bench w {flag} w" for flag in ["-o", "--json", "--html", "--svg"]),
        "verify w --random 1 --junit w",
        "audit --json w < w",
        "trace w -o w",
        f"dedupe {ROOT}/datasets/easy.txt --against w -o w",
        f"audit {CLASSIC} --against w --clean w",
    ],
)
def test_nothing_else_takes_the_place_of_puzzles(line, data):
    data.write_text(CLASSIC)
    shell(f"ninefold {line}", data.parent, status=2)
    assert data.read_text() == CLASSIC
