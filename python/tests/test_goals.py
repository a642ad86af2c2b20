"""Goals with free cells, equal tiles or names; stages; and shortening."""

import numpy as np
import pytest

import tilebase

ROW = "1 2 3/? ? ?/? ? ?"


def test_a_goal_may_be_text_or_cells() -> None:
    for goal in [ROW, [1, 2, 3, *"??????"], [[1, 2, 3], ["?"] * 3, ["?"] * 3]]:
        assert tilebase.solve("413726058", goal) == "uurd"
    goal = [["red", "red"], ["blue", None]]
    assert tilebase.solve([["red", "red"], [None, "blue"]], goal) == "r"
    assert tilebase.apply("red red/_ blue", "r", goal=goal) == "red red/blue _"


def test_hints_checks_and_pictures_show_the_names() -> None:
    goal, board = "A B/<i> _", "A B/_ <i>"
    assert [legal.tile for legal in tilebase.hint(board, goal).moves] == ["A", "<i>"]
    assert tilebase.check(board, "udr", goal).verdict == "longer"
    assert "<i>" not in tilebase.picture(board, goal=goal).svg
    with pytest.raises(tilebase.InputError, match='"Q" is not a tile of the goal'):
        tilebase.solve("A B/_ Q", goal)


def test_an_array_holds_equal_tiles() -> None:
    boards = np.array([[1, 1, 1, 2, 0, 2], [2, 1, 2, 1, 0, 1]])
    assert tilebase.distances(boards, "1 1 1/2 2 0").tolist() == [1, 9]
    assert tilebase.optimal_moves(boards, "1 1 1/2 2 0")[0].tolist() == [False] * 3 + [True]
    with pytest.raises(tilebase.InputError, match="whole numbered board"):
        tilebase.boards("A B/C _")


def test_scrambles_read_back() -> None:
    for goal in [ROW, "? R ?/G B G/? R ?"]:
        boards = tilebase.scramble(3, goal=goal, distance=8)
        assert tilebase.distances(boards, goal).tolist() == [8] * 3


def test_stages_reach_the_goal() -> None:
    [board] = tilebase.scramble(size="5x5", seed=1)
    stages = tilebase.stages(board, "spiral") or tilebase.stages(board)
    assert sorted(tile for stage in stages for tile in stage.tiles) == list(range(1, 25))
    assert tilebase.stages("21345678x") is None
    with pytest.raises(tilebase.InputError, match="does not support stages"):
        tilebase.stages("413726058", ROW)


def test_shorten_keeps_the_end_and_the_notation() -> None:
    shortened = tilebase.shorten("123456x78", "DULRL2", notation="speed")
    assert (shortened.moves, shortened.saved) == ("L2", 4)
    with pytest.raises(tilebase.InputError, match="move 1"):
        tilebase.shorten("123456x78", "ll")
