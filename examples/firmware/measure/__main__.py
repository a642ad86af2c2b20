"""Prints what each solver adds to a program, and fails if one breaks a promise."""

import sys
from collections.abc import Iterator
from dataclasses import replace

from programs import Footprint, Worst, inspect, meter
from promises import CHIPS, MOST_FLASH, OTHER_GOALS, SOLVERS, Budget, Chip, Subject


def main() -> int:
    broken = [f"{chip.name}, {problem}" for chip in CHIPS for problem in report(chip)]
    for problem in broken:
        print(f"FAILED: {problem}", file=sys.stderr)
    return 1 if broken else 0


def report(chip: Chip) -> Iterator[str]:
    """Prints the chip's tables, and yields each promise that is broken on it."""
    baseline = inspect(chip.target, "nothing")
    added = {
        subject.name: subtract(inspect(chip.target, subject.name), baseline)
        for subject in SOLVERS + OTHER_GOALS
    }
    worst = {subject.name: meter(chip.target, subject.name) for subject in SOLVERS}

    columns = [{chip.name: s.label} | costs(added[s.name], worst[s.name]) for s in SOLVERS]
    print_table([[row, *(column[row] for column in columns)] for row in columns[0]])
    print_table(
        [[chip.name, "Tables linked", "Flash added"]]
        + [
            [s.label, describe(added[s.name].tables), f"{added[s.name].flash:,} B"]
            for s in SOLVERS + OTHER_GOALS
        ]
    )

    for subject in SOLVERS + OTHER_GOALS:
        for problem in problems(chip, subject, added[subject.name], worst.get(subject.name)):
            yield f"{subject.label}: {problem}"
        with_fast = inspect(chip.target, subject.name, "--features=tilebase/fast")
        if subtract(with_fast, baseline) != added[subject.name]:
            yield f"{subject.label}: another crate could change its size, by turning on `fast`"


def subtract(footprint: Footprint, baseline: Footprint) -> Footprint:
    return replace(
        footprint,
        flash=footprint.flash - baseline.flash,
        static_ram=footprint.static_ram - baseline.static_ram,
    )


def problems(chip: Chip, subject: Subject, added: Footprint, worst: Worst | None) -> Iterator[str]:
    if added.tables != subject.tables:
        yield f"links {describe(added.tables)}, not {describe(subject.tables)}"
    if added.flash > MOST_FLASH:
        yield f"takes {added.flash:,} bytes of flash, and no call may take over {MOST_FLASH:,}"
    if added.static_ram:
        yield f"takes {added.static_ram:,} bytes of static RAM"
    if added.has_allocator:
        yield "links an allocator"
    if added.can_panic_or_format:
        yield "links panic or formatting code"
    if subject.budget and worst:
        yield from overruns(chip.scale(subject.budget), added, worst)


def overruns(budget: Budget, added: Footprint, worst: Worst) -> Iterator[str]:
    for what, taken, allowed in [
        ("bytes of flash", added.flash, budget.flash),
        ("bytes of stack", worst.stack, budget.stack),
        ("instructions", worst.instructions, budget.instructions),
    ]:
        if taken > allowed:
            yield f"takes {taken:,} {what}, over its budget of {allowed:,}"


def costs(added: Footprint, worst: Worst) -> dict[str, str]:
    return {
        "Flash added": f"{added.flash:,} B",
        "Static RAM": f"{added.static_ram:,} B",
        "Heap": "linked" if added.has_allocator else "none",
        "Stack": f"{worst.stack:,} B",
        "Instructions, worst board": f"{worst.instructions:,}",
        "Boards run": f"{worst.boards:,}",
        "Panic or formatting code": "linked" if added.can_panic_or_format else "none",
    }


def describe(tables: dict[str, int]) -> str:
    return ", ".join(f"{name} ({size:,} B)" for name, size in tables.items()) or "none"


def print_table(rows: list[list[str]]) -> None:
    """Prints Markdown that also reads well in a terminal."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in [rows[0], ["-" * width for width in widths], *rows[1:]]:
        print("|", " | ".join(map(str.ljust, row, widths)), "|")
    print(flush=True)


if __name__ == "__main__":
    sys.exit(main())
