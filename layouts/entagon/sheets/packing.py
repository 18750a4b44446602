"""Where gons lie on a sheet: in strips that alternate up and down, so that neighbours share straight cuts."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from ....generator.entagon.builds.build import OUTWARD, SIDES_MM
from ....print import PrintError
from ...style import Sheet
from ..art.starfield import triangle
from ..kit import Kit
from .cut_sheet import QUIET_MM, Box, CutSheet, Mirror

FOLD_GUTTER_MM = 2.0  # on each side of a fold, to go round the card


class Slot(NamedTuple):
    centre: complex
    turn: complex

    def corners(self, side: float) -> list[complex]:
        return [self.centre + self.turn * corner for corner in triangle(side / math.sqrt(12))]

    def mirrored(self, mirror: Mirror) -> Slot:
        return Slot(
            mirror.point(self.centre), self.turn.conjugate() * (1 if mirror.upright else -1)
        )


class Packing(NamedTuple):
    sheet: CutSheet
    slots: list[Slot]
    pitch: float  # the side between cut lines: the gon's, plus what the kerf takes
    fold: Mirror | None


def pack(sheet: Sheet, kit: Kit) -> Packing:
    """The arrangement with most gons."""
    best = _best(sheet, kit, kit.build.side)
    if not best.slots:
        sides = range(int(kit.build.side), int(SIDES_MM[0]) - 1, -1)
        fitting = next((side for side in sides if _best(sheet, kit, side).slots), None)
        way_out = f"The nearest that works is --side {fitting}; or use" if fitting else "Use"
        raise PrintError(
            f"A {kit.build.side:g} mm gon doesn't fit on {sheet.paper.name}. {way_out} a larger --paper.",
            "side",
        )
    return best


def _best(sheet: Sheet, kit: Kit, side: float) -> Packing:
    pitch = side + kit.kerf * math.sqrt(3)
    return max(_packings(CutSheet(sheet, kit), pitch), key=lambda packing: len(packing.slots))


def _packings(plain: CutSheet, pitch: float) -> Iterator[Packing]:
    free = plain.free
    areas: list[tuple[Box, Mirror | None]] = [(free, None)]
    if plain.kit.backs == "fold":
        x, y = (free.left + free.right) / 2, (free.top + free.bottom) / 2
        areas = [
            (free._replace(bottom=y - FOLD_GUTTER_MM), Mirror(False, y)),
            (free._replace(right=x - FOLD_GUTTER_MM), Mirror(True, x)),
        ]
    level = plain.obstacles[0]
    into_notch = pitch * math.sqrt(3) / 2 - (level.right - level.left) / 2
    shifts = [into_notch, 0] if 0 < into_notch < free.right - level.right else [0]
    for (area, fold), shift, upright, phase, slack in product(
        areas, shifts, (True, False), (0, 1), (0.5, 1)
    ):
        sheet = replace(plain, ruler_shift=shift)
        boxes = [box.grown(QUIET_MM) for box in sheet.obstacles]
        boxes += [fold.box(box) for box in boxes] if fold else []
        slots = _strips(area, pitch, upright, phase, slack)
        yield Packing(
            sheet,
            [slot for slot in slots if not any(_hits(slot, pitch, box) for box in boxes)],
            pitch,
            fold,
        )


def _strips(area: Box, pitch: float, upright: bool, phase: int, slack: float) -> Iterator[Slot]:
    """`slack` is the share of the spare length that goes above the gons."""
    width, height, rise = area.right - area.left, area.bottom - area.top, pitch * math.sqrt(3) / 2
    length, breadth = (height, width) if upright else (width, height)
    count, strips = int(2 * length / pitch) - 1, int(breadth / rise)
    along, across = (1j, 1) if upright else (1, 1j)
    spare = height - ((count + 1) * pitch / 2 if upright else strips * rise)
    corner = complex(area.left, area.top + slack * spare)
    for strip, index in product(range(strips), range(count)):
        pointing = 1 if (strip + index + phase) % 2 == 0 else -1
        centre = (
            corner + along * (index + 1) * pitch / 2 + across * rise * (strip + 0.5 - pointing / 6)
        )
        yield Slot(centre, 1j * across * pointing)


def _hits(slot: Slot, pitch: float, box: Box) -> bool:
    if not (
        box.left - pitch < slot.centre.real < box.right + pitch
        and box.top - pitch < slot.centre.imag < box.bottom + pitch
    ):
        return False
    corners = slot.corners(pitch)

    def parted(axis: complex, first: Sequence[complex], second: Sequence[complex]) -> bool:
        return max((point / axis).real for point in first) <= min(
            (point / axis).real for point in second
        )

    axes = (1, -1, 1j, -1j, *(slot.turn * out for out in OUTWARD))
    return not any(parted(axis, corners, box.corners) for axis in axes)
