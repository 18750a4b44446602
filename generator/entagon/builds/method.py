"""What every way to make a gon has in common, and the parts that one may use.

Points are complex millimetres from the gon's centre, as seen on its back with y down.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ..triangle import USUAL_SIDE_MM, inradius_of

CARD_MM = 1.5  # common grey board
GRIP_MM = 9  # of a flap on the back of a usual gon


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

    @property
    def strip_length(self) -> float:
        """The length of the strip before it is folded."""
        return self.grip + 2 * self.reach


class HookAndLoop(NamedTuple):
    """A hook dot and a loop dot on each side. Their places are those on side 0."""

    hook: complex
    loop: complex
    diameter: float  # as bought
    trimmed_diameter: float  # as stuck on


@dataclass(frozen=True)
class Method:
    """One way to make a gon, at given sizes in millimetres.

    A subclass names itself and overrides the parts that it has. Backs, pockets, the shopping list
    and the guide follow from those parts. List it in `build.METHODS`.
    """

    name: ClassVar[str]  # the value of the option `magnets`
    summary: ClassVar[str]  # a phrase for the help

    side: float
    diameter: float  # of a magnet
    thickness: float  # of a magnet

    @property
    def card(self) -> float:
        """The thickness of card to buy."""
        return CARD_MM

    @property
    def flap(self) -> Flap | None:
        """The tape flap on each side, if there is one."""
        return None

    @property
    def flap_discs(self) -> tuple[Disc, ...]:
        """The magnets that are folded into the flaps, side 0's first."""
        return ()

    @property
    def sunk_discs(self) -> tuple[Disc, ...]:
        """The magnets that sit in holes along the sides."""
        return ()

    @property
    def dots(self) -> HookAndLoop | None:
        """The hook-and-loop dots on each side, if there are any."""
        return None

    @property
    def discs(self) -> tuple[Disc, ...]:
        """All of a gon's magnets. If its sides have any, one at its centre comes first."""
        on_sides = (*self.flap_discs, *self.sunk_discs)
        return (CENTRE_DISC, *on_sides) if on_sides else ()

    @property
    def card_discs(self) -> tuple[Disc, ...]:
        """The magnets that are fixed to the card itself: all but those in flaps."""
        in_flaps = self.flap_discs
        return tuple(disc for disc in self.discs if disc not in in_flaps)

    @property
    def inradius(self) -> float:
        """The distance from the gon's centre to a side."""
        return inradius_of(self.side)

    def shrunk(self, length: float) -> float:
        """A `length` that suits the usual gon, made smaller for a smaller gon but never larger."""
        return length * min(1, self.side / USUAL_SIDE_MM)

    def flap_of(self, width: float, reach: float) -> Flap:
        """A flap with the usual grip, in sizes that are easy to cut: whole millimetres of back."""
        return Flap(round(width), round(self.shrunk(GRIP_MM)), reach)
