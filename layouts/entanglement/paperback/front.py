"""The pages before the puzzles: title, imprint, contents and rules. Make them in `legible`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ....generator.entanglement import Game, Puzzle
from ....generator.entanglement.play.example import example_game
from ....generator.entanglement.solving.puzzles import example_puzzle
from ....generator.entanglement.solving.series import example_of
from ....print import Font
from ....print.page import Shape, placed
from ...fitting import usual_width
from ...flow import prose, stack
from ...i18n import tr, tr_plural, translatable
from ...own_words import own_words
from ...style import ACCENT, BLACK, BOLD, INK, REGULAR, SOFT_INK, WASH, WHITE
from ...typeset import CAP_HEIGHT, Block, label
from .. import drawing, legend
from ..blocks import scaled_to_fit
from ..board_texts import CREDIT
from ..puzzle_kinds import LAYOUTS
from ..puzzle_lesson import RULES, answer_marks, question_key
from ..rules_page import example_stages
from .cells import Draw, as_answer, as_question, divider, illustrated
from .plan import TITLE_PAGE
from .volume import Volume
from .weave import woven

HEADING_MM = 9.0
GAP_MM = 3.5
RIBBON_SHARE = 0.145  # of the distance between an ornament's crossings
RIBBON_EDGE_MM = 0.55

PROVED = translatable("A computer made these puzzles, and proved that each has one answer.")
BY_EFFORT = translatable(
    "*How hard is a puzzle?* Its *effort* is the number of positions that a simulated reader looks "
    "at to solve it, trying the likeliest moves first. Each kind comes in order of effort. It is "
    "calculated, and has not been tried on people, so you may find some easier or harder."
)
BY_MOVES = translatable(
    "*How hard is a puzzle?* It goes by the number of moves that you need to win against the "
    "longest defence. The puzzles are in that order."
)


class Entry(NamedTuple):
    """A line of the contents."""

    name: str
    page: int
    detail: str = ""
    is_minor: bool = False


def heading(text: str, volume: Volume) -> Block:
    """The name of a page."""
    size = HEADING_MM * volume.growth
    return Block([label(text, 0.8j * size, size, BLACK, ACCENT, width=volume.width)], 1.05 * size)


def ornament(volume: Volume, page: int, height: float) -> Block:
    """That page's tangle, woven, in the middle of `height`."""
    border = 0.07 * min(volume.width, height)
    board = scaled_to_fit(volume.boards[page], volume.width - 2 * border, height - 2 * border)
    ribbon = min(border, RIBBON_SHARE * (board.width * board.height / board.crossings) ** 0.5)
    colours = (WHITE, INK) if volume.sheet.is_black else (WASH, ACCENT)
    shapes = woven(board, ribbon, colours[:1], colours[1], RIBBON_EDGE_MM)
    corner = complex(volume.width - board.width, height - board.height) / 2
    return Block(placed(shapes, corner), height)


def centred_title(volume: Volume, width: float, height: float, colour: str) -> Block:
    """The book's title, as large as a room allows."""
    size = 0.55 * height
    at = complex(width, height + CAP_HEIGHT * size) / 2
    font = volume.sheet.display_font
    return Block(
        own_words(volume.title, at, size, font, colour, width, (0, height), "centre"), height
    )


def centred_author(volume: Volume, width: float, size: float, colour: str) -> Block:
    """The author's name, if there is one. It has room for a second row."""
    if not volume.author:
        return Block([], 0)
    height = 1.8 * size
    at, font = complex(width, height + CAP_HEIGHT * size) / 2, volume.sheet.name_font
    return Block(
        own_words(volume.author, at, size, font, colour, width, (0, height), "centre"), height
    )


def centred_row(
    text: str, width: float, size: float, colour: str = INK, bold: bool = True
) -> Block:
    """One line of our own words."""
    font = BOLD if bold else REGULAR
    row = label(text, complex(width / 2, size), size, font, colour, "centre", width)
    return Block([row], 1.3 * size)


def subtitle(volume: Volume) -> str:
    """What the book holds."""
    count = volume.plan.count
    return tr_plural("{count} Entanglement puzzle", "{count} Entanglement puzzles", count)


def title_page(volume: Volume) -> Block:
    """The title, a tangle and the author."""
    width, height = volume.width, volume.height
    return stack(
        centred_title(volume, width, 0.25 * height, ACCENT),
        centred_row(subtitle(volume), width, 5.6 * volume.growth),
        Block([], 0.05 * height),
        ornament(volume, TITLE_PAGE, 0.42 * height),
        Block([], 0.04 * height),
        centred_author(volume, width, 6.4 * volume.growth, INK),
    )


def imprint_page(volume: Volume) -> Block:
    """At the foot of the page: who made what, and how hardness is measured."""
    width, size = volume.width, volume.note_size

    def named(text: str, font: Font, indent: float = 0) -> Block:
        free = width - indent
        height = 1.2 * size * (1 if size * font.width(text) <= free else 3)
        words = own_words(text, complex(indent, size), size, font, INK, free, (0, height))
        return Block(words, height)

    names = [named(volume.title, volume.sheet.display_font)]
    if volume.author:
        # The sign is set apart, since the author's font may lack it.
        author = named(volume.author, volume.own_font, usual_width("© ", size))
        names.append(Block([label("©", 1j * size, size), *author.shapes], author.height))
    measure = BY_MOVES if volume.plan.kinds == (Puzzle.kind,) else BY_EFFORT
    paragraphs = [" ".join([tr(CREDIT), tr(PROVED)]), tr(measure)]
    blocks = [stack(*names, gap=0.5), *(prose(each, width=width, size=size) for each in paragraphs)]
    whole = stack(*blocks)
    return stack(Block([], volume.height - whole.height), whole, gap=0)


def contents_page(volume: Volume, entries: Sequence[Entry]) -> Block:
    """Each entry with its page. A line stands above each that isn't minor."""
    width, growth = volume.width, volume.growth
    blocks = [heading(tr("Contents"), volume), Block([], 4 * growth)]
    for entry in entries:
        size, font, indent = (volume.text_size, REGULAR, 6) if entry.is_minor else (5, BLACK, 0)
        if not entry.is_minor:
            blocks += [Block([], 0), Block([divider(width)], 1)]
        page = str(entry.page)
        free = width - indent - usual_width(page, size, font) - GAP_MM
        shapes: list[Shape] = [
            label(entry.name, complex(indent, size), size, font, width=free),
            label(page, complex(width, size), size, font, ACCENT, "right"),
        ]
        height = 1.2 * size
        if entry.detail:
            height += 1.3 * volume.text_size
            at = 1j * (height - 0.5)
            shapes.append(label(entry.detail, at, volume.text_size, colour=SOFT_INK, width=width))
        blocks.append(Block(shapes, height))
    return stack(*blocks, gap=2.6 * growth)


def rules_page(volume: Volume) -> Block:
    """The game's rules, and a short game in three pictures."""
    draw = partial(drawing.position, dotted=volume.sheet.is_black)
    head = stack(
        heading(tr("How to play"), volume),
        prose(tr(RULES), width=volume.width, size=volume.text_size),
        volume.legend(legend.of_board),
        gap=GAP_MM,
    )
    steps = [(game, draw, [caption]) for game, caption in example_stages(example_game())]
    steps[0][2].insert(0, f"*{tr('A short game')}*")
    return _with_steps(volume, head, steps)


def lesson_page(volume: Volume, kind: str) -> Block:
    """One kind's rule, an example, its answer, and how to read that."""
    layout, is_black = LAYOUTS[kind], volume.sheet.is_black
    puzzle = example_puzzle() if kind == Puzzle.kind else example_of(kind)
    head = stack(
        heading(tr(layout.title), volume),
        prose(tr(layout.task), width=volume.width, size=volume.text_size),
        volume.legend(partial(question_key, [kind])),
        gap=GAP_MM,
    )
    solved = [layout.answer_phrase(puzzle)] if layout.has_box else []
    steps = [
        (
            puzzle.game,
            as_question(puzzle, is_black),
            [f"*{tr('An example')}*", layout.goal(puzzle)],
        ),
        (
            puzzle.game,
            as_answer(puzzle, is_black),
            [f"*{tr('Answer')}*", *solved, layout.why(puzzle)],
        ),
    ]
    foot = stack(
        volume.legend(partial(answer_marks, [kind])),
        prose(tr(layout.key), width=volume.width, size=volume.note_size),
    )
    return _with_steps(volume, head, steps, foot)


def _with_steps(
    volume: Volume, head: Block, steps: Sequence[tuple[Game, Draw, list[str]]], *foot: Block
) -> Block:
    """The steps share the height that the words leave, so that a lesson is always one page."""
    left = volume.height - sum(block.height + GAP_MM for block in (head, *foot))
    room = complex(volume.width, (left + GAP_MM) / len(steps) - GAP_MM)

    def words(paragraphs: list[str], width: float) -> Block:
        return prose(*paragraphs, width=width, size=volume.note_size)

    rows = (illustrated(game, draw, partial(words, text), room) for game, draw, text in steps)
    return stack(head, *rows, *foot, gap=GAP_MM)
