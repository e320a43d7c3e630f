"""What the commands write: formats by name, streams, permissions and limits."""

import bz2
import gzip
import lzma
import os
import resource
import shutil
import struct
import subprocess
import tempfile
import zlib
from pathlib import Path

import pytest
from program import CLASSIC, CLASSIC_SOLUTION, NINEFOLD, ROOT, needs_plain_memory, run, shell

ANSWER = CLASSIC_SOLUTION + "\n"
EASY = ROOT / "datasets/easy.txt"
QUICK_BENCH = ["bench", CLASSIC, "--solver", "bands", "--time", 0.01]
QUICK_VERIFY = ["verify", "--random", 1, "--solver", "bands"]

# Each ends with an option that names an output.
WRITERS = [
    *([name, CLASSIC, "-o"] for name in ["solve", "count", "convert", "canon", "dedupe", "rate"]),
    ["shuffle", CLASSIC, "--seed", 1, "-o"],
    ["explain", CLASSIC, "-o"],
    ["trace", CLASSIC, "-n", 5, "-o"],
    ["generate", "--seed", 1, "-o"],
    ["split", CLASSIC, "--fractions", "0.5,0.5", "-o", "/dev/null", "-o"],
    *(["audit", CLASSIC, flag] for flag in ["-o", "--json", "--html", "--clean"]),
]

UNPACKERS = {
    "gz": gzip.decompress,
    "zst": lambda data: subprocess.check_output(["zstd", "-dc"], input=data),
    "xz": lzma.decompress,
    "bz2": bz2.decompress,
}


def name_of(command):
    return f"{command[0]} {command[-1]}"


@pytest.mark.parametrize("command", WRITERS, ids=name_of)
def test_every_command_compresses_by_name(command, tmp_path):
    run(*command, tmp_path / "plain")
    for ending in ["xz", "BZ2"]:
        run(*command, tmp_path / f"x.{ending}")
        unpacked = UNPACKERS[ending.lower()]((tmp_path / f"x.{ending}").read_bytes())
        assert unpacked == (tmp_path / "plain").read_bytes()


@pytest.mark.parametrize("ending", UNPACKERS)
def test_compressed_bytes_do_not_depend_on_the_threads(ending, tmp_path):
    files = [EASY] * (12 if ending in ("gz", "zst") else 1)
    for threads in (1, 3):
        run("convert", *files, "--threads", threads, "-o", tmp_path / f"{threads}.{ending}")
    packed = (tmp_path / f"1.{ending}").read_bytes()
    assert packed == (tmp_path / f"3.{ending}").read_bytes()
    assert UNPACKERS[ending](packed) == EASY.read_bytes() * len(files)


def test_readers_that_stop_after_one_stream_get_everything(tmp_path):
    for ending in ("gz", "zst"):
        run("convert", *[EASY] * 12, "--threads", 2, "-o", tmp_path / f"x.{ending}")
    first_member = zlib.decompressobj(wbits=31).decompress((tmp_path / "x.gz").read_bytes())
    assert first_member == EASY.read_bytes() * 12
    listing = subprocess.check_output(["zstd", "-lv", tmp_path / "x.zst"], text=True)
    assert "Zstandard Frames: 1\n" in listing


@pytest.mark.parametrize("ending", UNPACKERS)
def test_nothing_is_compressed_too(ending, tmp_path):
    run("solve", "-o", tmp_path / f"x.{ending}")
    packed = (tmp_path / f"x.{ending}").read_bytes()
    assert packed and UNPACKERS[ending](packed) == b""


@pytest.mark.parametrize(
    "name, advice",
    [
        *((name, "end the name in .gz") for name in ["x.zip", "x.tar", "x.tar.gz", "x.tgz"]),
        *((name, "--format csv") for name in ["x.parquet", "x.parquet.gz", "x.xlsx", "X.XLSX"]),
        *((name, "--format npy") for name in ["x.npz", "x.pt"]),
        ("x.gz.xz", "write to x.gz"),
    ],
)
def test_the_name_of_another_format_is_refused_with_advice(name, advice, tmp_path):
    assert advice in run("solve", CLASSIC, "-o", name, cwd=tmp_path, status=2).stderr
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    "command",
    [*WRITERS, [*QUICK_BENCH, "--json"], [*QUICK_VERIFY, "--junit"], [*QUICK_VERIFY, "--save"]],
    ids=name_of,
)
def test_every_command_refuses_such_a_name(command, tmp_path):
    assert "x.parquet: " in run(*command, tmp_path / "x.parquet", status=2).stderr
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["x.zip.txt", "x.p", "parquet", "x.tar.d/x"])
def test_other_names_get_text(name, tmp_path):
    (tmp_path / "x.tar.d").mkdir()
    run("solve", CLASSIC, "-o", tmp_path / name)
    assert (tmp_path / name).read_text() == ANSWER


@pytest.mark.parametrize("closed", ["2>&-", "<&- 2>&-", ">&- 2>&-", "<&- >&- 2>&-"])
def test_messages_stay_out_of_the_output_when_streams_are_closed(closed, tmp_path):
    (tmp_path / "m").write_text(f"{CLASSIC}\n{CLASSIC[1:]}\n")
    shell(f"ninefold solve m -o o {closed}", tmp_path, status=1)
    assert (tmp_path / "o").read_text() == ANSWER + "malformed\n"


@pytest.mark.parametrize(
    "line",
    [
        "solve -o o <&-",
        "solve /dev/stdin -o o <&-",
        f"solve {CLASSIC} >&-",
        f"solve {CLASSIC} -o /dev/fd/1 >&-",
        f"audit {CLASSIC} --clean o >&-",
        f"split {EASY} --fractions 0.5,0.5 -o o -o - >&-",
        "solvers >&-",
    ],
)
def test_using_a_closed_stream_is_an_error(line, tmp_path):
    assert "cannot" in shell(f"ninefold {line}", tmp_path, status=2).stderr


def test_two_outputs_cannot_share_a_file(tmp_path):
    for line in [
        f"bench {CLASSIC} --json x --html ./x",
        "verify --random 1 --junit x --save x",
        f"audit {CLASSIC} --json x > x",
    ]:
        assert "two outputs" in shell(f"ninefold {line}", tmp_path, status=2).stderr


def acl(*entries):
    """As Linux stores one: each entry is a tag, permissions and a user or group."""
    return struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *entry) for entry in entries)


# user::rw- user:1234:rw- group::--- mask::rw- other::---
GUEST_ACL = acl((1, 6, -1), (2, 6, 1234), (4, 0, -1), (16, 6, -1), (32, 0, -1))


def set_attribute(path, name, value):
    try:
        os.setxattr(path, name, value)
    except OSError:
        pytest.skip(f"this file system has no {name}")


@pytest.mark.parametrize(
    "name, value", [("system.posix_acl_access", GUEST_ACL), ("user.origin", b"a survey")]
)
def test_an_acl_and_other_attributes_are_kept(name, value, tmp_path):
    path = tmp_path / "o"
    path.write_text("old")
    set_attribute(path, name, value)
    mode = path.stat().st_mode
    run("solve", CLASSIC, "-o", path)
    assert path.read_text() == ANSWER
    assert (os.getxattr(path, name), path.stat().st_mode) == (value, mode)


def test_only_a_new_file_takes_its_folders_default_acl(tmp_path):
    (tmp_path / "old").write_text("old")
    set_attribute(tmp_path, "system.posix_acl_default", GUEST_ACL)
    for name in ("old", "new"):
        run("solve", CLASSIC, "-o", tmp_path / name)
    assert "system.posix_acl_access" not in os.listxattr(tmp_path / "old")
    assert "system.posix_acl_access" in os.listxattr(tmp_path / "new")


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as two users")
@pytest.mark.parametrize(
    "user, groups, mode, expected",
    [
        (0, [], 0o640, (1001, 2000, 0o640)),
        (1002, [2000], 0o660, (1002, 2000, 0o660)),
        (1001, [], 0o664, (1001, 1001, 0o644)),  # a group that takes its place gains nothing
    ],
)
def test_another_users_file_keeps_its_group(user, groups, mode, expected):
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o777)
        program = shutil.copy(NINEFOLD, folder)
        path = Path(folder, "o")
        path.write_text("old")
        os.chown(path, 1001, 2000)
        path.chmod(mode)
        command = [program, "solve", CLASSIC, "-o", path]
        subprocess.run(command, user=user, group=user, extra_groups=groups, check=True)
        after = path.stat()
        assert path.read_text() == ANSWER
        assert (after.st_uid, after.st_gid, after.st_mode & 0o777) == expected


def test_a_loop_of_links_is_not_replaced(tmp_path):
    (tmp_path / "o").symlink_to("o")
    run("solve", CLASSIC, "-o", tmp_path / "o", status=2)
    assert (tmp_path / "o").is_symlink()


@pytest.mark.parametrize("name", ["o", *(f"o.{ending}" for ending in UNPACKERS)])
def test_a_file_that_cannot_grow_leaves_the_old_one(name, tmp_path):
    (tmp_path / name).write_text("old")
    result = shell(f"ulimit -f 20; ninefold solve {EASY} -o {name}", tmp_path, status=2)
    assert "File too large" in result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_no_part_is_replaced_if_another_cannot_be_finished(tmp_path):
    for name in ("a", "b.gz", "c"):
        (tmp_path / name).write_text("old")
    line = f"ninefold split {EASY} --fractions 0.01,0.98,0.01 -o a -o b.gz -o c"
    shell(f"ulimit -f 40; {line}", tmp_path, status=2)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"] * 3


@needs_plain_memory
@pytest.mark.parametrize("megabytes", [100, 200, 400, 1000])
@pytest.mark.parametrize("ending", ["txt", "gz", "zst", "xz"])
def test_running_out_of_threads_or_memory_is_said_plainly(megabytes, ending, tmp_path):
    path = tmp_path / f"o.{ending}"
    result = subprocess.run(
        [NINEFOLD, "convert", EASY, EASY, "--threads", "64", "-o", path],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20,) * 2),
        capture_output=True,
        text=True,
        timeout=60,
    )
    if result.returncode == 0:
        assert UNPACKERS.get(ending, bytes)(path.read_bytes()) == EASY.read_bytes() * 2
    else:
        assert result.returncode == 2, result.stderr
        assert "fewer --threads" in result.stderr and not any(tmp_path.iterdir())
