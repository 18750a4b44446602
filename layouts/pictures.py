"""Pictures in booklets, whose labels must stay legible on any paper."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import wraps
from typing import ParamSpec

from ..print.page import Group, Moved, Shape, Text, outlined, placed
from .fitting import HAIR, reach_of_words
from .style import FINE
from .typeset import Block, scaled_later, smallest

Arguments = ParamSpec("Arguments")

# A picture whose labels overrun the widest room shrinks step by step, while they keep their size.
SHRINKING = 0.95
MOST_TRIES = 12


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
    It stops at `widest`, and from there only the labels grow. Labels that reach beyond `width` make
    the picture wider.
    """

    def decorate(draw: Callable[Arguments, Block]) -> Callable[Arguments, Block]:
        @wraps(draw)
        def enlarged(*arguments: Arguments.args, **named: Arguments.kwargs) -> Block:
            scale = min(max(1, smallest().label / FINE), widest / width)
            block = Block([], 0)
            for _ in range(MOST_TRIES):
                with scaled_later(scale):
                    picture = draw(*arguments, **named)
                left, right = reach_of_words(picture.shapes)
                shapes = placed(picture.shapes, left * scale, scale)
                block = Block(shapes, picture.height * scale, (left + max(width, right)) * scale)
                if block.width <= widest + HAIR:
                    break
                scale *= SHRINKING
            return block

        return enlarged

    return decorate
