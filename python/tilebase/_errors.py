"""The exceptions."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class InputError(ValueError):
    """A board, moves, an option or a table cannot be used.

    `row` is the board's place in a batch, counted from 0, or None.

    >>> tilebase.solve([1, 2, 3, 4, 5, 5, 7, 8, 0])
    Traceback (most recent call last):
    tilebase.InputError: tile 5 appears twice, and 6 is missing
    """

    __module__ = "tilebase"

    def __init__(self, message: str, row: int | None = None) -> None:
        super().__init__(message)
        self.row = row


class SearchTimeout(TimeoutError):
    """A search gave up, having shown that `at_least` moves are needed.

    `at_most` is the length of a quick solution. `row` is the board's place in a batch, counted
    from 0, or None. From `distances` and `optimal_moves`, `finished` is the array of the rows
    before that one.

    >>> try:
    ...     tilebase.solve(tilebase.scramble(size="6x6", seed=1)[0], timeout=0.01)
    ... except tilebase.SearchTimeout as timeout:
    ...     100 < timeout.at_least < timeout.at_most
    True
    """

    __module__ = "tilebase"

    def __init__(
        self, message: str, at_least: int = 0, row: int | None = None, at_most: int | None = None
    ) -> None:
        super().__init__(message)
        self.at_least = at_least
        self.at_most = at_most
        self.finished: Any = None
        self.row = row
