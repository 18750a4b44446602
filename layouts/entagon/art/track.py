"""The track that counts down the last rounds, and its marker. Neither has words."""

from __future__ import annotations

import math

from ....print.page import Group, Shape, placed
from ....print.shapes import circle, filled, line, polygon, rectangle, star, stroked
from ...style import BLACK, GOLD, INK, WHITE
from ...typeset import centred
from .brush import MOONLIGHT, NEBULAE, SPACE, Brush
from .tokens import RADIUS_MM, RIM_MM, ROUNDING_MM, TOKEN_MM

TRACK_SIZE = TOKEN_MM * (5 + 2j)  # each space takes a marker
SPACE_SHARE = 0.35  # a space's radius, of the step to the next
HOURGLASS = (-2.7 - 3.7j, 2.7 - 3.7j, 0.4, 2.7 + 3.7j, -2.7 + 3.7j, -0.4)
SAND = ((-1.2 - 2j, 1.2 - 2j, -0.2j), (1.3j, 2 + 3.4j, -2 + 3.4j))


def track(rounds: int, brush: Brush, size: complex = TRACK_SIZE) -> Group:
    """From an hourglass, by `rounds` down to 1, to a star. The origin is its top left corner."""
    across = math.ceil(rounds / 2) + 1
    step = (size.real - 2 * RIM_MM) / across
    radius = SPACE_SHARE * step
    columns = [RIM_MM + step * (column + 0.5) for column in range(across)]
    upper, lower = ((size.imag + sense * step) / 2 for sense in (-0.93, 0.93))
    start, *spaces = [complex(x, upper) for x in columns] + [x + 1j * lower for x in columns[::-1]]
    goal = spaces[rounds]
    inside = size - 2 * RIM_MM * (1 + 1j)
    pen = brush.colour(MOONLIGHT, on_white=INK)
    shapes = brush.ground(
        SPACE, rectangle(RIM_MM * (1 + 1j), inside.real, inside.imag, ROUNDING_MM)
    )
    shapes.append(stroked(pen, 0.7, line(start, *spaces[:rounds], goal)))
    for number, at in zip(range(rounds, 0, -1), spaces, strict=False):
        shapes.append(stroked(pen, 0.4, circle(at, radius), fill=brush.colour(NEBULAE[0], WHITE)))
        shapes.append(centred(str(number), at, 1.4 * radius, BLACK, brush.colour(WHITE, INK)))
    shapes += placed(marker(brush), start, radius / RADIUS_MM)
    shapes.append(
        stroked(brush.colour(GOLD, INK), 0.3, star(goal, radius, radius / 2, 5), fill=GOLD)
    )
    return Group(tuple(shapes), classes="track")


def marker(brush: Brush) -> list[Shape]:
    """An hourglass of a token's size, centred on the origin."""
    return [
        stroked(INK, 0.3, circle(0, RADIUS_MM), fill=brush.colour(GOLD, on_white=WHITE)),
        stroked(INK, 0.5, polygon(HOURGLASS), fill=WHITE),
        stroked(INK, 0.9, line(-3.1 - 3.8j, 3.1 - 3.8j), line(-3.1 + 3.8j, 3.1 + 3.8j)),
        filled(INK, *map(polygon, SAND)),
    ]
