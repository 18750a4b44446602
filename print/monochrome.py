"""A page in pure black and white, which any copier keeps."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from .page import Group, Moved, Page, Path, Shape

BLACK, WHITE = "#000000", "#ffffff"
PALE = 0.66  # an area with more light than this becomes white
THINNEST_MM = 0.17  # a copier breaks up finer lines


def in_black(page: Page) -> Page:
    """Lines and letters are black unless they were white. Areas go by their lightness.

    Hairlines are thickened until a copier keeps them.
    """
    return replace(page, shapes=_converted(page.shapes, 1, {}), is_black=True)


def is_dark(colour: str) -> bool:
    """Whether white shows better on it than black."""
    return _lightness(colour) < 0.5


_Done = dict[tuple[int, float], Shape]  # one copy of a shape that a page shows many times


def _converted(shapes: Iterable[Shape], scale: float, done: _Done) -> tuple[Shape, ...]:
    result = []
    for shape in shapes:
        key = id(shape), round(scale, 3)
        if key not in done:
            done[key] = _one(shape, scale, done)
        result.append(done[key])
    return tuple(result)


def _one(shape: Shape, scale: float, done: _Done) -> Shape:
    if isinstance(shape, Moved):
        _, by, skew = shape.motion
        # A face seen edge-on has no area, so its lines go by its mean stretch.
        scale *= max(abs(by), abs(skew)) or 1
    if isinstance(shape, Group | Moved):
        return shape._replace(shapes=_converted(shape.shapes, scale, done))
    if isinstance(shape, Path):
        if picture := shape.picture:
            shape = shape._replace(picture=picture._replace(bitmap=picture.bitmap.black))
        return shape._replace(
            fill=shape.fill and _area(shape.fill),
            stroke=shape.stroke and _line(shape.stroke),
            width=max(shape.width, THINNEST_MM / scale),
        )
    return shape._replace(fill=_line(shape.fill))


def _line(colour: str) -> str:
    return WHITE if colour == WHITE else BLACK


def _area(colour: str) -> str:
    return WHITE if _lightness(colour) > PALE else BLACK


@cache
def _lightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255
