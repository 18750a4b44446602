"""The book's pages in their order, and those of its chapters and answers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ....generator.entanglement import Puzzle
from ....print import Page
from ....print.page import Shape, placed
from ...flow import prose, stack
from ...i18n import dotted, tr, translatable
from ...style import ACCENT, BLACK, SOFT_INK
from ...typeset import Block, label
from ..blocks import board_block
from ..puzzle_blocks import LEVEL_TITLES
from ..puzzle_kinds import LAYOUTS
from ..puzzle_lesson import SHORT_RULES, answer_legend, question_key
from . import front
from .cells import answer_cell, divider, question_cell
from .front import Entry, centred_row
from .plan import CONTENTS_PAGE, IMPRINT_PAGE, RULES_PAGE, TITLE_PAGE, Section
from .volume import Volume

CHAPTERS = translatable("Loose ends"), translatable("Tight knots"), translatable("The great tangle")
OPENING_MM = 14.0  # the type of a chapter's name
BETWEEN_COLUMNS_MM, BETWEEN_ROWS_MM = 8.0, 5.0

GAME_BORDER_MM = 4.0


class _Leaf(NamedTuple):
    """A page that is yet to be drawn. The other fields are for `Volume.page`."""

    draw: Callable[[], Block]
    section: str = ""
    bookmark: str = ""
    folio: bool = True


def inside_pages(volume: Volume) -> Iterator[Page]:
    """All of them, each drawn when it is asked for."""
    for number, leaf in sorted(_leaves(volume).items()):
        with volume.legible():
            content = leaf.draw()
        yield volume.page(number, content, leaf.section, leaf.bookmark, leaf.folio)


def _leaves(volume: Volume) -> dict[int, _Leaf]:
    plan = volume.plan
    rules = tr("How to play")
    entries = [Entry(rules, RULES_PAGE)]
    leaves = {
        TITLE_PAGE: _Leaf(partial(front.title_page, volume), bookmark=volume.title, folio=False),
        IMPRINT_PAGE: _Leaf(partial(front.imprint_page, volume), folio=False),
        CONTENTS_PAGE: _Leaf(partial(front.contents_page, volume, entries), "", tr("Contents")),
        RULES_PAGE: _Leaf(partial(front.rules_page, volume), rules, rules),
    }
    for kind in plan.kinds:
        name, page = tr(LAYOUTS[kind].title), plan.lesson_page(kind)
        leaves[page] = _Leaf(partial(front.lesson_page, volume, kind), rules, name)
        entries.append(Entry(name, page, is_minor=True))
    for index, chapter in enumerate(plan.chapters):
        name = tr(CHAPTERS[index])
        level = _level(volume, chapter)
        leaves[chapter.opening] = _Leaf(partial(_chapter_opening, volume, index), bookmark=name)
        leaves |= _filled_pages(volume, chapter, question_cell, dotted(name, level))
        entries.append(Entry(name, chapter.opening, dotted(_span(chapter.numbers), level)))
    answers = tr("Answers")
    leaves[plan.answers.opening] = _Leaf(partial(_answers_opening, volume), bookmark=answers)
    leaves |= _filled_pages(volume, plan.answers, answer_cell, answers)
    entries.append(Entry(answers, plan.answers.opening))
    game = tr("A game for two")
    return leaves | {
        page: _Leaf(partial(_game, volume, page), game, game) for page in plan.spare_pages
    }


def _level(volume: Volume, chapter: Section) -> str:
    return tr(LEVEL_TITLES[volume.puzzles[chapter.numbers[0] - 1].level])


def _span(numbers: range) -> str:
    if len(numbers) == 1:
        return tr("Puzzle {first}", first=numbers[0])
    return tr("Puzzles {first} to {last}", first=numbers[0], last=numbers[-1])


def _filled_pages(
    volume: Volume, section: Section, cell: Callable[[Volume, int, complex], Block], name: str
) -> dict[int, _Leaf]:
    across, down = section.across, section.down
    step = complex(
        (volume.width + BETWEEN_COLUMNS_MM) / across, (volume.height + BETWEEN_ROWS_MM) / down
    )
    room = step - complex(BETWEEN_COLUMNS_MM, BETWEEN_ROWS_MM)

    def filled(numbers: range) -> Block:
        shapes: list[Shape] = []
        for index, number in enumerate(numbers):
            row, column = divmod(index, across)
            corner = complex(column * step.real, row * step.imag)
            shapes += placed(cell(volume, number, room).shapes, corner)
            if row and not column:
                shapes += placed([divider(volume.width)], corner - 0.5j * BETWEEN_ROWS_MM)
        return Block(shapes, volume.height)

    return {
        section.page_of(numbers[0]): _Leaf(partial(filled, numbers), name)
        for numbers in section.pagefuls
    }


def _chapter_opening(volume: Volume, index: int) -> Block:
    """Its name and how hard it is, a tangle to match, and the tasks in brief."""
    plan, name = volume.plan, CHAPTERS[index]
    chapter = plan.chapters[index]
    facts = [_span(chapter.numbers), _level(volume, chapter)]
    efforts = [volume.puzzles[number - 1].effort for number in chapter.numbers]
    low, high = min(efforts), max(efforts)
    if plan.kinds != (Puzzle.kind,) and low < high:
        facts.append(tr("effort {low} to {high}", low=low, high=high))
    tasks = [tr(LAYOUTS[kind].reminder) for kind in plan.kinds]
    foot = [
        prose(*tasks, tr(SHORT_RULES), width=volume.width, size=volume.note_size),
        volume.legend(partial(question_key, plan.kinds)),
    ]
    above = tr("Chapter {number}", number=index + 1)
    return _opening(volume, above, tr(name), dotted(*facts), chapter.opening, foot)


def _answers_opening(volume: Volume) -> Block:
    """How to read them."""
    kinds = volume.plan.kinds
    keys = dict.fromkeys(tr(LAYOUTS[kind].key) for kind in kinds)
    foot = [
        prose(*keys, width=volume.width, size=volume.note_size),
        volume.legend(partial(answer_legend, kinds)),
    ]
    span = _span(volume.plan.answers.numbers)
    return _opening(volume, "", tr("Answers"), span, volume.plan.answers.opening, foot)


def _opening(
    volume: Volume, above: str, name: str, below: str, page: int, foot: Sequence[Block]
) -> Block:
    width, size = volume.width, OPENING_MM * volume.growth
    title = label(name, complex(width / 2, 0.85 * size), size, BLACK, ACCENT, "centre", width)
    head = stack(
        centred_row(above, width, 1.3 * volume.text_size, SOFT_INK),
        Block([title], 1.15 * size),
        centred_row(below, width, 1.1 * volume.text_size, bold=False),
        gap=1,
    )
    words = stack(*foot)
    gap = 5 * volume.growth
    art = front.ornament(volume, page, volume.height - head.height - words.height - 2 * gap)
    return stack(head, art, words, gap=gap)


def _game(volume: Volume, page: int) -> Block:
    """A board to play on, where a page would be blank."""
    invitation = tr(
        "Find a rival, and take a pen each. Stand on your start; 1 begins. The rules are on page "
        "{number}.",
        number=RULES_PAGE,
    )
    head = stack(
        front.heading(tr("A game for two"), volume),
        prose(invitation, width=volume.width, size=volume.text_size),
    )
    height = volume.height - head.height
    frame = volume.width - 2 * GAME_BORDER_MM, height - 3 * GAME_BORDER_MM
    drawn = board_block(volume.boards[page], *frame, dotted=volume.sheet.is_black)
    corner = complex(volume.width - drawn.width, height - drawn.height + GAME_BORDER_MM) / 2
    return stack(head, Block(placed(drawn.shapes, corner), height), gap=0)
