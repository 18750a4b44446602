"""Where gons lie on a sheet: in strips, pointing left and right in turn to share their cuts."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

from ....generator.entagon.builds.method import Method
from ....generator.entagon.builds.sizes import SIDES_MM
from ....generator.entagon.triangle import OUTWARD, inradius_of
from ....generator.i18n import N_
from ....print.errors import Problem
from ...style import Sheet
from ..art.triangle import triangle
from ..kit import Kit
from .bounds import Bounds, Mirror
from .cut_sheet import CutSheet
from .kinds import cut_sheet_for

FOLD_GUTTER_MM = 2.0  # on each side of a fold, to go round the card


class Slot(NamedTuple):
    """The place of one gon."""

    centre: complex
    turn: complex

    def corners(self, side: float) -> list[complex]:
        """The corners of a gon here with sides of `side` mm."""
        return [self.centre + self.turn * corner for corner in triangle(inradius_of(side))]

    def mirrored(self, mirror: Mirror) -> Slot:
        """The slot that lies on this one when the paper is folded or turned over at `mirror`."""
        way_up = 1 if mirror.upright else -1
        return Slot(mirror.point(self.centre), self.turn.conjugate() * way_up)


class Packing(NamedTuple):
    """The places of the faces on each cut sheet of gons."""

    cut_sheet: CutSheet
    slots: list[Slot]
    pitch: float  # the side between cut lines: the piece's, plus its share of the spacing
    fold: Mirror | None  # between the faces and their backs


class _Pattern(NamedTuple):
    """One way to lay strips of gons."""

    upright: bool  # the strips run down the page
    phase: int  # 0 or 1: which way the first gon points
    slack: float  # the share of the spare height that goes above the gons
    shift: float = 0  # the share of the spare width that goes to their left


PATTERNS = [_Pattern(*choice) for choice in product((True, False), (0, 1), (0.5, 1))]
# With obstacles in every corner, more are worth trying.
AMONG_MARKS = [_Pattern(*each) for each in product((True, False), (0, 1), (0.5, 1, 0), (0, 0.5, 1))]


def pack(sheet: Sheet, kit: Kit) -> Packing:
    """The arrangement with most gons. It has no slots if a gon is too large for the paper."""
    arrangements = _packings(cut_sheet_for(sheet, kit), kit.build.method.piece_side)
    return max(arrangements, key=lambda packing: len(packing.slots))


def any_packing(sheet: Sheet, kit: Kit) -> Packing:
    """An arrangement that holds a gon, if any does. It is found far sooner than the best."""
    arrangements = _packings(cut_sheet_for(sheet, kit), kit.build.method.piece_side)
    return next((packing for packing in arrangements if packing.slots), None) or pack(sheet, kit)


def fit_problem(packing: Packing) -> Problem | None:
    """The problem if `packing` holds no gon. Its way out names the largest side that fits."""
    if packing.slots:
        return None
    sheet, kit = packing.cut_sheet.sheet, packing.cut_sheet.kit
    method = kit.build.method
    sides = range(int(method.side), int(SIDES_MM[0]) - 1, -1)
    smaller = (replace(method, side=float(side)) for side in sides)
    nearest = next((each for each in smaller if _fits(cut_sheet_for(sheet, kit), each)), None)
    cause = N_("A {side:g} mm gon doesn't fit on {paper}.")
    facts: dict[str, Any] = {"side": method.side, "paper": sheet.paper.name}
    if not nearest:
        return Problem("side", cause, N_("Use a larger {@paper}."), code="no-room", **facts)
    facts["nearest"] = int(nearest.side)
    if kit.machine.takes_pictures:
        cause = N_("A {side:g} mm gon doesn't fit in a picture for {@cutter:cricut}.")
        way_out = N_("The nearest that works is {@side:{nearest}}.")
        return Problem("side", cause, way_out, code="no-room", **facts)
    way_out = N_("The nearest that works is {@side:{nearest}}; or use a larger {@paper}.")
    for too_large in nearest.size_problems():
        way_out = N_(
            "The nearest that works is {@side:{nearest}} with "
            "{@magnet_size:{nearest_diameter:g}x{nearest_thickness:g}}; or use a larger {@paper}."
        )
        facts = too_large.values | facts
    return Problem("side", cause, way_out, code="no-room", **facts)


def _fits(plain: CutSheet, method: Method) -> bool:
    return any(packing.slots for packing in _packings(plain, method.piece_side))


def _packings(plain: CutSheet, side: float) -> Iterator[Packing]:
    """Every arrangement worth trying."""
    pitch = side + plain.kit.spacing * math.sqrt(3)
    for (area, fold), shift in product(_areas(plain), _ruler_shifts(plain, pitch)):
        cut_sheet = replace(plain, ruler_shift=shift)
        obstacles = cut_sheet.obstacles
        if fold:  # the backs must miss them too
            obstacles += [fold.bounds(obstacle) for obstacle in obstacles]
        for pattern in AMONG_MARKS if plain.kit.has_marks else PATTERNS:
            slots = [
                slot
                for slot in _strips(area, pitch, pattern)
                if not any(_overlaps(slot, pitch, obstacle) for obstacle in obstacles)
            ]
            yield Packing(cut_sheet, slots, pitch, fold)


def _areas(plain: CutSheet) -> list[tuple[Bounds, Mirror | None]]:
    """Where the faces may go: all the free room, or one half of it and the fold beside that."""
    free = plain.free
    if not plain.kit.backing.across_fold:
        return [(free, None)]
    level_fold = Mirror(upright=False, at=(free.top + free.bottom) / 2)
    upright_fold = Mirror(upright=True, at=(free.left + free.right) / 2)
    top_half = free._replace(bottom=level_fold.at - FOLD_GUTTER_MM)
    left_half = free._replace(right=upright_fold.at - FOLD_GUTTER_MM)
    return [(top_half, level_fold), (left_half, upright_fold)]


def _ruler_shifts(plain: CutSheet, pitch: float) -> list[float]:
    """The level ruler may stay at the left, or move into the notch between the first two strips."""
    ruler = plain.level_ruler
    into_notch = _strip_width(pitch) - ruler.width / 2
    if not plain.kit.has_marks and 0 < into_notch < plain.free.right - ruler.right:
        return [into_notch, 0]
    return [0]


def _strip_width(pitch: float) -> float:
    return pitch * math.sqrt(3) / 2


def _strips(area: Bounds, pitch: float, pattern: _Pattern) -> Iterator[Slot]:
    strip_width = _strip_width(pitch)
    along = 1j if pattern.upright else 1
    across = 1 if pattern.upright else 1j
    length = area.height if pattern.upright else area.width
    breadth = area.width if pattern.upright else area.height
    per_strip = int(2 * length / pitch) - 1
    strips = int(breadth / strip_width)
    used = along * (per_strip + 1) * pitch / 2 + across * strips * strip_width
    spare = complex(area.width, area.height) - used
    corner = area.top_left + complex(pattern.shift * spare.real, pattern.slack * spare.imag)
    for strip, index in product(range(strips), range(per_strip)):
        pointing = 1 if (strip + index + pattern.phase) % 2 == 0 else -1
        strips_across = strip + 0.5 - pointing / 6  # a centre is a third of the way from its base
        centre = corner + along * (index + 1) * pitch / 2 + across * strip_width * strips_across
        yield Slot(centre, 1j * across * pointing)


def _overlaps(slot: Slot, pitch: float, obstacle: Bounds) -> bool:
    """Whether the gon in `slot` overlaps `obstacle`, by the separating axis test."""
    is_near_across = obstacle.left - pitch < slot.centre.real < obstacle.right + pitch
    if not (is_near_across and obstacle.top - pitch < slot.centre.imag < obstacle.bottom + pitch):
        return False
    ours = slot.corners(pitch)
    across, down = [point.real for point in ours], [point.imag for point in ours]
    if max(across) <= obstacle.left or min(across) >= obstacle.right:
        return False
    if max(down) <= obstacle.top or min(down) >= obstacle.bottom:
        return False
    theirs = obstacle.corners
    for axis in (slot.turn * outward for outward in OUTWARD):
        our_end = max((point / axis).real for point in ours)
        their_start = min((point / axis).real for point in theirs)
        if our_end <= their_start:
            return False
    return True
