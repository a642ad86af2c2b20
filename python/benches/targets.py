"""Times the installed package against its three targets. It needs NumPy and Cargo.

Rivals take turns, and each figure is the best of its rounds.
"""

import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import perf_counter, process_time

import numpy as np

import tilebase

ROUNDS = 31


def seconds(work: Callable[[], object], clock: Callable[[], float] = perf_counter) -> float:
    start = clock()
    work()
    return clock() - start


def start_up() -> None:
    def run(program: str) -> float:
        return seconds(partial(subprocess.run, [sys.executable, "-I", "-c", program], check=True))

    first_answer = "import tilebase; tilebase.solve('2 3 4 1 5 x 7 6 8')"
    rounds = [(run(""), run(first_answer)) for _ in range(ROUNDS)]
    empty, ours = np.min(rounds, axis=0) * 1e3
    print(f"import and first answer: {ours - empty:.1f} ms over {empty:.1f} ms (target: 10 ms)")


def batches() -> None:
    manifest = Path(__file__).parent.parent / "Cargo.toml"
    cargo = ["cargo", "bench", "--quiet", "--bench=solve_many", f"--manifest-path={manifest}"]
    with subprocess.Popen(cargo, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as rust:
        assert rust.stdin
        assert rust.stdout
        print("distances, as a multiple of solve_many on one thread (target: 3x)")
        for goal in ["standard", "blank-first", "spiral"]:
            for dtype in ["uint8", "int64"]:
                ours = partial(tilebase.distances, tilebase.boards(goal).astype(dtype), goal)
                rounds = []
                for _ in range(ROUNDS):
                    print(goal, file=rust.stdin, flush=True)
                    theirs, moves = rust.stdout.readline().split()
                    assert ours().sum() == int(moves), "the distances differ"
                    rounds.append((float(theirs), seconds(ours), seconds(ours, process_time)))
                yardstick, wall, cpu = np.min(rounds, axis=0) * 1e3
                print(
                    f"  {goal:11} {dtype}: {wall:.1f} ms against {yardstick:.1f} ms,"
                    f" {wall / yardstick:.1f}x ({cpu / yardstick:.1f}x in CPU time)"
                )


def one_solve() -> None:
    def solve_each(boards: list[str]) -> None:
        for board in boards:
            tilebase.solve(board)

    packed = tilebase.scramble(10_000, seed=1)
    for boards in packed, [" ".join(board) for board in packed]:
        best = min(seconds(partial(solve_each, boards)) for _ in range(ROUNDS))
        print(f"solve({boards[0]!r}): {best / len(boards) * 1e9:.0f} ns (target: 1,000 ns)")


if __name__ == "__main__":
    start_up()
    one_solve()
    batches()
