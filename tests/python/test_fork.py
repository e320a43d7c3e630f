"""A child of fork can use the package, as the workers of a data loader do."""

import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from program import ROOT

import ninefold

FORKS = int(os.environ.get("FORKS", 200))
PUZZLES, SOLUTIONS = ninefold.generate(300, seed=1)
HARD = (ROOT / "datasets/hard.txt").read_text().split()[:300]

pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")


def solves():
    return (ninefold.solve(PUZZLES, threads=4).solutions == SOLUTIONS).all()


def status_of_a_child():
    child = os.fork()
    if child == 0:
        signal.alarm(120)  # ends one that hangs
        try:
            os._exit(0 if solves() else 1)
        finally:
            os._exit(2)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def test_forks_right_after_a_call():
    for _ in range(FORKS):
        assert solves()
        assert status_of_a_child() == 0


def test_forks_during_another_threads_calls():
    done, results = threading.Event(), []

    def keep_solving():
        while not done.is_set():
            results.append(solves())

    thread = threading.Thread(target=keep_solving)
    thread.start()
    try:
        assert not any(status_of_a_child() for _ in range(FORKS // 4))
    finally:
        done.set()
        thread.join()
    assert results and all(results)


@pytest.mark.parametrize(
    "call",
    [
        lambda: ninefold.rate(np.tile(HARD, 3)).scores.tolist(),
        lambda: ninefold.minimize(np.tile(SOLUTIONS, (20, 1)), seed=1).puzzles.tolist(),
        lambda: ninefold.generate(3000, seed=1, difficulty="minimal", text=True),
        lambda: ninefold.solve_all(["." * 81] * 40, limit=3000),
        lambda: ninefold.explain(HARD[:40]),
        lambda: ninefold.audit(HARD * 20, against=HARD[:9]),
        lambda: ninefold.dedupe(HARD * 30, against=HARD[:9]),
    ],
)
def test_a_call_that_forks_interrupt_gives_the_same_result(call):
    with ThreadPoolExecutor(1) as pool:
        result = pool.submit(call)
        for pause in range(1, 12):
            time.sleep(pause / 2000)
            assert status_of_a_child() == 0
        assert result.result() == call()
