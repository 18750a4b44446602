"""An island in the world of Ñot, where rival companies raise their masts."""

from __future__ import annotations

from ....print.page import degrees
from ...style import WHITE
from .canvas import (
    BLUE,
    BROWN,
    GREEN,
    LEAF,
    ORANGE,
    RED,
    RUST,
    TEAL,
    VIOLET,
    YELLOW,
    Canvas,
    tint,
)
from .forms import band, blob, leaf, oval, patch, wave

_FRONDS = (
    (-25 + 12j, 6),
    (-26 - 4j, 6),
    (-11 - 16j, 3),
    (12 - 16j, -3),
    (26 - 3j, -6),
    (24 + 13j, -6),
)


def island(canvas: Canvas) -> None:
    """Sand and meadows in the sea, with palms and two masts."""
    canvas.prop(YELLOW, oval(13 + 13j, 10))
    coast = canvas.body.simplify(0.06, preserve_topology=False)
    sea = patch([*wave(0 + 50j, 192, 3, 10), 192 + 226j, 226j], 4)
    canvas.backdrop(tint(BLUE, 0.9), sea)
    canvas.backdrop(tint(TEAL, 0.95), coast.buffer(4) & sea)
    ripples = (4 + 200j, 10 + 211j, 24 + 220j, 84 + 220j, 158 + 219j, 170 + 208j)
    canvas.lines(tint(BLUE, 0.68), 1.3, *(wave(at, 17, 2.4, 2) for at in ripples))
    if canvas.is_black:
        canvas.lines(BLUE, 0.8, wave(1 + 66j, 190, 3, 16))
    _palm(canvas, 88 + 54j, 76 + 19j, 1.05)
    _palm(canvas, 106 + 58j, 121 + 28j, 0.75)
    _mast(canvas, 34 + 68j, 36, tint(RED, 0.58))
    _mast(canvas, 166 + 66j, 48, tint(VIOLET, 0.56))

    canvas.ground(YELLOW, 0.94)
    meadow = coast.buffer(-30).buffer(14)
    canvas.wash(GREEN, 0.93, meadow)
    for peak, height in ((124 + 92j, 34), (96 + 80j, 46)):
        mountain = patch([peak, peak + height * (0.75 + 1j), peak + height * (-0.75 + 1j)], 2.5)
        canvas.feature(VIOLET, 0.85 if height < 40 else 0.88, mountain)
        canvas.wash(WHITE, 1, mountain & oval(peak, height * 0.42))
    lake = (
        "106 160, 108 148 122 152 130 148, 146 140 160 152 154 164, 150 172 140 168 134 174,"
        "122 184 104 174 106 160"
    )
    canvas.wash(BLUE, 0.88, blob(lake))
    for at in (46 + 108j, 56 + 150j, 80 + 172j):
        canvas.wash(RUST, 0.83, band([at, at + 15j], 4.5))
        canvas.wash(GREEN, 0.84, oval(at - 4j, 7.5), oval(at + 2j - 5, 7), oval(at + 2j + 5, 7))


def _palm(canvas: Canvas, foot: complex, crown: complex, size: float) -> None:
    canvas.prop(BROWN, leaf(2 * foot - crown, crown - 4j, 7 * size, (crown - foot).real / -4))
    fronds = (leaf(crown, crown + size * tip, 8 * size, bend * size) for tip, bend in _FRONDS)
    canvas.prop(LEAF, *fronds)
    canvas.prop(
        tint(ORANGE, 0.7), *(oval(crown + size * at, 2.8 * size) for at in (-2.6 + 3j, 2.6 + 3.6j))
    )


def _mast(canvas: Canvas, foot: complex, height: float, colour: str) -> None:
    top = foot - 1j * height
    legs = [foot - 8, top, foot + 8]
    braces = [top + (8 * (-1) ** k + 1j * height) * k / 7 for k in range(2, 8)]
    signals = (
        [top + side * radius * degrees(angle) for angle in range(-40, 41, 5)]
        for side in (-1, 1)
        for radius in (6.5, 11)
    )
    canvas.lines(colour, 1.2, legs, braces, *signals)
    canvas.sliver(colour, oval(top, 2.8))
