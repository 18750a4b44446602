"""What every way to make a gon has in common."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import ClassVar

from ...errors import Problem
from ..triangle import SIDES, USUAL_SIDE_MM, inradius_of
from .forces import NEWTONS_PER_GRAM, magnet_grams
from .parts import CENTRE_DISC, SEAL_MM, Disc, Effort, Flap, HookAndLoop, Tab, tape_round
from .plastic import Plastic
from .sizes import disc_problem, side_problem

CARD_MM = 1.5  # common grey board
GRIP_MM = 9  # how far a flap is stuck to the back of a gon of the usual size

BOARD_GRAMS_PER_MM3 = 0.00065
PAPER_GRAMS_PER_MM2 = 0.00012  # with its glue
TAPE_GRAMS_PER_MM2 = 0.0002

# The angles at which two gons can meet, measured inside the solid: those of one to four tetrahedra
# round an edge. Five leave only a narrow slit, in which no joint can be made.
TETRAHEDRON_ANGLE = math.acos(1 / 3)
ANGLES_OF_PLAY = tuple(count * TETRAHEDRON_ANGLE for count in (1, 2, 3, 4))

# The assumed strength of a disc glued into grey board. The board gives way before the epoxy does.
BOND_NEWTONS_PER_MM2 = 1.5
LEAST_BOND_NEWTONS = 30  # about the pull on the discs in a stack of gons, all together
LEAST_HOLD = 5  # times a gon's weight: what each magnetic joint should carry

# Estimates of the work, in seconds.
CARD_GON_S = 40  # to mount a gon and cut it out
CENTRE_DISC_S = 30
TOKENS_S = 900  # to mount and cut out the tokens, ships and cards


@dataclass(frozen=True)
class Method:
    """One way to make a gon, at given sizes in millimetres.

    A subclass names itself and overrides the parts that it has. Backs, pockets, the shopping list
    and the guide follow from those parts. List it in `build.METHODS`.
    """

    name: ClassVar[str]  # the value of the option `build`
    summary: ClassVar[str]  # a phrase for the help
    usual_magnet: ClassVar[tuple[float, float]] = (5.0, 2.0)  # diameter and thickness
    seconds_per_joint: ClassVar[float] = 60  # an estimate

    side: float
    diameter: float  # of a magnet
    thickness: float  # of a magnet, along its axis

    def size_problems(self) -> list[Problem]:
        """Why it can't be made at these sizes, each with the nearest value that works."""
        bad_side = side_problem(self.side)
        problems = [bad_side]
        if self.magnets_per_gon:
            side = None if bad_side else self.side
            problems.append(disc_problem(self.diameter, self.thickness, side))
        return [problem for problem in problems if problem]

    def doubts(self) -> list[Problem]:
        """Warnings about these sizes. `Build.doubts` adds the one about a weak joint."""
        return []

    # The parts that it may have.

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
    def tab(self) -> Tab | None:
        """The tab on each side, if there is one. Such a gon is one layer of thin card."""
        return None

    @property
    def plastic(self) -> Plastic | None:
        """The sizes of a gon from a 3D printer, if it is one. Its face is then a sticker."""
        return None

    # What follows from them.

    @property
    def discs(self) -> tuple[Disc, ...]:
        """All of a card gon's magnets. If its sides have any, one at its centre comes first."""
        on_sides = (*self.flap_discs, *self.sunk_discs)
        return (CENTRE_DISC, *on_sides) if on_sides else ()

    @property
    def card_discs(self) -> tuple[Disc, ...]:
        """The magnets that are fixed to the card itself: all but those in flaps."""
        in_flaps = self.flap_discs
        return tuple(disc for disc in self.discs if disc not in in_flaps)

    @property
    def magnets_per_gon(self) -> int:
        """How many magnets one gon takes, whether discs or rods."""
        return len(self.discs)

    @property
    def magnets_per_ship(self) -> int:
        """A ship has a magnet only if the gons have magnets."""
        return 1 if self.magnets_per_gon else 0

    @property
    def patch(self) -> int:
        """The side of a square of tape that seals a disc which lies on the card."""
        return math.ceil(self.diameter + 2 * tape_round(self.thickness))

    @property
    def patch_radius(self) -> float:
        """How far the card must reach round a disc's centre, for the tape to seal it in."""
        return self.diameter / 2 + self.thickness + SEAL_MM

    @property
    def edge_tape(self) -> tuple[int, int]:
        """The length and width of tape that goes round an edge, and seals the discs sunk there."""
        centres = [disc.at for disc in self.sunk_discs if disc.side == 0]
        beside_centre = self.diameter / 2 + tape_round(max(0, self.thickness - self.card))
        along = max(at.real for at in centres) - min(at.real for at in centres)
        inwards = self.inradius - min(at.imag for at in centres) + beside_centre
        return math.ceil(along + 2 * beside_centre), math.ceil(2 * inwards + self.card)

    @property
    def inradius(self) -> float:
        """The distance from the gon's centre to a side."""
        return inradius_of(self.side)

    @property
    def piece_side(self) -> float:
        """The side of the triangle that is cut from a sheet for each gon."""
        return self.side + 2 * math.sqrt(3) * (self.tab.height if self.tab else 0)

    @property
    def weight(self) -> float:
        """The weight of one gon, in newtons."""
        area = math.sqrt(3) / 4 * self.side**2
        grams = area * (self.card * BOARD_GRAMS_PER_MM3 + 2 * PAPER_GRAMS_PER_MM2)
        grams += self.magnets_per_gon * magnet_grams(self.diameter, self.thickness)
        if flap := self.flap:
            grams += len(SIDES) * flap.width * flap.strip_length * TAPE_GRAMS_PER_MM2
        return grams * NEWTONS_PER_GRAM

    @property
    def bond(self) -> float:
        """The calculated newtons that push a glued disc out of its hole, without its tape."""
        wall_area = math.pi * self.diameter * min(self.card, self.thickness)
        return BOND_NEWTONS_PER_MM2 * wall_area

    @property
    def weakest_joint(self) -> float | None:
        """The calculated newtons that part two gons at the worst angle. None without magnets."""
        return None

    def effort(self, gons: int) -> Effort:
        """The work in a kit with so many gons."""
        joints = len(SIDES) * gons
        per_gon = CARD_GON_S + (CENTRE_DISC_S if self.discs else 0)
        seconds = gons * per_gon + joints * self.seconds_per_joint + TOKENS_S
        return Effort(seconds / 60, joints)

    def shrunk(self, length: float) -> float:
        """A `length` that suits the usual gon, made smaller for a smaller gon but never larger."""
        return length * min(1, self.side / USUAL_SIDE_MM)

    def flap_of(self, width: float, reach: float) -> Flap:
        """A flap with the usual grip. Width and grip are whole millimetres, to be easy to cut."""
        return Flap(round(width), round(self.shrunk(GRIP_MM)), reach)
