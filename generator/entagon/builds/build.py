"""The user's choice of a way to make a gon, and the list of those ways."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ...checks import is_number, one_of, refusal, require, store, whole
from ...errors import Problem
from ..triangle import USUAL_SIDE_MM
from .dots import DotsOnFlaps
from .flap import DiscsInFlaps
from .method import Disc, Method
from .pair import SunkPairs

METHODS: dict[str, type[Method]] = {
    method.name: method for method in (DiscsInFlaps, SunkPairs, DotsOnFlaps)
}

# The least and the most of each size.
SIDES_MM = (40.0, 250.0)
DIAMETERS_MM = (3.0, 20.0)
THICKNESSES_MM = (1.0, 4.0)
SIDE_PER_DIAMETER = 7  # wider discs would meet in the gon's corners


@dataclass(frozen=True)
class Build:
    """The size of a gon and how it is joined, in millimetres. Bad values raise `GameError`."""

    magnets: str = "flap"  # a name in `METHODS`
    side: float = USUAL_SIDE_MM
    diameter: float = 5.0  # of a magnet
    thickness: float = 2.0  # of a magnet

    def __post_init__(self) -> None:
        bad_side = _side_problem(self.side)
        side = None if bad_side else float(self.side)
        require(
            one_of("magnets", self.magnets, METHODS),
            bad_side,
            _magnet_problem(self.diameter, self.thickness, side),
        )
        store(self, side=side, diameter=float(self.diameter), thickness=float(self.thickness))

    @property
    def method(self) -> Method:
        """The parts of such a gon, and their places."""
        return METHODS[self.magnets](self.side, self.diameter, self.thickness)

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
        """The magnets of one gon, the centre one first."""
        return self.method.discs

    def magnets_needed(self, gons: int, ships: int) -> int:
        """How many magnets so many gons and ships take. Ships have one only if gons have some."""
        require(whole("gons", gons, 0), whole("ships", ships, 0))
        per_gon = len(self.discs)
        return per_gon * int(gons) + int(ships) if per_gon else 0


def _side_problem(side: Any) -> Problem | None:
    least, most = SIDES_MM
    if not is_number(side):
        way_out = "Use a length from {least:g} to {most:g} mm."
        return refusal("side", side, way_out, least=least, most=most)
    if least <= side <= most:
        return None
    return Problem(
        "side",
        "{@side} can't be {given:g} mm: it goes from {least:g} to {most:g}.",
        "The nearest that works is {@side:{nearest:g}}.",
        given=float(side),
        least=least,
        most=most,
        nearest=_clamped(side, least, most),
    )


def _magnet_problem(diameter: Any, thickness: Any, side: float | None) -> Problem | None:
    """Without a good `side` to go by, only a magnet that suits no gon at all is a problem."""
    if not (is_number(diameter) and is_number(thickness)):
        way_out = "Give the diameter and the thickness as numbers of millimetres."
        return refusal("magnet_size", (diameter, thickness), way_out)
    narrowest, widest = DIAMETERS_MM
    thinnest, thickest = THICKNESSES_MM
    if side is not None:
        widest = min(widest, side // SIDE_PER_DIAMETER)
    if narrowest <= diameter <= widest and thinnest <= thickness <= thickest:
        return None
    if side is None:
        cause = (
            "A {diameter:g}x{thickness:g} mm magnet suits no gon. The largest take discs "
            "{narrowest:g} to {widest:g} mm across and {thinnest:g} to {thickest:g} mm thick."
        )
    else:
        cause = (
            "A {diameter:g}x{thickness:g} mm magnet doesn't suit a {@side} of {side:g} mm, which "
            "takes discs {narrowest:g} to {widest:g} mm across and {thinnest:g} to {thickest:g} "
            "mm thick."
        )
    return Problem(
        "magnet_size",
        cause,
        "The nearest that works is {@magnet_size:{nearest_diameter:g}x{nearest_thickness:g}}.",
        diameter=float(diameter),
        thickness=float(thickness),
        side=side,
        narrowest=narrowest,
        widest=widest,
        thinnest=thinnest,
        thickest=thickest,
        nearest_diameter=_clamped(diameter, narrowest, widest),
        nearest_thickness=_clamped(thickness, thinnest, thickest),
    )


def _clamped(value: float, least: float, most: float) -> float:
    return float(min(most, max(least, value)))
