"""Booklet pages: blocks of text and pictures that flow down as many pages as they need."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ..print import Page
from ..print.page import Shape, placed
from ..print.shapes import circle, filled, line, rectangle, stroked
from .imprint import command_code, command_line
from .style import (
    ACCENT,
    BLACK,
    BODY,
    BOLD,
    FINE,
    HEADING,
    INK,
    RULE,
    SMALL,
    SOFT_INK,
    TITLE,
    WASH,
    WHITE,
    Sheet,
)
from .typeset import Block, centred, label, paragraph

WIDTH = 186.0  # booklets are laid out this wide, then scaled to the paper
GAP = 2.6
FOOT = 14.0
GUTTER = 6.0


def stack(*blocks: Block, gap: float = GAP) -> Block:
    """One block of several, which stay on one page."""
    shapes: list[Shape] = []
    top = 0.0
    for block in blocks:
        shapes += placed(block.shapes, 1j * top)
        top += block.height + gap
    return Block(shapes, top - gap)


def columns(*blocks: Block, width: float = WIDTH) -> Block:
    step = (width + GUTTER) / len(blocks)
    shapes = [
        shape for index, block in enumerate(blocks) for shape in placed(block.shapes, index * step)
    ]
    return Block(shapes, max(block.height for block in blocks))


def column_width(count: int) -> float:
    return (WIDTH + GUTTER) / count - GUTTER


def prose(*paragraphs: str, width: float = WIDTH, size: float = BODY, colour: str = INK) -> Block:
    return stack(*(paragraph(text, width, size, colour) for text in paragraphs), gap=size * 0.4)


def masthead(title: str, subtitle: str, sheet: Sheet | None = None) -> Block:
    """With `sheet`, the user's title stands at the right."""
    shapes: list[Shape] = [
        label(title, 8.6j, TITLE, BLACK),
        label(subtitle, 15j, BODY * 1.1, colour=SOFT_INK),
    ]
    if sheet and sheet.title:
        room = WIDTH - TITLE * BLACK.width(title) - 8
        shapes.append(
            label(sheet.title, WIDTH + 8.6j, HEADING, sheet.display_font, ACCENT, "right", room)
        )
    return Block(shapes, 18)


def heading(text: str, width: float = WIDTH) -> Block:
    rule = line(HEADING * BLACK.width(text) + 3 + 5.2j, width + 5.2j)
    return Block([label(text, 7j, HEADING, BLACK, ACCENT), stroked(RULE, 0.25, rule)], 7.6)


def numbered(number: int | str, block: Block) -> Block:
    """`block`, laid out 8 mm narrower than its room, behind a numbered dot."""
    dot = [
        filled(ACCENT, circle(2.7 + 2j, 2.7)),
        centred(str(number), 2.7 + 2j, BODY, colour=WHITE),
    ]
    return Block([*dot, *placed(block.shapes, 8)], max(block.height, 5.2))


def beside(text: Block, picture: Block, at: float) -> Block:
    """`picture` to the right of `text`, beginning `at` mm from the left."""
    return Block([*text.shapes, *placed(picture.shapes, at)], max(text.height, picture.height))


def panel(block: Block, width: float = WIDTH, ground: str = WASH, edge: str | None = None) -> Block:
    """`block`, laid out 8 mm narrower than `width`, on a tinted card."""
    outline = rectangle(0.3, width - 0.6, block.height + 6, 2)
    card = stroked(edge, 0.6, outline, fill=ground) if edge else filled(ground, outline)
    return Block([card, *placed(block.shapes, 4 + 3.3j)], block.height + 6)


def table(rows: Sequence[Sequence[str]], widths: Sequence[float], size: float = BODY) -> Block:
    """The first row is the header."""
    shapes: list[Shape] = []
    top = 0.0
    for index, row in enumerate(rows):
        cells = [
            paragraph(f"*{t}*" if index == 0 else t, w - 3, size)
            for t, w in zip(row, widths, strict=True)
        ]
        for column, cell in enumerate(cells):
            shapes += placed(cell.shapes, complex(sum(widths[:column]), top + 1.1))
        top += max(cell.height for cell in cells) + 1.6
        shapes.append(
            stroked(RULE if index else INK, 0.2, line(1j * top, complex(sum(widths), top)))
        )
    return Block(shapes, top + 1)


def page_scale(sheet: Sheet) -> float:
    paper = sheet.paper
    return min((paper.inner_width - 1) / WIDTH, paper.width / 210, paper.inner_height / 274)


def room(sheet: Sheet) -> float:
    """The height that blocks may fill on one page."""
    return sheet.paper.inner_height / page_scale(sheet) - FOOT - 4


def flow(blocks: Iterable[Block], sheet: Sheet, name: str) -> list[Page]:
    pages: list[list[Block]] = [[]]
    used = 0.0
    for block in blocks:
        if pages[-1] and used + block.height > room(sheet):
            pages.append([])
            used = 0
        pages[-1].append(block)
        used += block.height + GAP
    captions = [f"{name} · page {number} of {len(pages)}" for number in range(1, len(pages) + 1)]
    bookmarks = [name] + [""] * (len(pages) - 1)
    return [
        booklet_page(stack(*page), sheet, c, b)
        for page, c, b in zip(pages, captions, bookmarks, strict=True)
    ]


def booklet_page(content: Block, sheet: Sheet, caption: str, bookmark: str = "") -> Page:
    paper, scale = sheet.paper, page_scale(sheet)
    bottom = paper.inner_height / scale - 0.2
    shapes = [
        *placed(content.shapes, 2j),
        label(caption, 1j * (bottom - 5.2), SMALL, BOLD, SOFT_INK),
        *command_line(sheet, 1j * (bottom - 0.7), WIDTH - FOOT - 2, FINE),
        *command_code(sheet, complex(WIDTH - FOOT, bottom - FOOT), FOOT),
    ]
    corner = complex((paper.width - WIDTH * scale) / 2, paper.margin)
    return Page(
        paper.width, paper.height, tuple(placed(shapes, corner, scale)), bookmark, sheet.command
    )


def arrow(start: complex, end: complex, colour: str = INK, width: float = 0.45) -> Shape:
    back = (start - end) / abs(start - end) * 3.6 * width
    return stroked(
        colour, width, line(start, end), line(end + back * (1 + 0.6j), end, end + back * (1 - 0.6j))
    )
