"""The back that all gons share, with the places of tape and magnets at true size."""

from __future__ import annotations

from ....generator.entagon import Build
from ....generator.entagon.builds.build import OUTWARD
from ....print.page import Contour, Group, Path, Shape, placed
from ....print.shapes import arc, circle, filled, line, marked, polygon, rectangle, star, stroked
from ...style import BLACK, RULE, WASH, WHITE
from ...typeset import centred
from .brush import STEEL, Brush
from .starfield import triangle

BLEED_MM = 3.0  # the picture stays this far inside, so that a back that lands a little off still looks the same


def tape_size(build: Build) -> tuple[float, float]:
    """The width of a flap, and how far it grips the back."""
    shrink = min(1, build.side / 70)
    width = 30 * shrink if build.magnets == "none" else max(20 * shrink, build.diameter + 8)
    return round(width), round(9 * shrink)


def pole_letter(north: bool, at: complex, size: float) -> Contour:
    """N or S in one stroke, which a laser can engrave."""
    if north:
        return line(
            *(at + size * point for point in (-0.36 + 0.5j, -0.36 - 0.5j, 0.36 + 0.5j, 0.36 - 0.5j))
        )
    top, bottom = (
        arc(at - 0.25j * size, size / 4, -25, -245),
        arc(at + 0.25j * size, size / 4, -90, 245),
    )
    return Contour(top.start, top.steps + bottom.steps)


def back(build: Build, brush: Brush) -> Group:
    inradius, scale = build.inradius, build.side / 70
    inner = polygon(triangle(inradius - BLEED_MM))
    shapes: list[Shape] = [
        filled(WHITE, polygon(triangle(inradius))),
        Path((inner,), None if brush.low_ink else WASH, RULE, 0.25),
    ]
    word = [
        centred("ENTAGON", -9.6j, 2.2, BLACK, STEEL),
        filled(STEEL, star(-25j, 3, 0.6, 4), star(-17j, 1.5, 0.35, 4)),
    ]
    for out in OUTWARD:
        shapes += placed(word, 0, scale * out / 1j)
    shapes.append(stroked(RULE, 0.2, circle(0, max(7 * scale, build.diameter / 2 + 1))))
    return Group((*shapes, *_markings(build)), classes="back")


def _markings(build: Build) -> list[Shape]:
    marks: list[Shape] = []
    for disc in build.discs:
        if disc.side is None or build.magnets == "pair":
            letter = marked("magnet", pole_letter(disc.north_up, 0, build.diameter * 0.5))
            marks.append(marked("magnet", circle(disc.at, build.diameter / 2)))
            marks += placed([letter], disc.at, 1 if disc.side is None else OUTWARD[disc.side] / 1j)
    if build.magnets != "pair":
        (width, grip), edge = tape_size(build), build.inradius
        tape = rectangle(complex(-width / 2, edge - grip), width, grip)
        corners = [tape.start, *(step[0] for step in tape.steps)]
        side: list[Shape] = [
            Path((line(corners[3], *corners[:3]),), dash=(0.9, 0.7), role="magnet")
        ]
        if build.magnets == "flap":
            side.append(marked("magnet", line(1j * (edge - grip - 2), 1j * edge)))
            side.append(marked("magnet", pole_letter(True, complex(2.4, edge - grip - 1.7), 1.7)))
        marks += [shape for out in OUTWARD for shape in placed(side, 0, out / 1j)]
    return marks
