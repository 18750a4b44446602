"""Positions that show one rule each, for the rulebook to picture."""

from __future__ import annotations

from typing import NamedTuple

from ..deck import Deck
from ..gon import STARTING, Gon
from ..rules import HOUSE
from .galaxy import Galaxy
from .moves import Placing, Removal
from .universe import Universe

_OTHERS = (
    Gon("asteroids", (0, 1, 2)),
    Gon("empty"),
    Gon("asteroids", (0, 1)),
    Gon("empty", red=True),
    Gon("asteroids", (0,)),
    Gon("empty"),
    Gon("warp"),
    Gon("empty"),
)
DECK = Deck((*STARTING, *_OTHERS), players=2, seed=3)
GATE, STATION, EMPTY, RED_EDGED, FIELD, SPARE, BEND, THIRD, STUB, VOID, FAR_GATE, FAR = range(12)

# Each can be played after the one before. They leave `FIELD` between the station and two belts.
PLACINGS = (
    Placing((GATE, EMPTY), None),
    Placing((STATION, RED_EDGED), GATE),
    Placing((FIELD, SPARE), GATE),
    Placing((THIRD, BEND), SPARE),
    Placing((STUB, VOID), GATE),
    Placing((FAR_GATE, FAR), None),
)


class Tip(NamedTuple):
    """A galaxy without and with a tip, which `lid` makes together with `pair`."""

    without: Galaxy
    grown: Galaxy
    lid: int
    pair: tuple[int, int]


def after(placings: int) -> Universe:
    """The universe after so many of `PLACINGS`. Two make the first galaxy."""
    universe = Universe(DECK.gons, HOUSE)
    for placing in PLACINGS[:placings]:
        universe = universe.placed(placing)
    return universe


def first_placing() -> Tip:
    """Two gons are added to the first galaxy."""
    return Tip(after(2).galaxy_of(GATE), after(3).galaxy_of(GATE), GATE, (FIELD, SPARE))


def first_removal() -> Tip:
    """Two gons leave a galaxy of eight. The third has red edges, and so is easy to follow."""
    before, removal = after(4), Removal((SPARE, BEND), THIRD)
    return Tip(before.removed(removal).galaxy_of(GATE), before.galaxy_of(GATE), THIRD, removal.pair)
