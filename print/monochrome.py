"""A page in pure black and white, which any copier keeps."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from .page import Group, Moved, Page, Path, Shape

BLACK, WHITE = "#000000", "#ffffff"
PALE = 0.66  # an area with more light than this becomes white


def in_black(page: Page) -> Page:
    """Lines and letters are black unless they were white. Areas go by their lightness."""
    return replace(page, shapes=_converted(page.shapes, {}), is_black=True)


def _converted(shapes: Iterable[Shape], done: dict[int, Shape]) -> tuple[Shape, ...]:
    """`done` keeps one copy of a shape that a page shows many times."""
    result = []
    for shape in shapes:
        if id(shape) not in done:
            done[id(shape)] = _one(shape, done)
        result.append(done[id(shape)])
    return tuple(result)


def _one(shape: Shape, done: dict[int, Shape]) -> Shape:
    if isinstance(shape, Group | Moved):
        return shape._replace(shapes=_converted(shape.shapes, done))
    if isinstance(shape, Path):
        fill = shape.fill and _area(shape.fill)
        return shape._replace(fill=fill, stroke=shape.stroke and _line(shape.stroke))
    return shape._replace(fill=_line(shape.fill))


def _line(colour: str) -> str:
    return WHITE if colour == WHITE else BLACK


@cache
def _area(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    lightness = (0.299 * red + 0.587 * green + 0.114 * blue) / 255
    return WHITE if lightness > PALE else BLACK
