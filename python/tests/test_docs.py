"""What the docstrings, the annotations and the manual say is so."""

import doctest
import re
import types
from pathlib import Path
from typing import Any, get_args, get_origin, get_type_hints

import pytest

import tilebase
from tilebase._types import Verdict


def run_examples(text: str, name: str) -> int:
    test = doctest.DocTestParser().get_doctest(text, {"tilebase": tilebase}, name, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(test)
    assert not failed
    return attempted


def test_docstrings() -> None:
    assert run_examples(tilebase.__doc__, "tilebase")
    for name in set(tilebase.__all__) - {"__version__"}:
        item = getattr(tilebase, name)
        assert run_examples(item.__doc__, name) or isinstance(item, type), name


def test_each_example_of_the_manual_by_itself(project: Path) -> None:
    manual = (project / "docs/python.md").read_text(encoding="utf-8")
    examples = re.findall(r"```pycon\n(.*?)```", manual, re.DOTALL)
    assert len(examples) > 3
    for example in examples:
        assert run_examples(example, "docs/python.md")


def conforms(value: Any, annotation: Any) -> bool:
    if annotation == Verdict:
        return value in get_args(Verdict)
    if get_origin(annotation) is list:
        return type(value) is list and all(conforms(item, *get_args(annotation)) for item in value)
    return type(value) in (get_args(annotation) or [annotation])


@pytest.mark.parametrize(
    "result",
    [
        *(tilebase.check("123456x78", answer) for answer in ["udrr", "r", "l", "?", None]),
        tilebase.check("21345678x", None),
        tilebase.check([*range(1, 15), 0, 15], "r", quick=True),
        *(tilebase.hint(board) for board in ["123456x78", "21345678x"]),
        *(tilebase.hint(board).moves[0] for board in ["123456x78", "21345678x"]),
        tilebase.picture("123456x78"),
    ],
)
def test_annotations_match_what_the_library_gives(result: types.SimpleNamespace) -> None:
    annotations = get_type_hints(type(result), localns={"Verdict": Verdict})
    assert vars(result).keys() == annotations.keys()
    for key, value in vars(result).items():
        assert conforms(value, annotations[key]), key
