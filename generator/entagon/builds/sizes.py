"""The sizes that a card gon and its discs may have."""

from __future__ import annotations

from ...errors import Problem
from ...i18n import N_

# The least and the most of each size.
SIDES_MM = (40.0, 250.0)
DIAMETERS_MM = (3.0, 20.0)
THICKNESSES_MM = (1.0, 4.0)
SIDE_PER_DIAMETER = 7  # wider discs would meet in the gon's corners


def side_problem(side: float) -> Problem | None:
    """The problem with `side`, if it is out of range."""
    least, most = SIDES_MM
    if least <= side <= most:
        return None
    return Problem(
        "side",
        N_("{@side} can't be {given:g} mm: it goes from {least:g} to {most:g}."),
        N_("The nearest that works is {@side:{nearest:g}}."),
        code="bad-value",
        given=side,
        least=least,
        most=most,
        nearest=clamped(side, least, most),
    )


def disc_problem(diameter: float, thickness: float, side: float | None) -> Problem | None:
    """Why the disc doesn't suit a gon of `side`; or, if that is None, any gon at all."""
    narrowest, widest = DIAMETERS_MM
    thinnest, thickest = THICKNESSES_MM
    if side is not None:
        widest = min(widest, side // SIDE_PER_DIAMETER)
    if narrowest <= diameter <= widest and thinnest <= thickness <= thickest:
        return None
    if side is None:
        cause = N_(
            "A {diameter:g}x{thickness:g} mm magnet suits no gon. The largest take discs "
            "{narrowest:g} to {widest:g} mm across and {thinnest:g} to {thickest:g} mm thick."
        )
    else:
        cause = N_(
            "A {diameter:g}x{thickness:g} mm magnet doesn't suit a {@side} of {side:g} mm, which "
            "takes discs {narrowest:g} to {widest:g} mm across and {thinnest:g} to {thickest:g} "
            "mm thick."
        )
    return Problem(
        "magnet_size",
        cause,
        N_("The nearest that works is {@magnet_size:{nearest_diameter:g}x{nearest_thickness:g}}."),
        code="bad-value",
        diameter=diameter,
        thickness=thickness,
        side=side,
        narrowest=narrowest,
        widest=widest,
        thinnest=thinnest,
        thickest=thickest,
        nearest_diameter=clamped(diameter, narrowest, widest),
        nearest_thickness=clamped(thickness, thinnest, thickest),
    )


def clamped(value: float, least: float, most: float) -> float:
    """The number from `least` to `most` that is nearest to `value`."""
    return float(min(most, max(least, value)))
