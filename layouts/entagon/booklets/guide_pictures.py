"""The build guide's pictures: the true-size jig, polarity, and the layers of a gon."""

from __future__ import annotations

from ....generator.entagon import Build
from ....generator.entagon.builds.build import FLAP_GAP_MM
from ....print.page import Group, Shape, leaves, placed
from ....print.shapes import circle, filled, line, marked, polygon, rectangle, stroked
from ...flow import arrow
from ...ruler import ruler
from ...style import ALERT, BLACK, BOLD, FINE, INK, SMALL, SOFT_INK, WASH, WHITE
from ...typeset import Block, centred, label
from ..art.back import back, pole_letter, tape_size
from ..art.brush import SPACE, Brush
from ..art.starfield import triangle

TAPE, CARD, NORTH, SOUTH, GOOD = "#c9ced8", "#c9a877", "#d8403a", "#2b6fc4", "#12876a"
DOT_MM = 10.0  # hook-and-loop dots


def flap_length(build: Build) -> float:
    """How far the finished flap stands out from the card."""
    if build.magnets == "none":
        return DOT_MM + 3
    return FLAP_GAP_MM + build.diameter + build.thickness / 2 + 1


def strip_length(build: Build) -> float:
    return tape_size(build)[1] + 2 * flap_length(build)


def jig(build: Build) -> list[Shape]:
    """One strip of tape, to be printed at true size with the origin at its top left."""
    (width, grip), length = tape_size(build), strip_length(build)
    fold, middle = grip + flap_length(build), 0.5j * width
    shapes: list[Shape] = [
        stroked(INK, 0.2, rectangle(0, length, width), fill=WASH),
        stroked(INK, 0.3, line(grip - 2j, complex(grip, width + 2))),
        marked("fold", line(fold - 2j, complex(fold, width + 2))),
        label("card's edge", grip + 1 - 3j, FINE, align="right"),
        label("fold", fold - 3j, FINE, align="centre"),
        label(f"{length:g} × {width:g} mm, true size", 1j * (width + 5.5), SMALL, BOLD),
        *placed([ruler(50)], 1j * (width + 13)),
    ]
    if build.magnets == "flap":
        at = grip + abs(build.discs[1].at) - build.inradius + middle
        # Tape hides the circle, so its cross-hairs reach out from under the strip.
        cross = line(middle - 4, middle + length + 4), line(at - middle - 2j, at + middle + 2j)
        shapes += [marked("magnet", circle(at, build.diameter / 2)), marked("magnet", *cross)]
    return [Group(tuple(shapes), id="jig")]


def _disc(at: complex, north_up: bool, width: float = 9) -> list[Shape]:
    """From the side."""
    shapes: list[Shape] = []
    for top, north in ((-2.6j, north_up), (0, not north_up)):
        shapes.append(
            filled(NORTH if north else SOUTH, rectangle(at + top - width / 2, width, 2.6))
        )
        shapes.append(centred("N" if north else "S", at + top + 1.3j, FINE, BLACK, WHITE))
    return shapes


def _verdict(text: str, at: complex, good: bool) -> list[Shape]:
    sign = (
        (line(-1.5, -0.4 + 1.2j, 1.6 - 1.4j),)
        if good
        else (line(-1.3 - 1.3j, 1.3 + 1.3j), line(-1.3 + 1.3j, 1.3 - 1.3j))
    )
    return [
        *placed([stroked(GOOD if good else ALERT, 0.7, *sign)], at + 1.6 - 1j),
        label(text, at + 5, SMALL),
    ]


def marking() -> Block:
    shapes = [shape for k in range(3) for shape in _disc(8 + 5.4j * k + 8j, True, 12)]
    shapes += [
        arrow(17 + 12j, 25 + 12j),
        stroked(SOFT_INK, 0.3, circle(35 + 12j, 6), fill=TAPE),
        filled(INK, circle(35 + 12j, 1.2)),
    ]
    return Block([*shapes, label("the dot is N", 44 + 13j, SMALL)], 23)


def polarity(build: Build) -> Block:
    """A joint that holds, and one that doesn't."""
    shapes: list[Shape] = []
    for left, good in ((0, True), (96, False)):
        if build.magnets == "flap":
            apart = 0 if good else 1.5j
            joint = [
                filled(CARD, rectangle(3j - apart, 30, 3), rectangle(52 + 8.4j + apart, 30, 3)),
                stroked(
                    SOFT_INK,
                    0.6,
                    line(20 + 2.6j - apart, 47 + 2.6j - apart),
                    line(62 + 8j + apart, 35 + 8j + apart),
                ),
                *_disc(41 + 5.2j - apart, True),
                *_disc(41 + 10.6j + apart, good),
            ]
            text = (
                "Both dots up: the flaps overlap like roof tiles, and hold."
                if good
                else "One dot down: fold that flap over, or turn its disc."
            )
        else:
            joint = [
                stroked(SOFT_INK, 0.2, rectangle(1j * top, 82, 7), fill=WASH) for top in (0, 7.6)
            ]
            for x, first in ((27, True), (55, False)):
                for y, north in ((3.7, first), (11, first != good)):
                    at = complex(x, y)
                    joint += [
                        filled(NORTH if north else SOUTH, circle(at, 2.9)),
                        stroked(WHITE, 0.45, pole_letter(north, at, 2.8)),
                    ]
            text = (
                "North faces south on any two sides: they hold."
                if good
                else "One side built the other way round: it repels."
            )
        shapes += placed([*joint, *_verdict(text, 20.5j, good)], left)
    return Block(shapes, 22)


def layers(build: Build) -> Block:
    shapes: list[Shape] = []
    for index, (name, colour) in reversed(
        list(enumerate((("faces", SPACE), (f"{build.card:g} mm card", CARD), ("backs", WASH))))
    ):
        slab = polygon(
            complex(p.real + 0.5 * p.imag, 0.36 * p.imag) + 20 + 11j + 5.5j * index
            for p in triangle(10.5)
        )
        shapes += [
            stroked(SOFT_INK, 0.2, slab, fill=colour),
            label(name, 46 + 15.5j + 5.5j * index, SMALL),
        ]
    return Block(shapes, 28)


def finished_back(build: Build, brush: Brush) -> Block:
    """A gon from behind, with its flaps on."""
    (width, grip), reach = tape_size(build), flap_length(build)
    shapes: list[Shape] = [*leaves([back(build, brush)], "art")]
    shapes.append(stroked(SOFT_INK, 0.3, polygon(triangle(build.inradius))))
    if build.magnets != "pair":
        flap = [
            stroked(
                SOFT_INK,
                0.2,
                rectangle(complex(-width / 2, build.inradius - grip), width, grip + reach),
                fill=TAPE,
            )
        ]
        if build.magnets == "none":
            for x, colour, name in ((-width / 4, INK, "H"), (width / 4, WHITE, "L")):
                at = complex(x, build.inradius + reach / 2 + 0.5)
                flap += [
                    stroked(INK, 0.2, circle(at, min(DOT_MM, width / 2.2) / 2), fill=colour),
                    centred(name, at, 5, BLACK, WHITE if colour == INK else INK),
                ]
        shapes += [shape for third in triangle(0.5) for shape in placed(flap, 0, third * 1j)]
    for disc in build.discs:
        shapes.append(
            filled(NORTH if disc.north_up else SOUTH, circle(disc.at, build.diameter / 2))
        )
        shapes.append(
            stroked(
                WHITE, build.diameter / 11, pole_letter(disc.north_up, disc.at, build.diameter / 2)
            )
        )
    scale = 46 / (3 * build.inradius + (reach if build.magnets != "pair" else 0))
    note = [label("dots on the far side", 44 + 45j, FINE * 1.1, colour=SOFT_INK)] * (
        build.magnets == "none"
    )
    return Block([*placed(shapes, 30 + 2j * build.inradius * scale, scale), *note], 47)
