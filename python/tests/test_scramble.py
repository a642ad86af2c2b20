"""Drawing boards."""

from typing import Any

import pytest

import tilebase


def test_a_seed_fixes_the_draw() -> None:
    # As `tilebase scramble -n 2 --distance 20 --seed 1` prints.
    assert tilebase.scramble(n=2, distance=20, seed=1) == ["1853x4762", "x56387214"]
    assert tilebase.scramble(9, seed=1) != tilebase.scramble(9, seed=2)
    assert tilebase.scramble(9) != tilebase.scramble(9)


@pytest.mark.parametrize("size", ["2x4", "3x3", "4x4", "3x5"])
def test_distances_are_exact(size: str) -> None:
    boards = tilebase.scramble(3, distance=range(9, 12), each=True, goal="spiral", size=size)
    assert len(set(boards)) == 9
    assert tilebase.distances(boards, "spiral", size=size).tolist() == sorted([9, 10, 11] * 3)


@pytest.mark.parametrize("size", ["3x3", "5x5"])
def test_unsolvable(size: str) -> None:
    boards = tilebase.scramble(20, unsolvable=True, size=size, seed=1)
    assert tilebase.distances(set(boards)).tolist() == [-1] * 20


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n": 3, "distance": 31}, "n is 3, but the draw found only 2 at distance 31"),
        ({"n": 13, "size": "2x2", "unsolvable": True}, "found only 12$"),
        ({"distance": 32}, "only 0 at distance 32"),
        ({"distance": 256}, "distance: found 256"),
        ({"distance": (3, 5)}, "or a range of them"),
        ({"distance": range(3, 9, 2)}, "steps of 1"),
        ({"distance": range(3, 3)}, "not be empty"),
        ({"distance": 3, "unsolvable": True}, "has no distance"),
        ({"each": True}, "each needs a range"),
        ({"n": -1}, "n: found -1"),
        ({"seed": 2**64}, "seed: found"),
    ],
    ids=repr,
)
def test_refusals(options: Any, message: str) -> None:
    with pytest.raises(tilebase.InputError, match=message):
        tilebase.scramble(**options)
