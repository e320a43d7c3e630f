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


@pytest.mark.parametrize("kind", ["gzip", "zstd", "xz"])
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


def test_an_archive_without_puzzles_is_refused():
    assert b"4x4" in run("solve", stdin=zipped({"a": "1.3.....2..4....\n"}), status=2).stderr


def test_a_bomb_is_refused_at_the_line_limit():
    bomb = gzip.compress(bytes(10 << 20), 1) * 100
    assert b"1 MiB" in run("solve", stdin=bomb, status=2).stderr
