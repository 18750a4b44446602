"""A booklet of puzzles, four to a page, with the answers at the back."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ...generator.entanglement import Puzzle
from ...generator.entanglement.arguments import tuple_of
from ...print import Page
from ...print.checks import expect, instance, require
from ...print.errors import Problem
from ...print.page import placed
from ..flow import GAP, booklet_page, column_width, columns, masthead, prose, room, stack
from ..style import ACCENT, BLACK, REGULAR, SMALL, SOFT_INK, SUBHEADING, Sheet
from ..typeset import Block, label
from ..words import dotted, tr, tr_plural, translatable
from . import drawing
from .blocks import position_block
from .wording import CREDIT

LETTERS = "ABC"
LEVEL_TITLES = {
    "easy": translatable("easy"),
    "medium": translatable("medium"),
    "hard": translatable("hard"),
}
TASK = translatable(
    "Players take turns to trace one unmarked segment from the crossing where they stand to the "
    "next; a curl is no move. Whoever can't move loses. *You are the blue circle with the solid "
    "line, and it is your turn.* Only one of A, B and C wins against every defence. Which?"
)
KEY = translatable(
    "The numbers show the quickest win against the longest defence, and the marks stand where the "
    "game ends."
)

TWO_ACROSS_FROM_MM = 180  # on narrower paper, four puzzles to a page would be illegible

# A puzzle's cell, in millimetres.
NUMBER_SIZE = SUBHEADING * 1.3
CAPTION_BASELINE = 5
CAPTION_GAP = 2  # after the number
PICTURE_TOP = 8
PICTURE_BORDER = 2  # left, right and below


class _Section(NamedTuple):
    """The puzzles, or their answers."""

    title: str
    introduction: str
    bookmark: str  # a message, with the fields `first` and `last`
    caption: str  # a message, with `total` too
    cell: Callable[[Puzzle, int, float, float], Block]  # from its number, width and height
    across: int  # cells in a row, and rows on a page


def puzzle_pages(puzzles: Sequence[Puzzle], sheet: Sheet, level: str) -> Iterator[Page]:
    """The pages of puzzles, then those of their answers, each drawn when it is asked for.

    `level` stands under the title: the name of a level, or words of the caller's own.
    """
    listed = tuple_of(puzzles, lambda item: isinstance(item, Puzzle))
    require(
        expect(listed is not None, "puzzles", puzzles, "Use a list of Puzzles."),
        _first_undrawable(listed or ()),
        instance("sheet", sheet, Sheet),
        instance("level", level, str),
    )
    REGULAR.check(level, "level")
    return _pages(listed or (), sheet.upright, level)


def answer_letter(puzzle: Puzzle) -> str:
    """The letter that the winning move has on the puzzle's page."""
    require(instance("puzzle", puzzle, Puzzle) or drawing.undrawable("puzzle", puzzle.game.board))
    winning = puzzle.line[0].segment
    return next(letter for letter, segment in _offers(puzzle).items() if segment == winning)


def _first_undrawable(puzzles: Sequence[Puzzle]) -> Problem | None:
    problems = (drawing.undrawable("puzzles", puzzle.game.board) for puzzle in puzzles)
    return next(filter(None, problems), None)


def _pages(puzzles: Sequence[Puzzle], sheet: Sheet, level: str) -> Iterator[Page]:
    across = 2 if sheet.paper.inner_width >= TWO_ACROSS_FROM_MM else 1
    questions = _Section(
        title=tr("Move and win"),
        introduction=" ".join([tr(TASK), tr(CREDIT)]),
        bookmark=translatable("Puzzles {first} to {last}"),
        caption=translatable("Puzzles {first} to {last} of {total}"),
        cell=_question,
        across=across,
    )
    answers = _Section(
        title=tr("Answers"),
        introduction=tr(KEY),
        bookmark=translatable("Answers {first} to {last}"),
        caption=translatable("Answers {first} to {last} of {total}"),
        cell=_answer,
        across=across + 1,
    )
    level_title = tr(LEVEL_TITLES[level]) if level in LEVEL_TITLES else level
    subtitle = dotted(tr("Entanglement puzzles"), level_title)
    for section in (questions, answers):
        yield from _section_pages(section, puzzles, sheet, subtitle)


def _section_pages(
    section: _Section, puzzles: Sequence[Puzzle], sheet: Sheet, subtitle: str
) -> Iterator[Page]:
    introduction = prose(section.introduction, size=SMALL * 1.1)
    head = stack(masthead(section.title, subtitle, sheet), introduction, gap=0)
    width = column_width(section.across)
    height = (room(sheet) - head.height) / section.across - GAP
    per_page = section.across**2
    for first in range(1, len(puzzles) + 1, per_page):
        last = min(first + per_page - 1, len(puzzles))
        cells = [
            section.cell(puzzles[number - 1], number, width, height)
            for number in range(first, last + 1)
        ]
        caption = tr(section.caption, first=first, last=last, total=len(puzzles))
        bookmark = tr(section.bookmark, first=first, last=last)
        yield booklet_page(stack(head, *_rows(cells, section.across)), sheet, caption, bookmark)


def _rows(cells: list[Block], across: int) -> list[Block]:
    """Empty cells fill the last row, so that its columns stay in line."""
    cells = cells + [Block([], 0)] * (-len(cells) % across)
    return [columns(*cells[start : start + across]) for start in range(0, len(cells), across)]


def _question(puzzle: Puzzle, number: int, width: float, height: float) -> Block:
    picture = position_block(
        puzzle.game,
        *_picture_room(width, height),
        reader=puzzle.game.to_move,
        offers=_offers(puzzle),
        id=f"puzzle-{number}",
    )
    caption = tr_plural("Win in {count} move", "Win in {count} moves", puzzle.moves_to_win)
    return _cell(number, caption, picture, width, height)


def _answer(puzzle: Puzzle, number: int, width: float, height: float) -> Block:
    picture = position_block(
        puzzle.end,
        *_picture_room(width, height),
        reader=puzzle.game.to_move,
        numbered_after=len(puzzle.game.history),
        id=f"answer-{number}",
    )
    caption = tr("{letter} wins", letter=answer_letter(puzzle))
    return _cell(number, caption, picture, width, height)


def _offers(puzzle: Puzzle) -> dict[str, int]:
    """The three segments, lettered from left to right, which gives nothing away."""
    board = puzzle.game.board
    segments = [move.segment for move in puzzle.game.moves()]
    segments.sort(key=lambda index: drawing.midway(board.segments[index]).real)
    return dict(zip(LETTERS, segments, strict=True))


def _picture_room(width: float, height: float) -> tuple[float, float]:
    return width - 2 * PICTURE_BORDER, height - (PICTURE_TOP + PICTURE_BORDER)


def _cell(number: int, caption: str, picture: Block, width: float, height: float) -> Block:
    number_width = NUMBER_SIZE * BLACK.width(str(number))
    caption_start = complex(number_width + CAPTION_GAP, CAPTION_BASELINE)
    picture_corner = complex((width - picture.width) / 2, PICTURE_TOP)
    shapes = [
        label(str(number), 1j * CAPTION_BASELINE, NUMBER_SIZE, BLACK, ACCENT),
        label(caption, caption_start, SMALL * 1.15, colour=SOFT_INK),
        *placed(picture.shapes, picture_corner),
    ]
    return Block(shapes, height)
