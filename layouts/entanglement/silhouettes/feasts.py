"""Pictures for the feasts of the year."""

from __future__ import annotations

from ....generator.entanglement.shapes import points_along
from ....print.page import degrees
from ....print.shapes import regular
from ...style import WHITE
from .canvas import (
    BLUE,
    BROWN,
    DEEP,
    FAINT,
    GREEN,
    LEAF,
    ORANGE,
    PINK,
    PLUM,
    RED,
    RUST,
    SOFT,
    TEAL,
    VIOLET,
    YELLOW,
    Canvas,
    tint,
)
from .faces import eye, face, shine
from .forms import (
    Area,
    band,
    blob,
    both,
    leaf,
    little_heart,
    little_star,
    oval,
    patch,
    sparkle,
    wave,
)

_HALF_BAT = (
    "0 -3, 1.5 -3, 3.5 -7, 4.5 -2, 8 -2 10 -5 11 -8, 16 -7 20 -2 21 4, 18 1 15 2 14 5,"
    "11 2 8 3 7 6, 4 4 2 7 0 9"
)


def heart(canvas: Canvas) -> None:
    """A heart with little ones round its tip."""
    canvas.prop(tint(RED, 0.66), little_heart(22 + 172j, 15, -18), little_heart(148 + 188j, 8, 14))
    canvas.prop(tint(PINK, 0.74), little_heart(172 + 168j, 13, 18), little_heart(50 + 189j, 7, -10))
    canvas.prop(YELLOW, sparkle(8 + 141j, 7), sparkle(185 + 138j, 6), sparkle(96 + 8j, 6))
    canvas.ground(PINK)
    shine(canvas, 15 + 62j, 48 + 16j)
    face(canvas, 96 + 90j, 1.15)


def fir_tree(canvas: Canvas) -> None:
    """A fir with a star, baubles and presents."""
    canvas.prop(BROWN, blob("81 200, 111 200, 113 225, 79 225", 2))
    for colour, present in ((RED, 49), (VIOLET, 143)):
        for paint, half in ((tint(colour, 0.68), 13), (YELLOW, 2.4)):
            corners = (-half + 200j, half + 200j, half + 225j, -half + 225j)
            canvas.prop(paint, patch((present + corner for corner in corners), 0.8))
    canvas.prop(YELLOW, little_star(96 + 13.5j, 14))
    for at, radius in (
        (26 + 30j, 13),
        (164 + 22j, 10),
        (180 + 100j, 8),
        (12 + 104j, 7),
        (58 + 10j, 6),
        (178 + 54j, 6),
    ):
        canvas.lines(tint(BLUE, 0.78), 0.11 * radius, *_snowflake(at, radius))
    canvas.ground(GREEN)
    for garland in (
        "40 66, 70 90 110 84 146 56",
        "24 122, 66 152 126 142 166 112",
        "8 178, 60 206 136 198 182 168",
    ):
        canvas.inlay(WHITE, 1, band(garland, 7))
    baubles = {
        RED: (94 + 54j, 126 + 110j, 50 + 164j),
        YELLOW: (66 + 108j, 142 + 160j),
        VIOLET: (96 + 168j, 96 + 118j),
    }
    for colour, places in baubles.items():
        balls = (oval(at, 9) | band([at - 9j, at - 10j], 5) for at in places)
        canvas.wash(colour, 0.85, *balls)
        if canvas.is_black:  # a line round a ball would look like a curl
            canvas.feature(colour, 0.85, *(little_star(at, 8, at.real) for at in places))


def egg(canvas: Canvas) -> None:
    """A painted egg in the grass."""
    blades = (
        (22, 3, 186),
        (26, 16, 192),
        (30, 34, 204),
        (40, 26, 198),
        (50, 54, 208),
        (16, 2, 208),
    )
    grass = (both(leaf(complex(x, 226), complex(tip, top), 5.5, 2)) for x, tip, top in blades)
    canvas.prop(tint(GREEN, 0.74), *grass, oval(96 + 226j, 88, 12))
    for at, radius, colour in (
        (20 + 22j, 13, PINK),
        (172 + 26j, 11, VIOLET),
        (10 + 56j, 7, ORANGE),
    ):
        canvas.prop(
            tint(colour, 0.76),
            *(oval(petal, radius * 0.42) for petal in regular(at, radius * 0.6, 5)),
        )
        canvas.prop(YELLOW, oval(at, radius * 0.3))
    canvas.ground(YELLOW, FAINT)
    for colour, top in ((TEAL, 44), (VIOLET, 176)):
        edge = wave(1j * top, 192, 6, 6)
        canvas.wash(colour, 0.89, patch(edge + [at + 16j for at in reversed(edge)]))
    zigzag = [complex(16 * k, 107 + 13 * (k % 2) - (k - 6) ** 2 / 8) for k in range(13)]
    canvas.feature(PINK, 0.89, patch(zigzag + [at + 20j for at in reversed(zigzag)]))
    canvas.wash(ORANGE, SOFT, *(oval(complex(96 + 29 * k, 86 - k * k), 7.5) for k in range(-2, 3)))
    hearts = (little_heart(complex(96 + 32 * k, 156 - k * k), 8) for k in range(-2, 3))
    canvas.feature(GREEN, 0.86, *hearts)
    canvas.feature(PINK, SOFT, little_heart(96 + 24j, 9))


def pumpkin(canvas: Canvas) -> None:
    """A grinning lantern."""
    canvas.prop(tint(GREEN, 0.74), leaf(88 + 30j, 50 + 14j, 15, 4))
    canvas.prop(tint(LEAF, 0.68), leaf(104 + 30j, 152 + 12j, 19, -5))
    canvas.prop(BROWN, blob("82 44, 88 30 86 14 96 1, 112 7, 104 18 104 30 110 44", 2))
    canvas.prop(tint(PLUM, 0.5), _bat(172 + 25j, 0.85, 16), _bat(17 + 28j, 0.7, -16))
    canvas.ground(ORANGE, 0.87)
    ribs = oval(96 + 121j, 72, 88) - oval(96 + 121j, 50, 88), oval(96 + 121j, 19, 88)
    canvas.inlay(ORANGE, 0.895, *ribs)
    eyes, nose = both(blob("42 110, 64 70, 84 110", 3)), blob("85 134, 96 114, 107 134", 2)
    teeth = blob("66 130, 82 130, 82 159, 66 157", 2), blob("104 170, 120 168, 120 200, 104 200", 2)
    grin = blob("32 132, 70 154 122 154 160 132, 148 202 44 202 32 132", 2) - teeth[0] - teeth[1]
    canvas.feature(YELLOW, 0.975, eyes, nose, grin)
    canvas.wash(RUST, DEEP, both(oval(65 + 103j, 7.5, 10)) & eyes)


def ghost(canvas: Canvas) -> None:
    """A ghost that wouldn't frighten anyone."""
    canvas.prop(YELLOW, oval(18 + 20j, 16) - oval(26 + 15j, 13.5))
    canvas.prop(tint(PLUM, 0.5), _bat(170 + 15j, 0.95, 14))
    stars = ((12 + 56j, 6), (180 + 52j, 7), (9 + 156j, 6), (184 + 152j, 5))
    canvas.prop(YELLOW, *(little_star(at, radius, at.imag) for at, radius in stars))
    canvas.ground(VIOLET, 0.96)
    folds = (leaf(136 + 160j, 140 + 208j, 6, -1), leaf(96 + 168j, 96 + 208j, 6))
    canvas.wash(VIOLET, 0.9, *map(both, folds))
    canvas.wash(PINK, SOFT, both(oval(52 + 94j, 11, 7)))
    eye(canvas, 70 + 66j, 1.4, VIOLET)
    eye(canvas, 122 + 66j, 1.4, VIOLET)
    mouth = oval(96 + 108j, 13, 17)
    canvas.feature(VIOLET, DEEP, mouth)
    canvas.wash(PINK, SOFT, mouth & oval(96 + 124j, 11, 10))


def _bat(centre: complex, size: float, turn: float) -> Area:
    half = points_along(_HALF_BAT)
    points = half + [-point.conjugate() for point in half[-2:0:-1]]
    return patch(centre + size * degrees(turn) * point for point in points)


def _snowflake(centre: complex, radius: float) -> list[list[complex]]:
    strokes = ([0, 1], [0.8 + 0.25j, 0.55, 0.8 - 0.25j])
    return [
        [centre + arm * point for point in stroke]
        for arm in regular(0, radius, 6)
        for stroke in strokes
    ]
