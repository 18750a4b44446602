"""Pictures in booklets, whose labels must stay legible on any paper."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import wraps
from typing import ParamSpec

from ..print.page import Group, Moved, Shape, Text, outlined, placed
from .style import FINE
from .typeset import Block, scaled_later, smallest

Arguments = ParamSpec("Arguments")


def as_artwork(shapes: Iterable[Shape]) -> list[Shape]:
    """`shapes` with their lettering as outlines: it is part of a picture, and not to be read."""
    result: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, Group | Moved):
            result.append(shape._replace(shapes=tuple(as_artwork(shape.shapes))))
        else:
            result.append(outlined(shape) if isinstance(shape, Text) else shape)
    return result


def enlarged_to_read(
    width: float, widest: float
) -> Callable[[Callable[Arguments, Block]], Callable[Arguments, Block]]:
    """For a function that draws a picture of `width` with labels no smaller than `FINE`.

    On small paper the whole picture grows, so that its labels are legible and keep their places.
    It stops at `widest`, and from there only the labels grow.
    """

    def decorate(draw: Callable[Arguments, Block]) -> Callable[Arguments, Block]:
        @wraps(draw)
        def enlarged(*arguments: Arguments.args, **named: Arguments.kwargs) -> Block:
            scale = min(max(1, smallest().label / FINE), widest / width)
            with scaled_later(scale):
                picture = draw(*arguments, **named)
            return Block(placed(picture.shapes, by=scale), picture.height * scale, width * scale)

        return enlarged

    return decorate
