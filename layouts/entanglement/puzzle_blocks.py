"""One puzzle or one answer as a block, and the grids that they fill. Make them inside `set_for`."""

from __future__ import annotations

from collections.abc import Sequence

from ...generator.entanglement.solving.base import BasePuzzle
from ..i18n import tr, translatable
from ..style import Sheet
from ..typeset import Block
from .puzzle_grid import Caption, Grid, Sizing, best_grid
from .puzzle_kinds import LAYOUTS, answer_picture, question_picture, shown

LEVEL_TITLES = {
    "easy": translatable("easy"),
    "medium": translatable("medium"),
    "hard": translatable("hard"),
}
QUESTIONS = Sizing(most_across=2, shortest_mm=72)  # a pencil can still trace a hard one
ANSWERS = Sizing(most_across=3, shortest_mm=54)  # its numbers and counters still stay apart


def question_grid(puzzles: Sequence[BasePuzzle], sheet: Sheet, height: float) -> Grid:
    """Cells for `puzzles` on `height` of a page."""
    return best_grid(shown(puzzles[0].game, sheet).board, sheet, height, QUESTIONS)


def answer_grid(puzzles: Sequence[BasePuzzle], sheet: Sheet, height: float) -> Grid:
    """Cells on `height` of a page, with room for the answer to any of `puzzles`."""
    reasons = frozenset(LAYOUTS[puzzle.kind].why(puzzle) for puzzle in puzzles)
    return best_grid(shown(puzzles[0].game, sheet).board, sheet, height, ANSWERS, reasons)


def question_block(puzzle: BasePuzzle, number: int, grid: Grid, names_level: bool = False) -> Block:
    """A cell of a `question_grid`: the puzzle's number, its goal and its picture."""
    layout = LAYOUTS[puzzle.kind]
    picture = question_picture(puzzle, *grid.picture_size, grid.sheet, f"puzzle-{number}")
    phrases = layout.phrases(puzzle)
    if names_level:
        phrases.append(tr(LEVEL_TITLES[puzzle.level]))
    return grid.cell(Caption(number, phrases, layout.has_box), picture)


def answer_block(puzzle: BasePuzzle, number: int, grid: Grid) -> Block:
    """A cell of an `answer_grid`: the answer, and why it is right."""
    layout = LAYOUTS[puzzle.kind]
    picture = answer_picture(puzzle, *grid.picture_size, grid.sheet, f"answer-{number}")
    phrases = [layout.answer_phrase(puzzle)]
    return grid.cell(Caption(number, phrases, note=layout.why(puzzle)), picture)
