"""Booklet pages: blocks of text and pictures that flow down as many pages as they need."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager

from ..generator.i18n import N_
from ..print import Page, PrintError
from ..print.errors import Problem
from ..print.page import Group, Shape, Text, leaves, placed
from ..print.shapes import circle, filled, line, rectangle, stroked
from .fitting import usual_width
from .i18n import dotted, tr
from .imprint import command_line
from .own_words import least_height, own_words
from .splitting import FRAME, split
from .style import (
    ACCENT,
    BLACK,
    BODY,
    BOLD,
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
from .typeset import (
    FIRST_BASELINE,
    LEADING,
    Block,
    centred,
    label,
    legible,
    paragraph,
    plain_rows,
    smallest,
)

WIDTH = 186.0  # booklets are laid out this wide, then scaled to the paper
LOWEST_PAGE = 274.0  # the least height that a page has at that width
GAP = 2.6  # between blocks
FOOT = 14.0  # the footer's height
SMALLEST_FOOT_MM = 9.8  # on paper
FOOTER_ROWS = 3  # of a long command
GUTTER = 6.0  # between columns
STEP_INDENT = 8  # from a numbered dot's left edge to its text
PANEL_INSET = 4 + 3.3j  # from a panel's corner to its text
CELL_GAP = 3  # between a table's columns
HEADING_OVER_PROSE = 1.25  # a heading stays this much larger than prose, which grows on small paper
DOT_RADIUS = 2.7  # of a step's number, beside prose of the usual size
WIDEST_DOT_RADIUS = 3.4  # still clear of the text at `STEP_INDENT`
LARGEST_IN_DOT = 1.5  # in radii: a larger number, on the tiniest paper, is set without its dot
MOST_FOR_OUR_TITLE = 0.65  # of the width, where the user's stands beside it
TITLES_APART = 8
WORTH_BEGINNING = 0.25  # with less than this share of a page left, a long block begins on the next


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


def columns_that_fit(most: int, ems: float) -> int:
    """How many columns, up to `most`, are each `ems` of the smallest prose wide."""
    wide_enough = (n for n in range(most, 1, -1) if column_width(n) >= ems * smallest().prose)
    return next(wide_enough, 1)


def grid(cells: Sequence[Block], across: int) -> list[Block]:
    """Rows of `across` equal columns, filled with `cells` in reading order."""
    padded = [*cells, *[Block([], 0)] * (-len(cells) % across)]
    return [columns(*padded[first : first + across]) for first in range(0, len(padded), across)]


def prose(*paragraphs: str, width: float = WIDTH, size: float = BODY, colour: str = INK) -> Block:
    """Paragraphs one under the other, in which `*stars*` make words bold."""
    size = max(size, smallest().prose)
    return stack(*(paragraph(text, width, size, colour) for text in paragraphs), gap=size * 0.4)


def masthead(title: str, subtitle: str, sheet: Sheet | None = None) -> Block:
    """The head of a booklet's first page. With `sheet`, the user's title stands at the right."""
    title_baseline = 8.6j
    size = max(BODY * 1.1, smallest().prose)
    subtitle_top = 11.82
    rows = plain_rows(subtitle, WIDTH, size)
    title_room = WIDTH
    own_title: list[Shape] = []
    if sheet and sheet.title:
        title_room = min(usual_width(title, TITLE, BLACK), MOST_FOR_OUR_TITLE * WIDTH)
        spare = WIDTH - title_room - TITLES_APART
        font = sheet.display_font
        subtitle_top = max(subtitle_top, least_height([sheet.title], font, spare))
        right_end, levels = WIDTH + title_baseline, (0, subtitle_top)
        own_title = own_words(sheet.title, right_end, HEADING, font, ACCENT, spare, levels, "right")
    shapes: list[Shape] = [label(title, title_baseline, TITLE, BLACK, width=title_room)]
    for index, row in enumerate(rows):
        baseline = subtitle_top + size * (FIRST_BASELINE + index * LEADING)
        shapes.append(label(row, 1j * baseline, size, colour=SOFT_INK, width=WIDTH))
    return Block([*shapes, *own_title], subtitle_top + len(rows) * size * LEADING + 1.3)


def heading(text: str, width: float = WIDTH) -> Block:
    """A section's name, with a rule from there to `width`."""
    size = max(HEADING, HEADING_OVER_PROSE * smallest().prose)
    growth = size / HEADING
    baseline, rule_level = 7j * growth, 5.2j * growth
    name = label(text, baseline, size, BLACK, ACCENT, width=width)
    after_text = name.size * BLACK.width(name.text) + 3
    rule = stroked(RULE, 0.25, line(after_text + rule_level, width + rule_level))
    return Block([name, rule] if after_text < width else [name], 7.6 * growth)


def numbered(number: int | str, block: Block) -> Block:
    """`block`, laid out `STEP_INDENT` narrower than its room, behind a numbered dot."""
    growth = max(1, smallest().prose / BODY)
    radius = min(DOT_RADIUS * growth, WIDEST_DOT_RADIUS)
    centre = complex(radius, 2 * growth)
    size = max(BODY * radius / DOT_RADIUS, smallest().label)
    shapes = placed(block.shapes, STEP_INDENT)
    if size <= LARGEST_IN_DOT * radius:
        dot = filled(ACCENT, circle(centre, radius))
        shapes = [dot, centred(str(number), centre, size, colour=WHITE), *shapes]
    else:
        shapes = [centred(str(number), centre, size, colour=ACCENT), *shapes]
    return Block(shapes, max(block.height, centre.imag + radius + 0.5))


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
    frame = Group((card,), classes=FRAME)
    return Block([frame, *placed(block.shapes, PANEL_INSET)], block.height + 6)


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


def page_scale(sheet: Sheet) -> float:
    """The factor from a booklet's layout to the millimetres of its paper."""
    paper = sheet.paper
    return min((paper.inner_width - 1) / WIDTH, paper.width / 210, paper.inner_height / LOWEST_PAGE)


def set_for(sheet: Sheet) -> AbstractContextManager[None]:
    """A context for making booklet blocks, which keeps their type legible on `sheet`'s paper."""
    return legible(sheet.paper, page_scale(sheet))


def room(sheet: Sheet) -> float:
    """The height that blocks may fill on one page."""
    return sheet.paper.inner_height / page_scale(sheet) - _foot(sheet) - 4


def _foot(sheet: Sheet) -> float:
    return max(FOOT, SMALLEST_FOOT_MM / page_scale(sheet))


def flow(blocks: Iterable[Block], sheet: Sheet, name: str, first: int = 0) -> list[Page]:
    """`blocks` on as many pages as they need. `name` is in the footer and bookmark.

    Only a block that is taller than a page is split. Raises `PrintError` if it has no gap for that.
    With the number of the `first` page, they are numbered as part of a longer document.
    """
    contents = _paged(blocks, sheet)
    pages = []
    for number, content in enumerate(contents, 1):
        place = tr("page {number} of {total}", number=number, total=len(contents))
        if first:
            place = tr("page {number}", number=first + number - 1)
        bookmark = name if number == 1 else ""
        pages.append(booklet_page(stack(*content), sheet, dotted(name, place), bookmark))
    return pages


def _paged(blocks: Iterable[Block], sheet: Sheet) -> list[list[Block]]:
    height = room(sheet)
    contents: list[list[Block]] = [[]]
    left = height
    for block in blocks:
        is_too_tall = block.height > height
        while block.height > left:
            parts = split(block, left) if is_too_tall and left > WORTH_BEGINNING * height else None
            if parts:
                start, block = parts
                contents[-1].append(start)
            elif not contents[-1]:
                cause = N_("A part of this booklet is taller than a page of {@paper:{paper}}.")
                way_out = N_("Use {@paper:A4}, or a smaller {@margin}.")
                raise PrintError.of(
                    Problem("paper", cause, way_out, code="no-room", paper=sheet.paper.name)
                )
            contents.append([])
            left = height
        contents[-1].append(block)
        left -= block.height + GAP
    return contents


def booklet_page(content: Block, sheet: Sheet, caption: str, bookmark: str = "") -> Page:
    """`content` above a footer with `caption` and the command, scaled to the paper."""
    paper = sheet.paper
    scale = page_scale(sheet)
    with set_for(sheet):
        bottom = paper.inner_height / scale - 0.2
        footer = _footer(sheet, caption, bottom)
    shapes = [*placed(content.shapes, 2j), *footer]
    corner = paper.inner_corner + (paper.inner_width - WIDTH * scale) / 2
    return sheet.page(placed(shapes, corner, scale), bookmark)


def _footer(sheet: Sheet, caption: str, bottom: float) -> list[Shape]:
    size = max(SMALL, smallest().label)
    baseline = bottom - size / 4
    command = command_line(sheet, 1j * baseline, WIDTH, most_rows=FOOTER_ROWS)
    first_row = min(text.at.imag for text in leaves(command) if isinstance(text, Text))
    caption_baseline = min(baseline - 4.5, first_row - 1.15 * size)
    return [
        label(caption, 1j * caption_baseline, size, BOLD, SOFT_INK, width=WIDTH),
        *command,
    ]


def arrow(start: complex, end: complex, colour: str = INK, width: float = 0.45) -> Shape:
    """A straight arrow with its head at `end`."""
    back = (start - end) / abs(start - end) * 3.6 * width
    return stroked(
        colour, width, line(start, end), line(end + back * (1 + 0.6j), end, end + back * (1 - 0.6j))
    )
