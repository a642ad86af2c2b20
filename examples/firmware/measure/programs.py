"""Builds the programs in src/bin around one call, and takes readings from them."""

import json
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
CARGO_FOR = PACKAGE.parent.parent / "scripts" / "cargo-for"

ALLOCATOR = re.compile(r"__rust_(no_)?alloc|__rg_alloc|\balloc::")
PANIC_OR_FORMATTING = re.compile(r"panic|core::fmt")


@dataclass(frozen=True)
class Footprint:
    """What is in the least program that makes a call. Sizes are in bytes."""

    flash: int
    static_ram: int
    has_allocator: bool
    can_panic_or_format: bool
    tables: dict[str, int]


@dataclass(frozen=True)
class Worst:
    """The most that one call took, over this many boards."""

    boards: int
    instructions: int
    stack: int


def inspect(target: str, subject: str, *options: str) -> Footprint:
    build = ["build", "--bin=footprint", "--message-format=json-render-diagnostics"]
    output = cargo(target, subject, *build, *options)
    messages = [json.loads(line) for line in output.splitlines()]
    (program,) = (m["executable"] for m in messages if m.get("executable"))
    (library,) = (
        m["package_id"] for m in messages if m.get("target", {}).get("name") == "tilebase"
    )
    (generated,) = (m["out_dir"] for m in messages if "out_dir" in m and m["package_id"] == library)

    text, data, bss = map(int, run("size", program).splitlines()[1].split()[:3])
    symbols = run("nm", "--demangle", program)
    return Footprint(
        flash=text + data,
        static_ram=data + bss,
        has_allocator=ALLOCATOR.search(symbols) is not None,
        can_panic_or_format=PANIC_OR_FORMATTING.search(symbols) is not None,
        tables=tables_in(Path(program).read_bytes(), Path(generated)),
    )


def tables_in(program: bytes, generated: Path) -> dict[str, int]:
    """The bytes spent on each table. It looks for their contents, as a copy may have no name."""
    tables = {path.stem: path.read_bytes() for path in sorted(generated.glob("*.bin"))}
    return {
        name: len(table) * program.count(table)
        for name, table in tables.items()
        if table in program
    }


def meter(target: str, subject: str) -> Worst:
    # src/bin/meter/counter.rs relies on this shift.
    output = cargo(target, subject, "run", "--bin=meter", "--", "-icount", "shift=7")
    return Worst(**json.loads(output))


def cargo(target: str, subject: str, command: str, *arguments: str) -> str:
    return run(
        str(CARGO_FOR), target, command, "--release", "--locked", *arguments, SUBJECT=subject
    )


def run(*command: str, **variables: str) -> str:
    done = subprocess.run(
        command,
        cwd=PACKAGE,
        env=os.environ | variables,
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode != 0:
        raise SystemExit(f"{done.stderr}failed: {' '.join(command)}")
    return done.stdout
