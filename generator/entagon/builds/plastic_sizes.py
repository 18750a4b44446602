"""Why a gon can't be 3D-printed at some sizes, and the nearest sizes at which it can."""

from __future__ import annotations

import math
from itertools import count, product

from ...errors import Problem
from ...i18n import N_
from .plastic import BED_MM, LONGEST_SIDE_MM, ROD_DIAMETERS_MM, ROD_LENGTHS_MM, Plastic
from .rod_pocket import RodPocket
from .sizes import clamped

DIAMETER_STEP_MM = 0.5  # between the rods that are suggested
LENGTH_STEP_MM = 1.0


def plastic_problems(plastic: Plastic) -> list[Problem]:
    """Why `plastic` can't be printed. Following all the ways out together mends it."""
    if plastic.can_be_printed:
        return []
    allowed = _nearest_allowed(plastic.pocket)
    side = min(plastic.side, LONGEST_SIDE_MM)
    problems = [_bed_problem(plastic.side)] if side < plastic.side else []
    nearest = _nearest_with_room(allowed, side)
    if nearest is None:
        problems.append(_small_side_problem(side, allowed))
        nearest = allowed
    if not plastic.pocket_is_allowed:
        problems.append(_range_problem(plastic.pocket, nearest))
    elif nearest != allowed:
        problems.append(_room_problem(plastic, nearest))
    return problems


def _nearest_allowed(pocket: RodPocket) -> RodPocket:
    diameter = clamped(pocket.rod_diameter, *ROD_DIAMETERS_MM)
    return RodPocket(diameter, clamped(pocket.rod_length, *ROD_LENGTHS_MM))


def _nearest_with_room(pocket: RodPocket, side: float) -> RodPocket | None:
    """The largest rod, up to that of `pocket`, that a gon of `side` has room for."""
    diameters = _down_from(pocket.rod_diameter, ROD_DIAMETERS_MM[0], DIAMETER_STEP_MM)
    lengths = _down_from(pocket.rod_length, ROD_LENGTHS_MM[0], LENGTH_STEP_MM)
    rods = (RodPocket(*size) for size in product(diameters, lengths))
    fitting = (rod for rod in rods if Plastic(side, rod).has_room)
    return max(fitting, key=lambda rod: rod.rod_diameter * rod.rod_length, default=None)


def _down_from(size: float, least: float, step: float) -> list[float]:
    """`size`, and the round sizes below it."""
    return [size, *(least + step * steps for steps in range(math.ceil((size - least) / step)))]


def _least_side(pocket: RodPocket) -> int:
    return next(side for side in count(1) if Plastic(side, pocket).has_room)


def _bed_problem(side: float) -> Problem:
    return Problem(
        "side",
        N_("A {side:g} mm gon doesn't fit on a 3D printer's bed of {bed:g} mm."),
        N_("The nearest that works is {@side:{nearest:g}}."),
        code="no-room",
        side=side,
        bed=BED_MM,
        nearest=LONGEST_SIDE_MM,
    )


def _small_side_problem(side: float, pocket: RodPocket) -> Problem:
    return Problem(
        "side",
        N_("A 3D-printed gon of {side:g} mm has no room for its rod magnets."),
        N_("The nearest that works is {@side:{nearest}}."),
        code="no-room",
        side=side,
        nearest=_least_side(pocket),
    )


def _range_problem(given: RodPocket, nearest: RodPocket) -> Problem:
    return Problem(
        "magnet_size",
        N_(
            "A {diameter:g}x{length:g} mm magnet suits no 3D-printed gon. They "
            "take rods {diameters[0]:g} to {diameters[1]:g} mm across and {lengths[0]:g} to "
            "{lengths[1]:g} mm long."
        ),
        N_("The nearest that works is {@magnet_size:{nearest_diameter:g}x{nearest_thickness:g}}."),
        code="bad-value",
        diameter=given.rod_diameter,
        length=given.rod_length,
        diameters=ROD_DIAMETERS_MM,
        lengths=ROD_LENGTHS_MM,
        nearest_diameter=nearest.rod_diameter,
        nearest_thickness=nearest.rod_length,
    )


def _room_problem(plastic: Plastic, nearest: RodPocket) -> Problem:
    return Problem(
        "magnet_size",
        N_("A {diameter:g}x{length:g} mm rod is too large for a {@side} of {side:g} mm."),
        N_(
            "The nearest that works is {@magnet_size:{nearest_diameter:g}x{nearest_thickness:g}}; "
            "or keep the rod, and use {@side:{least_side}}."
        ),
        code="no-room",
        diameter=plastic.pocket.rod_diameter,
        length=plastic.pocket.rod_length,
        side=plastic.side,
        nearest_diameter=nearest.rod_diameter,
        nearest_thickness=nearest.rod_length,
        least_side=_least_side(plastic.pocket),
    )
