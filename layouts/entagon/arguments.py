"""What the public functions of this package do with their arguments first."""

from __future__ import annotations

from dataclasses import replace

from ...generator.checks import instance, require
from ...generator.entagon import Deck
from ..style import Sheet
from .kit import Kit


def check_types(deck: Deck, sheet: Sheet, kit: Kit) -> None:
    """Raise `GameError` unless each argument is of its type, and so has checked itself."""
    require(
        instance("deck", deck, Deck), instance("sheet", sheet, Sheet), instance("kit", kit, Kit)
    )


def upright(sheet: Sheet) -> Sheet:
    """`sheet` with its paper upright, as all of Entagon is printed.

    A driver may turn a landscape page either way, which would leave the flip edge and the sign of
    an offset to chance.
    """
    return replace(sheet, paper=sheet.paper.upright)
