"""The order of the gons on their sheets."""

from __future__ import annotations

from collections import defaultdict

from ...generator.entagon import Deck
from ...generator.entagon.gon import STARTING


def mixed_numbers(deck: Deck) -> tuple[int, ...]:
    """The starting gons, and then each kind spread evenly among the rest.

    A sheet that is glued askew marks the backs of all its gons, and must not give their kind away.
    """
    starting = range(1, len(STARTING) + 1)
    by_kind: dict[str, list[int]] = defaultdict(list)
    for number, gon in enumerate(deck.gons, 1):
        if number not in starting:
            by_kind[gon.kind].append(number)
    kinds = [_red_spread(numbers, deck) for numbers in by_kind.values()]
    return (*starting, *_interleaved(kinds))


def _red_spread(numbers: list[int], deck: Deck) -> list[int]:
    red = [number for number in numbers if deck.gons[number - 1].red]
    return _interleaved([red, [number for number in numbers if number not in red]])


def _interleaved(groups: list[list[int]]) -> list[int]:
    """Every stretch of the result has its fair share of each group."""
    place = {
        number: (rank + 0.5) / len(group) for group in groups for rank, number in enumerate(group)
    }
    return sorted(place, key=lambda number: (place[number], number))
