"""The calls about many boards. Only these need NumPy."""

from __future__ import annotations

from ._draw import span
from ._errors import InputError, SearchTimeout
from ._native import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    import numpy as np
    from numpy.typing import NDArray

    from ._types import Board, Boards, Metric, Size, Table, Timeout


def boards(
    goal: Board | None = None,
    *,
    distance: int | range | None = None,
    size: Size | None = None,
    metric: Metric = "single",
    table: Table | None = None,
) -> NDArray[np.uint8]:
    """Every board that can reach the goal, or those at some distance: a row each, in rank order.

    Above 3x3, this needs a complete `table`.

    >>> tilebase.boards().shape
    (181440, 9)
    >>> tilebase.boards(distance=31).tolist()
    [[6, 4, 7, 8, 5, 0, 3, 2, 1], [8, 6, 7, 2, 5, 4, 3, 0, 1]]
    """
    import numpy as np

    cells, width = Setup(goal, size=size, metric=metric, table=table).boards(span(distance))
    return np.frombuffer(cells, np.uint8).reshape(-1, width)


def distances(
    boards: Boards,
    goal: Board | None = None,
    *,
    size: Size | None = None,
    metric: Metric = "single",
    timeout: Timeout = "usual",
    table: Table | None = None,
) -> NDArray[np.int32]:
    """The distance of each board, or -1 if it cannot reach the goal.

    `boards` is an integer array shaped (N, cells) or (N, rows, columns), or, more slowly, any
    iterable of boards.

    >>> tilebase.distances(["23415x768", "21345678x"])
    array([19, -1], dtype=int32)
    """
    import numpy as np

    setup = Setup(goal, size=size, metric=metric, timeout=timeout, table=table, prefer="any")
    return _answers(setup.distances, boards, np.dtype(np.int32))


def optimal_moves(
    boards: Boards,
    goal: Board | None = None,
    *,
    size: Size | None = None,
    metric: Metric = "single",
    timeout: Timeout = "usual",
    table: Table | None = None,
) -> NDArray[np.bool_]:
    """Which moves start a shortest solution: a row a board, in the order u, d, l, r.

    `boards` is as for `distances`. A solved or unsolvable board has no such move. In the
    multi-tile metric, it is a push of any length, and `hint` says which.

    >>> tilebase.optimal_moves(["1234567x8", "12345678x"]).tolist()
    [[False, False, False, True], [False, False, False, False]]
    """
    import numpy as np

    setup = Setup(goal, size=size, metric=metric, timeout=timeout, table=table, prefer="any")
    return _answers(setup.optimal_moves, boards, np.dtype((np.bool_, 4)))


def _answers(ask: Callable[..., bytearray], boards: Boards, row: np.dtype[Any]) -> NDArray[Any]:
    import numpy as np

    try:
        return np.frombuffer(ask(*_packed(boards)), row)
    except SearchTimeout as timeout:
        timeout.finished = np.frombuffer(timeout.finished, row)
        raise


def _packed(boards: Boards) -> tuple[Boards | bytes, tuple[int, ...] | None]:
    """An array's bytes and the shape of a row, or else boards to be read one by one."""
    import numpy as np

    if isinstance(boards, str | bytes) or not hasattr(boards, "__iter__"):
        raise InputError(f"found {boards!r:.60}, but boards are an array or a list: try [board]")
    if not (hasattr(boards, "__array__") or isinstance(boards, memoryview)):
        return boards, None
    array = np.asarray(boards)
    if array.dtype.kind not in "iu" and array.ndim > 0:
        return array, None
    if array.ndim not in (2, 3) or 0 in array.shape[1:]:
        raise InputError(
            f"the array's shape is {array.shape}, but boards are (N, cells) or (N, rows, columns)"
        )
    cell = np.uint8 if array[:1].size <= 256 else np.uint16
    # Seen as unsigned, a negative value is too large, so one pass checks both ends.
    unsigned = array.view(array.dtype.str.replace("i", "u"))
    most = min(np.iinfo(cell).max, np.iinfo(array.dtype).max)
    fits = np.can_cast(array.dtype, cell) or int(unsigned.max(initial=0)) <= most
    # One by one, a value that would wrap gets its own message and its row.
    return (array.astype(cell, copy=False).tobytes(), array.shape[1:]) if fits else (array, None)
