"""The two sets of rules: the designers' own, and theirs with our four house rules on top."""

from __future__ import annotations

from dataclasses import dataclass

REMOVAL_COST = 2  # energy for a pair
FULL_HAND = 3  # must be placed from


@dataclass(frozen=True, eq=False)
class Rules:
    """Each field that differs from its default is one house rule."""

    name: str
    # A turn is not one action but three steps: place if you like, move or remove, and draw. Whoever
    # places is then the first to use it, which is what makes the seats even.
    has_steps: bool = False
    # A move may end with one removal, which costs this much raw material if energy is short.
    raw_cost: int | None = None
    protects_only_last_station: bool = False
    last_rounds: int | None = None  # played once the stack is empty, in place of any other ending


ORIGINAL = Rules("original")
HOUSE = Rules("house", has_steps=True, raw_cost=4, protects_only_last_station=True, last_rounds=8)
RULES = {rules.name: rules for rules in (HOUSE, ORIGINAL)}
