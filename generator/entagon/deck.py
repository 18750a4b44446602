"""A deck, and the spec that it is dealt from: how many gons of each kind."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from ..checks import (
    PLAYERS,
    any_whole,
    is_collection,
    is_number,
    is_whole,
    one_of,
    refusal,
    require,
    store,
    whole,
)
from ..errors import Problem
from ..i18n import N_, Nn_, phrase
from .gon import KINDS, STARTING, Gon

Ratio = tuple[float, float, float, float]

GONS = (10, 180)  # fewest and most
FIRST_HAND = 2  # gons that each player draws in the set-up
LARGEST_PART = 1e6  # the largest of the four numbers of a ratio

# In the order of `KINDS`.
RATIO: Ratio = (1.0, 1.5, 2.5, 4.0)  # the one that the game's designers give
RED_SHARE = 0.25  # of the empty and asteroid gons; the designers give none
FEWEST = (1, 1, 1, 2)  # enough for the four starting gons, and one field to mine
FEWEST_IN_WORDS = (
    # Translators: this and the next three follow "without", in a sentence on what a deck lacks.
    phrase("a warp gate"),
    phrase("a station"),
    phrase("asteroids"),
    phrase("two empty gons"),
)
STARTING_IN_WORDS = (
    # Translators: this and the next three follow "gon 1 should be".
    phrase("a warp gate without red edges"),
    phrase("a station without red edges"),
    phrase("empty, without red edges"),
    phrase("empty, with red edges"),
)

# For each length and number of players, the deck whose simulated games take about 25, 30 and 45
# minutes. benchmarks/deck_size.py measures them.
TUNED_GONS = {
    "short": {2: 32, 3: 36, 4: 34},
    "normal": {2: 42, 3: 42, 4: 42},
    "long": {2: 64, 3: 66, 4: 66},
}
# By players: the gons of a starter kit. With bands, 24 fill three sheets of A4. Four players need
# more, or too often one of them scores nothing.
STARTER_GONS = {2: 24, 3: 24, 4: 28}
MINUTES_PER_GON = 0.74  # of the median simulated game; the cover of a kit goes by it


@dataclass(frozen=True)
class Deck:
    """Gons that make a playable game; any others raise `GameError`.

    The first four are the starting gons. On paper, gons count from 1.
    """

    gons: tuple[Gon, ...]
    players: int
    seed: int  # varies the art

    def __post_init__(self) -> None:
        require(
            _gons_problem(self.gons),
            None if is_whole(self.players) else whole("players", self.players, *PLAYERS),
            any_whole("seed", self.seed),
        )
        store(self, gons=tuple(self.gons), players=int(self.players), seed=int(self.seed))
        require(self._start_problem(), self._size_problem(), self._kinds_problem())

    def count(self, kind: str) -> int:
        """How many gons are of `kind`."""
        require(one_of("kind", kind, KINDS))
        return sum(gon.kind == kind for gon in self.gons)

    def _start_problem(self) -> Problem | None:
        # Belts aren't compared: in a small deck the starting gons carry some.
        for number, (wanted, words) in enumerate(zip(STARTING, STARTING_IN_WORDS, strict=True), 1):
            found = [(gon.kind, gon.red) for gon in self.gons[number - 1 : number]]
            if found != [(wanted.kind, wanted.red)]:
                return Problem(
                    "gons",
                    N_(
                        "The deck doesn't begin with the four starting gons: gon {number} should "
                        "be {words}."
                    ),
                    N_("Keep those four first, and change only the others."),
                    code="bad-deck",
                    number=number,
                    words=words,
                )
        return None

    def _size_problem(self) -> Problem | None:
        fewest, most = PLAYERS
        if not fewest <= self.players <= most:
            cause = N_("A deck is playable by {fewest} to {most} players only.")
            return Problem(
                "players",
                cause,
                N_("Change its players."),
                code="bad-deck",
                fewest=fewest,
                most=most,
            )
        sizes = deck_sizes(self.players)
        if len(self.gons) in sizes:
            return None
        return Problem(
            "gons",
            Nn_(
                "This {gons} gon isn't a playable deck for {players} players.",
                "These {gons} gons aren't a playable deck for {players} players.",
                len(self.gons),
            ),
            N_("Use an even number from {fewest} to {most}."),
            code="bad-deck",
            gons=len(self.gons),
            players=self.players,
            fewest=sizes[0],
            most=sizes[-1],
        )

    def _kinds_problem(self) -> Problem | None:
        lacking = _lacking([self.count(kind) for kind in KINDS])
        if not lacking:
            return None
        return Problem(
            "gons",
            N_("These gons aren't a playable deck without {lacking}."),
            N_("Add what is missing."),
            code="bad-deck",
            lacking=_either(lacking),
        )


@dataclass(frozen=True)
class DeckSpec:
    """What a deck is dealt from. Values that give no playable deck raise `GameError`."""

    players: int = 2
    gons: int = TUNED_GONS["normal"][2]
    ratio: Ratio = RATIO  # warp gates : stations : asteroid fields : empty gons
    red: float = RED_SHARE  # of the empty and asteroid gons. One starting gon is red, and one isn't

    def __post_init__(self) -> None:
        bad_players = whole("players", self.players, *PLAYERS)
        bad_size = _size_problem(self.gons, PLAYERS[0] if bad_players else int(self.players))
        bad_ratio = _ratio_problem(self.ratio)
        if not (bad_size or bad_ratio):
            store(self, gons=int(self.gons), ratio=tuple(map(float, self.ratio)))
            bad_ratio = self._lack_problem()
        require(bad_players, bad_size, bad_ratio, _red_problem(self.red))
        store(self, players=int(self.players), red=float(self.red))

    @property
    def counts(self) -> tuple[int, ...]:
        """The gons of each kind: its exact share, rounded up or down so that the total is right."""
        return min(self._roundings(), key=self._rounding_error)

    @property
    def _shares(self) -> list[float]:
        # Rounded, so that floating-point error can't push a whole number over or under.
        return [round(self.gons * part / sum(self.ratio), 9) for part in self.ratio]

    def _rounding_error(self, counts: tuple[int, ...]) -> float:
        pairs = zip(counts, self._shares, strict=True)
        return round(sum((count - share) ** 2 for count, share in pairs), 9)

    def _roundings(self) -> list[tuple[int, ...]]:
        """Every way to round the shares up or down that gives a playable deck of the right size."""
        down_or_up = [(math.floor(share), math.ceil(share)) for share in self._shares]
        right_size = (counts for counts in product(*down_or_up) if sum(counts) == self.gons)
        return [counts for counts in right_size if not _lacking(counts)]

    def _lack_problem(self) -> Problem | None:
        if self._roundings():
            return None
        shares = self._shares
        nearest: list[int] = list(FEWEST)
        while sum(nearest) < self.gons:
            shortfalls = [share - count for share, count in zip(shares, nearest, strict=True)]
            nearest[shortfalls.index(max(shortfalls))] += 1
        return Problem(
            "ratio",
            Nn_(
                "This {@ratio} leaves a deck of {gons} gon without {lacking}.",
                "This {@ratio} leaves a deck of {gons} gons without {lacking}.",
                self.gons,
            ),
            N_("The nearest that works is {@ratio:{nearest}}."),
            code="bad-deck",
            gons=self.gons,
            lacking=_either(_lacking(shares)),
            nearest=":".join(map(str, nearest)),
        )


def deck_sizes(players: int) -> range:
    """The numbers of gons that a deck for `players` may have. Gons are placed in pairs."""
    fewest = max(GONS[0], len(STARTING) + FIRST_HAND * players)
    return range(fewest, GONS[1] + 1, 2)


def _lacking(counts: Sequence[float]) -> list[str]:
    """What a deck with `counts` of each kind has too few of, in words."""
    needs = zip(counts, FEWEST, FEWEST_IN_WORDS, strict=True)
    return [words for count, fewest, words in needs if count < fewest]


def _either(phrases: Sequence[str]) -> str:
    """The phrases joined by "or", which is translated with them."""
    first, *rest = phrases
    return phrase("{one} or {other}", one=first, other=_either(rest)) if rest else first


def _gons_problem(gons: Any) -> Problem | None:
    if is_collection(gons) and all(isinstance(gon, Gon) for gon in gons):
        return None
    return refusal("gons", gons, "Use a tuple with items of the type Gon.")


def _size_problem(gons: Any, players: int) -> Problem | None:
    sizes = deck_sizes(players)
    fewest, most = sizes[0], sizes[-1]
    if not (is_whole(gons) and is_number(gons)):
        way_out = "Use an even whole number from {fewest} to {most}."
        return refusal("gons", gons, way_out, fewest=fewest, most=most)
    gons = int(gons)
    if gons in sizes:
        return None
    return Problem(
        "gons",
        N_(
            "{@gons} can't be {given}: a deck for {players} players has an even number from "
            "{fewest} to {most}."
        ),
        N_("The nearest that works is {@gons:{nearest}}."),
        code="bad-value",
        given=gons,
        players=players,
        fewest=fewest,
        most=most,
        nearest=min(max(fewest, gons + gons % 2), most),
    )


def _red_problem(red: Any) -> Problem | None:
    if is_number(red) and 0 <= red <= 1:
        return None
    return refusal("red", red, N_("Use a share from 0 to 1, such as 0.25."))


def _ratio_problem(ratio: Any) -> Problem | None:
    has_four = is_collection(ratio) and len(ratio) == len(KINDS)
    are_parts = has_four and all(is_number(part) and 0 <= part <= LARGEST_PART for part in ratio)
    if are_parts and any(map(float, ratio)):
        return None
    return Problem(
        "ratio",
        N_("{@ratio} takes four numbers, none negative and not all zero."),
        N_("Use a ratio such as 1:1.5:2.5:4."),
        code="bad-value",
    )
