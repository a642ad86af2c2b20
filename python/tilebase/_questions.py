"""The calls about one board."""

from __future__ import annotations

from ._errors import InputError
from ._native import Setup
from ._results import Hint, HintMove, Judgement, Picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ._types import Answer, Board, Direction, Metric, Moves, Notation, Size, Table, Timeout


def distance(
    board: Board,
    goal: Board | None = None,
    *,
    size: Size | None = None,
    metric: Metric = "single",
    timeout: Timeout = "usual",
    table: Table | None = None,
) -> int | None:
    """The length of a shortest solution, or None if the board cannot reach the goal.

    >>> tilebase.distance("8672543x1")
    31
    """
    return Setup(goal, size=size, metric=metric, timeout=timeout, table=table).distance(board)


def bounds(
    board: Board,
    goal: Board | None = None,
    *,
    size: Size | None = None,
    metric: Metric = "single",
    effort: int = 1,
    table: Table | None = None,
) -> tuple[int, int] | None:
    """The least and the most that the distance can be, or None if there is no solution.

    It makes no exact search. The most is the length of a quick solution.

    >>> tilebase.bounds("8672543x1")
    (31, 31)
    >>> least, most = tilebase.bounds(tilebase.scramble(size="6x6", seed=1)[0])
    >>> 100 < least < most < 250
    True
    """
    setup = Setup(goal, size=size, metric=metric, quick=True, effort=effort, table=table)
    return setup.bounds(board)


def hint(
    board: Board,
    goal: Board | None = None,
    *,
    size: Size | None = None,
    prefer: str = "udlr",
    notation: Notation = "letters",
    metric: Metric = "single",
    timeout: Timeout = "usual",
    table: Table | None = None,
) -> Hint:
    """The distance, the number of shortest solutions, and where each legal move leads.

    >>> hint = tilebase.hint("1234567x8")
    >>> hint.distance, [legal.move for legal in hint.moves if legal.optimal]
    (1, ['r'])
    """
    setup = Setup(
        goal,
        size=size,
        prefer=prefer,
        notation=notation,
        metric=metric,
        timeout=timeout,
        table=table,
    )
    row = setup.hint(board)
    row["moves"] = [HintMove(**legal) for legal in row["moves"]]
    return Hint(**row)


def check(
    board: Board,
    answer: Answer,
    goal: Board | None = None,
    *,
    size: Size | None = None,
    prefer: str = "udlr",
    notation: Notation = "letters",
    direction: Direction = "blank",
    extract: str | None = None,
    metric: Metric = "single",
    timeout: Timeout = "usual",
    quick: bool = False,
    table: Table | None = None,
) -> Judgement:
    """Judges an answer: letters, words, the tiles moved or the boards passed through.

    The answer is text or a list. None is a missing answer, and is unreadable. With `extract`,
    only the marked part is judged: "boxed", "fence", "<name>", or the text that it follows.
    Any text gets a verdict, and so does any board: where a search gives up, a solution is
    "solved" and the distance is None.

    >>> judgement = tilebase.check("1234567x8", "Left, Right, Right")
    >>> judgement.verdict, judgement.excess, judgement.wasted, judgement.better
    ('longer', 2, [1], [['r']])
    """
    setup = Setup(
        goal,
        size=size,
        prefer=prefer,
        notation=notation,
        direction=direction,
        metric=metric,
        timeout=timeout,
        quick=quick,
        table=table,
    )
    return Judgement._of(setup.check(board, answer, extract))


def check_many(
    boards: Iterable[Board],
    answers: Iterable[Answer],
    goal: Board | None = None,
    *,
    size: Size | None = None,
    prefer: str = "udlr",
    notation: Notation = "letters",
    direction: Direction = "blank",
    extract: str | None = None,
    metric: Metric = "single",
    timeout: Timeout = "usual",
    quick: bool = False,
    table: Table | None = None,
) -> list[Judgement]:
    """`check` for each board and its answer, on every core.

    >>> [judged.verdict for judged in tilebase.check_many(["1234567x8"] * 2, ["r", "l"])]
    ['optimal', 'unfinished']
    """
    if isinstance(boards, str) or isinstance(answers, str):
        raise InputError("found one text, but check_many takes many boards and many answers")
    # A memory view with rows cannot be iterated.
    boards, answers = list(getattr(boards, "tolist", lambda: boards)()), list(answers)
    if len(boards) != len(answers):
        raise InputError(f"found {len(boards)} boards, but {len(answers)} answers")
    setup = Setup(
        goal,
        size=size,
        prefer=prefer,
        notation=notation,
        direction=direction,
        metric=metric,
        timeout=timeout,
        quick=quick,
        table=table,
    )
    found = setup.check_many(zip(boards, answers, strict=True), extract)
    return [Judgement._of(judged) for judged in found]


def apply(
    board: Board,
    moves: Moves,
    *,
    goal: Board | None = None,
    size: Size | None = None,
    notation: Notation = "letters",
    direction: Direction = "blank",
    metric: Metric = "single",
) -> str:
    """The board after these moves, which may have any form that `check` takes.

    Only a board of equal or named tiles needs its `goal`. Under `metric="multi"`, any tile in line
    with the blank names a push.

    >>> tilebase.apply("12345678x", "ul")
    '1234x5786'
    >>> tilebase.apply("123456x78", "8", metric="multi")
    '12345678x'
    >>> tilebase.apply("12345678x", "ur")
    Traceback (most recent call last):
    tilebase.InputError: move 2 would take the blank off the board
    """
    setup = Setup(goal, size=size, notation=notation, direction=direction, metric=metric)
    return setup.apply(board, moves)


def cells(board: Board, *, size: Size | None = None) -> list[int]:
    """The board's cells in reading order, where 0 is the blank.

    >>> tilebase.cells("1234x5786")
    [1, 2, 3, 4, 0, 5, 7, 8, 6]
    """
    return Setup(size=size).cells(board)


def picture(
    board: Board,
    moves: Moves | None = None,
    goal: Board | None = None,
    *,
    size: Size | None = None,
    prefer: str = "udlr",
    notation: Notation = "letters",
    metric: Metric = "single",
    timeout: Timeout = "usual",
    quick: bool = False,
    effort: int = 1,
    table: Table | None = None,
) -> Picture:
    """An animation of the board's solution, or of up to 4,000 `moves`. A notebook shows it.

    >>> "19 moves" in tilebase.picture("23415x768").svg
    True
    """
    text, svg = Setup(
        goal,
        size=size,
        prefer=prefer,
        notation=notation,
        metric=metric,
        timeout=timeout,
        quick=quick,
        effort=effort,
        table=table,
    ).picture(board, moves)
    return Picture(board=text, svg=svg)
