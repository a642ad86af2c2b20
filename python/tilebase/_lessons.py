"""Solutions for a person to learn from."""

from __future__ import annotations

from ._native import Setup
from ._results import Cut, Shortened, Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._types import Board, Direction, Metric, Moves, Notation, Size


def stages(
    board: Board,
    goal: Board | None = None,
    *,
    size: Size | None = None,
    prefer: str = "udlr",
    notation: Notation = "letters",
    direction: Direction = "blank",
) -> list[Stage] | None:
    """The solution that a person would learn, or None if there is none. It is not the shortest.

    It takes any whole goal of up to 100 cells.

    >>> [(stage.tiles, stage.moves) for stage in tilebase.stages("23415x768")]
    [([1], 'ulld'), ([2, 3], ''), ([4, 7], 'drurdllur'), ([5, 6, 8], 'druldr')]
    """
    setup = Setup(goal, size=size, prefer=prefer, notation=notation, direction=direction)
    rows = setup.stages(board)
    return None if rows is None else [Stage(**row) for row in rows]


def shorten(
    board: Board,
    moves: Moves,
    *,
    goal: Board | None = None,
    size: Size | None = None,
    notation: Notation = "letters",
    direction: Direction = "blank",
    metric: Metric = "single",
) -> Shortened:
    """Moves that end on the same board, in which no stretch of up to 20 has a shorter twin.

    It reads what `apply` reads.

    >>> shortened = tilebase.shorten("123456x78", "rudr")
    >>> shortened.moves, shortened.cuts
    ('rr', [Cut(at=2, before='ud', after='')])
    """
    setup = Setup(goal, size=size, notation=notation, direction=direction, metric=metric)
    row = setup.shorten(board, moves)
    row["cuts"] = [Cut(**cut) for cut in row["cuts"]]
    return Shortened(**row)
