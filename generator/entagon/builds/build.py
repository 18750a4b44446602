"""The user's choice of a way to make a gon, and the list of those ways."""

from __future__ import annotations

from dataclasses import dataclass
from typing import cast

from ...checks import is_number, one_of, refusal, require, store, whole
from ...errors import Problem
from ...i18n import N_
from ..triangle import USUAL_SIDE_MM
from .bands import TabsAndBands
from .dots import DotsOnFlaps
from .flap import DiscsInFlaps
from .method import LEAST_HOLD, Method
from .pair import SunkPairs
from .parts import Disc
from .printed import RodsInRims
from .sizes import SIDES_MM

METHODS: dict[str, type[Method]] = {
    method.name: method
    for method in (DiscsInFlaps, SunkPairs, DotsOnFlaps, TabsAndBands, RodsInRims)
}
OTHER_NAMES = {"none": DotsOnFlaps.name}

USUAL = cast(float, None)  # a default that `Build` replaces with the method's `usual_magnet`


@dataclass(frozen=True)
class Build:
    """The size of a gon and how it is joined, in millimetres. Bad values raise `GameError`.

    A magnet's size is by default the usual one for the method: a disc of 5 × 2, or a rod of 4 × 10.
    """

    magnets: str = "flap"  # a name in `METHODS` or `OTHER_NAMES`
    side: float = USUAL_SIDE_MM
    diameter: float = USUAL  # of a magnet
    thickness: float = USUAL  # of a magnet, along its axis

    def __post_init__(self) -> None:
        bad_name = one_of("magnets", self.magnets, [*METHODS, *OTHER_NAMES])
        kind = DiscsInFlaps if bad_name else METHODS[self.name]
        diameter, thickness = (
            usual if given is None else given
            for given, usual in zip((self.diameter, self.thickness), kind.usual_magnet, strict=True)
        )
        # A size that isn't a number is replaced by the usual one, so that the others get checked.
        side = self.side
        problems = [bad_name]
        if not is_number(side):
            least, most = SIDES_MM
            way_out = "Use a length from {least:g} to {most:g} mm."
            problems.append(refusal("side", side, way_out, least=least, most=most))
            side = USUAL_SIDE_MM
        if not (is_number(diameter) and is_number(thickness)):
            way_out = "Give the diameter and the thickness as numbers of millimetres."
            problems.append(refusal("magnet_size", (diameter, thickness), way_out))
            diameter, thickness = kind.usual_magnet
        method = kind(float(side), float(diameter), float(thickness))
        require(*problems, *method.size_problems())
        store(self, side=method.side, diameter=method.diameter, thickness=method.thickness)

    @property
    def name(self) -> str:
        """Its name in `METHODS`."""
        return OTHER_NAMES.get(self.magnets, self.magnets)

    @property
    def method(self) -> Method:
        """The parts of such a gon, and their places."""
        return METHODS[self.name](self.side, self.diameter, self.thickness)

    @property
    def inradius(self) -> float:
        """The distance from the gon's centre to a side."""
        return self.method.inradius

    @property
    def card(self) -> float:
        """The thickness of card to buy."""
        return self.method.card

    @property
    def discs(self) -> tuple[Disc, ...]:
        """The disc magnets of one gon, the centre one first."""
        return self.method.discs

    def magnets_needed(self, gons: int, ships: int) -> int:
        """How many magnets so many gons and ships take. Ships have one only if gons have some."""
        require(whole("gons", gons, 0), whole("ships", ships, 0))
        method = self.method
        return method.magnets_per_gon * int(gons) + method.magnets_per_ship * int(ships)

    def doubts(self) -> list[Problem]:
        """What is less sound at these sizes than it should be, though it can be built."""
        method = self.method
        newtons = method.weakest_joint
        if newtons is None or newtons >= LEAST_HOLD * method.weight:
            return method.doubts()
        weak = Problem(
            "magnet_size",
            N_(
                "With {diameter:g}x{thickness:g} mm magnets and a side of {side:g} mm, the weakest "
                "joint holds a calculated {times:.1f} times a gon's weight. Under {least}, a "
                "galaxy may fall apart."
            ),
            N_("Use a larger {@magnet_size} or a smaller {@side}, or try four gons first."),
            code="weak-joint",
            diameter=self.diameter,
            thickness=self.thickness,
            side=self.side,
            times=int(10 * newtons / method.weight) / 10,
            least=LEAST_HOLD,
        )
        return [weak, *method.doubts()]
