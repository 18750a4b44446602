"""Simulated games with one deck, tallied so that any number of them takes the same memory."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random

from ...rates import margin, quantile
from ..deck import Deck
from .players import KeenPlayer, RandomPlayer
from .rules import CURES, Game

TURNS_PER_GON = 40  # a game that lasts longer is stopped, and counts as not ended
MOST_GAMES = 1_000_000


@dataclass
class Playtest:
    """Histograms count games. Length, wins and ties are those of the games that ended."""

    players: int
    games: int = 0
    finished: int = 0
    ties: int = 0  # shared wins
    wins: Counter[int] = field(default_factory=Counter)  # in twelfths, which any tie divides
    turns: Counter[int] = field(default_factory=Counter)
    minutes: Counter[int] = field(default_factory=Counter)
    removed: Counter[int] = field(default_factory=Counter)  # gons
    most_energy: Counter[int] = field(default_factory=Counter)  # tokens in use at once
    most_raw: Counter[int] = field(default_factory=Counter)

    def record(self, game: Game) -> None:
        self.games += 1
        self.most_energy[game.most_energy] += 1
        self.most_raw[game.most_raw] += 1
        if game.is_over:
            winners = game.winners()
            self.finished += 1
            self.ties += len(winners) > 1
            self.wins.update(dict.fromkeys(winners, 12 // len(winners)))
            self.turns[game.turns] += 1
            self.minutes[round(game.seconds / 60)] += 1
            self.removed[sum(map(len, game.taken))] += 1

    def add(self, other: Playtest) -> None:
        for name, value in vars(other).items():
            if name != "players":
                setattr(self, name, getattr(self, name) + value)

    @property
    def win_rates(self) -> tuple[float, ...]:
        return tuple(self.wins[seat] / 12 / max(self.finished, 1) for seat in range(self.players))

    @property
    def win_margins(self) -> tuple[float, ...]:
        """Half-widths of 95% intervals."""
        return tuple(margin(rate, max(self.finished, 1)) for rate in self.win_rates)

    @property
    def median_minutes(self) -> int:
        return quantile(self.minutes, 0.5)


def new_game(
    deck: Deck,
    seed: int,
    number: int,
    kinds: Sequence[type[RandomPlayer]] = (),
    cures: frozenset[str] = CURES,
) -> Game:
    """Game `number` of the series `seed`, between keen players unless `kinds` names others."""
    rng = Random(seed << 32 | number)
    return Game(
        deck,
        [kind(seat, rng) for seat, kind in enumerate(kinds or [KeenPlayer] * deck.players)],
        rng,
        cures,
    )


def is_running(game: Game) -> bool:
    return not game.is_over and game.turns < TURNS_PER_GON * len(game.deck.gons)


def tally(players: int, games: Iterable[Game]) -> Playtest:
    """Play each of `games` to its end, or to the turn limit."""
    result = Playtest(players)
    for game in games:
        while is_running(game):
            game.take_turn()
        result.record(game)
    return result


def playtest(deck: Deck, games: int = 200, seed: int = 0, first: int = 0) -> Playtest:
    """Games between keen players, numbered from `first`, so that a series can be shared among processes."""
    return tally(
        deck.players, (new_game(deck, seed, number) for number in range(first, first + games))
    )
