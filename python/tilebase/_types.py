"""What the calls take. Only type checkers import this: `typing` is slower to load than we are."""

from collections.abc import Iterable, Sequence
from os import PathLike
from typing import Any, Literal, Protocol, SupportsIndex, TypeAlias


class Array(Protocol):
    """An array of NumPy's, or of a library like it."""

    def tolist(self) -> Any: ...


Cell: TypeAlias = SupportsIndex | str | None
Board: TypeAlias = str | Array | Sequence[Cell] | Sequence[Sequence[Cell] | Array]
Boards: TypeAlias = Array | Iterable[Board]
Moves: TypeAlias = str | Array | Sequence[SupportsIndex | Board]
Answer: TypeAlias = Moves | float | None
Direction: TypeAlias = Literal["blank", "tile"]
Size: TypeAlias = str | tuple[int, int]
Notation: TypeAlias = Literal["letters", "words", "tiles", "speed", "length"]
Metric: TypeAlias = Literal["single", "multi", "stm", "mtm"]
Timeout: TypeAlias = float | Literal["usual"] | None
Table: TypeAlias = str | PathLike[str]
Verdict: TypeAlias = Literal[
    "optimal", "longer", "solved", "unfinished", "illegal", "wrong", "unreadable"
]
