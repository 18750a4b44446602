"""The sheets of the box: its two halves if they fit the paper, or else a label."""

from __future__ import annotations

from ....generator.entagon import Deck
from ....generator.i18n import N_
from ....print import Page, PrintError
from ....print.errors import Problem
from ....print.page import Shape, placed
from ....print.shapes import marked, rectangle
from ...flow import GAP, prose
from ...i18n import tr
from ...style import BODY, BOLD, SMALL, SOFT_INK, Sheet
from ...typeset import Block, centred
from ..kit import Kit
from ..sheets.cut_sheet import CutSheet, one_sided
from . import net, panels
from .packing import Size, inner_sizes

READING_UPWARDS = -1j
CLEAR_OF_NET_MM = 4.0
LABEL_MM = 150 + 100j  # at most; the smallest box is as long
LOWEST_POSTER_MM = 38.0
NOTE_SIZES = (1.3 * BODY, 1.15 * BODY, BODY, SMALL)


def box_pages(deck: Deck, sheet: Sheet, kit: Kit) -> list[Page]:
    """For the whole `deck`, so that a starter kit has room to grow. It is always cut by hand."""
    cut_sheet = CutSheet(sheet, kit)
    room = cut_sheet.for_rows
    sizes = inner_sizes(deck, sheet, kit)

    def fits(size: Size) -> bool:
        return net.extent(size).real <= room.height and net.extent(size).imag <= room.width

    if size := next(filter(fits, sizes), None):
        pages = [_half(deck, cut_sheet, size, has_lid) for has_lid in (False, True)]
    else:
        pages = [_label(deck, cut_sheet, min(sizes, key=sum))]
    return [side for page in pages for side in one_sided(page, kit)]


def _half(deck: Deck, cut_sheet: CutSheet, size: Size, has_lid: bool) -> Page:
    sheet, kit = cut_sheet.sheet, cut_sheet.kit
    width, depth, height = size
    wall = complex(width, height)
    with cut_sheet.legible():
        shapes = placed(panels.end_wall(deck, kit, complex(depth, height)), width)
        shapes += _on_tab(_glue("A"), complex(-net.TAB_MM, height) / 2, READING_UPWARDS)
        shapes += _on_tab(_glue("B"), complex(width + depth / 2, height + net.TAB_MM / 2))
        shapes += _on_tab(tr("No glue"), complex(width + depth / 2, -net.TAB_MM / 2))
        if has_lid:
            # The lid is read from the front, which is its far side on the sheet.
            lid = panels.with_warning(deck, sheet, kit, complex(width, depth))
            shapes += [*panels.back_wall(kit, wall), *placed(lid, width, -1)]
            shapes += _on_tab(tr("Lid: tuck in"), complex(width / 2, -depth - net.TUCK_MM / 2))
            note_top = -(depth + net.TUCK_MM)
            note = tr(
                "*To pack,* stand the gons in a row, or lay them in piles. Fold the rules three "
                "times, and lay them on top with the cards. Tokens and ships go beside them."
            )
        else:
            shapes += panels.poster(deck, sheet, kit, wall)
            shapes += _on_tab(_glue("C"), complex(width / 2, height + depth + net.TUCK_MM / 2))
            shapes += _on_tab(tr("Bottom"), complex(width / 2, height + depth / 2))
            note_top = height + net.TAB_MM + CLEAR_OF_NET_MM
            note = tr(
                "*Score the dashed lines,* and fold them away from you. Glue each *tab A* "
                "inside the other half's short wall. Fold in both *tabs B,* and glue the *bottom* "
                "onto them, with *tab C* inside the back."
            )
        words = _note(note, depth)
        shapes += placed(words.shapes, complex(width + CLEAR_OF_NET_MM, note_top))
    level = placed([*shapes, *net.lines(size, has_lid)], -net.top_left(size, has_lid))
    pieces = placed(level, cut_sheet.for_rows.bottom_left, READING_UPWARDS)
    name = tr("Box, sheet {number} of {total}", number=1 + has_lid, total=2)
    return cut_sheet.page(pieces, name, tr("Print on thin card. Cut along the solid lines."))


def _note(text: str, depth: float) -> Block:
    """As large as the corner beside the lid or the bottom allows."""
    room = depth + net.TUCK_MM - net.TAB_MM - CLEAR_OF_NET_MM
    blocks = [prose(text, width=depth - CLEAR_OF_NET_MM, size=size) for size in NOTE_SIZES]
    return next((block for block in blocks if block.height <= room), blocks[-1])


def _on_tab(word: str, at: complex, turn: complex = 1) -> list[Shape]:
    return placed([centred(word, 0, BODY, BOLD, SOFT_INK)], at, turn)


def _label(deck: Deck, cut_sheet: CutSheet, size: Size) -> Page:
    sheet, kit, room = cut_sheet.sheet, cut_sheet.kit, cut_sheet.for_rows
    width = min(LABEL_MM.real, room.width - 1)
    text = tr(
        "This game is too bulky for a box from this paper. Find one that is at least "
        "*{width} × {depth} × {height} mm* inside, and glue the label to its lid.",
        width=size.width,
        depth=size.depth,
        height=size.height,
    )
    with cut_sheet.legible():
        note = prose(text, width=width)
        top = note.height + GAP
        strip = panels.warning(width, kit.brush).height if kit.has_magnets else 0
        height = min(LABEL_MM.imag, size.depth, room.height - top)
        height = max(height, strip + LOWEST_POSTER_MM)
        if top + height > room.height:
            cause = N_("The label for the box doesn't fit on {@paper:{paper}}.")
            way_out = N_("Use {@paper:A4}, or a smaller {@margin}.")
            raise PrintError.of(
                Problem("paper", cause, way_out, code="no-room", paper=sheet.paper.name)
            )
        art = panels.with_warning(deck, sheet, kit, complex(width, height))
    label = placed([*art, marked("cut", rectangle(0, width, height))], 1j * top)
    pieces = placed([*note.shapes, *label], room.top_left)
    return cut_sheet.page(pieces, tr("Label for a box"), tr("Cut along the solid lines."))


def _glue(letter: str) -> str:
    return tr("Tab {letter}: glue", letter=letter)
