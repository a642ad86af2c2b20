"""Choosing boards by their distance."""

from __future__ import annotations

import os

from ._errors import InputError
from ._native import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._types import Board, Metric, Size, Table, Timeout

FARTHEST = 255


def scramble(
    n: int = 1,
    *,
    distance: int | range | None = None,
    seed: int | None = None,
    each: bool = False,
    unsolvable: bool = False,
    goal: Board | None = None,
    size: Size | None = None,
    metric: Metric = "single",
    timeout: Timeout = "usual",
    table: Table | None = None,
) -> list[str]:
    """`n` different boards that can reach the goal, or with `unsolvable`, that cannot.

    `distance` is a number or a range. With `each`, there are `n` boards at each distance in
    it, nearest first. A seed gives the same boards everywhere, and the same as the command.
    The draw is uniform, except by distance at a size that has no complete table.

    >>> boards = tilebase.scramble(2, distance=range(5, 8), each=True, seed=1)
    >>> [tilebase.distance(board) for board in boards]
    [5, 5, 6, 6, 7, 7]
    """
    n = _whole("n", n, 2**32 - 1)
    seed = _whole("seed", int.from_bytes(os.urandom(8), "big") if seed is None else seed, 2**64 - 1)
    if unsolvable and distance is not None:
        raise InputError("an unsolvable board has no distance: leave out one of the two")
    if each and distance is None:
        raise InputError("each needs a range of distances, such as distance=range(1, 21)")
    setup = Setup(goal, size=size, metric=metric, timeout=timeout, table=table)

    nearest, farthest = span(distance)
    spans = [(at, at) for at in range(nearest, farthest + 1)] if each else [(nearest, farthest)]
    boards = []
    for low, high in spans:
        drawn = setup.scramble(n, None if unsolvable else (low, high), seed)
        if len(drawn) < n:
            where = f" at distance {low}" if low == high else f" at distances {low} to {high}"
            where = "" if distance is None else where
            raise InputError(f"n is {n}, but the draw found only {len(drawn)}{where}")
        boards += drawn
    return boards


def span(distance: int | range | None) -> tuple[int, int]:
    """The least and the greatest distance that are asked for."""
    if distance is None:
        return 0, FARTHEST
    if not isinstance(distance, range):
        nearest = farthest = distance
    elif distance and distance.step == 1:
        nearest, farthest = distance[0], distance[-1]
    else:
        raise InputError(f"distance: {distance} must rise by steps of 1, and not be empty")
    advice = ", or a range of them"
    return _whole("distance", nearest, FARTHEST, advice), _whole("distance", farthest, FARTHEST)


def _whole(name: str, value: int, most: int, advice: str = "") -> int:
    if not hasattr(value, "__index__") or not 0 <= int(value) <= most:
        raise InputError(f"{name}: found {value!r}, but it takes an integer, 0 to {most}{advice}")
    return int(value)
