"""The order of the gons on their sheets."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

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


def fair_places(deck: Deck, numbers: Sequence[int], turns: Sequence[complex]) -> list[int]:
    """For each gon of a sheet, the index of its place. The places point two ways, by `turns`.

    A back that lands a little off looks one way on half of the gons, and another way on the rest.
    So each kind is shared between the two.
    """
    drawn = [index for index, number in enumerate(numbers) if number > len(STARTING)]
    way = [int(abs(turn - turns[0]) > 1) for turn in turns]
    places = [[index for index in drawn if way[index] == each] for each in (0, 1)]
    gons = [deck.gons[number - 1] for number in numbers]
    by_kind = sorted(drawn, key=lambda index: (gons[index].kind, gons[index].red))
    dealt = dict(zip(by_kind, (way[place] for place in _interleaved(places)), strict=True))
    return [places[dealt[index]].pop(0) if index in dealt else index for index in range(len(gons))]


def _red_spread(numbers: list[int], deck: Deck) -> list[int]:
    red = [number for number in numbers if deck.gons[number - 1].red]
    return _interleaved([red, [number for number in numbers if number not in red]])


def _interleaved(groups: list[list[int]]) -> list[int]:
    """Every stretch of the result has its fair share of each group."""
    place = {
        number: (rank + 0.5) / len(group) for group in groups for rank, number in enumerate(group)
    }
    return sorted(place, key=lambda number: (place[number], number))
