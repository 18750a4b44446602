"""Entanglement on paper: the sheet, the rules page, puzzles and reports."""

from .frame import board_spec
from .puzzles import puzzle_pages
from .reports import playtest_page, solution_page
from .rules_page import rules_pages
from .sheet import board_page

__all__ = [
    "board_page",
    "board_spec",
    "playtest_page",
    "puzzle_pages",
    "rules_pages",
    "solution_page",
]
