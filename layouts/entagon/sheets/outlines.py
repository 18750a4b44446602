"""What shows the true cut on a sheet with a bleed, where dark art hides the black line."""

from __future__ import annotations

from collections.abc import Sequence

from ....print.bleed import outline, ticks
from ....print.page import Shape
from ...i18n import tr
from ..kit import Kit


def has_outlines(kit: Kit) -> bool:
    """Line art hides no cut, and a machine needs no line to follow."""
    return bool(kit.bleed_width) and not (kit.brush.low_ink or kit.machine.is_machine)


def cut_guides(corners: Sequence[complex], kit: Kit) -> list[Shape]:
    """The white marks round a convex piece. Nothing without a bleed."""
    if not kit.bleed_width:
        return []
    return [outline(corners) if has_outlines(kit) else ticks(corners, kit.bleed_width)]


def with_outline_advice(advice: str, kit: Kit) -> str:
    """`advice` on cutting, and where the cut lies if there are outlines."""
    if not has_outlines(kit):
        return advice
    return " ".join((advice, tr("Cut just inside the white outlines: all beyond is waste.")))
