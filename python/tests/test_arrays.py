"""The calls about many boards."""

from itertools import permutations
from typing import Any

import numpy as np
import oracle
import pandas as pd
import pytest

import tilebase

SOME = np.array([[2, 3, 4, 1, 5, 0, 7, 6, 8], [2, 1, 3, 4, 5, 6, 7, 8, 0], [*range(1, 9), 0]])
THEIR_DISTANCES = [19, -1, 0]


@pytest.mark.parametrize(
    ("goal", "columns"),
    [((1, 2, 3, 4, 5, 6, 7, 8, 0), 3), ((1, 2, 3, 8, 0, 4, 7, 6, 5), 3), ((3, 0, 1, 5, 4, 2), 2)],
    ids=repr,
)
def test_every_board(goal: oracle.Cells, columns: int) -> None:
    known, rows = oracle.distances(goal, columns), np.reshape(goal, (-1, columns))
    listed = tilebase.boards(rows)
    assert (listed.dtype, listed.shape) == (np.uint8, (len(known), len(goal)))
    assert set(map(tuple, listed.tolist())) == known.keys()

    every = list(permutations(goal))
    array = np.array(every)
    assert np.array_equal(tilebase.distances(array, rows), [known.get(b, -1) for b in every])
    moves = [oracle.optimal_moves(board, columns, known) for board in every[::7]]
    assert np.array_equal(tilebase.optimal_moves(array, rows)[::7], moves)


def test_boards_that_need_a_search() -> None:
    known = oracle.distances((*range(1, 16), 0), 4, farthest=6)
    array = np.array(list(known))
    assert tilebase.distances(array).tolist() == list(known.values())
    moves = [oracle.optimal_moves(board, 4, known) for board in known]
    assert tilebase.optimal_moves(array.reshape(-1, 4, 4)).tolist() == moves


@pytest.mark.parametrize("side", [16, 17])
def test_tiles_on_either_side_of_a_byte(side: int) -> None:
    last = side * side - 1
    assert tilebase.distances(np.array([[*range(1, last), 0, last]])).tolist() == [1]


@pytest.mark.parametrize(
    "boards",
    [
        *(SOME.astype(dtype) for dtype in ["i1", "u1", "i2", ">u2", "i4", "u4", ">i8", "u8", "O"]),
        SOME.reshape(3, 3, 3),
        np.asfortranarray(SOME.astype("u1")),
        np.asfortranarray(SOME.reshape(3, 3, 3)),
        SOME[::-1, ::-1].copy()[::-1, ::-1],
        SOME.astype("u1").repeat(2, axis=1)[:, ::2],
        SOME.tolist(),
        pd.DataFrame(SOME),
        pd.DataFrame(SOME, dtype="Int64"),
        pd.Series(["23415x768", "21345678x", "12/3x"]),
    ],
)
def test_any_type_and_strides(boards: Any) -> None:
    assert tilebase.distances(boards).tolist() == THEIR_DISTANCES


def test_no_boards() -> None:
    assert tilebase.distances(SOME[:0]).shape == (0,)
    assert tilebase.optimal_moves([]).shape == (0, 4)
    assert tilebase.boards(distance=40).shape == (0, 9)


def test_results_can_be_changed() -> None:
    for array in tilebase.boards(), tilebase.distances(SOME), tilebase.optimal_moves(SOME):
        assert array.flags.writeable


@pytest.mark.parametrize(
    ("value", "dtype"),
    [(9, "u1"), (256, "i2"), (-256, "i2"), (-1, "i1"), (2**16, "i4"), (2**32, "i8"), (2**63, "u8")],
)
def test_no_value_wraps(value: int, dtype: str) -> None:
    boards = SOME.astype(dtype)
    boards[2, 8] = value
    with pytest.raises(tilebase.InputError, match=f"^row 2: .* {value}") as raised:
        tilebase.distances(boards)
    assert raised.value.row == 2


def test_the_first_bad_row_is_named() -> None:
    boards = tilebase.boards().repeat(2, axis=0)
    boards[300_000::1000] = 1
    with pytest.raises(tilebase.InputError, match=r"^row 300000: tile 1 appears 9 times"):
        tilebase.optimal_moves(boards)


@pytest.mark.parametrize(
    ("boards", "message"),
    [
        (SOME[0], r"shape is \(9,\)"),
        (SOME[:, :0], r"shape is \(3, 0\)"),
        (SOME.reshape(3, 3, 3, 1), r"shape is \(3, 3, 3, 1\)"),
        (SOME[:, :8], "row 0: found 8 cells"),
        (SOME + 0.5, "row 0: found 2.5, but a cell is an integer"),
        ("23415x768", r"try \[board\]"),
        (["23415x768", None], "row 1: found None"),
    ],
)
def test_refusals(boards: Any, message: str) -> None:
    with pytest.raises(tilebase.InputError, match=message):
        tilebase.distances(boards)


def test_listing_needs_a_table() -> None:
    with pytest.raises(tilebase.InputError, match="needs a table file"):
        tilebase.boards(size="3x4")


def test_a_timeout_names_its_row() -> None:
    boards = ["23415x768", *tilebase.scramble(2, size="7x7", seed=1)]
    with pytest.raises(tilebase.SearchTimeout, match=r"^row 1: ") as raised:
        tilebase.distances(boards, timeout=0.01)
    assert raised.value.row == 1
