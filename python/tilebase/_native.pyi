from collections.abc import Iterable
from typing import Any, final

from ._types import Answer, Board, Boards, Direction, Metric, Moves, Notation, Size, Table, Timeout

__all__ = ["Judged", "Setup", "__version__", "close_tables", "solve"]
__version__: str

def close_tables() -> None: ...
def solve(
    board: Board,
    goal: Board | None = None,
    *,
    size: Size | None = None,
    prefer: str = "udlr",
    notation: Notation = "letters",
    direction: Direction = "blank",
    metric: Metric = "single",
    timeout: Timeout = "usual",
    quick: bool = False,
    effort: int = 1,
    table: Table | None = None,
) -> str | None: ...

@final
class Judged:
    def row(self, finds_wasted: bool) -> dict[str, Any]: ...

@final
class Setup:
    def __new__(
        cls,
        goal: Board | None = None,
        *,
        size: Size | None = None,
        prefer: str | None = None,
        notation: Notation | None = None,
        direction: Direction | None = None,
        metric: Metric | None = None,
        timeout: Timeout = ...,
        quick: bool = False,
        effort: int = 1,
        table: Table | None = None,
        any_shortest: bool = False,
    ) -> Setup: ...
    def distance(self, board: Board) -> int | None: ...
    def hint(self, board: Board) -> dict[str, Any]: ...
    def check(self, board: Board, answer: Answer, mark: str | None) -> Judged: ...
    def check_many(
        self, pairs: Iterable[tuple[Board, Answer]], mark: str | None
    ) -> list[Judged]: ...
    def apply(self, board: Board, moves: Moves) -> str: ...
    def cells(self, board: Board) -> list[int]: ...
    def picture(self, board: Board, moves: Moves | None) -> tuple[str, str]: ...
    def scramble(self, count: int, distances: tuple[int, int] | None, seed: int) -> list[str]: ...
    def boards(self, distances: tuple[int, int]) -> tuple[bytearray, int]: ...
    def distances(self, boards: Boards | bytes, shape: tuple[int, ...] | None) -> bytearray: ...
    def optimal_moves(self, boards: Boards | bytes, shape: tuple[int, ...] | None) -> bytearray: ...
