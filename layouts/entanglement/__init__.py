"""Entanglement on paper: the sheet, the rules page, puzzles and reports."""

from .frame import board_spec
from .puzzles import answer_pages, puzzle_pages, question_pages
from .reports import playtest_page, solution_page
from .rules_page import rules_pages
from .scores import score_pages
from .sheet import board_page

__all__ = [
    "answer_pages",
    "board_page",
    "board_spec",
    "playtest_page",
    "puzzle_pages",
    "question_pages",
    "rules_pages",
    "score_pages",
    "solution_page",
]
