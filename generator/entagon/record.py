"""A deck as plain data, for saving and loading."""

from __future__ import annotations

from typing import Any

from ..checks import instance, require
from ..errors import GameError, Problem
from ..i18n import N_, phrase
from ..records import field, items
from .deck import Deck
from .gon import Gon, gon_problems

MOST_PROBLEMS = 6  # a file that is wrong throughout shouldn't fill the screen
PLAIN = {"asteroid_sides": [], "red": False}  # what a gon that was added by hand may leave out


def gon_records(deck: Deck) -> list[dict[str, Any]]:
    """Each gon as a table that JSON can hold."""
    require(instance("deck", deck, Deck))
    return [
        {"kind": gon.kind, "asteroid_sides": list(gon.asteroid_sides), "red": gon.red}
        for gon in deck.gons
    ]


def deck_from_record(record: Any) -> Deck:
    """The deck in the fields `players`, `seed` and `deck`.

    Raises `GameError` if there is none, naming each bad gon by its number on paper.
    """
    gons: list[Gon] = []
    problems: list[Problem] = []
    for number, gon_record in enumerate(items(record, "deck", dict), 1):
        try:
            gons.append(_gon_from_record(gon_record, number))
        except GameError as error:
            problems += error.problems
        if len(problems) >= MOST_PROBLEMS:
            break
    require(*problems)
    return Deck(tuple(gons), field(record, "players", int), field(record, "seed", int))


def _gon_from_record(record: dict[str, Any], number: int) -> Gon:
    for name in sorted(record.keys() - {"kind", *PLAIN}):
        cause = N_('Gon {number} has the unknown field "{name}".')
        way_out = N_('Use "kind", "asteroid_sides" and "red".')
        require(Problem(None, cause, way_out, code="damaged", number=number, name=name[:40]))
    record = PLAIN | record
    try:
        kind = field(record, "kind", str).strip().lower()
        sides = items(record, "asteroid_sides", int)
        red = field(record, "red", bool)
    except GameError as error:
        cause = N_("The entry of gon {number} can't be read. {reason}")
        first = error.problems[0]
        reason = phrase(first.templates[0], **first.values)
        raise GameError.of(
            Problem(None, cause, code="damaged", number=number, reason=reason)
        ) from None
    require(*gon_problems(kind, sides, number))
    return Gon(kind, sides, red)
