"""Compressed and archived input."""

import bz2
import gzip
import io
import lzma
import subprocess
import tarfile
import zipfile

import pytest
from program import CLASSIC, CLASSIC_SOLUTION, run

ROWS = "".join(f"{i},{CLASSIC}\n" for i in range(3000)).encode()
ANSWERS = f"{CLASSIC_SOLUTION}\n".encode() * 3000


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def tarred(data):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        member = tarfile.TarInfo("a")
        member.size = len(data)
        archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


PACKERS = {
    "gzip": gzip.compress,
    "zstd": lambda data: subprocess.check_output(["zstd", "-c"], input=data),
    "xz": lambda data: lzma.compress(data, preset=0),
    "bzip2": bz2.compress,
    "zip": lambda data: zipped({"a": data}),
    "stored zip": lambda data: zipped({"a": data}, zipfile.ZIP_STORED),
    "tar.gz": tarred,
}


@pytest.mark.parametrize("kind", PACKERS)
def test_is_read_whole(kind):
    assert run("solve", stdin=PACKERS[kind](ROWS)).stdout == ANSWERS
    assert run("solve", stdin=PACKERS[kind](b"")).stdout == b""


@pytest.mark.parametrize("kind", ["gzip", "zstd", "xz", "bzip2"])
def test_joined_streams_are_all_read(kind):
    assert run("solve", stdin=PACKERS[kind](ROWS) * 2).stdout == ANSWERS * 2


@pytest.mark.parametrize("kind", PACKERS)
def test_damage_exits_2_and_writes_no_file(kind, tmp_path):
    packed = PACKERS[kind](ROWS)
    middle = len(packed) // 2
    flipped = packed[:middle] + bytes([packed[middle] ^ 1]) + packed[middle + 1:]
    for damaged in (packed[:12], packed[:middle], packed[:-30], packed[:-1], flipped):
        run("solve", "-o", tmp_path / "out", stdin=damaged, status=2)
        assert not (tmp_path / "out").exists()


def test_every_member_with_puzzles_is_read_in_order():
    members = {
        "README.md": "Some puzzles.\n",
        "folder/": "",
        "folder/b.json": f'["{"11" + "." * 79}"]',
        "logo.png": b"\x89PNG\r\n\0\0\0",
        "a.csv.gz": gzip.compress(f"puzzle\n{CLASSIC}\n".encode()),
    }
    result = run("solve", stdin=zipped(members))
    assert result.stdout.decode().split() == ["conflict", CLASSIC_SOLUTION]
    assert b"README.md" in result.stderr and b"logo.png" in result.stderr


def test_a_member_with_a_damaged_header_is_not_passed_over():
    packed = zipped({"a": CLASSIC, "b": CLASSIC, "c": CLASSIC})
    at = packed.index(b"PK\3\4", 1)
    assert b"corrupt" in run("solve", stdin=packed[:at] + b"Q" + packed[at + 1:], status=2).stderr


@pytest.mark.parametrize("kind", ["gzip", "zstd", "xz", "bzip2"])
def test_a_later_stream_that_is_cut_or_damaged_at_its_header_exits_2(kind):
    packed = PACKERS[kind](ROWS)
    for later in (packed[:1], packed[:3], packed[:9], b"Q" + packed[1:], bytes(4) + packed[4:]):
        run("solve", stdin=packed + later, status=2)


def test_a_tar_cut_between_members_exits_2(tmp_path):
    for name in "ab":
        (tmp_path / name).write_text(CLASSIC + "\n")
    for form in ("v7", "ustar", "gnu"):
        tar = subprocess.check_output(["tar", "-c", f"--format={form}", "a", "b"], cwd=tmp_path)
        assert run("solve", stdin=tar).stdout.decode().split() == [CLASSIC_SOLUTION] * 2
        assert b"cut short" in run("solve", stdin=tar[:1024], status=2).stderr


@pytest.mark.parametrize("size", [84 * 5, 84 * 5 + 30, 100_000])
def test_text_that_is_cut_short_and_padded_with_zeros_exits_2(size):
    assert b"zero" in run("solve", stdin=ROWS[:size] + bytes(4096), status=2).stderr


def test_a_long_zstd_window_is_read():
    packed = subprocess.check_output(["zstd", "-c", "--long=31"], input=ROWS)
    assert run("solve", stdin=packed).stdout == ANSWERS


def test_a_zip_that_we_cannot_open_is_not_called_corrupt(tmp_path):
    (tmp_path / "a").write_bytes(ROWS)
    subprocess.run(["zip", "-q", "-P", "secret", "z.zip", "a"], cwd=tmp_path, check=True)
    assert "encrypted" in run("solve", tmp_path / "z.zip", status=2).stderr
    packed = zipped({"a": ROWS})
    assert b"Deflate64" in run("solve", stdin=packed[:8] + b"\x09" + packed[9:], status=2).stderr


def test_an_unrelated_member_is_skipped_and_named():
    members = {
        "app.min.js": "var a=[1,2,3];function f(b){return b*9+1}" * 40_000,
        "stats.json": '{\n"loss": NaN, "steps": [1, 2, 3]}',
        "broken.json": '{\n"loss": oops',
        "puzzles.txt": CLASSIC,
    }
    result = run("solve", stdin=zipped(members))
    assert result.stdout.decode().split() == [CLASSIC_SOLUTION]
    assert all(name.encode() in result.stderr for name in members)


def test_an_archive_without_puzzles_is_refused():
    assert b"no member" in run("solve", stdin=zipped({"a": "Some words.\n"}), status=2).stderr


def test_a_bomb_is_refused_at_the_line_limit():
    bomb = gzip.compress(bytes(10 << 20), 1) * 100
    assert b"1 MiB" in run("solve", stdin=bomb, status=2).stderr
