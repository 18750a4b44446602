"""An Entagon deck as the page keeps it, to play it on the screen."""

from __future__ import annotations

from typing import Any

from ....generator.entagon import Deck
from ....generator.entagon.starter import starter_deck, starter_numbers
from ...products.saved import deck_to_record


def deck_json(deck: Deck, is_starter: bool) -> dict[str, Any]:
    """A starter's faces are printed as part of the whole deck, so that comes with it."""
    if not is_starter:
        return {"deck": deck_to_record(deck), "printed": None}
    printed = {"deck": deck_to_record(deck), "gons": [each - 1 for each in starter_numbers(deck)]}
    return {"deck": deck_to_record(starter_deck(deck)), "printed": printed}
