"""The gons of a deck that make a brief first game, and those that later complete it."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from .deck import STARTER_GONS, Deck
from .gon import STARTING, Gon


def starter_numbers(deck: Deck) -> tuple[int, ...]:
    """The numbers, from 1, of the gons that are the deck in small. A small deck gives all."""
    size = min(STARTER_GONS[deck.players], len(deck.gons))
    gons = dict(enumerate(deck.gons, 1))
    chosen = set(range(1, len(STARTING) + 1))
    # A game needs a field, and by the designers' rules a belt on a station or gate to end.
    for kinds in (("asteroids",), ("station", "warp")):
        with_belt = [n for n, gon in gons.items() if gon.kind in kinds and gon.asteroid_sides]
        chosen.update(with_belt[:1])
    while len(chosen) < size:
        chosen.add(_most_lacking(gons, chosen, size / len(gons)))
    return tuple(sorted(chosen))


def starter_deck(deck: Deck) -> Deck:
    """The gons of `starter_numbers`, as a deck to play."""
    return replace(deck, gons=tuple(deck.gons[number - 1] for number in starter_numbers(deck)))


def _most_lacking(gons: dict[int, Gon], chosen: set[int], share: float) -> int:
    """A gon of the kind that is furthest below its `share`; then so by edges, then by belt."""
    candidates = [number for number in gons if number not in chosen]
    for depth in (1, 2, 3):
        group = {number: _traits(gon)[:depth] for number, gon in gons.items()}
        in_deck = Counter(group.values())
        in_starter = Counter(group[number] for number in chosen)
        lack = {each: share * in_deck[each] - in_starter[each] for each in in_deck}
        wanted = max((group[number] for number in candidates), key=lack.__getitem__)
        candidates = [number for number in candidates if group[number] == wanted]
    return candidates[0]


def _traits(gon: Gon) -> tuple[str, bool, int]:
    return gon.kind, gon.red, len(gon.asteroid_sides)
