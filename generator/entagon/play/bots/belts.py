"""Placings that make belts meet."""

from __future__ import annotations

from functools import cache
from itertools import product

from ...triangle import SIDES
from ..moves import Placing
from ..universe import Universe

Belt = tuple[int, ...]


def joining_belts(
    universe: Universe, gons: tuple[int, int], site: int | None
) -> tuple[int, Placing]:
    """The most belts that `gons` on `site` bring together, less those they part, and the way."""
    if site is None:
        front, back = (universe.gons[gon].asteroid_sides for gon in gons)
        met, turn = _back_to_back(front, back)
        return met, Placing(gons, None, 0, (0, turn))
    met, hinge, is_swapped, turns = _best_way(universe, gons, site)
    return met, Placing((gons[1], gons[0]) if is_swapped else gons, site, hinge, turns)


def belts_joined(universe: Universe, gons: tuple[int, int], site: int) -> int:
    """The number that `joining_belts` gives, without the placing."""
    return _best_way(universe, gons, site)[0]


def _best_way(
    universe: Universe, gons: tuple[int, int], site: int
) -> tuple[int, int, bool, tuple[int, int]]:
    deck = universe.gons
    across = universe.galaxy_of(site).across(site)
    around = tuple([side in deck[gon].asteroid_sides for gon, side in across])
    first, second = deck[gons[0]].asteroid_sides, deck[gons[1]].asteroid_sides
    return _on_site(first, second, deck[site].asteroid_sides, around)


@cache
def _back_to_back(front: Belt, back: Belt) -> tuple[int, int]:
    """The front's side k lies on the back's side `turn` - k."""
    return max((sum((turn - side) % 3 in back for side in front), turn) for turn in SIDES)


@cache
def _on_site(
    first: Belt, second: Belt, lifted: Belt, around: tuple[bool, ...]
) -> tuple[int, int, bool, tuple[int, int]]:
    """`around` says, for each side of the lifted gon, whether its neighbour's belt comes there."""
    best = (-3, 0, False, (0, 0))
    for hinge, is_swapped in product(SIDES, (False, True)):
        left, right = (second, first) if is_swapped else (first, second)
        left_side, right_side = (hinge + 1) % 3, (hinge + 2) % 3
        contacts = around[left_side], left_side in lifted, around[right_side], right_side in lifted
        met, turns = _turned(left, right, *contacts)
        parted = (contacts[0] and contacts[1]) + (contacts[2] and contacts[3])
        best = max(best, (met - parted, hinge, is_swapped, turns))
    return best


@cache
def _turned(
    left: Belt, right: Belt, left_out: bool, left_in: bool, right_out: bool, right_in: bool
) -> tuple[int, tuple[int, int]]:
    """The flags say whether a belt waits for each gon outside, and on the lifted gon."""
    ways = []
    for turn, other_turn in product(SIDES, SIDES):
        # Each new gon has its side `turn` outwards, and the others follow clockwise.
        meetings = (
            left_out and turn in left,
            left_in and (turn + 2) % 3 in left,
            right_out and other_turn in right,
            right_in and (other_turn + 1) % 3 in right,
            (turn + 1) % 3 in left and (other_turn + 2) % 3 in right,
        )
        ways.append((sum(meetings), (turn, other_turn)))
    return max(ways)
