"""Shortest solutions of the 8-puzzle and its relatives, from 2x2 to 255x255.

A board is text, a list of cells, a list of rows or an array, with 0 or x for the blank.
A move is the direction in which the blank travels: u, d, l or r.

>>> tilebase.solve([[1, 2, 3], [0, 5, 6], [4, 7, 8]])
'drr'

An option means the same in every call that has it:

goal      A board, or "standard" (the default), "blank-first" or "spiral". In a board, "?" is a
          free cell, and tiles may be equal or have names: "R G ?/B B ?".
size      "3x4" or (3, 4): rows and columns, for boards that do not show their own.
prefer    The order of moves that breaks ties between shortest solutions, or "any".
notation  How moves are written: "letters", "words", "tiles" or "speed".
direction Whose direction a letter or a word names: "blank" (the default) or "tile".
metric    What counts as a move: "single" (the default), or "multi" for a push of a whole run.
timeout   The seconds that one board's search may take. None or 0 is no limit. The default,
          "usual", is no limit for 4x4 and 10 seconds for other sizes.
quick     Do without a search: solutions may be longer, and distances are not known.
effort    With quick: from 1 to 1000, about so many times the work for a shorter solution.
table     The path of a table file, which also gives the default size and goal.
"""

from ._arrays import boards, distances, optimal_moves
from ._draw import scramble
from ._errors import InputError, SearchTimeout
from ._lessons import shorten, stages
from ._native import __version__, close_tables, solve
from ._questions import apply, bounds, cells, check, check_many, distance, hint, picture
from ._results import Cut, Hint, HintMove, Judgement, Picture, Shortened, Stage

__all__ = [
    "Cut",
    "Hint",
    "HintMove",
    "InputError",
    "Judgement",
    "Picture",
    "SearchTimeout",
    "Shortened",
    "Stage",
    "__version__",
    "apply",
    "boards",
    "bounds",
    "cells",
    "check",
    "check_many",
    "close_tables",
    "distance",
    "distances",
    "hint",
    "optimal_moves",
    "picture",
    "scramble",
    "shorten",
    "solve",
    "stages",
]
