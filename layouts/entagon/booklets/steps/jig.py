"""The true-size drawing on which a strip of tape is folded into a flap."""

from __future__ import annotations

from .....generator.entagon.builds.method import Method
from .....generator.entagon.builds.parts import Flap
from .....print.page import Group, Shape, placed
from .....print.shapes import circle, line, marked, rectangle, stroked
from ....i18n import tr
from ....ruler import ruler
from ....style import BOLD, FINE, INK, SMALL, WASH
from ....typeset import label

RULER_MM = 50
OVERHANG_MM = 2  # of its lines, which still show when tape lies on it


def jig(flap: Flap, method: Method) -> Group:
    """One strip of tape, with the origin at its top left."""
    end = flap.grip
    fold = flap.on_card + flap.reach
    above = -1j * OVERHANG_MM
    below = 1j * (flap.width + OVERHANG_MM)
    label_baseline = above - 1j
    size_at = 1j * (flap.width + 5.5)
    ruler_at = 1j * (flap.width + 13)
    length = round(flap.strip_length, 1)
    size = tr("{length} × {width} mm, true size", length=length, width=flap.width)
    shapes: list[Shape] = [
        stroked(INK, 0.2, rectangle(0, flap.strip_length, flap.width), fill=WASH),
        stroked(INK, 0.3, line(end + above, end + below)),
        marked("fold", line(fold + above, fold + below)),
        label(tr("end"), end + label_baseline, FINE, align="centre"),
        label(tr("fold"), fold + label_baseline, FINE, align="centre"),
        label(size, size_at, SMALL, BOLD),
        *placed([ruler(RULER_MM)], ruler_at),
    ]
    if method.flap_discs:
        # Tape hides the circle, so its cross-hairs reach out from under the strip.
        disc = flap.on_card + abs(method.flap_discs[0].at) - method.inradius
        middle = 0.5j * flap.width
        overhang = 2 * OVERHANG_MM
        level_hair = line(middle - overhang, middle + flap.strip_length + overhang)
        upright_hair = line(disc + above, disc + below)
        shapes.append(marked("magnet", circle(disc + middle, method.diameter / 2)))
        shapes.append(marked("magnet", level_hair, upright_hair))
    return Group(tuple(shapes), id="jig")
