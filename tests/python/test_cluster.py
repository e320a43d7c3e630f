"""The Dask script, on loopback clusters. tests/install/run runs these."""

import os
import signal
import subprocess
import sys
import time

import pytest
from distributed import Client, LocalCluster
from program import ROOT, run

SCRIPT = [sys.executable, ROOT / "tools/python/dask_dataset.py"]
# Puzzles this sparse are often equivalent, within a part and across parts.
SPARSE = "-n 1200 --seed 5 --clues 2-4 --allow-multiple".split()


def rows_of(folder):
    parts = [part.read_text().splitlines() for part in sorted(folder.glob("part-*.csv"))]
    assert {part[0] for part in parts} == {"puzzle,solution,status"}
    return [row for part in parts for row in part[1:]]


def program_rows(recipe):
    kept = run("dedupe", stdin=run("generate", *recipe).stdout).stdout
    return run("solve", "--format", "csv", stdin=kept).stdout.splitlines()[1:]


@pytest.fixture
def client():
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster) as client:
        yield client


def test_the_default_cluster_writes_the_programs_rows(tmp_path):
    recipe = "-n 2001 --seed 1 --difficulty hard".split()
    subprocess.run([*SCRIPT, tmp_path, *recipe, "--part-size", "1000"], check=True, timeout=300)
    assert rows_of(tmp_path) == program_rows(recipe)
    again = subprocess.run([*SCRIPT, tmp_path, *recipe], capture_output=True, text=True)
    assert again.returncode == 2 and "holds parts already" in again.stderr


@pytest.mark.parametrize("stop_a_worker", [False, True])
def test_two_workers_write_the_programs_rows(client, stop_a_worker, tmp_path):
    address = ["--scheduler", client.scheduler.address]
    pids = client.run(os.getpid)
    job = subprocess.Popen([*SCRIPT, tmp_path, *SPARSE, "--part-size", "100", *address])
    while stop_a_worker:
        assert job.poll() is None, "it ended before a worker could be stopped"
        if holders := [worker for worker, keys in client.has_what().items() if len(keys) > 2]:
            os.kill(pids[holders[0]], signal.SIGKILL)
            break
        time.sleep(0.005)
    assert job.wait(timeout=300) == 0
    expected = program_rows(SPARSE)
    assert 50 < len(expected) < 1000
    assert rows_of(tmp_path) == expected
