"""What the calls return. The library fills in the attributes, from the keys of its JSON."""

from __future__ import annotations

from types import SimpleNamespace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._types import Verdict


class HintMove(SimpleNamespace):
    """A legal move, the tile that it slides, and the distance after it."""

    __module__ = "tilebase"

    move: str
    tile: int
    distance: int | None
    optimal: bool


class Hint(SimpleNamespace):
    """What `hint` found. `vars(hint)` is a dict."""

    __module__ = "tilebase"

    board: str
    goal: str
    distance: int | None
    shortest_solutions: int
    moves: list[HintMove]


class Judgement(SimpleNamespace):
    """What `check` found. It is true if the answer passes, and `vars(judgement)` is a dict."""

    __module__ = "tilebase"

    board: str
    goal: str
    verdict: Verdict
    length: int | None
    """The number of moves in the answer."""
    distance: int | None
    """The length of a shortest solution, if there is one and it is known."""
    excess: int | None
    """How many moves longer than that a solution is."""
    remaining: int | None
    """The distance from where the answer ends."""
    at: int | None
    """The first illegal move, counted from 1."""
    passes_reversed: bool
    """Whether a failed answer would pass if it named the tile's direction, not the blank's."""
    error: str | None
    """Why the answer is unreadable."""
    wasted: list[int]
    """The moves that led away from the goal, counted from 1."""
    better: list[list[str]]
    """For each of those, the moves that led nearer."""
    multi_tile_length: int | None
    """The number of legal moves, where a run in one direction is one, as speed solvers count."""
    other_goal: str | None
    """The named goal at which the moves end, if that is not their own."""
    passes: bool
    """Whether a judge that takes any solution would accept the answer."""

    def __bool__(self) -> bool:
        return self.passes


class Picture(SimpleNamespace):
    """An animation that a notebook shows. `svg` is its text, to save or to put in a page."""

    __module__ = "tilebase"

    board: str
    svg: str

    def __repr__(self) -> str:
        return f"<Picture of {self.board}>"

    def _repr_svg_(self) -> str:
        return self.svg
