"""The pale picture that lies behind a curve which fills an outline."""

from __future__ import annotations

from ....generator.entanglement.outline import Outline
from ....print.checks import instance, require
from ....print.page import Shape


def silhouette(outline: Outline, is_black: bool = False) -> list[Shape]:
    """The shapes to lay behind the curve, in the outline's coordinates and within its picture.

    With `is_black` they are a colouring book's lines, made for a page that goes through `in_black`.
    """
    from .painting import painted  # it loads shapely

    require(instance("outline", outline, Outline))
    return list(painted(outline, bool(is_black)))
