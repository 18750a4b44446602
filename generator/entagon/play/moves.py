"""The decisions in a game of Entagon. Gons are known by their index in the deck."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Draw:
    """Taking the top gon of the stack, and doing nothing else. Only the original rules have it."""


@dataclass(frozen=True, slots=True)
class Flight:
    """Moving one's ship to a neighbouring gon."""

    to: int


@dataclass(frozen=True, slots=True)
class Placing:
    """Two gons from a hand, added under a lifted gon or as a new galaxy."""

    gons: tuple[int, int]
    lifted: int | None  # None for a new flat galaxy
    hinge: int = 0  # the side of the lifted gon that stays joined
    turns: tuple[int, int] = (0, 0)  # of each new gon, in thirds


@dataclass(frozen=True, slots=True)
class Removal:
    """Two gons taken from a galaxy."""

    pair: tuple[int, int]  # the lower index first
    third: int | None  # closes the hole; None if a flat galaxy goes whole


@dataclass(frozen=True, slots=True)
class Stop:
    """Ending a turn, though a pair could be paid for."""


@dataclass(frozen=True, slots=True)
class Landing:
    """Putting down the ship that waits: in the set-up, after a clash, or off a removed gon."""

    on: int


Move = Draw | Flight | Placing | Removal | Stop | Landing
