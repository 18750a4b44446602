"""Letters and numbers in a shower of confetti, and the plain tint of any other outline."""

from __future__ import annotations

import numpy as np
import shapely
from shapely.affinity import translate

from ....print.page import degrees
from ...style import WHITE
from ..letters import digit_pair
from .canvas import BLUE, GREEN, ORANGE, PALE, PINK, TEAL, VIOLET, YELLOW, Canvas, tint
from .forms import Area, band, little_heart, little_star, oval, sparkle, wave

TINTS = (PINK, ORANGE, TEAL, VIOLET, GREEN)
CONFETTI_COLOURS = (YELLOW, *(tint(colour, 0.72) for colour in (PINK, TEAL, ORANGE, VIOLET, BLUE)))
MOST_CONFETTI = 22
SMALLEST, LARGEST = 3.6, 8.0  # radii
CLEARANCE = 2.5  # from the letter
SPACING = 23
GLEAM_REACH = 26
GOLDEN_ANGLE = 137.5  # no two pieces lie alike


def plain(canvas: Canvas) -> None:
    """One warm tint, which sets off the blue curve."""
    canvas.ground(ORANGE, 0.94)


def lettering(canvas: Canvas, text: str) -> None:
    """Two digits get a tint each, so that they read apart where they overlap."""
    for count, (at, radius) in enumerate(_free_places(canvas)):
        canvas.prop(CONFETTI_COLOURS[count % len(CONFETTI_COLOURS)], _piece(count, at, radius))
    colour = TINTS[ord(text[0]) % len(TINTS)]
    canvas.ground(colour)
    if len(text) == 2:
        second = digit_pair(text)[1].buffer(0.2)
        if canvas.is_black:  # which has no tints, so a fine line parts them
            canvas.feature(YELLOW, PALE, second)
        canvas.ground(YELLOW, 0.945, second)
    canvas.wash(WHITE, 1, *map(_gleam, digit_pair(text) if len(text) == 2 else [canvas.body]))


def _gleam(area: Area) -> Area:
    """A balloon's highlight, along its upper left edge."""
    core = area.buffer(-22).buffer(13)
    edge = (core - translate(core, 5, 6)).buffer(-2.2).buffer(2.2)
    if edge.is_empty:
        return edge
    first = min(shapely.get_parts(edge), key=lambda part: part.bounds[0] / 2 + part.bounds[1])
    x, y = min(first.exterior.coords, key=sum)
    return (first & oval(complex(x, y), GLEAM_REACH)).buffer(-2).buffer(2)


def _free_places(canvas: Canvas) -> list[tuple[complex, float]]:
    """Centres and radii round the letter, the roomiest first. Its counters stay empty."""
    solid = shapely.union_all(
        [shapely.Polygon(part.exterior) for part in shapely.get_parts(canvas.body)]
    )
    # Multiples of two irrational numbers spread points evenly, without visible rows.
    counts = np.arange(700)
    x, y = counts * 0.754878 % 1 * canvas.width, counts * 0.569840 % 1 * canvas.height
    room = shapely.distance(solid.simplify(0.3), shapely.points(x, y)) - CLEARANCE
    room = np.min([room, x - 1, y - 1, canvas.width - 1 - x, canvas.height - 1 - y], axis=0)
    room = np.minimum(room, LARGEST)
    places: list[tuple[complex, float]] = []
    for index in np.argsort(-room, kind="stable"):
        if room[index] < SMALLEST or len(places) == MOST_CONFETTI:
            break
        at = complex(x[index], y[index])
        if all(abs(at - other) > SPACING for other, _ in places):
            places.append((at, float(room[index])))
    return places


def _piece(count: int, at: complex, radius: float) -> Area:
    turn = GOLDEN_ANGLE * count
    match count % 5:
        case 0 | 3:
            return little_star(at, radius * (0.7 if count % 5 else 1), turn)
        case 1:
            streamer = wave(-0.8, 1.6, 0.4, 1.5)
            return band([at + radius * degrees(turn) * point for point in streamer], radius * 0.36)
        case 2:
            return little_heart(at, radius * 0.72, turn % 50 - 25)
        case _:
            return sparkle(at, radius * 0.9)
