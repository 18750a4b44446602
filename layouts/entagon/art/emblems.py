"""The warp gate, which is round, and the station, which is angular. Both look the same from all three sides."""

from __future__ import annotations

from random import Random

from ....print.page import Shape, degrees
from ....print.shapes import arc, blend, circle, line, polygon, regular
from ...style import GOLD, WHITE
from .brush import CYAN, HULL, PANEL, SPACE, STEEL, VIOLET, Brush

TO_CORNERS = [degrees(angle) for angle in (-90, 30, 150)]
GATE_MM = 12.0  # radius
RING_MM = 9.6  # of the station


def warp_gate(brush: Brush, rng: Random) -> list[Shape]:
    shapes: list[Shape] = []
    for step in range(4):
        shapes += brush.shade(
            blend("#45307f", VIOLET, 0.2 + 0.22 * step), circle(0, GATE_MM + 2.8 - 0.7 * step)
        )
    pylon = (10.5 - 2.7j, 15 - 2.1j, 20.5, 15 + 2.1j, 10.5 + 2.7j)
    shapes += brush.solid(STEEL, *(polygon(point * way for point in pylon) for way in TO_CORNERS))
    shapes += brush.shade(
        HULL, *(polygon(point * way for point in (*pylon[:3], 10.5)) for way in TO_CORNERS)
    )
    shapes += brush.solid(HULL, circle(0, GATE_MM))
    shapes += brush.solid("#2a1670", circle(0, GATE_MM - 2))
    for step in range(1, 7):
        shapes += brush.shade(
            blend("#2a1670", VIOLET, step / 6), circle(0, GATE_MM - 2 - 1.05 * step)
        )
    arms, twist, first = (
        rng.choice((3, 6, 6, 9)),
        rng.choice((-1, 1)) * rng.uniform(150, 230),
        rng.uniform(0, 120),
    )
    for colour, girth in (
        (blend(VIOLET, CYAN, 0.55), 150 / arms),
        (blend(CYAN, WHITE, 0.45), 55 / arms),
    ):
        spirals = []
        for arm in range(arms):
            spine = [
                (
                    (1 + 8.8 * k / 16) * degrees(first + 360 * arm / arms + twist * k / 16),
                    girth * (1 - k / 16),
                )
                for k in range(17)
            ]
            spirals.append(
                polygon([at * degrees(w) for at, w in spine] + [at for at, _ in reversed(spine)])
            )
        shapes += (
            brush.shade(colour, *spirals) if girth * arms > 100 else brush.solid(colour, *spirals)
        )
    shapes += brush.shade(blend(CYAN, WHITE, 0.6), circle(0, 2.6)) + brush.solid(
        WHITE, circle(0, 1.8)
    )
    shapes += brush.line(
        VIOLET, 0.7, *(arc(0, GATE_MM - 1, angle + 7, 16) for angle in range(0, 360, 30))
    )
    return shapes + brush.solid(CYAN, *(circle(14.4 * way, 0.85) for way in TO_CORNERS))


def station(brush: Brush, rng: Random) -> list[Shape]:
    cells, span = rng.choice((3, 4)), rng.uniform(4.0, 4.6)
    near, far = 12.2, 21.0
    shapes = brush.solid(
        STEEL,
        *(polygon(p * way for p in (-0.7j, 24 - 0.25j, 24 + 0.25j, 0.7j)) for way in TO_CORNERS),
    )
    wings, grid = [], []
    for way in TO_CORNERS:
        for sign in (1j, -1j):
            wings.append(
                polygon(
                    way * (x + sign * y)
                    for x, y in ((near, 1), (far, 1), (far, span), (near, span))
                )
            )
            rows = (near + (far - near) * k / cells for k in range(1, cells))
            grid += [line(way * (x + sign), way * (x + sign * span)) for x in rows]
            grid.append(line(*(way * (x + sign * (1 + span) / 2) for x in (near, far))))
    shapes += brush.solid(PANEL, *wings) + brush.line(blend(PANEL, WHITE, 0.7), 0.22, *wings, *grid)
    shapes += brush.solid(HULL, polygon(regular(0, RING_MM + 1.2, 6)))
    shapes += brush.shade(blend(HULL, STEEL, 0.6), polygon(regular(0, RING_MM - 1.4, 6)))
    shapes += brush.solid(SPACE, polygon(regular(0, RING_MM - 2.3, 6)))
    shapes += brush.solid(
        STEEL,
        *(
            polygon(p * 1j * degrees(a) for p in (-0.7j, 7.6 - 0.7j, 7.6 + 0.7j, 0.7j))
            for a in range(0, 360, 60)
        ),
    )
    shapes += brush.solid(HULL, polygon(regular(0, 4.3, 6))) + brush.solid(SPACE, circle(0, 2.5))
    shapes += brush.solid(GOLD, circle(0, 1.7), *(circle(24 * way, 0.7) for way in TO_CORNERS))
    lights = [
        (8.25 + 1.55j * k) * degrees(angle) for angle in range(0, 360, 60) for k in range(-2, 3)
    ]
    dark = rng.sample(range(5), rng.choice((1, 2)))
    for colour, lit in ((SPACE, False), ("#e09a12", True)):
        shapes += brush.solid(
            colour, *(circle(at, 0.42) for k, at in enumerate(lights) if (k % 5 not in dark) == lit)
        )
    return shapes
