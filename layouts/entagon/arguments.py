"""What the public functions of this package do with their arguments first."""

from __future__ import annotations

from ...generator.checks import instance, require
from ...generator.entagon import Deck
from ..style import Sheet
from .kit import Kit


def check_types(deck: Deck, sheet: Sheet, kit: Kit) -> None:
    """Raise `GameError` unless each argument is of its type, and so has checked itself."""
    require(
        instance("deck", deck, Deck), instance("sheet", sheet, Sheet), instance("kit", kit, Kit)
    )
