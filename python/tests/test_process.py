"""Living beside other threads, processes and packages."""

import multiprocessing
import pickle
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor

import pytest

import tilebase


def run(program: str) -> str:
    command = [sys.executable, "-c", program]
    return subprocess.check_output(command, text=True, timeout=60)


def test_only_the_array_calls_need_numpy() -> None:
    program = """
import sys
sys.modules["numpy"] = None
import tilebase
(board,) = tilebase.scramble(distance=3)
tilebase.hint(board), tilebase.picture(tilebase.cells(board))
print(tilebase.check(board, tilebase.solve(board)).verdict)
try:
    tilebase.boards()
except ImportError as error:
    print(error.name)
"""
    assert run(program).split() == ["optimal", "numpy"]


@pytest.mark.parametrize(
    "call",
    [
        "solve(hard[0], timeout=None)",
        "solve(hard[0], quick=True, effort=1000)",
        "hint(hard[0], timeout=None)",
        "check(hard[0], '', timeout=None)",
        "distances(hard, timeout=None)",
        "optimal_moves(hard, timeout=None)",
        "scramble(10**9, size='7x7')",
        "scramble(distance=200, size='7x7', timeout=None)",
    ],
)
def test_ctrl_c_stops_a_call_that_would_never_end(call: str) -> None:
    # The timer is a Python thread, so it fires only if the call has released the GIL.
    program = f"""
import numpy, signal, threading, tilebase
signal.signal(signal.SIGINT, signal.default_int_handler)
hard = tilebase.scramble(4, size="7x7", seed=1)
try:
    threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
    tilebase.{call}
except KeyboardInterrupt:
    print("stopped", tilebase.solve([*range(1, 15), 0, 15]))
"""
    assert run(program) == "stopped r\n"


@pytest.mark.parametrize(
    ("result", "start"),
    [
        (tilebase.hint("1234567x8"), "Hint(board='1234567x8', goal='12345678x', distance=1, "),
        (tilebase.check("1234567x8", "r"), "Judgement(board='1234567x8', goal='12345678x', verd"),
        (tilebase.picture("1234567x8"), "<Picture of 1234567x8>"),
        (tilebase.InputError("bad", 3), "InputError('bad')"),
        (tilebase.SearchTimeout("slow", 40, 3, 60), "SearchTimeout('slow')"),
    ],
)
def test_results_print_and_pickle(result: object, start: str) -> None:
    copy = pickle.loads(pickle.dumps(result))
    assert (type(copy), vars(copy)) == (type(result), vars(result))
    assert repr(copy).startswith(start)


def test_calls_results_and_errors_cross_processes() -> None:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(tilebase.solve, "1234567x8").result() == "r"
        assert pool.submit(tilebase.hint, "1234567x8").result() == tilebase.hint("1234567x8")
        error = pool.submit(tilebase.distances, ["1234567x8", "123"]).exception()
    assert isinstance(error, tilebase.InputError)
    assert error.row == 1


@pytest.mark.skipif(sys.platform == "win32", reason="it forks")
def test_a_child_forked_while_a_table_is_built_can_use_that_size() -> None:
    program = """
import os, signal, threading, time, tilebase, warnings
warnings.simplefilter("ignore")
for blank in range(8):
    goal = [*range(1, blank + 1), 0, *range(blank + 1, 8)]
    builder = threading.Thread(target=lambda: tilebase.solve(goal, goal, size="2x4"))
    builder.start()
    time.sleep(0.0002)
    if (child := os.fork()) == 0:
        signal.alarm(5)
        os._exit(len(tilebase.solve(goal, goal, size="2x4")))
    print(os.waitpid(child, 0)[1])
    builder.join()
"""
    assert run(program).split() == ["0"] * 8


@pytest.mark.skipif(sys.platform == "win32", reason="it forks")
@pytest.mark.parametrize(
    "call",
    [
        "solve([1, 2, 3, 4, 5, 6, 7, 0, 8])",
        "solve('no board')",
        "solve('1234567x8', timeout=[])",
        "hint('1234567x8')",
        "check('1234567x8', ['r'])",
    ],
)
def test_a_child_forked_during_the_first_call_can_make_that_call(call: str) -> None:
    # `start` returns, and so the fork comes, as soon as the call releases the GIL.
    program = f"""
import contextlib, os, signal, threading, tilebase, warnings
warnings.simplefilter("ignore")
def call():
    with contextlib.suppress(tilebase.InputError, TypeError):
        tilebase.{call}
threading.Thread(target=call).start()
if (child := os.fork()) == 0:
    signal.alarm(5)
    call()
    os._exit(0)
print(os.waitpid(child, 0)[1])
"""
    assert run(program) == "0\n"
