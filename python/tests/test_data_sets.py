"""What a training set needs."""

import pickle

import pytest

import tilebase


def test_a_timeout_carries_the_finished_rows() -> None:
    easy = tilebase.scramble(2, size="6x6", walk=4, seed=1)
    boards = [*easy, *tilebase.scramble(size="6x6", seed=1), *easy]
    for ask in [tilebase.distances, tilebase.optimal_moves]:
        with pytest.raises(tilebase.SearchTimeout) as raised:
            ask(boards, timeout=0.3)
        timeout = pickle.loads(pickle.dumps(raised.value))
        assert (timeout.row, timeout.finished.tolist()) == (2, ask(easy).tolist())


def test_a_range_that_is_cut_says_so() -> None:
    with pytest.warns(UserWarning, match="drew from distances 1 to 40"):
        tilebase.scramble(size="3x4", distance=range(1, 90), seed=1)
    with pytest.raises(tilebase.InputError, match="walk="):
        tilebase.scramble(size="5x5", distance=range(40, 150))
    with pytest.warns(UserWarning, match="only 2 at distance 1"):
        assert len(tilebase.scramble(3, distance=range(1, 3), each=True)) == 5


def test_an_open_range_is_proved_by_its_bounds() -> None:
    [board] = tilebase.scramble(size="5x5", distance=range(80, 256), seed=1)
    least, most = tilebase.bounds(board)
    assert 80 <= least <= most == len(tilebase.solve(board, quick=True))


def test_optimal_moves_count_pushes() -> None:
    boards = tilebase.scramble(50, seed=1)
    marks = tilebase.optimal_moves(boards, metric="multi")
    for board, row in zip(boards, marks, strict=True):
        best = {
            legal.move[0] for legal in tilebase.hint(board, metric="multi").moves if legal.optimal
        }
        assert row.tolist() == [direction in best for direction in "udlr"]


def test_any_shortest_solution_is_as_short() -> None:
    [board] = tilebase.scramble(size="4x4", seed=1)
    assert len(tilebase.solve(board, prefer="any")) == tilebase.distance(board)
