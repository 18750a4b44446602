"""The deck: how many gons of each kind, and which have belts and red edges."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from itertools import product
from random import Random

from ..checks import PLAYERS, require, whole
from ..errors import GameError

KINDS = ("warp", "station", "asteroids", "empty")
NAMES = ("a warp gate", "a station", "asteroids", "two empty gons")
RATIO = (1.0, 1.5, 2.5, 4.0)  # the designers'
FEWEST: tuple[int, ...] = (1, 1, 1, 2)  # the four starting gons, and something to mine
GONS = (10, 180)
RED_SHARE = 0.25  # of the empty and asteroid gons
GONS_PER_MIXED = 18  # one station or warp gate in so many gons also carries a belt
BELT_REACHES = (2, 3, 1)  # dealt in turn, so that three belts already show them all

# Deck sizes whose simulated games take about 25, 30 and 50 minutes. benchmarks/deck_size.py measures them.
TUNED_GONS = {
    "short": {2: 32, 3: 32, 4: 34},
    "normal": {2: 42, 3: 42, 4: 42},
    "long": {2: 66, 3: 66, 4: 66},
}

Ratio = tuple[float, float, float, float]


@dataclass(frozen=True)
class Gon:
    kind: str
    asteroid_sides: tuple[int, ...] = ()  # those that its belt reaches, of 0, 1 and 2 clockwise
    red: bool = False


STARTING = (Gon("warp"), Gon("station"), Gon("empty"), Gon("empty", red=True))


@dataclass(frozen=True)
class Deck:
    """The first four gons are the starting gons. On paper, gons count from 1."""

    gons: tuple[Gon, ...]
    players: int
    seed: int  # varies the art

    def count(self, kind: str) -> int:
        return sum(gon.kind == kind for gon in self.gons)


@dataclass(frozen=True)
class DeckSpec:
    players: int = 2
    gons: int = TUNED_GONS["normal"][2]
    ratio: Ratio = RATIO  # warp gates : stations : asteroid fields : empty gons

    def __post_init__(self) -> None:
        require(whole("players", self.players, *PLAYERS))
        fewest = max(GONS[0], len(STARTING) + 2 * self.players)
        if self.gons not in range(fewest, GONS[1] + 1, 2):
            nearest = min(max(fewest, self.gons + self.gons % 2), GONS[1])
            raise GameError(
                f"--gons can't be {self.gons}: a deck for {self.players} players has an even number from {fewest} "
                f"to {GONS[1]}. The nearest that works is --gons {nearest}.",
                "gons",
            )
        if (
            len(self.ratio) != 4
            or not all(0 <= part <= 1e6 for part in self.ratio)
            or not any(self.ratio)
        ):
            raise GameError(
                "--ratio takes four numbers, none negative, such as 1:1.5:2.5:4.", "ratio"
            )
        if not self._roundings():
            self._refuse_ratio()

    @property
    def counts(self) -> tuple[int, ...]:
        """Of each kind: as near its share as can be, and always less than one gon from it."""
        return min(self._roundings(), key=self._error)

    @property
    def _shares(self) -> list[float]:
        return [round(self.gons * part / sum(self.ratio), 9) for part in self.ratio]

    def _error(self, counts: tuple[int, ...]) -> float:
        return round(
            sum((count - share) ** 2 for count, share in zip(counts, self._shares, strict=True)), 9
        )

    def _roundings(self) -> list[tuple[int, ...]]:
        options = product(*((math.floor(share), math.ceil(share)) for share in self._shares))
        return [
            c
            for c in options
            if sum(c) == self.gons and all(a >= b for a, b in zip(c, FEWEST, strict=True))
        ]

    def _refuse_ratio(self) -> None:
        shares, counts = self._shares, list(FEWEST)
        lacking = [
            name for name, share, few in zip(NAMES, shares, FEWEST, strict=True) if share < few
        ]
        while sum(counts) < self.gons:
            counts[max(range(4), key=lambda kind: shares[kind] - counts[kind])] += 1
        raise GameError(
            f"This --ratio leaves a deck of {self.gons} gons without {' or '.join(lacking)}. "
            f"The nearest that works is --ratio {':'.join(map(str, counts))}.",
            "ratio",
        )


def make_deck(spec: DeckSpec, seed: int) -> Deck:
    """The seed turns the belts and picks which gons are red; the counts follow from `spec` alone."""
    rng = Random(seed)
    gons = list(STARTING)
    for kind, count in zip(KINDS, spec.counts, strict=True):
        gons += [Gon(kind)] * (count - sum(gon.kind == kind for gon in STARTING))

    def spare(kind: str) -> list[int]:
        return [
            index for index, gon in enumerate(gons) if gon.kind == kind and index >= len(STARTING)
        ]

    fields, empties = spare("asteroids"), spare("empty")
    carriers = [
        *spare("station"),
        *spare("warp"),
        1,
        0,
    ]  # the starting gons only if there are no others
    mixed = max(1, spec.gons // GONS_PER_MIXED, len(BELT_REACHES) - len(fields))
    for turn, index in enumerate(carriers[:mixed] + fields):
        first = rng.randrange(3)
        sides = sorted((first + side) % 3 for side in range(BELT_REACHES[turn % 3]))
        gons[index] = replace(gons[index], asteroid_sides=tuple(sides))
    reds = (
        max(1, int(RED_SHARE * (len(fields) + len(empties) + 2) + 0.5)) - 1
    )  # one is a starting gon
    red_fields = max(min(reds, round(RED_SHARE * len(fields))), reds - len(empties))
    for index in rng.sample(fields, red_fields) + rng.sample(empties, reds - red_fields):
        gons[index] = replace(gons[index], red=True)
    return Deck(tuple(gons), spec.players, seed)
