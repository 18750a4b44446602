"""Puzzles as worksheets, and the pages of their answers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...generator.checks import tuple_of
from ...generator.entanglement import Game, Puzzle
from ...generator.entanglement.solving.puzzles import MIXED
from ...print import Page
from ...print.checks import expect, instance, require
from ...print.errors import Problem
from ..flow import GAP, booklet_page, flow, masthead, prose, room, set_for, stack
from ..i18n import dotted, tr, tr_plural, translatable
from ..style import REGULAR, Sheet
from ..typeset import Block, is_full_size
from . import drawing, legend
from .blocks import booklet_position, turned
from .puzzle_grid import Caption, Grid, Sizing, best_grid, fullest_grid
from .puzzle_lesson import lesson, offers, reminder
from .write_in import name_line

LEVEL_TITLES = {
    "easy": translatable("easy"),
    "medium": translatable("medium"),
    "hard": translatable("hard"),
    MIXED: translatable("easy to hard"),
}
KEY = translatable(
    "The numbers count the moves: you play 1, 3, 5 and so on. Your rival holds out as long as "
    "possible. The marks stand where the game ends."
)

CRAMPED_MM = 45  # in a smaller picture the letters and numbers would hide each other
QUESTIONS = Sizing(most_across=2, shortest_mm=72)  # a pencil can still trace a hard one
ANSWERS = Sizing(most_across=3, shortest_mm=54)  # the numbers of its moves still stay apart


def puzzle_pages(puzzles: Sequence[Puzzle], sheet: Sheet, level: str) -> Iterator[Page]:
    """The `question_pages`, then the `answer_pages`.

    If the answers would begin on the back of a puzzle in a two-sided print, a page without shapes
    comes between.
    """
    return _with_answers(_checked(puzzles, sheet, level), sheet.upright, level)


def question_pages(puzzles: Sequence[Puzzle], sheet: Sheet, level: str) -> Iterator[Page]:
    """The rules with a worked example, and the puzzles. Each page is drawn when it is asked for.

    `level` stands under the title: the name of a level, or words of the caller's own.
    """
    return _questions(_checked(puzzles, sheet, level), sheet.upright, level)


def answer_pages(puzzles: Sequence[Puzzle], sheet: Sheet, level: str) -> Iterator[Page]:
    """The winning line of each puzzle. The arguments are those of `question_pages`."""
    return _answers(_checked(puzzles, sheet, level), sheet.upright, level)


def answer_letter(puzzle: Puzzle) -> str:
    """The letter that the winning move has on the puzzle's page."""
    require(instance("puzzle", puzzle, Puzzle) or drawing.undrawable("puzzle", puzzle.game.board))
    winning = puzzle.line[0].segment
    return next(letter for letter, segment in offers(puzzle).items() if segment == winning)


def _checked(puzzles: Sequence[Puzzle], sheet: Sheet, level: str) -> Sequence[Puzzle]:
    listed = tuple_of(puzzles, lambda item: isinstance(item, Puzzle))
    require(
        expect(listed is not None, "puzzles", puzzles, "Use a list of Puzzles."),
        _first_undrawable(listed or ()),
        instance("sheet", sheet, Sheet),
        instance("level", level, str),
    )
    REGULAR.check(level, "level")
    return listed or ()


def _first_undrawable(puzzles: Sequence[Puzzle]) -> Problem | None:
    problems = (drawing.undrawable("puzzles", puzzle.game.board) for puzzle in puzzles)
    return next(filter(None, problems), None)


def _with_answers(puzzles: Sequence[Puzzle], sheet: Sheet, level: str) -> Iterator[Page]:
    is_back_free = False
    for page in _questions(puzzles, sheet, level):
        yield page
        is_back_free = not is_back_free
    if is_back_free:
        yield sheet.page([])
    yield from _answers(puzzles, sheet, level)


def _questions(puzzles: Sequence[Puzzle], sheet: Sheet, level: str) -> Iterator[Page]:
    """The pages of puzzles.

    Each has a name line and, if there is room, the task, so that it can be handed out alone.
    """
    if not puzzles:
        return
    shape = _shown(puzzles[0].game, sheet).board
    with set_for(sheet):
        title = masthead(tr("Move and win"), _subtitle(level), sheet)
        top = stack(title, name_line(sheet), gap=0)
        opening = [top, *lesson(sheet)]
        first_head = stack(*opening)
        head = stack(top, reminder(sheet))
        grid = fullest_grid(shape, sheet, _room_under(first_head, sheet), QUESTIONS)
        usual_grid = best_grid(shape, sheet, _room_under(head, sheet), QUESTIONS)
        if usual_grid.picture_mm < CRAMPED_MM:
            head = top
            usual_grid = best_grid(shape, sheet, _room_under(head, sheet), QUESTIONS)
        lesson_pages = [] if grid else flow(opening, sheet, tr("How to solve the puzzles"))
    yield from lesson_pages

    numbers = range(1, len(puzzles) + 1)
    if grid:
        yield _question_page(first_head, grid, puzzles, numbers[: grid.size], level)
        numbers = numbers[grid.size :]
    for on_page in _pagefuls(numbers, usual_grid):
        yield _question_page(head, usual_grid, puzzles, on_page, level)


def _question_page(
    head: Block, grid: Grid, puzzles: Sequence[Puzzle], numbers: range, level: str
) -> Page:
    span = {"first": numbers[0], "last": numbers[-1], "total": len(puzzles)}
    if len(numbers) == 1:
        caption = tr("Puzzle {first} of {total}", **span)
        bookmark = tr("Puzzle {first}", **span)
    else:
        caption = tr("Puzzles {first} to {last} of {total}", **span)
        bookmark = tr("Puzzles {first} to {last}", **span)
    with set_for(grid.sheet):
        cells = [_question(puzzles[number - 1], number, grid, level) for number in numbers]
        return booklet_page(stack(head, grid.filled(cells)), grid.sheet, caption, bookmark)


def _question(puzzle: Puzzle, number: int, grid: Grid, level: str) -> Block:
    picture = booklet_position(
        _shown(puzzle.game, grid.sheet),
        *grid.picture_size,
        grid.sheet,
        reader=puzzle.game.to_move,
        offers=offers(puzzle),
        id=f"puzzle-{number}",
        pawns=True,
    )
    phrases = [tr_plural("Win in {count} move", "Win in {count} moves", puzzle.moves_to_win)]
    if level == MIXED:
        phrases.append(tr(LEVEL_TITLES[puzzle.level]))
    return grid.cell(Caption(number, phrases, has_box=True), picture)


def _answers(puzzles: Sequence[Puzzle], sheet: Sheet, level: str) -> Iterator[Page]:
    if not puzzles:
        return
    shape = _shown(puzzles[0].game, sheet).board
    with set_for(sheet):
        title = masthead(tr("Answers"), _subtitle(level), sheet)
        first_head = stack(title, prose(tr(KEY)), legend.of_rivals(sheet))
        grid = best_grid(shape, sheet, _room_under(first_head, sheet), ANSWERS)
        usual_grid = best_grid(shape, sheet, _room_under(title, sheet), ANSWERS)
        key_pages = flow([first_head], sheet, tr("Answers")) if grid.picture_mm < CRAMPED_MM else []
    yield from key_pages

    numbers = range(1, len(puzzles) + 1)
    if not key_pages:
        yield _answer_page(first_head, grid, puzzles, numbers[: grid.size])
        numbers = numbers[grid.size :]
    for on_page in _pagefuls(numbers, usual_grid):
        yield _answer_page(title, usual_grid, puzzles, on_page)


def _answer_page(head: Block, grid: Grid, puzzles: Sequence[Puzzle], numbers: range) -> Page:
    span = {"first": numbers[0], "last": numbers[-1], "total": len(puzzles)}
    if len(numbers) == 1:
        caption = tr("Answer {first} of {total}", **span)
        bookmark = tr("Answer {first}", **span)
    else:
        caption = tr("Answers {first} to {last} of {total}", **span)
        bookmark = tr("Answers {first} to {last}", **span)
    with set_for(grid.sheet):
        cells = [_answer(puzzles[number - 1], number, grid) for number in numbers]
        return booklet_page(stack(head, grid.filled(cells)), grid.sheet, caption, bookmark)


def _answer(puzzle: Puzzle, number: int, grid: Grid) -> Block:
    picture = booklet_position(
        _shown(puzzle.end, grid.sheet),
        *grid.picture_size,
        grid.sheet,
        reader=puzzle.game.to_move,
        numbered_after=len(puzzle.game.history),
        id=f"answer-{number}",
        pawns=True,
    )
    verdict = tr("{letter} wins", letter=answer_letter(puzzle))
    return grid.cell(Caption(number, [verdict]), picture)


def _shown(game: Game, sheet: Sheet) -> Game:
    """`game`, turned on its side if a tall board can then be larger on small paper."""
    board = game.board
    if is_full_size(sheet.paper) or board.width >= board.height:
        return game
    return replace(game, board=turned(board))


def _subtitle(level: str) -> str:
    level_title = tr(LEVEL_TITLES[level]) if level in LEVEL_TITLES else level
    return dotted(tr("Entanglement puzzles"), level_title)


def _room_under(head: Block, sheet: Sheet) -> float:
    return room(sheet) - head.height - GAP


def _pagefuls(numbers: range, grid: Grid) -> Iterator[range]:
    return (numbers[start : start + grid.size] for start in range(0, len(numbers), grid.size))
