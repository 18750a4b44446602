"""The parts that a gon may be made with.

Points are complex millimetres from the gon's centre, as seen on its back with y down.
"""

from __future__ import annotations

import math
from typing import NamedTuple

SEAL_MM = 4.0  # tape is stuck down this far on every side of a magnet
TAPE_MM = 0.25  # the thickness of duct tape; clear tape is thinner


def tape_round(thickness: float) -> float:
    """The tape needed beside a magnet that stands this high: a slope of 45°, and the seal."""
    return math.sqrt(2) * thickness + SEAL_MM


class Disc(NamedTuple):
    """A disc magnet."""

    at: complex
    north_up: bool  # its north pole faces whoever looks at the back
    side: int | None  # None for the centre magnet


CENTRE_DISC = Disc(0j, north_up=True, side=None)  # holds a ship


class Flap(NamedTuple):
    """A strip of tape at the middle of each side, folded double where it stands out."""

    width: float  # along the side
    grip: float  # how far it is stuck to the back
    reach: float  # how far it stands out from the card
    lap: float = 0.0  # how far the double part lies over the card, before the grip
    bulge: float = 0.0  # the tape that the folded end takes up in going over a disc

    @property
    def on_card(self) -> float:
        """How far it lies over the back."""
        return self.grip + self.lap

    @property
    def strip_length(self) -> float:
        """The length of the strip before it is folded."""
        return self.grip + 2 * (self.lap + self.reach) + self.bulge


class HookAndLoop(NamedTuple):
    """A hook dot and a loop dot on each side. Their places are those on side 0."""

    hook: complex
    loop: complex
    diameter: float  # as bought
    trimmed_diameter: float  # as stuck on


class Tab(NamedTuple):
    """A strip of the gon's own card along each side, which folds towards the face."""

    height: float
    slit: float  # along the fold from each end, for an elastic band
    span: float  # between the two slits, where the tab hangs on
    band: float  # the length of a band that suits it, lying flat


class Effort(NamedTuple):
    """An estimate of the work in a kit."""

    minutes: float
    joints: int  # the sides that get a flap, magnets or a tab
