"""A handsome galaxy from a deck, for a cover or a box."""

from __future__ import annotations

from collections.abc import Mapping

from ..deck import Deck
from ..gon import STARTING
from ..triangle import SIDES
from .galaxy import Galaxy

GATE, STATION, EMPTY, RED_EDGED = range(len(STARTING))

# Gons are known here by their place in the order of laying. Each step lifts one, on a hinge.
STEPS = ((0, 1), (1, 2), (2, 1), (4, 0), (2, 2), (0, 1))
PLACES = (13, 14, 7, 4, 11, 5, 6, 8, 9, 10, 12, 15)  # those in sight come first
BELTS = 4


def showpiece(deck: Deck) -> Galaxy:
    """A star of 16 gons, or as much of it as `deck` has, with its belts turned to meet."""
    gons = deck.gons
    others = [gon for gon in range(len(STARTING), len(gons)) if gons[gon].kind != "warp"]
    # Fields and a station lie in sight, and no more red edges than the starting gon's.
    others.sort(key=lambda gon: (gons[gon].red, -len(gons[gon].asteroid_sides)))
    fields = [gon for gon in others if gons[gon].kind == "asteroids"][: BELTS - 1]
    station = [gon for gon in others if gons[gon].kind == "station"][:1]
    rest = sorted(others, key=lambda gon: gons[gon].kind != "empty")
    others = list(dict.fromkeys([*fields, *station, *rest]))
    count = len(STARTING) + len(others) // 2 * 2
    gon_at = {place: place for place in range(len(STARTING))}
    gon_at.update(zip((place for place in PLACES if place < count), others, strict=False))
    turns = dict.fromkeys(gon_at, 0)
    for place in 2 * [place for place in PLACES[:BELTS] if place in gon_at]:
        ways = (turns | {place: turn} for turn in SIDES)
        turns = max(ways, key=lambda way: _belts_met(deck, _built(gon_at, way)))
    return _built(gon_at, turns)


def _built(gon_at: Mapping[int, int], turns: Mapping[int, int]) -> Galaxy:
    galaxy = Galaxy(GATE, EMPTY).grown(GATE, 0, (STATION, RED_EDGED), (0, 0))
    for new, (lifted, hinge) in zip(range(len(STARTING), len(gon_at), 2), STEPS, strict=False):
        pair, pair_turns = (gon_at[new], gon_at[new + 1]), (turns[new], turns[new + 1])
        galaxy = galaxy.grown(gon_at[lifted], (hinge + turns[lifted]) % 3, pair, pair_turns)
    return galaxy


def _belts_met(deck: Deck, galaxy: Galaxy) -> int:
    return sum(
        its_side in deck.gons[other].asteroid_sides
        for gon in galaxy.faces
        for side, (other, its_side) in enumerate(galaxy.across(gon))
        if side in deck.gons[gon].asteroid_sides
    )
