"""A handsome galaxy from a deck, for a cover or a box."""

from __future__ import annotations

from itertools import product

from ..deck import Deck
from ..gon import STARTING
from ..triangle import SIDES
from .galaxy import Galaxy

GATE, STATION, EMPTY, RED_EDGED = range(len(STARTING))

# A tip on each starting gon makes a star. Each hinges on its side to the gon named with it, so that
# gate and station stay side by side.
LIFTS = ((GATE, STATION), (STATION, GATE), (EMPTY, RED_EDGED), (RED_EDGED, EMPTY))


def showpiece(deck: Deck) -> Galaxy:
    """A star of 12 gons, or as much of it as `deck` has, with its belts turned to meet."""
    others = [gon for gon in range(len(STARTING), len(deck.gons)) if deck.gons[gon].kind != "warp"]
    others.sort(key=lambda gon: -len(deck.gons[gon].asteroid_sides))
    belts, rest = others[:3], sorted(others[3:], key=lambda gon: not deck.gons[gon].red)
    gons = [*belts, *rest]
    galaxy = Galaxy(GATE, EMPTY).grown(GATE, 0, (STATION, RED_EDGED), (0, 0))
    for (lifted, beside), pair in zip(
        LIFTS, zip(gons[::2], gons[1::2], strict=False), strict=False
    ):
        hinge = [gon for gon, _ in galaxy.across(lifted)].index(beside)
        ways = [galaxy.grown(lifted, hinge, pair, (a, b)) for a, b in product(SIDES, SIDES)]
        galaxy = max(ways, key=lambda way: _belts_met(deck, way))
    return galaxy


def _belts_met(deck: Deck, galaxy: Galaxy) -> int:
    return sum(
        its_side in deck.gons[other].asteroid_sides
        for gon in galaxy.faces
        for side, (other, its_side) in enumerate(galaxy.across(gon))
        if side in deck.gons[gon].asteroid_sides
    )
