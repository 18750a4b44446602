"""Chooses the picture for an outline, and paints it at the outline's size."""

from __future__ import annotations

import math
from functools import lru_cache

import shapely
from shapely.affinity import scale

from ....generator.entanglement.outline import Outline
from ....generator.entanglement.shapes import shape_named
from ....print.page import Shape, placed
from ..letters import HEIGHT, WIDTH, is_lettering
from . import animals, feasts, island, party, sky
from .canvas import Canvas
from .forms import Area, smoothed

PAINTERS = {
    "circle": sky.sun,
    "heart": feasts.heart,
    "star": sky.star,
    "fir-tree": feasts.fir_tree,
    "egg": feasts.egg,
    "pumpkin": feasts.pumpkin,
    "fish": animals.fish,
    "cat": animals.cat,
    "rocket": sky.rocket,
    "island": island.island,
    "balloon": sky.balloon,
    "ghost": feasts.ghost,
}
SAME_PROPORTION = 0.002  # allows for the rounding of a fitted outline


@lru_cache(maxsize=8)  # a batch has the same one on every board
def painted(outline: Outline, is_black: bool) -> tuple[Shape, ...]:
    """The silhouette of `outline`."""
    is_built_in = outline.name in PAINTERS and _is_like(outline, shape_named(outline.name))
    is_letter = is_lettering(outline.name) and _has_proportion(outline, WIDTH / HEIGHT)
    if is_built_in:
        unit = outline.width / shape_named(outline.name).width
    else:
        unit = max(outline.width / WIDTH, outline.height / HEIGHT)
    body: Area = scale(shapely.MultiPolygon(outline.parts), 1 / unit, 1 / unit, origin=(0, 0))
    if body.is_empty:
        return ()
    body = smoothed(body) if is_built_in else body
    canvas = Canvas(body, outline.width / unit, outline.height / unit, is_black, unit)
    if is_built_in:
        PAINTERS[outline.name](canvas)
    elif is_letter:
        party.lettering(canvas, outline.name)
    else:
        party.plain(canvas)
    return tuple(placed(canvas.shapes(), by=unit))


def _is_like(outline: Outline, design: Outline) -> bool:
    """Whether `outline` has the proportions of `design`. A saved one can have any name."""
    return _has_proportion(outline, design.width / design.height)


def _has_proportion(outline: Outline, proportion: float) -> bool:
    return math.isclose(outline.width / outline.height, proportion, rel_tol=SAME_PROPORTION)
