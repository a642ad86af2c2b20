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
    walk: int | None = None,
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

    `distance` is a number or a range, which is open if it reaches 255. With `each`, there are `n`
    boards at each distance in it, nearest first, or all of them where there are fewer. Above 9
    cells a distance takes a search, the draw is not uniform, and a range may be cut, with a
    warning. `walk` makes so many random moves instead, which needs no search.

    A seed gives the same boards everywhere, and the same as the command.

    >>> boards = tilebase.scramble(2, distance=range(5, 8), each=True, seed=1)
    >>> [tilebase.distance(board) for board in boards]
    [5, 5, 6, 6, 7, 7]
    >>> [board] = tilebase.scramble(size="9x9", walk=5)
    >>> tilebase.distance(board)
    5
    """
    n = _whole("n", n, 2**32 - 1)
    seed = _whole("seed", int.from_bytes(os.urandom(8), "big") if seed is None else seed, 2**64 - 1)
    if unsolvable and distance is not None:
        raise InputError("an unsolvable board has no distance: leave out one of the two")
    if walk is not None and (unsolvable or distance is not None):
        raise InputError("walk chooses the boards by itself: leave out distance and unsolvable")
    if each and distance is None:
        raise InputError("each needs a range of distances, such as distance=range(1, 21)")
    setup = Setup(goal, size=size, metric=metric, timeout=timeout, table=table)

    if unsolvable:
        return _all_of(n, setup.unsolvable(n, seed))
    if walk is not None:
        return _all_of(n, setup.walks(n, _whole("walk", walk, 2**32 - 1), seed))
    if distance is None:
        return _all_of(n, setup.scramble(n, span(distance), seed))
    nearest, farthest = span(distance)
    if each:
        boards = []
        for at in range(nearest, farthest + 1):
            drawn = setup.scramble(n, (at, at), seed)
            if 0 < len(drawn) < n:
                _warn(f"n is {n}, but the draw found only {len(drawn)} at distance {at}")
            boards += drawn or _all_of(n, drawn, f" at distance {at}")
        return boards
    drawn = setup.scramble(n, (nearest, farthest), seed)
    where = f"distance {nearest}" if nearest == farthest else f"distances {nearest} to {farthest}"
    _all_of(n, drawn, f" at {where}")
    if (last := setup.cut((nearest, farthest))) is not None:
        _warn(
            f"drew from distances {nearest} to {last}, since farther boards are slow to prove;"
            " for those, ask for one distance, or pass walk="
        )
    return drawn


def _all_of(n: int, drawn: list[str], where: str = "") -> list[str]:
    if len(drawn) < n:
        raise InputError(f"n is {n}, but the draw found only {len(drawn)}{where}")
    return drawn


def _warn(message: str) -> None:
    import warnings

    warnings.warn(message, stacklevel=3)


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
