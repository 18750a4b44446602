"""The two sets of rules: the designers' own, and theirs with our four house rules on top."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from .deck import TUNED_GONS

REMOVAL_COST = 2  # energy for a pair
FULL_HAND = 3  # a player who holds this many gons must place


@dataclass(frozen=True, eq=False)
class Rules:
    """Each field that differs from its default is one house rule."""

    name: str
    draws_after_turn: bool = False  # a move or a removal ends with a draw
    last_rounds: int | None = None  # played once the stack is empty, in place of any other ending
    protects_only_last_station: bool = False
    head_starts: Mapping[str, Mapping[int, tuple[int, ...]]] | None = None  # by length and players

    def head_start(self, players: int, gons: int) -> tuple[int, ...]:
        """The points that each seat begins with: those for the tuned deck nearest in size."""
        if not self.head_starts:
            return (0,) * players
        length = min(TUNED_GONS, key=lambda length: abs(TUNED_GONS[length][players] - gons))
        return self.head_starts[length][players]


ORIGINAL = Rules("original")
HOUSE = Rules(
    "house",
    draws_after_turn=True,
    last_rounds=8,
    protects_only_last_station=True,
    # They even out the seats for three kinds of player. benchmarks/deck_size.py measures that.
    head_starts={
        "short": {2: (0, 1), 3: (0, 1, 1), 4: (0, 1, 1, 2)},
        "normal": {2: (0, 2), 3: (0, 1, 1), 4: (0, 1, 2, 2)},
        "long": {2: (0, 2), 3: (0, 1, 1), 4: (0, 1, 2, 2)},
    },
)
RULES = {rules.name: rules for rules in (HOUSE, ORIGINAL)}
