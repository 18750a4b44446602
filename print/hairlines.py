"""Lines that are too fine for a press."""

from __future__ import annotations

from dataclasses import replace

from .page import Group, Moved, Page, Path, Shape


def thickened(page: Page, thinnest: float) -> Page:
    """`page` with no line under `thinnest` millimetres."""
    return replace(page, shapes=tuple(_thickened(shape, thinnest) for shape in page.shapes))


def _thickened(shape: Shape, thinnest: float) -> Shape:
    if isinstance(shape, Moved):
        thinnest /= abs(shape.motion.by)
    if isinstance(shape, Group | Moved):
        return shape._replace(shapes=tuple(_thickened(each, thinnest) for each in shape.shapes))
    return shape._replace(width=max(shape.width, thinnest)) if isinstance(shape, Path) else shape
