"""Calls give way to other threads, to Ctrl-C, to a fork and to the interpreter's exit.

The calls here would run for minutes or for ever, so a test that ends has shown the stop.
"""

import subprocess
import sys
import threading

import pytest
from program import ROOT

import ninefold

PREAMBLE = f"""
import os, signal, threading, time
import numpy as np
from ninefold import *
EMPTY = "." * 81
HARD = np.tile(read({str(ROOT / "datasets/extreme.txt")!r}).puzzles[:500], (4000, 1))
MARKS = open({str(ROOT / "datasets/pencil-marks.txt")!r}).read().split() * 100
def in_a_daemon(call):
    threading.Thread(target=call, daemon=True).start()
    time.sleep(0.2)
"""
LONG_CALLS = [
    "count(EMPTY, limit=0)",
    "count([EMPTY] * 10**6)",
    "generate(1, clues=18, symmetry='mirror', attempts=10**15)",
    "vicinity(HARD[:500], remove=2, add=2)",
    "explain(MARKS)",
    "minimize(MARKS * 10)",
    "rate(HARD, depth=True)",
    "rate_se(HARD)",
    "sample(HARD, 1, by='se')",
    "audit(HARD)",
    "score([EMPTY] * 10**6, ['1 2 3 4 5 6 7 8 9\\n' * 5000] * 10**6)",
]


def run_script(script):
    command = [sys.executable, "-W", "ignore", "-c", PREAMBLE + script]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.splitlines()


def test_other_threads_run_meanwhile():
    # With no forced switches, this thread only runs again once the call lets go of the GIL.
    events = []
    worker = threading.Thread(target=lambda: events.append(ninefold.count("." * 81, limit=3000000)))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    worker.start()
    events.append("main")
    sys.setswitchinterval(interval)
    worker.join()
    assert events == ["main", 3_000_000]


def test_ctrl_c_stops_each_call():
    script = f"""
signal.signal(signal.SIGINT, signal.default_int_handler)
for call in {LONG_CALLS!r}:
    try:
        threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
        eval(compile(call, "call", "eval"))
    except KeyboardInterrupt:
        print(call)"""
    assert run_script(script) == LONG_CALLS


@pytest.mark.parametrize("call", ["count(EMPTY, limit=0)", "[solve(EMPTY) for _ in HARD]"])
def test_the_interpreter_exits_while_a_daemon_thread_is_in_a_call(call):
    # The object's slow end gives the thread time to ask for the GIL during the exit.
    script = f"""
class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.2)
time.slow = Slow()
in_a_daemon(lambda: {call})
print("done")"""
    assert run_script(script) == ["done"]


def test_a_fork_does_not_wait_for_another_threads_call():
    script = """
in_a_daemon(lambda: count(EMPTY, limit=0))
if os.fork() == 0:
    os._exit(count(EMPTY, limit=7))
print(os.waitstatus_to_exitcode(os.wait()[1]))"""
    assert run_script(script) == ["7"]
