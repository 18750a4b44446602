"""The cut sheets of tokens, ships and reference cards."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ....generator.entagon import Deck
from ....generator.entagon.tokens import TOKENS
from ....print import Page
from ....print.cuts import shared_cuts
from ....print.page import Group, Shape, placed
from ....print.shapes import marked
from ...style import Sheet
from ..art.pieces import CARD_MM, SHIP_MM, TOKEN_MM, reference_card, ship, ship_outline, token
from ..kit import Kit
from .cut_sheet import Box, CutSheet
from .gons import one_sided

GAP_MM = 3.0


class Row(NamedTuple):
    """Pieces side by side, hanging from the origin. Rows of one kind touch, and share their cuts."""

    kind: str
    height: float
    shapes: list[Shape]
    outlines: list[Box]


def token_pages(deck: Deck, sheet: Sheet, kit: Kit) -> list[Page]:
    sheets, pages = token_sheets(deck, sheet, kit), []
    for number, (shapes, outlines) in enumerate(sheets, 1):
        name = f"Tokens, ships and cards, sheet {number} of {len(sheets)}"
        page = CutSheet(sheet, kit).page(
            [*shapes, *shared_cuts(outlines)], name, "Glue to card, and cut out."
        )
        pages += one_sided(page, kit)
    return pages


def token_sheets(
    deck: Deck, sheet: Sheet, kit: Kit
) -> list[tuple[list[Shape], list[list[complex]]]]:
    """Each sheet's pieces, and the outlines of those that share their cuts."""
    cut_sheet = CutSheet(sheet, kit)
    level, code = cut_sheet.obstacles
    left, top = cut_sheet.free.left, level.bottom + GAP_MM
    sheets: list[tuple[list[Shape], list[list[complex]]]] = [([], [])]
    y, last_kind = top, None
    for row in _rows(deck, sheet, kit, cut_sheet.free.right - left - 0.5):
        y += GAP_MM if last_kind not in (None, row.kind) else 0
        if y + row.height > code.top - 1.5:
            sheets.append(([], []))
            y = top
        shapes, outlines = sheets[-1]
        shapes += placed(row.shapes, complex(left, y))
        outlines += [[corner + complex(left, y) for corner in box.corners] for box in row.outlines]
        y, last_kind = y + row.height, row.kind
    return sheets


def _rows(deck: Deck, sheet: Sheet, kit: Kit, width: float) -> Iterator[Row]:
    centre = TOKEN_MM / 2 * (1 + 1j)
    tokens: list[Group] = []
    for kind in ("energy", "raw"):
        for value, count in TOKENS.items():
            art = placed(token(kind, value, kit.brush), centre)
            tokens += [Group(tuple(art), classes=f"token {kind} worth-{value}")] * count
    yield from _grid("tokens", tokens, (TOKEN_MM, TOKEN_MM), kit.kerf, width)
    step, ships = min(width / 4, 3 * SHIP_MM), []
    for seat in range(4):
        cut = marked("cut", ship_outline(seat, SHIP_MM + kit.kerf / 2))
        middle = complex(step * (seat + 0.5), SHIP_MM * (1.35 if seat == 2 else 1.05))
        ships += placed([Group(tuple(ship(seat, kit.brush)), classes="ship"), cut], middle)
    yield Row("ships", 2.15 * SHIP_MM, ships, [])
    fit = min(1, (width - kit.kerf) / CARD_MM[0])
    cards = [
        Group(tuple(placed(reference_card(seat, sheet, kit.brush), 0, fit)), classes="card")
        for seat in range(deck.players)
    ]
    yield from _grid("cards", cards, (CARD_MM[0] * fit, CARD_MM[1] * fit), kit.kerf, width)


def _grid(
    kind: str, pieces: list[Group], size: tuple[float, float], kerf: float, width: float
) -> Iterator[Row]:
    step, height = size[0] + kerf, size[1] + kerf
    across = max(1, int(width / step))
    for first in range(0, len(pieces), across):
        row = pieces[first : first + across]
        shapes = [
            shape
            for k, piece in enumerate(row)
            for shape in placed([piece], k * step + kerf / 2 * (1 + 1j))
        ]
        yield Row(
            kind,
            height,
            shapes,
            [Box(k * step, 0, (k + 1) * step, height) for k in range(len(row))],
        )
