"""The room that a finished game takes, and the ways to pack it. All sizes are calculated."""

from __future__ import annotations

import math
from typing import NamedTuple

from ....generator.entagon import Deck
from ....generator.entagon.builds.method import Method
from ....generator.entagon.builds.parts import TAPE_MM
from ....generator.entagon.triangle import OUTWARD
from ...style import Sheet
from ..art.ships import SHIP_MM, SHIPS
from ..art.triangle import triangle
from ..kit import Kit
from ..sheets.tokens import piece_sizes

PAPER_MM = 0.12  # with its glue
DOT_MM = 2.0  # the thickness of a hook dot
SPRING_MM = 0.75  # tabs that have been folded don't lie quite flat again
LOOSE = 2.0  # things in a heap take this many times their own volume
REPELLING = 1.5  # printed gons won't lie in a neat stack
BOOKLET_MM = (108.0, 74.5, 5.0)  # six sheets of A4 or Letter, folded three times
BANDS_MM3 = 150  # the elastic bands for one gon
NARROWEST_HEAP_MM = 45.0
IN_GAPS = 0.1  # of the gons' room, of which triangles fill only half: tokens slip in there
PLAY_MM = 2.0  # along each axis
LOWEST_MM = 56  # a wall has room for its words
MOST_PILES = 4


class Size(NamedTuple):
    """Millimetres from left to right, from front to back, and from bottom to top."""

    width: float
    depth: float
    height: float


def gon_size(method: Method) -> Size:
    """One finished gon that lies flat, with its flaps or tabs spread out."""
    corners = triangle(method.inradius)
    thickness = method.card + 2 * PAPER_MM
    sticking_out = 0j  # how far, and half how wide
    if plastic := method.plastic:
        thickness = REPELLING * plastic.pocket.height
    elif tab := method.tab:
        thickness = method.card + SPRING_MM
        sticking_out = complex(tab.height, method.side / 2)
    elif flap := method.flap:
        thickness += method.thickness + TAPE_MM if method.discs else DOT_MM / 2
        sticking_out = complex(flap.reach, flap.width / 2)
    else:  # the discs are sunk, and taped on both sides
        thickness = max(thickness, method.thickness + PAPER_MM) + 2 * TAPE_MM
    for end in (sticking_out, sticking_out.conjugate()):
        corners += [(method.inradius + end) * outward for outward in OUTWARD]
    xs, ys = [at.real for at in corners], [at.imag for at in corners]
    return Size(max(xs) - min(xs), max(ys) - min(ys), thickness)


def inner_sizes(deck: Deck, sheet: Sheet, kit: Kit) -> list[Size]:
    """Boxes that hold the game, in whole millimetres, the smallest first.

    The gons stand in a row or lie in piles. On them lie the cards and the rules, beside a heap of
    tokens and ships.
    """
    method, count = kit.build.method, len(deck.gons)
    gon = gon_size(method)
    flat, heap = _others(deck, sheet, kit)
    beds = [Size(count * gon.height, gon.width, gon.depth)]
    beds.append(Size(count * gon.height, gon.depth, gon.width))
    for piles in range(1, MOST_PILES + 1):
        height = math.ceil(count / piles) * gon.height
        beds.append(Size(piles * gon.width, gon.depth, height))
    sizes = []
    for bed in beds:
        width, depth = max(bed.width, flat.width + NARROWEST_HEAP_MM), max(bed.depth, flat.depth)
        left_over = heap - IN_GAPS * math.prod(bed)
        on_top = max(flat.height, left_over / ((width - flat.width) * depth))
        lengths = width, depth, max(LOWEST_MM - PLAY_MM, bed.height + on_top)
        sizes.append(Size(*(math.ceil(length + PLAY_MM) for length in lengths)))
    return sorted(sizes, key=math.prod)


def _others(deck: Deck, sheet: Sheet, kit: Kit) -> tuple[Size, float]:
    """The pile of the cards and the rules, and the volume of all that lies loose."""
    method = kit.build.method
    board = method.card + PAPER_MM
    pieces = piece_sizes(deck, sheet, Kit(kit.build, rules=kit.rules))
    tokens = sum(size.real * size.imag for size in pieces.pop("tokens")) * board
    pieces.pop("ships", None)
    cards = [size for sizes in pieces.values() for size in sizes]
    length, width, thickness = BOOKLET_MM
    flat = Size(
        max(length, *(size.real for size in cards)),
        max(width, *(size.imag for size in cards)),
        thickness + len(cards) * board,
    )
    ship_height = method.plastic.pocket.height if method.plastic else board + method.thickness
    ships = len(SHIPS) * (2 * SHIP_MM) ** 2 * ship_height
    bands = BANDS_MM3 * len(deck.gons) if method.tab else 0
    return flat, LOOSE * (tokens + ships + bands)
