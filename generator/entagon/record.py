"""A deck as plain data for saving, and the checks that a saved one must pass."""

from __future__ import annotations

from typing import Any

from ..errors import GameError
from ..records import field, items
from .deck import KINDS, STARTING, Deck, DeckSpec, Gon


def gon_records(deck: Deck) -> list[dict[str, Any]]:
    return [
        {"kind": gon.kind, "asteroid_sides": list(gon.asteroid_sides), "red": gon.red}
        for gon in deck.gons
    ]


def deck_from_record(record: Any) -> Deck:
    """Reads `players`, `seed` and `deck`. Raises `GameError` with the first thing that is wrong."""
    gons = tuple(
        Gon(field(item, "kind", str), items(item, "asteroid_sides", int), field(item, "red", bool))
        for item in items(record, "deck", dict)
    )
    for number, gon in enumerate(gons, 1):
        if gon.kind not in KINDS:
            raise GameError(f"gon {number} is of the unknown kind {gon.kind!r}")
        if len(set(gon.asteroid_sides) & {0, 1, 2}) != len(gon.asteroid_sides):
            raise GameError(f"the belt of gon {number} should reach different sides, of 0, 1 and 2")
        if gon.kind == ("empty" if gon.asteroid_sides else "asteroids"):
            raise GameError(f"the belt of gon {number} contradicts its kind")
    if [(gon.kind, gon.red) for gon in gons[: len(STARTING)]] != [
        (gon.kind, gon.red) for gon in STARTING
    ]:
        raise GameError("the deck doesn't begin with the four starting gons")
    deck = Deck(gons, field(record, "players", int), field(record, "seed", int))
    try:
        DeckSpec(deck.players, len(gons), tuple(deck.count(kind) for kind in KINDS))  # pyright: ignore[reportArgumentType]
    except GameError:
        raise GameError(
            f"its {len(gons)} gons aren't a playable deck for {deck.players} players"
        ) from None
    return deck
