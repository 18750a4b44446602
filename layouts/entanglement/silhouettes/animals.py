"""The fish and the cat."""

from __future__ import annotations

from ...style import WHITE
from .canvas import (
    BLUE,
    BROWN,
    DEEP,
    LEAF,
    ORANGE,
    PINK,
    RED,
    SOFT,
    TEAL,
    VIOLET,
    YELLOW,
    Canvas,
    tint,
)
from .faces import eye
from .forms import band, blob, both, leaf, little_star, oval

CAT_AXIS = 86


def fish(canvas: Canvas) -> None:
    """A striped fish that blows bubbles."""
    bubbles = ((9 + 54j, 4), (15 + 35j, 6), (12 + 13j, 8.5), (35 + 12j, 4.5))
    canvas.prop(tint(BLUE, 0.84), *(oval(at, radius) for at, radius in bubbles))
    canvas.backdrop(
        WHITE,
        *(
            oval(at - radius * (0.35 + 0.35j), radius / 3, radius / 5, -45)
            for at, radius in bubbles
        ),
    )
    for foot, tip, bend in (
        (14, 4 + 180j, -3),
        (22, 33 + 198j, 3),
        (18, 19 + 188j, 2),
        (172, 162 + 196j, -3),
        (180, 189 + 196j, 3),
        (176, 175 + 188j, -1),
    ):
        canvas.prop(tint(LEAF, 0.78 if abs(bend) == 3 else 0.66), leaf(foot + 225j, tip, 7, bend))
    canvas.prop(tint(PINK, 0.74), little_star(146 + 213j, 10, 14))
    canvas.prop(
        tint(ORANGE, 0.74),
        blob("52 40, 62 10 96 0 128 6, 122 14 128 18 134 24, 126 30 130 38 134 44, 124 62", 2),
        blob("64 190, 72 214 92 224 116 220, 110 214 112 208 118 204, 112 198 112 192 114 180", 2),
    )
    canvas.ground(ORANGE)
    stripes = ("70 20, 92 70 92 158 70 208", "108 20, 126 70 126 158 108 208")
    canvas.inlay(WHITE, 1, *(band(stripe, 15) for stripe in stripes))
    tips = (184 + 62j, 184 + 90j, 184 + 138j, 184 + 166j)
    canvas.wash(ORANGE, 0.86, *(leaf(152 + 114j + 0.3j * (tip.imag - 114), tip, 8) for tip in tips))
    fin = (
        "74 128, 84 112 104 106 114 110, 120 114 118 121 112 124, 122 128 120 138 110 139,"
        "114 148 106 154 98 152, 88 149 78 140 74 128"
    )
    canvas.feature(ORANGE, 0.85, blob(fin, 2))
    canvas.wash(WHITE, 1, oval(44 + 88j, 18, 19))
    eye(canvas, 42 + 89j, 1.25, VIOLET)
    canvas.wash(PINK, SOFT, oval(57 + 120j, 10, 7))
    canvas.feature(RED, DEEP, blob("12 124, 22 130 34 131 46 128, 42 152 16 152 12 124", 1.5))


def cat(canvas: Canvas) -> None:
    """A ginger cat, sitting."""
    tail = band("146 208, 178 212 184 186 178 166, 174 152 172 142 181 132", 17)
    canvas.prop(tint(ORANGE, 0.82), tail)
    rings = ("164 152, 190 148", "166 176, 192 173", "166 191, 188 205")
    canvas.prop(tint(ORANGE, 0.7), *(band(ring, 8) & tail for ring in rings))
    whiskers = ((152 + 82j, 171.5 + 73j), (152 + 93j, 172 + 95j), (146 + 104j, 169 + 117j))
    canvas.sliver(
        BROWN, *(both(leaf(2 * foot - tip, tip, 1.9, -1), CAT_AXIS) for foot, tip in whiskers)
    )

    canvas.ground(ORANGE, 0.93)
    canvas.wash(WHITE, 1, oval(86 + 176j, 34, 38), both(oval(99 + 101j, 18, 14), CAT_AXIS))
    stripes = (
        leaf(86 + 2j, 86 + 52j, 9),
        leaf(103 + 8j, 99 + 46j, 7),
        leaf(176 + 156j, 128 + 164j, 10, 2),
        leaf(182 + 180j, 132 + 184j, 10, 2),
    )
    canvas.wash(ORANGE, 0.845, *(both(stripe, CAT_AXIS) for stripe in stripes))
    canvas.feature(
        PINK, 0.85, both(blob("120 29, 128 20 137 14 145 11, 148 22 148 34 145 46", 2), CAT_AXIS)
    )
    canvas.feature(TEAL, 0.86, band("26 124, 56 144 116 144 146 124", 11))
    canvas.wash(YELLOW, 0.86, oval(86 + 148j, 8.5))
    canvas.feature(ORANGE, 0.86, both(oval(108 + 214j, 19, 15), CAT_AXIS))
    toes = (leaf(complex(x, 208), complex(x, 236), 3) for x in (102, 114))
    canvas.inlay(ORANGE, 0.95, *(both(toe, CAT_AXIS) for toe in toes))
    canvas.wash(PINK, SOFT, both(oval(132 + 96j, 10, 7), CAT_AXIS))
    eye(canvas, 56 + 72j, 1.2, LEAF)
    eye(canvas, 116 + 72j, 1.2, LEAF)
    lips = both(band("86 94, 86 110 102 112 107 101", 3.6), CAT_AXIS)
    canvas.feature(RED, DEEP, lips, blob("74 85, 82 83 90 83 98 85, 86 100", 2.5))
