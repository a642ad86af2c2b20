"""What is measured, on which chips, and what it must keep to."""

from dataclasses import dataclass, replace

KIB = 1024

# Even the call that links every table, with the helper tables and its code.
MOST_FLASH = 96 * KIB


@dataclass(frozen=True)
class Budget:
    """The most that a call may take. None may take static RAM or a heap, or panic or format."""

    flash: int
    stack: int
    instructions: int


@dataclass(frozen=True)
class Chip:
    name: str
    target: str
    extra_flash: int = 0
    instruction_factor: int = 1

    def scale(self, budget: Budget) -> Budget:
        return replace(
            budget,
            flash=budget.flash + self.extra_flash,
            instructions=budget.instructions * self.instruction_factor,
        )


@dataclass(frozen=True)
class Subject:
    """A call, by its name in src/subject.rs, and the sizes of exactly the tables that it links."""

    name: str
    label: str
    tables: dict[str, int]
    budget: Budget | None = None


CHIPS = [
    Chip("Cortex-M4", "thumbv7em-none-eabihf"),
    # It has no divide instruction, and fewer of every other kind.
    Chip("Cortex-M0", "thumbv6m-none-eabi", extra_flash=KIB, instruction_factor=2),
]

PARENTS = {"parents": 45_360}
CORNER = {"corner": 8_064}
EDGE = {"edge": 12_096}
CENTRE = {"centre": 8_064}
STAGES = {"stages": 3_366}

# These are run, as well as inspected.
SOLVERS = [
    Subject("solve", "`Board::solve`", PARENTS, Budget(48 * KIB, 256, 4_000)),
    Subject("tiny", "`tiny::solve`", CORNER, Budget(10 * KIB, 256, 30_000)),
    Subject("ida-star", "IDA\\*", {}),
    # A scramble, a hint and a slide.
    Subject("fifteen", "`Board15`", CORNER | STAGES, Budget(16 * KIB, 320, 60_000)),
]

OTHER_GOALS = [
    Subject("tiny-spiral", "`tiny::solver(Board::SPIRAL)` in a `const`", CENTRE),
    Subject("new-spiral", "`Solver::new(Board::SPIRAL)` in a `const`", CENTRE),
    Subject("tiny-edge", "`tiny::solver(edge_goal)` in a `const`", EDGE),
    Subject("new-edge", "`Solver::new(edge_goal)` in a `const`", EDGE),
    Subject("any-goal", "`Board::solve_to`, any goal", PARENTS | CORNER | EDGE | CENTRE),
]
