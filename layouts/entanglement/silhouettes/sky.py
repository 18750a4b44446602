"""Things in the sky."""

from __future__ import annotations

from ....print.page import degrees
from ...style import WHITE
from .canvas import (
    BLUE,
    BROWN,
    FAINT,
    ORANGE,
    PALE,
    RED,
    RUST,
    SOFT,
    TEAL,
    VIOLET,
    YELLOW,
    Canvas,
    tint,
)
from .faces import face, shine
from .forms import band, blob, both, cloud, leaf, little_star, oval, patch, sparkle


def sun(canvas: Canvas) -> None:
    """The circle, as a laughing sun."""
    centre = 96 + 103j
    for first, reach, colour in ((-72, 97, YELLOW), (-90, 102, tint(ORANGE, 0.76))):
        ray = (84 * degrees(-9.5), reach, 84 * degrees(9.5))
        turns = (degrees(first + 36 * k) for k in range(10))
        canvas.prop(colour, *(patch((centre + turn * at for at in ray), 1.6) for turn in turns))
    canvas.prop(tint(BLUE, SOFT), cloud(21 + 192j, 19), cloud(172 + 13j, 17))
    canvas.ground(YELLOW, FAINT)
    face(canvas, centre - 6j, 1.4, RUST)


def star(canvas: Canvas) -> None:
    """A star among its little sisters."""
    canvas.prop(YELLOW, little_star(36 + 26j, 13, -12), little_star(177 + 142j, 9, 15))
    canvas.prop(tint(ORANGE, 0.76), little_star(152 + 30j, 9, 20), little_star(14 + 150j, 8, -8))
    canvas.prop(
        tint(VIOLET, 0.72), sparkle(175 + 14j, 9), sparkle(12 + 124j, 6), sparkle(96 + 183j, 7)
    )
    canvas.prop(
        tint(TEAL, 0.74), sparkle(62 + 11j, 6), sparkle(180 + 172j, 7), sparkle(11 + 44j, 5)
    )
    canvas.ground(YELLOW, 0.945)
    face(canvas, 96 + 96j, 1, RUST)


def rocket(canvas: Canvas) -> None:
    """A rocket with a porthole, on its way past a planet."""
    flame = "66 190, 62 204 70 211 75 217, 77 213 79 211 82 210, 85 218 91 222 96 226, 96 190"
    canvas.prop(tint(ORANGE, 0.72), both(blob(flame)))
    canvas.prop(tint(YELLOW, 0.88), both(blob("80 190, 79 204 90 208 96 217, 96 190")))
    canvas.prop(tint(VIOLET, 0.68), blob("64 180, 128 180, 133 197, 59 197", 2))
    planet, ring = oval(168 + 25j, 13), oval(168 + 25j, 23, 7, -22) - oval(168 + 24j, 17, 3.4, -22)
    canvas.prop(tint(TEAL, 0.76), planet)
    canvas.prop(tint(ORANGE, 0.76), ring - (planet & blob("140 36, 196 13, 196 0, 140 0")))
    stars = ((24 + 24j, 11), (13 + 92j, 7), (179 + 84j, 8), (36 + 212j, 7), (158 + 213j, 6))
    canvas.prop(YELLOW, *(little_star(at, radius, at.imag) for at, radius in stars))
    twinkles = (52 + 9j, 17 + 58j, 170 + 58j, 178 + 113j)
    canvas.prop(tint(VIOLET, 0.72), *(sparkle(at, 5) for at in twinkles))

    canvas.ground(BLUE, FAINT)
    fins = both(blob("161.3 122, 158 146 150 168 140 186, 140 226, 200 226, 200 122"))
    canvas.feature(RED, 0.86, fins, oval(96 - 6j, 84, 54))
    canvas.wash(YELLOW, PALE, band("30 134, 70 146 122 146 162 134", 15) - fins)
    canvas.wash(RED, 0.86, leaf(96 + 128j, 96 + 230j, 17))
    canvas.feature(ORANGE, 0.85, oval(96 + 88j, 30))
    canvas.feature(BLUE, 0.89, oval(96 + 88j, 22))
    canvas.wash(WHITE, 1, leaf(80 + 90j, 98 + 72j, 5, -4.5))


def balloon(canvas: Canvas) -> None:
    """A balloon on its string, among clouds."""
    canvas.prop(tint(BLUE, SOFT), cloud(28 + 192j, 26), cloud(167 + 177j, 21), cloud(17 + 12j, 15))
    string = "96 202, 94 220 110 226 120 217, 130 208 140 212 146 218, 152 224 162 224 170 216"
    canvas.sliver(BROWN, band(string, 1.1))
    canvas.prop(tint(RED, 0.7), blob("96 186, 107 205, 100 203 92 203 85 205", 1.5))
    canvas.prop(YELLOW, little_star(178 + 14j, 9, 14), little_star(66 + 214j, 6, -10))
    canvas.ground(RED)
    shine(canvas, 30 + 72j, 70 + 20j, 12)
    face(canvas, 96 + 96j, 1.15)
