"""The puzzle's rules again, sharing nothing with the package."""

from functools import cache

Cells = tuple[int, ...]
STEPS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}


def slide(cells: Cells, columns: int, move: str) -> Cells | None:
    blank = cells.index(0)
    row, column = blank // columns + STEPS[move][0], blank % columns + STEPS[move][1]
    if not (0 <= row < len(cells) // columns and 0 <= column < columns):
        return None
    after = list(cells)
    after[blank], after[row * columns + column] = after[row * columns + column], 0
    return tuple(after)


@cache
def distances(goal: Cells, columns: int, farthest: int = 99) -> dict[Cells, int]:
    found, queue = {goal: 0}, [goal]
    for cells in queue:
        for move in STEPS if found[cells] < farthest else ():
            if (after := slide(cells, columns, move)) and after not in found:
                found[after] = found[cells] + 1
                queue.append(after)
    return found


def optimal_moves(cells: Cells, columns: int, known: dict[Cells, int]) -> list[bool]:
    nearer = known.get(cells, 0) - 1
    return [known.get(slide(cells, columns, move) or ()) == nearer for move in STEPS]
