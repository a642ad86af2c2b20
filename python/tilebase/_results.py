"""What the calls return. The library fills in the attributes, from the keys of its JSON."""

from __future__ import annotations

from types import SimpleNamespace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._native import Judged
    from ._types import Verdict


class HintMove(SimpleNamespace):
    """A legal move, the tile that it slides, and the distance after it."""

    __module__ = "tilebase"

    move: str
    tile: int | str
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


class Judgement:
    """What `check` found. It is true if the answer passes, and `vars(judgement)` is a dict.

    `wasted` and `better` may take a search for each move, so they are found on first use.
    """

    __module__ = "tilebase"
    __slots__ = ("_judged", "_row")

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
    partial: bool
    """Whether a search gave up, so that a distance is None or `wasted` stops short."""
    passes: bool
    """Whether a judge that takes any solution would accept the answer."""
    end: str
    """The board at which the legal moves end."""

    def __init__(self, **row: Any) -> None:
        self._row = row
        self._judged: Judged | None = None

    @classmethod
    def _of(cls, judged: Judged) -> Judgement:
        judgement = cls(**judged.row(False))
        judgement._judged = judged
        return judgement

    @property
    def __dict__(self) -> dict[str, Any]:  # type: ignore[override]
        if self._judged is not None:
            self._row, self._judged = self._judged.row(True), None
        return self._row

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            if name.startswith("_") or name not in self._row:
                raise AttributeError(f"a Judgement has no attribute {name!r}")
            return (vars(self) if name in ("wasted", "better") else self._row)[name]

    def __dir__(self) -> list[str]:
        return list(self._row)

    def __reduce__(self) -> tuple[Any, ...]:
        return Judgement, (), (None, {"_row": vars(self)})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Judgement) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"Judgement({', '.join(f'{key}={value!r}' for key, value in vars(self).items())})"

    def __bool__(self) -> bool:
        return self.passes


class Stage(SimpleNamespace):
    """The tiles that one stage puts in place for good, and its moves."""

    __module__ = "tilebase"

    tiles: list[int | str]
    moves: str


class Cut(SimpleNamespace):
    """A detour: the move that it started `at`, from 1, what was there, and what took its place."""

    __module__ = "tilebase"

    at: int
    before: str
    after: str


class Shortened(SimpleNamespace):
    """What `shorten` found: the new moves, their length, and how many it `saved`."""

    __module__ = "tilebase"

    board: str
    length: int
    saved: int
    moves: str
    cuts: list[Cut]


class Picture(SimpleNamespace):
    """An animation that a notebook shows. `svg` is its text, to save or to put in a page."""

    __module__ = "tilebase"

    board: str
    svg: str

    def __repr__(self) -> str:
        return f"<Picture of {self.board}>"

    def _repr_svg_(self) -> str:
        return self.svg
