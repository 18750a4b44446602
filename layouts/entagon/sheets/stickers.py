"""The sheets of stickers for 3D-printed gons and ships, in the places that card gons would have."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from ....generator.entagon import Deck
from ....generator.entagon.builds.plastic import Plastic
from ....print import Page
from ....print.cuts import shared_cuts
from ....print.page import Shape, placed
from ....print.shapes import line, marked, polygon
from ...i18n import tr
from ...style import Sheet
from ..art.ships import SHIP_MM, SHIPS, Ship
from ..art.sticker import sticker, sticker_outline
from ..kit import Kit
from .gons import checked_packing
from .outlines import cut_guides, has_outlines, with_outline_advice

SHIP_STICKER_SCALE = 0.9  # of the top of the ship, which leaves a bare edge
SHIP_REACH_MM = SHIP_MM * max(ship.plate.size for ship in SHIPS)  # to the furthest corner
ROUND_SHIPS_MM = 1.0  # between them and the cuts of the gons beside them
SQUARE_OF_FOUR = (-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j)  # the centres of ships, in their reaches


class _Piece(NamedTuple):
    """What fills one place on a sheet. Only a gon shares its long cuts with its neighbours."""

    draw: Callable[[], list[Shape]]
    is_gon: bool


def sticker_pages(
    deck: Deck, sheet: Sheet, kit: Kit, plastic: Plastic, files: Iterable[int] = ()
) -> list[Page]:
    """A sticker for each gon in the order of their numbers, and then for each player's ship.

    Raises `PrintError` if a sticker is too large for the paper, or `kit` picks an unknown gon.
    Each sheet names the next of `files`.
    """
    files = iter(files)
    packing = checked_packing(deck, sheet, kit)
    numbers = kit.numbers(deck)
    pieces = [_Piece(partial(_gon, deck, number, kit, plastic), True) for number in numbers]
    pieces += _ship_pieces(deck, kit, plastic)
    starts = range(0, len(pieces), len(packing.slots))
    advice = with_outline_advice(tr("Use self-adhesive paper. Cut along every line."), kit)
    pages = []
    for number, start in enumerate(starts, 1):
        shapes: list[Shape] = []
        triangles = []
        for piece, slot in zip(pieces[start:], packing.slots, strict=False):
            with packing.cut_sheet.legible():
                shapes += placed(piece.draw(), slot.centre, slot.turn)
            if piece.is_gon and kit.shares_cuts:
                triangles.append(slot.corners(packing.pitch))
        name = tr("Stickers, sheet {number} of {total}", number=number, total=len(starts))
        shapes += shared_cuts(triangles)
        pages.append(packing.cut_sheet.page(shapes, name, advice, file=next(files, 0)))
    return pages


def count_sticker_sheets(deck: Deck, sheet: Sheet, kit: Kit, plastic: Plastic) -> int:
    """How many sheets `sticker_pages` fills. Nothing is drawn."""
    places = kit.gons_to_make(deck) + len(_ship_pieces(deck, kit, plastic))
    return math.ceil(places / len(checked_packing(deck, sheet, kit).slots))


def _gon(deck: Deck, number: int, kit: Kit, plastic: Plastic) -> list[Shape]:
    """A gon's sticker with its corner cuts, or with its whole outline if it shares no cut."""
    outline = sticker_outline(plastic, grown=kit.cut_width / 2)
    cuts = [line(*ends) for ends in zip(outline[::2], outline[1::2], strict=True)]
    if not kit.shares_cuts:
        cuts = [polygon(outline)]
    art = sticker(deck, number, plastic, kit.brush, kit.bleed_width)
    return [art, *cut_guides(outline, kit), marked("cut", *cuts)]


def _ship_pieces(deck: Deck, kit: Kit, plastic: Plastic) -> list[_Piece]:
    """All ships in one place if it has room for them. Otherwise each has its own."""
    ships = SHIPS[: kit.ships_to_make(deck)]
    if not ships:
        return []
    room = plastic.sticker_inradius - ROUND_SHIPS_MM
    reach = SHIP_REACH_MM * SHIP_STICKER_SCALE
    step = reach + kit.spacing / 2 * (not kit.shares_cuts)
    if room >= reach + step * math.sqrt(2):
        centres = [step * centre for centre in SQUARE_OF_FOUR]
        return [_Piece(partial(_ships, ships, centres, SHIP_STICKER_SCALE, kit), False)]
    scale = min(SHIP_STICKER_SCALE, room / SHIP_REACH_MM)
    return [_Piece(partial(_ships, [ship], [0], scale, kit), False) for ship in ships]


def _ships(
    ships: Sequence[Ship], centres: Sequence[complex], scale: float, kit: Kit
) -> list[Shape]:
    shapes: list[Shape] = []
    for ship, centre in zip(ships, centres, strict=False):
        plate = ship.with_cut(kit.brush, scale, kit.cut_width, kit.bleed_width, has_outlines(kit))
        shapes += placed(plate, centre)
    return shapes
