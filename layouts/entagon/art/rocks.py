"""Faceted rocks, for asteroid belts and for the tokens of raw material."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ....print.page import Contour, Shape, degrees
from ....print.shapes import circle, polygon
from .brush import ROCK, ROCK_LIGHT, ROCK_SHADE, Brush

# Radii. Smaller rocks go without, since the detail would be lost in print.
FACETS_FROM_MM = 0.9
CRATERS_ABOVE_MM = 1.9

PEBBLE_CORNERS = 5
BOULDER_CORNERS = 8


class Rock(NamedTuple):
    """The circle that a rock lies in."""

    at: complex
    radius: float


def rocks(brush: Brush, rng: Random, places: Sequence[Rock]) -> list[Shape]:
    """A rock in each of `places`, all lit from one random direction."""
    bodies: list[Contour] = []
    lit: list[Contour] = []
    shaded: list[Contour] = []
    craters: list[Contour] = []
    light = degrees(rng.uniform(0, 360))
    for rock in places:
        has_facets = rock.radius >= FACETS_FROM_MM
        rim = _rim(rock, BOULDER_CORNERS if has_facets else PEBBLE_CORNERS, light, rng)
        bodies.append(polygon(rim))
        if has_facets:
            lit.append(_lit_facet(rock, rim, light))
            shaded.append(_shaded_facet(rock, rim, light))
        if rock.radius > CRATERS_ABOVE_MM:
            craters += _craters(rock, light)
    shapes = brush.solid(ROCK, *bodies)
    shapes += brush.shade(ROCK_LIGHT, *lit)
    paint_shadows = brush.solid if brush.black and shaded else brush.shade
    shapes += paint_shadows(ROCK_SHADE, *shaded)
    if craters:
        shapes += brush.solid(ROCK_SHADE, *craters)
    return shapes


def _rim(rock: Rock, corners: int, light: complex, rng: Random) -> list[complex]:
    """Uneven corners, the first of them towards the light."""
    rim = []
    for corner in range(corners):
        spoke = light * rock.radius * rng.uniform(0.8, 1)
        angle = 360 * (corner + rng.uniform(-0.25, 0.25)) / corners
        rim.append(rock.at + spoke * degrees(angle))
    return rim


def _inside(rock: Rock, light: complex, share: float, angle: float) -> complex:
    """The point a `share` of the radius from the middle, `angle` degrees round from the light."""
    return rock.at + share * rock.radius * light * degrees(angle)


def _lit_facet(rock: Rock, rim: list[complex], light: complex) -> Contour:
    ridge = [_inside(rock, light, 0.3, angle=40), _inside(rock, light, 0.3, angle=-70)]
    return polygon([rim[-1], rim[0], rim[1], *ridge])


def _shaded_facet(rock: Rock, rim: list[complex], light: complex) -> Contour:
    ridge = [_inside(rock, light, -0.45, angle=35), _inside(rock, light, -0.4, angle=-45)]
    return polygon([*rim[2:-1], *ridge])


def _craters(rock: Rock, light: complex) -> list[Contour]:
    large = circle(_inside(rock, light, 0.42, angle=95), 0.15 * rock.radius)
    small = circle(_inside(rock, light, 0.42, angle=-150), 0.11 * rock.radius)
    return [large, small]
