"""An answer that is missing gets a verdict, and does not stop the others."""

import math

import pandas as pd
import pytest

import tilebase

BOARD = "1234567x8"


@pytest.mark.parametrize("missing", [None, math.nan, pd.NA])
@pytest.mark.parametrize("board", [BOARD, "12345678x", "21345678x"])
def test_a_missing_answer_is_unreadable(board, missing) -> None:
    assert tilebase.check(board, missing).verdict == "unreadable"


@pytest.mark.parametrize(("dtype", "answer"), [("string", "r"), ("Int64", 8), ("object", "r")])
def test_a_column_may_have_gaps(dtype, answer) -> None:
    answers = pd.Series([answer, pd.NA, answer], dtype=dtype)
    verdicts = [judged.verdict for judged in tilebase.check_many([BOARD] * 3, answers)]
    assert verdicts == ["optimal", "unreadable", "optimal"]
