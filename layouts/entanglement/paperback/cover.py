"""The cover as one page: back, spine and front. Its ground and its art run into the bleed."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from ....print import Page
from ....print.hairlines import thickened
from ....print.monochrome import in_black
from ....print.page import Shape, Text, degrees, placed
from ....print.shapes import filled, rectangle
from ...fitting import headroom
from ...flow import prose, stack
from ...i18n import dotted, tr
from ...style import BLACK, GOLD, SOFT_INK, WHITE
from ...typeset import ROOM_ABOVE, Block, label, smallest
from ..board_texts import CREDIT
from ..puzzle_kinds import LAYOUTS, shown
from ..puzzle_lesson import SHORT_RULES, question_key
from . import terms
from .boards import COVER
from .cells import BOX_MM, as_question, letter_box, picture
from .front import centred_author, centred_row, centred_title, subtitle
from .volume import Volume
from .weave import woven

SAFE_MM = 12.0  # from the trim and the folds to any words
USUAL_SIZE_MM = (152.4, 228.6)  # for which the sizes of type are given
ART_OVERHANG = 1.12  # the art's width over the front's
RIBBON_SHARE, RIBBON_GAP_SHARE = 0.025, 0.005  # of the art's width
CARD_INSET_MM = 4.0
LARGEST_SPINE_TYPE_MM = 7.0
TAILS_EMS = 0.28  # below the baseline


class Palette(NamedTuple):
    """Words are white or `accent`."""

    ground: str
    accent: str
    ribbons: tuple[str, ...]


COLOURS = Palette("#16204a", GOLD, (GOLD, "#f0603a", "#35b8e8", "#fff4dc", "#2fc7a0"))
BLACK_AND_WHITE = Palette("#000000", WHITE, (WHITE,))


def cover_page(volume: Volume) -> Page:
    """Its size is that of the trimmed cover. A PDF must add `terms.BLEED`."""
    trim, spine = volume.plan.trim, volume.plan.spine
    palette = BLACK_AND_WHITE if volume.sheet.is_black else COLOURS
    width, bleed = 2 * trim.width + spine, terms.BLEED
    ground = rectangle(-bleed * (1 + 1j), width + 2 * bleed, trim.height + 2 * bleed)
    with volume.legible():
        shapes = [
            filled(palette.ground, ground),
            *placed(_back(volume, palette).shapes, SAFE_MM * (1 + 1j)),
            *placed(_spine(volume, palette), trim.width + spine / 2, degrees(90)),
            *placed(_front(volume, palette), trim.width + spine),
        ]
    page = Page(width, trim.height, tuple(shapes), tr("Cover"))
    return thickened(in_black(page) if volume.sheet.is_black else page, terms.THINNEST_LINE)


def _growth(volume: Volume) -> float:
    trim = volume.plan.trim
    return min(trim.width / USUAL_SIZE_MM[0], trim.height / USUAL_SIZE_MM[1])


def _front(volume: Volume, palette: Palette) -> list[Shape]:
    """The words, over a tangle that runs off the foot and the outer edge."""
    trim, growth = volume.plan.trim, _growth(volume)
    width = trim.width - 2 * SAFE_MM
    words = stack(
        centred_author(volume, width, 6.5 * growth, WHITE),
        centred_title(volume, width, 66 * growth, WHITE),
        centred_row(subtitle(volume), width, 8.4 * growth, palette.accent),
        centred_row(_tagline(volume), width, 4.8 * growth, WHITE, bold=False),
        gap=1.5 * growth,
    )
    board = volume.boards[COVER]
    top = SAFE_MM + words.height + 10 * growth
    art = ART_OVERHANG * max(trim.width, (trim.height - top) * board.width / board.height)
    board = board.scaled(art / board.width)
    ribbon = woven(
        board, RIBBON_SHARE * art, palette.ribbons, palette.ground, RIBBON_GAP_SHARE * art
    )
    corner = complex(SAFE_MM, top)
    return [*placed(ribbon, corner), *placed(words.shapes, SAFE_MM * (1 + 1j))]


def _tagline(volume: Volume) -> str:
    return dotted(*(tr(LAYOUTS[kind].title) for kind in volume.plan.kinds))


def _back(volume: Volume, palette: Palette) -> Block:
    """A few lines and a puzzle to try, above the place of the barcode."""
    trim, growth = volume.plan.trim, _growth(volume)
    width, size = trim.width - 2 * SAFE_MM, 9.5 * growth
    slogan = tr("One line. Can you think ahead?")
    blurb = tr(
        "Every puzzle is one tangled line, and all you need is a pencil. The rules take a minute "
        "to learn. Then three chapters lead you on, each harder than the last. *Every puzzle has "
        "one answer, and every answer shows you why.*"
    )
    head = stack(
        Block([label(slogan, 1j * size, size, BLACK, palette.accent, width=width)], 1.3 * size),
        prose(blurb, width=width, size=4.2 * growth, colour=WHITE),
    )
    gap = 5 * growth
    barcode_top = trim.height - terms.BARCODE_INSET - terms.BARCODE.imag - SAFE_MM
    card = _sample(volume, width, barcode_top - head.height - 2 * gap)
    beside_barcode = trim.width - terms.BARCODE_INSET - terms.BARCODE.real - SAFE_MM - gap
    credit = prose(tr(CREDIT), width=beside_barcode, size=3.2 * growth, colour=WHITE)
    foot = 1j * (trim.height - 2 * SAFE_MM - credit.height)
    whole = stack(head, card, gap=gap)
    return whole._replace(shapes=[*whole.shapes, *placed(credit.shapes, foot)])


def _sample(volume: Volume, width: float, height: float) -> Block:
    """An easy puzzle on a white card: a trail if there is one, since that needs no other rule."""
    numbers = volume.plan.chapters[0].numbers
    number = max(numbers, key=lambda each: (volume.puzzles[each - 1].moves_to_win is None, each))
    puzzle = volume.puzzles[number - 1]
    layout = LAYOUTS[puzzle.kind]
    inner = width - 2 * CARD_INSET_MM
    size = 3.4 * _growth(volume)
    task = prose(
        "*" + dotted(tr("Try one now"), layout.goal(puzzle)) + "*",
        " ".join([tr(layout.task), *([tr(SHORT_RULES)] if puzzle.moves_to_win else [])]),
        width=inner,
        size=size,
    )
    page = tr("Answer: page {number}", number=volume.plan.answers.page_of(number))
    pointer = dotted(tr("Puzzle {first}", first=number), page)
    where = label(pointer, inner + 0.8j * size, size, colour=SOFT_INK, align="right", width=inner)
    key = volume.legend(partial(question_key, [puzzle.kind]), inner)
    foot = stack(key, Block([where], size), gap=size)
    left = height - 2 * CARD_INSET_MM - task.height - foot.height
    draw = as_question(puzzle, volume.sheet.is_black)
    drawn = picture(shown(puzzle.game, volume.sheet), draw, inner - BOX_MM * layout.has_box, left)
    if layout.has_box:
        drawn.shapes.append(letter_box(complex(inner, left - size)))
    content = stack(task, drawn, foot, gap=0)
    card = filled(WHITE, rectangle(0, width, height, 3))
    return Block([card, *placed(content.shapes, CARD_INSET_MM * (1 + 1j))], height)


def _spine(volume: Volume, palette: Palette) -> list[Shape]:
    """The title and the author along y = 0, or the title alone, or nothing: whatever fits."""
    plan, sheet = volume.plan, volume.sheet
    if plan.pages < terms.FEWEST_PAGES_FOR_SPINE_TEXT:
        return []
    title = volume.title, sheet.display_font, WHITE
    second = volume.author or subtitle(volume), sheet.name_font, palette.accent
    across, along = plan.spine - 2 * terms.BESIDE_SPINE_TEXT, plan.trim.height - 2 * SAFE_MM
    for parts in ((title, second), (title,)):
        above = max(max(ROOM_ABOVE, headroom(text), font.reach(text)[0]) for text, font, _ in parts)
        below = max(max(TAILS_EMS, font.reach(text)[1]) for text, font, _ in parts)
        ems = sum(font.width(text) + 2 for text, font, _ in parts) - 2
        size = min(LARGEST_SPINE_TYPE_MM, across / (above + below), along / ems)
        if size < smallest().label:
            continue
        pen = complex(plan.trim.height - ems * size, (above - below) * size) / 2
        shapes: list[Shape] = []
        for text, font, colour in parts:
            shapes.append(Text(pen, text, font, size, colour))
            pen += size * (font.width(text) + 2)
        return shapes
    return []
