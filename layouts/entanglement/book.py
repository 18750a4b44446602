"""A small book of boards and puzzles: its cover, and the order of its pages."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...generator.entanglement import Game
from ...print import Page
from ...print.page import placed
from ...print.shapes import line, stroked
from ..booklet import missing_pages
from ..flow import WIDTH, booklet_page, prose, room, set_for, stack
from ..i18n import dotted, tr, tr_plural
from ..own_words import own_words
from ..style import ACCENT, BLACK, HEADING, INK, RULE, SOFT_INK, TITLE, Sheet
from ..typeset import Block, label, smallest
from .blocks import position_block
from .board_texts import CREDIT
from .rules_page import rules_pages
from .scores import score_pages

COVER_TITLE_MM = 2 * TITLE
COVER_LINE_MM = 1.25 * HEADING
ABOVE_TITLE_MM = 12
PICTURE_BORDER_MM = 8
OWNER_LINE_MM = 120
CLEAR_OF_LINE_EMS = 0.32  # for the tails of letters
FEWEST_GAMES = 10  # in the table of scores


class Contents(NamedTuple):
    """The pages of each section, on the book's own paper."""

    boards: Sequence[Page] = ()
    questions: Sequence[Page] = ()
    answers: Sequence[Page] = ()
    games: int = 0
    puzzles: int = 0
    players: int = 2

    def joined(self, later: Contents) -> Contents:
        """Each section with that of `later` after it."""
        return Contents(
            [*self.boards, *later.boards],
            [*self.questions, *later.questions],
            [*self.answers, *later.answers],
            self.games + later.games,
            self.puzzles + later.puzzles,
            max(self.players, later.players),
        )


def book_pages(contents: Contents, sheet: Sheet, example: Game) -> list[Page]:
    """In the order of reading, and as many as fill their sheets. The scores are on the back."""
    pages = [
        _cover(contents, sheet, example),
        *rules_pages(sheet, contents.players, example, scores=False),
        *contents.boards,
        *contents.questions,
    ]
    if contents.answers and len(pages) % 2:  # or they would shine through the last puzzles
        pages.append(_spare_page(sheet))
    pages += contents.answers
    scores = score_pages(sheet, contents.players, max(FEWEST_GAMES, contents.games))
    spare = missing_pages(len(pages) + len(scores))
    return [*pages, *[_spare_page(sheet)] * spare, *scores]


def _spare_page(sheet: Sheet) -> Page:
    """A page that invites a drawing, to fill up the booklet's last sheet."""
    with set_for(sheet):
        invitation = tr(
            "*Room for a board of your own.* Draw one line that crosses itself often, never three "
            "times in one spot, and ends where it began."
        )
        return booklet_page(prose(invitation), sheet, tr("Your own board"))


def _cover(contents: Contents, sheet: Sheet, example: Game) -> Page:
    holds = []
    if contents.games:
        holds.append(tr_plural("{count} board", "{count} boards", contents.games))
    if contents.puzzles:
        holds.append(tr_plural("{count} puzzle", "{count} puzzles", contents.puzzles))
    if sheet.title:
        holds.insert(0, "Entanglement")
    with set_for(sheet):
        title = _centred_line(sheet.title or "Entanglement", COVER_TITLE_MM, sheet, is_title=True)
        head = stack(
            Block([], ABOVE_TITLE_MM), title, _centred_line(dotted(*holds), COVER_LINE_MM, sheet)
        )
        foot = stack(_owners(sheet), _folding())
        height = room(sheet) - head.height - foot.height - 3 * PICTURE_BORDER_MM
        picture = position_block(
            example, WIDTH - 2 * PICTURE_BORDER_MM, height, dotted=sheet.is_black
        )
        corner = complex(WIDTH - picture.width, height - picture.height) / 2
        middle = Block(placed(picture.shapes, corner), height)
        return booklet_page(stack(head, middle, foot, gap=PICTURE_BORDER_MM), sheet, tr(CREDIT))


def _centred_line(text: str, size: float, sheet: Sheet, is_title: bool = False) -> Block:
    font, colour = (sheet.display_font, ACCENT) if is_title else (BLACK, SOFT_INK)
    at, height = complex(WIDTH / 2, size), 1.3 * size
    return Block(own_words(text, at, size, font, colour, WIDTH, (0, height), "centre"), height)


def _owners(sheet: Sheet) -> Block:
    """The players' names, or a line to write one on."""
    level = 1j * COVER_LINE_MM
    if names := ", ".join(filter(None, sheet.names)):
        at = WIDTH / 2 + level
        levels = 0, 2 * COVER_LINE_MM
        words = own_words(names, at, COVER_LINE_MM, sheet.name_font, INK, WIDTH, levels, "centre")
        return Block(words, 2 * COVER_LINE_MM)
    left = (WIDTH - OWNER_LINE_MM) / 2 + level
    rise = max(1, CLEAR_OF_LINE_EMS * smallest().label)
    prompt = label(tr("This book belongs to"), left - 1j * rise, colour=SOFT_INK)
    return Block([prompt, stroked(RULE, 0.3, line(left, left + OWNER_LINE_MM))], 2 * COVER_LINE_MM)


def _folding() -> Block:
    text = tr(
        "Print two-sided, flipped on the short edge. Keep the sheets in their order, fold the pile "
        "in half with this page outside, and staple the fold."
    )
    return prose(text, colour=SOFT_INK)
