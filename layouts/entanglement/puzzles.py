"""Puzzles as worksheets, and the pages of their answers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...generator.checks import tuple_of
from ...generator.entanglement import Puzzle
from ...generator.entanglement.solving.base import BasePuzzle
from ...generator.entanglement.solving.puzzles import MIXED
from ...print import Page
from ...print.checks import expect, instance, require
from ...print.errors import Problem
from ..flow import GAP, booklet_page, flow, masthead, room, set_for, stack
from ..i18n import dotted, tr, translatable
from ..style import REGULAR, Sheet
from ..typeset import Block
from . import drawing
from .puzzle_blocks import (
    LEVEL_TITLES,
    QUESTIONS,
    answer_block,
    answer_grid,
    question_block,
    question_grid,
)
from .puzzle_grid import Grid, fullest_grid
from .puzzle_kinds import LAYOUTS, kinds_among, shown, winning_letter
from .puzzle_lesson import answer_key, lesson, reminder
from .write_in import name_line

SUBTITLES = LEVEL_TITLES | {MIXED: translatable("easy to hard")}
CRAMPED_MM = 45  # in a smaller picture the letters and numbers would hide each other


def puzzle_pages(puzzles: Sequence[BasePuzzle], sheet: Sheet, level: str) -> Iterator[Page]:
    """The `question_pages`, then the `answer_pages`.

    If the answers would begin on the back of a puzzle in a two-sided print, a page without shapes
    comes between.
    """
    return _with_answers(_checked(puzzles, sheet, level), sheet.upright, level)


def question_pages(puzzles: Sequence[BasePuzzle], sheet: Sheet, level: str) -> Iterator[Page]:
    """The rules with a worked example, and the puzzles. Each page is drawn when it is asked for.

    `level` stands under the title: the name of a level, or words of the caller's own.
    """
    return _questions(_checked(puzzles, sheet, level), sheet.upright, level)


def answer_pages(puzzles: Sequence[BasePuzzle], sheet: Sheet, level: str) -> Iterator[Page]:
    """The answer to each puzzle, and why. The arguments are those of `question_pages`."""
    return _answers(_checked(puzzles, sheet, level), sheet.upright, level)


def answer_letter(puzzle: Puzzle) -> str:
    """The letter that the winning move has on the puzzle's page."""
    require(instance("puzzle", puzzle, Puzzle) or drawing.undrawable("puzzle", puzzle.game.board))
    return winning_letter(puzzle)


def _checked(puzzles: Sequence[BasePuzzle], sheet: Sheet, level: str) -> Sequence[BasePuzzle]:
    listed = tuple_of(puzzles, lambda item: isinstance(item, BasePuzzle))
    require(
        expect(listed is not None, "puzzles", puzzles, "Use a list of Puzzles."),
        _first_undrawable(listed or ()),
        instance("sheet", sheet, Sheet),
        instance("level", level, str),
    )
    REGULAR.check(level, "level")
    return listed or ()


def _first_undrawable(puzzles: Sequence[BasePuzzle]) -> Problem | None:
    problems = (drawing.undrawable("puzzles", puzzle.game.board) for puzzle in puzzles)
    return next(filter(None, problems), None)


def _with_answers(puzzles: Sequence[BasePuzzle], sheet: Sheet, level: str) -> Iterator[Page]:
    is_back_free = False
    for page in _questions(puzzles, sheet, level):
        yield page
        is_back_free = not is_back_free
    if is_back_free:
        yield sheet.page([])
    yield from _answers(puzzles, sheet, level)


def _questions(puzzles: Sequence[BasePuzzle], sheet: Sheet, level: str) -> Iterator[Page]:
    """The pages of puzzles.

    Each has a name line and, if there is room, the task, so that it can be handed out alone.
    """
    if not puzzles:
        return
    shape = shown(puzzles[0].game, sheet).board
    kinds = kinds_among(puzzles)
    with set_for(sheet):
        name = tr(LAYOUTS[kinds[0]].title) if len(kinds) == 1 else tr("Think ahead")
        title = masthead(name, _subtitle(level), sheet)
        top = stack(title, name_line(sheet), gap=0)
        opening = [top, *lesson(kinds, sheet)]
        first_head = stack(*opening)
        head = stack(top, reminder(kinds, sheet))
        grid = fullest_grid(shape, sheet, _room_under(first_head, sheet), QUESTIONS)
        usual_grid = question_grid(puzzles, sheet, _room_under(head, sheet))
        if usual_grid.picture_mm < CRAMPED_MM:
            head = top
            usual_grid = question_grid(puzzles, sheet, _room_under(head, sheet))
        lesson_pages = [] if grid else flow(opening, sheet, tr("How to solve the puzzles"))
    yield from lesson_pages

    numbers = range(1, len(puzzles) + 1)
    if grid:
        yield _question_page(first_head, grid, puzzles, numbers[: grid.size], level)
        numbers = numbers[grid.size :]
    for on_page in _pagefuls(numbers, usual_grid):
        yield _question_page(head, usual_grid, puzzles, on_page, level)


def _question_page(
    head: Block, grid: Grid, puzzles: Sequence[BasePuzzle], numbers: range, level: str
) -> Page:
    span = {"first": numbers[0], "last": numbers[-1], "total": len(puzzles)}
    if len(numbers) == 1:
        caption = tr("Puzzle {first} of {total}", **span)
        bookmark = tr("Puzzle {first}", **span)
    else:
        caption = tr("Puzzles {first} to {last} of {total}", **span)
        bookmark = tr("Puzzles {first} to {last}", **span)
    with set_for(grid.sheet):
        cells = [
            question_block(puzzles[number - 1], number, grid, level == MIXED) for number in numbers
        ]
        return booklet_page(stack(head, grid.filled(cells)), grid.sheet, caption, bookmark)


def _answers(puzzles: Sequence[BasePuzzle], sheet: Sheet, level: str) -> Iterator[Page]:
    if not puzzles:
        return
    with set_for(sheet):
        title = masthead(tr("Answers"), _subtitle(level), sheet)
        first_head = stack(title, answer_key(kinds_among(puzzles), sheet))
        grid = answer_grid(puzzles, sheet, _room_under(first_head, sheet))
        usual_grid = answer_grid(puzzles, sheet, _room_under(title, sheet))
        key_pages = flow([first_head], sheet, tr("Answers")) if grid.picture_mm < CRAMPED_MM else []
    yield from key_pages

    numbers = range(1, len(puzzles) + 1)
    if not key_pages:
        yield _answer_page(first_head, grid, puzzles, numbers[: grid.size])
        numbers = numbers[grid.size :]
    for on_page in _pagefuls(numbers, usual_grid):
        yield _answer_page(title, usual_grid, puzzles, on_page)


def _answer_page(head: Block, grid: Grid, puzzles: Sequence[BasePuzzle], numbers: range) -> Page:
    span = {"first": numbers[0], "last": numbers[-1], "total": len(puzzles)}
    if len(numbers) == 1:
        caption = tr("Answer {first} of {total}", **span)
        bookmark = tr("Answer {first}", **span)
    else:
        caption = tr("Answers {first} to {last} of {total}", **span)
        bookmark = tr("Answers {first} to {last}", **span)
    with set_for(grid.sheet):
        cells = [answer_block(puzzles[number - 1], number, grid) for number in numbers]
        return booklet_page(stack(head, grid.filled(cells)), grid.sheet, caption, bookmark)


def _subtitle(level: str) -> str:
    level_title = tr(SUBTITLES[level]) if level in SUBTITLES else level
    return dotted(tr("Entanglement puzzles"), level_title)


def _room_under(head: Block, sheet: Sheet) -> float:
    return room(sheet) - head.height - GAP


def _pagefuls(numbers: range, grid: Grid) -> Iterator[range]:
    return (numbers[start : start + grid.size] for start in range(0, len(numbers), grid.size))
