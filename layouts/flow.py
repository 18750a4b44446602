"""Booklet pages: blocks of text and pictures that flow down as many pages as they need."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager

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
from .typeset import Block, centred, label, legible, paragraph
from .words import dotted, tr

WIDTH = 186.0  # booklets are laid out this wide, then scaled to the paper
LOWEST_PAGE = 274.0  # the least height that a page has at that width
GAP = 2.6  # between blocks
FOOT = 14.0  # the footer's height, and its QR code's side
GUTTER = 6.0  # between columns
STEP_INDENT = 8  # from a numbered dot's left edge to its text
PANEL_INSET = 4 + 3.3j  # from a panel's corner to its text
CELL_GAP = 3  # between a table's columns


def stack(*blocks: Block, gap: float = GAP) -> Block:
    """One block of several, which stay on one page."""
    shapes: list[Shape] = []
    top = 0.0
    for block in blocks:
        shapes += placed(block.shapes, 1j * top)
        top += block.height + gap
    return Block(shapes, top - gap)


def columns(*blocks: Block, width: float = WIDTH) -> Block:
    """`blocks` side by side, in equal columns."""
    step = (width + GUTTER) / len(blocks)
    shapes = [
        shape for index, block in enumerate(blocks) for shape in placed(block.shapes, index * step)
    ]
    return Block(shapes, max(block.height for block in blocks))


def column_width(count: int) -> float:
    """The width of each of `count` columns across the page."""
    return (WIDTH + GUTTER) / count - GUTTER


def prose(*paragraphs: str, width: float = WIDTH, size: float = BODY, colour: str = INK) -> Block:
    """Paragraphs one under the other, in which `*stars*` make words bold."""
    return stack(*(paragraph(text, width, size, colour) for text in paragraphs), gap=size * 0.4)


def masthead(title: str, subtitle: str, sheet: Sheet | None = None) -> Block:
    """The head of a booklet's first page. With `sheet`, the user's title stands at the right."""
    title_baseline, subtitle_baseline = 8.6j, 15j
    shapes: list[Shape] = [
        label(title, title_baseline, TITLE, BLACK),
        label(subtitle, subtitle_baseline, BODY * 1.1, colour=SOFT_INK),
    ]
    if sheet and sheet.title:
        right_end = WIDTH + title_baseline
        spare = WIDTH - TITLE * BLACK.width(title) - 8
        own = label(sheet.title, right_end, HEADING, sheet.display_font, ACCENT, "right", spare)
        shapes.append(own)
    return Block(shapes, 18)


def heading(text: str, width: float = WIDTH) -> Block:
    """A section's name, with a rule from there to `width`."""
    baseline, rule_level = 7j, 5.2j
    after_text = HEADING * BLACK.width(text) + 3
    rule = stroked(RULE, 0.25, line(after_text + rule_level, width + rule_level))
    return Block([label(text, baseline, HEADING, BLACK, ACCENT), rule], 7.6)


def numbered(number: int | str, block: Block) -> Block:
    """`block`, laid out `STEP_INDENT` narrower than its room, behind a numbered dot."""
    radius = 2.7
    centre = complex(radius, 2)
    shapes = [
        filled(ACCENT, circle(centre, radius)),
        centred(str(number), centre, BODY, colour=WHITE),
        *placed(block.shapes, STEP_INDENT),
    ]
    return Block(shapes, max(block.height, 5.2))


def numbered_steps(*steps: str) -> list[Block]:
    """A paragraph across the page for each step, behind its number."""
    texts = (prose(step, width=WIDTH - STEP_INDENT) for step in steps)
    return [numbered(number, text) for number, text in enumerate(texts, 1)]


def beside(text: Block, picture: Block, at: float) -> Block:
    """`picture` to the right of `text`, beginning `at` mm from the left."""
    return Block([*text.shapes, *placed(picture.shapes, at)], max(text.height, picture.height))


def panel(block: Block, width: float = WIDTH, ground: str = WASH, edge: str | None = None) -> Block:
    """`block`, laid out 8 mm narrower than `width`, on a tinted card."""
    outline = rectangle(0.3, width - 0.6, block.height + 6, 2)
    card = stroked(edge, 0.6, outline, fill=ground) if edge else filled(ground, outline)
    return Block([card, *placed(block.shapes, PANEL_INSET)], block.height + 6)


def table(rows: Sequence[Sequence[str]], widths: Sequence[float], size: float = BODY) -> Block:
    """Text in columns of `widths`, with a rule under each row. The first row is the header."""
    shapes: list[Shape] = []
    top = 0.0
    for index, row in enumerate(rows):
        is_header = index == 0
        cells = [
            paragraph(f"*{text}*" if is_header else text, width - CELL_GAP, size)
            for text, width in zip(row, widths, strict=True)
        ]
        for column, cell in enumerate(cells):
            left = sum(widths[:column])
            shapes += placed(cell.shapes, complex(left, top + 1.1))
        top += max(cell.height for cell in cells) + 1.6
        rule = line(1j * top, complex(sum(widths), top))
        shapes.append(stroked(INK if is_header else RULE, 0.2, rule))
    return Block(shapes, top + 1)


def long_table(
    rows: Sequence[Sequence[str]], widths: Sequence[float], sheet: Sheet, above: float = 0
) -> list[Block]:
    """A table in parts that each fit a page, the first under blocks of the height `above`."""
    header, *body = rows
    header_height = table([header], widths).height
    parts: list[list[Sequence[str]]] = [[header]]
    used = above + GAP + header_height
    for row in body:
        height = table([header, row], widths).height - header_height
        if used + height > room(sheet):
            parts.append([header])
            used = header_height
        parts[-1].append(row)
        used += height
    return [table(part, widths) for part in parts]


def page_scale(sheet: Sheet) -> float:
    """The factor from a booklet's layout to the millimetres of its paper."""
    paper = sheet.paper
    return min((paper.inner_width - 1) / WIDTH, paper.width / 210, paper.inner_height / LOWEST_PAGE)


def set_for(sheet: Sheet) -> AbstractContextManager[None]:
    """Blocks that are made inside the `with` block keep their type legible on that paper."""
    return legible(sheet.paper, page_scale(sheet))


def room(sheet: Sheet) -> float:
    """The height that blocks may fill on one page."""
    return sheet.paper.inner_height / page_scale(sheet) - FOOT - 4


def flow(blocks: Iterable[Block], sheet: Sheet, name: str) -> list[Page]:
    """`blocks` on as many pages as they need, none split. `name` is in the footer and bookmark."""
    contents: list[list[Block]] = [[]]
    used = 0.0
    for block in blocks:
        if contents[-1] and used + block.height > room(sheet):
            contents.append([])
            used = 0
        contents[-1].append(block)
        used += block.height + GAP
    pages = []
    for number, content in enumerate(contents, 1):
        place = tr("page {number} of {total}", number=number, total=len(contents))
        bookmark = name if number == 1 else ""
        pages.append(booklet_page(stack(*content), sheet, dotted(name, place), bookmark))
    return pages


def booklet_page(content: Block, sheet: Sheet, caption: str, bookmark: str = "") -> Page:
    """`content` above a footer with `caption` and the command, scaled to the paper."""
    paper = sheet.paper
    scale = page_scale(sheet)
    bottom = paper.inner_height / scale - 0.2
    caption_baseline = 1j * (bottom - 5.2)
    command_baseline = 1j * (bottom - 0.7)
    code_corner = complex(WIDTH - FOOT, bottom - FOOT)
    shapes = [
        *placed(content.shapes, 2j),
        label(caption, caption_baseline, SMALL, BOLD, SOFT_INK),
        *command_line(sheet, command_baseline, WIDTH - FOOT - 2, FINE),
        *command_code(sheet, code_corner, FOOT),
    ]
    corner = paper.inner_corner + (paper.inner_width - WIDTH * scale) / 2
    return sheet.page(placed(shapes, corner, scale), bookmark)


def arrow(start: complex, end: complex, colour: str = INK, width: float = 0.45) -> Shape:
    """A straight arrow with its head at `end`."""
    back = (start - end) / abs(start - end) * 3.6 * width
    return stroked(
        colour, width, line(start, end), line(end + back * (1 + 0.6j), end, end + back * (1 - 0.6j))
    )
