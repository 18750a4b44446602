"""The build guide's pictures: the true-size jig, polarity, and the layers of a gon."""

from __future__ import annotations

from ....generator.entagon.builds.method import Flap, HookAndLoop, Method
from ....print.page import Group, Shape, leaves, placed
from ....print.shapes import circle, filled, line, marked, polygon, rectangle, stroked
from ...flow import arrow
from ...ruler import ruler
from ...style import ALERT, BLACK, BOLD, FINE, INK, SMALL, SOFT_INK, WASH, WHITE
from ...typeset import Block, centred, label
from ...words import tr
from ..art.back import back, pole_letter
from ..art.brush import SPACE, Brush
from ..art.triangle import triangle

TAPE = "#c9ced8"
CARD = "#c9a877"
NORTH = "#d8403a"
SOUTH = "#2b6fc4"
GOOD = "#12876a"

JIG_RULER_MM = 50
JIG_OVERHANG_MM = 2  # of its lines, which still show when tape lies on it
POLE_MM = 2.6  # the height of half a disc, seen from the side

TICK = (line(-1.5, -0.4 + 1.2j, 1.6 - 1.4j),)
CROSS = (line(-1.3 - 1.3j, 1.3 + 1.3j), line(-1.3 + 1.3j, 1.3 - 1.3j))


def jig(flap: Flap, method: Method) -> list[Shape]:
    """One strip of tape, to be printed at true size with the origin at its top left."""
    edge = flap.grip
    fold = flap.grip + flap.reach
    above = -1j * JIG_OVERHANG_MM
    below = 1j * (flap.width + JIG_OVERHANG_MM)
    label_baseline = above - 1j
    size_at = 1j * (flap.width + 5.5)
    ruler_at = 1j * (flap.width + 13)
    size = tr("{length} × {width} mm, true size", length=flap.strip_length, width=flap.width)
    shapes: list[Shape] = [
        stroked(INK, 0.2, rectangle(0, flap.strip_length, flap.width), fill=WASH),
        stroked(INK, 0.3, line(edge + above, edge + below)),
        marked("fold", line(fold + above, fold + below)),
        label(tr("card's edge"), edge + 1 + label_baseline, FINE, align="right"),
        label(tr("fold"), fold + label_baseline, FINE, align="centre"),
        label(size, size_at, SMALL, BOLD),
        *placed([ruler(JIG_RULER_MM)], ruler_at),
    ]
    if method.flap_discs:
        # Tape hides the circle, so its cross-hairs reach out from under the strip.
        disc = edge + abs(method.flap_discs[0].at) - method.inradius
        middle = 0.5j * flap.width
        overhang = 2 * JIG_OVERHANG_MM
        level_hair = line(middle - overhang, middle + flap.strip_length + overhang)
        upright_hair = line(disc + above, disc + below)
        shapes.append(marked("magnet", circle(disc + middle, method.diameter / 2)))
        shapes.append(marked("magnet", level_hair, upright_hair))
    return [Group(tuple(shapes), id="jig")]


def marking() -> Block:
    """A stack of magnets, and one slid off it with its dot."""
    top_of_stack = 8 + 8j
    next_in_stack = 5.4j
    to_the_side = arrow(start=17 + 12j, end=25 + 12j)
    loose_disc = 35 + 12j
    caption_at = 44 + 13j
    shapes: list[Shape] = []
    for place in range(3):
        shapes += _disc_from_side(top_of_stack + next_in_stack * place, north_up=True, width=12)
    shapes += [
        to_the_side,
        stroked(SOFT_INK, 0.3, circle(loose_disc, radius=6), fill=TAPE),
        filled(INK, circle(loose_disc, radius=1.2)),
        label(tr("the dot is N"), caption_at, SMALL),
    ]
    return Block(shapes, height=23)


def flap_polarity() -> Block:
    """Two flaps that hold, and two that don't."""
    holding = tr("Both dots up: the flaps overlap like roof tiles, and hold.")
    failing = tr("One dot down: fold that flap over, or turn its disc.")
    return _comparison(_flap_joint(holds=True), holding, _flap_joint(holds=False), failing)


def sunk_polarity() -> Block:
    """Two sides with sunk discs that hold, and two that don't."""
    holding = tr("North faces south on any two sides: they hold.")
    failing = tr("One side built the other way round: it repels.")
    return _comparison(_sunk_joint(holds=True), holding, _sunk_joint(holds=False), failing)


def _comparison(good: list[Shape], good_text: str, bad: list[Shape], bad_text: str) -> Block:
    left = placed([*good, *_verdict(good_text, holds=True)])
    right = placed([*bad, *_verdict(bad_text, holds=False)], at=96)
    return Block([*left, *right], height=22)


def _verdict(text: str, holds: bool) -> list[Shape]:
    """A tick or a cross and its caption, below a joint."""
    baseline = 20.5j
    sign_at = baseline + 1.6 - 1j
    text_at = baseline + 5
    sign = stroked(GOOD, 0.7, *TICK) if holds else stroked(ALERT, 0.7, *CROSS)
    return [*placed([sign], sign_at), label(text, text_at, SMALL)]


def _flap_joint(holds: bool) -> list[Shape]:
    """From the side: the left gon's flap lies over the right gon's."""
    apart = 0 if holds else 1.5j
    left_card = rectangle(3j - apart, width=30, height=3)
    right_card = rectangle(52 + 8.4j + apart, width=30, height=3)
    left_tape = line(20 + 2.6j - apart, 47 + 2.6j - apart)
    right_tape = line(62 + 8j + apart, 35 + 8j + apart)
    upper_disc = 41 + 5.2j - apart
    lower_disc = 41 + 10.6j + apart
    return [
        filled(CARD, left_card, right_card),
        stroked(SOFT_INK, 0.6, left_tape, right_tape),
        *_disc_from_side(upper_disc, north_up=True),
        *_disc_from_side(lower_disc, north_up=holds),
    ]


def _sunk_joint(holds: bool) -> list[Shape]:
    """From above: the edges of two gons, each with its two discs."""
    upper_gon = rectangle(0, width=82, height=7)
    lower_gon = rectangle(7.6j, width=82, height=7)
    left, right = 27, 55
    upper, lower = 3.7j, 11j
    north_up_at = {
        left + upper: True,
        left + lower: not holds,
        right + upper: False,
        right + lower: holds,
    }
    shapes: list[Shape] = [stroked(SOFT_INK, 0.2, gon, fill=WASH) for gon in (upper_gon, lower_gon)]
    for at, north_up in north_up_at.items():
        shapes.append(filled(_pole_colour(north_up), circle(at, radius=2.9)))
        shapes.append(stroked(WHITE, 0.45, pole_letter(north_up, at, size=2.8)))
    return shapes


def _pole_colour(north: bool) -> str:
    return NORTH if north else SOUTH


def _disc_from_side(at: complex, north_up: bool, width: float = 9) -> list[Shape]:
    shapes: list[Shape] = []
    for top, north in ((at - 1j * POLE_MM, north_up), (at, not north_up)):
        shapes.append(filled(_pole_colour(north), rectangle(top - width / 2, width, POLE_MM)))
        shapes.append(centred("N" if north else "S", top + 0.5j * POLE_MM, FINE, BLACK, WHITE))
    return shapes


def layers(card: float) -> Block:
    """Faces, card of this thickness and backs, above each other."""
    top_slab = 20 + 11j
    top_label = 46 + 15.5j
    next_layer = 5.5j
    slanted = [complex(at.real + 0.5 * at.imag, 0.36 * at.imag) for at in triangle(10.5)]
    bottom_up = (
        (2, tr("backs"), WASH),
        (1, tr("{card} mm card", card=card), CARD),
        (0, tr("faces"), SPACE),
    )
    shapes: list[Shape] = []
    for level, name, colour in bottom_up:
        slab = polygon(corner + top_slab + next_layer * level for corner in slanted)
        shapes.append(stroked(SOFT_INK, 0.2, slab, fill=colour))
        shapes.append(label(name, top_label + next_layer * level, SMALL))
    return Block(shapes, height=28)


def finished_back(method: Method, brush: Brush) -> Block:
    """A gon from behind, with all its parts on."""
    gon: list[Shape] = [*leaves([back(method, brush)], "art")]
    gon.append(stroked(SOFT_INK, 0.3, polygon(triangle(method.inradius))))
    on_each_side = []
    if method.flap:
        on_each_side.append(_flap_from_behind(method.flap, method.inradius))
    if method.dots:
        on_each_side += _dots_from_behind(method.dots)
    if on_each_side:
        for to_corner in triangle(0.5):  # of length 1
            gon += placed(on_each_side, by=to_corner * 1j)
    for disc in method.discs:
        radius = method.diameter / 2
        gon.append(filled(_pole_colour(disc.north_up), circle(disc.at, radius)))
        gon.append(
            stroked(WHITE, method.diameter / 11, pole_letter(disc.north_up, disc.at, radius))
        )

    height = 46
    true_height = 3 * method.inradius + (method.flap.reach if method.flap else 0)
    scale = height / true_height
    centre = 30 + 2j * method.inradius * scale
    shapes = placed(gon, centre, scale)
    if method.dots:
        note_at = 44 + 45j
        shapes.append(label(tr("dots on the far side"), note_at, FINE * 1.1, colour=SOFT_INK))
    return Block(shapes, height + 1)


def _flap_from_behind(flap: Flap, inradius: float) -> Shape:
    top_left = complex(-flap.width / 2, inradius - flap.grip)
    tape = rectangle(top_left, flap.width, flap.grip + flap.reach)
    return stroked(SOFT_INK, 0.2, tape, fill=TAPE)


def _dots_from_behind(dots: HookAndLoop) -> list[Shape]:
    radius = dots.trimmed_diameter / 2
    letter_size = 5
    return [
        stroked(INK, 0.2, circle(dots.hook, radius), fill=INK),
        centred("H", dots.hook, letter_size, BLACK, WHITE),
        stroked(INK, 0.2, circle(dots.loop, radius), fill=WHITE),
        centred("L", dots.loop, letter_size, BLACK, INK),
    ]
