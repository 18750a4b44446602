"""Simulated games with one deck, tallied so that any number of them takes the same memory."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from random import Random
from typing import NamedTuple

from ...checks import (
    PLAYERS,
    any_whole,
    instance,
    is_whole,
    one_of,
    refusal,
    require,
    whole,
)
from ...cores import Runner
from ...errors import Problem
from ...rates import MOST_GAMES, margin, quantile
from ..bot_names import USUAL_BOTS, bots_problem
from ..deck import GONS, Deck
from ..rules import HOUSE, RULES
from .bots import BOTS
from .game import Game

TURNS_PER_GON = 15  # a game that lasts longer is stopped, and counts as not ended
JOBS = 40  # a series is split into about so many, which keeps all cores busy to its end
MOST_GAMES_PER_JOB = 50
WHOLE_WIN = 12  # wins count in twelfths

# The fields of a `Playtest` that add up.
COUNTS = ("games", "finished", "ties", "shut_out", "scoring_turns")
HISTOGRAMS = ("wins", "turns", "minutes", "removed", "most_energy", "most_raw", "largest_galaxy")


class Peaks(NamedTuple):
    """What a game's last position doesn't show: mostly, the most that there was at once."""

    energy: int
    raw: int
    galaxy: int  # gons in one
    scoring_turns: int = 0  # in the whole game, of all seats


@dataclass
class Playtest:
    """A tally of games. Figures that no games could give raise `GameError`.

    Histograms count games. Length, wins and ties are those of the games that ended.
    """

    players: int
    games: int = 0
    finished: int = 0
    ties: int = 0  # games with equal scores at the top
    wins: Counter[int] = field(default_factory=Counter)  # by seat, in twelfths
    turns: Counter[int] = field(default_factory=Counter)
    minutes: Counter[int] = field(default_factory=Counter)
    removed: Counter[int] = field(default_factory=Counter)  # gons
    most_energy: Counter[int] = field(default_factory=Counter)  # tokens in use at once
    most_raw: Counter[int] = field(default_factory=Counter)
    largest_galaxy: Counter[int] = field(default_factory=Counter)  # gons, at its peak
    shut_out: int = 0  # games in which somebody removed no pair
    scoring_turns: int = 0  # of all seats in all games

    def __post_init__(self) -> None:
        require(
            whole("players", self.players, *PLAYERS),
            *(whole(name, getattr(self, name), 0) for name in COUNTS),
            *(_histogram_problem(name, getattr(self, name)) for name in HISTOGRAMS),
        )
        for name in ("players", *COUNTS):
            setattr(self, name, int(getattr(self, name)))
        for name in HISTOGRAMS:
            counts = getattr(self, name).items()
            setattr(self, name, Counter({int(key): int(count) for key, count in counts if count}))
        require(
            whole("finished", self.finished, 0, self.games),
            whole("ties", self.ties, 0, self.finished),
            whole("shut_out", self.shut_out, 0, self.games),
            whole("scoring_turns", self.scoring_turns, 0, self.games * GONS[1]),
            self._wins_problem(),
        )

    def record(self, game: Game, peaks: Peaks | None = None) -> None:
        """Count `game` as it stands, whether it has ended or not, and its `peaks` if known."""
        require(
            instance("game", game, Game), None if peaks is None else instance("peaks", peaks, Peaks)
        )
        require(players_problem("game", game.deck.players, self.players))
        peaks = peaks or _peaks([game])
        self.games += 1
        self.most_energy[peaks.energy] += 1
        self.most_raw[peaks.raw] += 1
        self.largest_galaxy[peaks.galaxy] += 1
        self.shut_out += not all(game.scores)
        self.scoring_turns += peaks.scoring_turns
        if game.is_over:
            self.finished += 1
            self.ties += game.scores.count(max(game.scores)) > 1
            self.wins.update(dict.fromkeys(game.winners(), WHOLE_WIN))
            self.turns[game.turns] += 1
            self.minutes[round(game.seconds / 60)] += 1
            left = len(game.universe.neighbours) + len(game.stack) + sum(map(len, game.hands))
            self.removed[len(game.deck.gons) - left] += 1

    def add(self, other: Playtest) -> None:
        """Count the games of `other` too, which must have as many players."""
        require(instance("other", other, Playtest))
        require(players_problem("other", other.players, self.players))
        for name in COUNTS + HISTOGRAMS:
            setattr(self, name, getattr(self, name) + getattr(other, name))

    @property
    def win_rates(self) -> tuple[float, ...]:
        """Each seat's share of the wins."""
        finished = max(self.finished, 1)
        return tuple(self.wins[seat] / WHOLE_WIN / finished for seat in range(self.players))

    @property
    def win_margins(self) -> tuple[float, ...]:
        """The half-width of the 95% interval of each win rate."""
        return tuple(margin(rate, max(self.finished, 1)) for rate in self.win_rates)

    @property
    def median_minutes(self) -> int:
        """How long the median game took, or 0 if none ended."""
        return quantile(self.minutes, 0.5)

    @property
    def shut_out_share(self) -> float:
        """The share of games in which somebody removed no pair."""
        return self.shut_out / max(self.games, 1)

    @property
    def mean_scoring_turns(self) -> float:
        """In how many turns of a game a player removed a pair."""
        return self.scoring_turns / max(self.games, 1) / self.players

    def _wins_problem(self) -> Problem | None:
        are_seats = all(seat < self.players for seat in self.wins)
        if are_seats and self.wins.total() <= WHOLE_WIN * self.finished:
            return None
        way_out = "Share twelve twelfths for each finished game among the seats 0 to {last}."
        return refusal("wins", dict(self.wins), way_out, last=self.players - 1)


def players_problem(option: str, players: int, wanted: int) -> Problem | None:
    """The games in `option` must have had the `wanted` number of players."""
    if players == wanted:
        return None
    return Problem(
        option,
        "Games of {players} players don't go with games of {wanted}.",
        "Use games of {wanted} players.",
        code="conflict",
        players=players,
        wanted=wanted,
    )


def require_full_tally(result: Playtest) -> None:
    """Raise `GameError` unless `result` has some games, and every figure for each of them."""
    require(instance("result", result, Playtest))
    result = replace(result)  # checks it again, since a tally can be changed
    has_tokens = result.most_energy.total() == result.most_raw.total() == result.games
    has_lengths = result.turns.total() == result.minutes.total() == result.finished
    if not (result.games and has_tokens and has_lengths):
        cause = "This tally has no games, or lacks the figures of some."
        require(Problem("result", cause, "Use one that playtest returned.", code="conflict"))


def _histogram_problem(option: str, counts: object) -> Problem | None:
    if isinstance(counts, Mapping):
        numbers = (*counts.keys(), *counts.values())
        if all(is_whole(number) and number >= 0 for number in numbers):
            return None
    return refusal(option, counts, "Use a Counter of whole numbers, none negative.")


def positions(
    deck: Deck, seed: int, number: int, rules: str = HOUSE.name, bots: Sequence[str] = USUAL_BOTS
) -> list[Game]:
    """Every position of game `number` in the series `seed`, to its end or to the turn limit."""
    rng = Random(seed << 32 | number)
    game = Game.begin(deck, rng.getrandbits(64), rules)
    seated = [BOTS[bots[seat % len(bots)]](seat, rng) for seat in range(deck.players)]
    limit = TURNS_PER_GON * len(deck.gons)
    seen = [game]
    while not game.is_over and game.turns < limit:
        game = game.play(seated[game.to_move].choose(game))
        seen.append(game)
    return seen


def _peaks(seen: Sequence[Game]) -> Peaks:
    galaxies = {galaxy for each in {game.universe for game in seen} for galaxy in each.galaxies}
    return Peaks(
        energy=max(map(sum, {game.energy for game in seen})),
        raw=max(map(sum, {game.raw for game in seen})),
        galaxy=max((len(galaxy.faces) for galaxy in galaxies), default=0),
        scoring_turns=len(
            {game.turns for game, then in pairwise(seen) if game.scores != then.scores}
        ),
    )


def playtest(
    deck: Deck,
    games: int = 200,
    seed: int = 0,
    first: int = 0,
    rules: str = HOUSE.name,
    bots: Sequence[str] = USUAL_BOTS,
) -> Playtest:
    """The tally of `games` games between `bots`. The same arguments give the same tally.

    The games are numbered from `first`, so that a series can be shared among processes.
    """
    require(
        instance("deck", deck, Deck),
        whole("games", games, 1, MOST_GAMES),
        any_whole("seed", seed),
        whole("first", first, 0),
        one_of("rules", rules, RULES),
        bots_problem(bots, deck.players) if isinstance(deck, Deck) else None,
    )
    result = Playtest(deck.players)
    for number in range(int(first), int(first) + int(games)):
        seen = positions(deck, int(seed), number, rules, tuple(bots))
        result.record(seen[-1], _peaks(seen))
    return result


def playtest_in_parts(
    run: Runner, deck: Deck, games: int, seed: int, rules: str, bots: Sequence[str] = USUAL_BOTS
) -> Playtest:
    """The same tally as `playtest` gives, from jobs that `run` may share among the cores."""
    size = min(MOST_GAMES_PER_JOB, 1 + games // JOBS)
    firsts = range(0, games, size)
    jobs = [(deck, min(size, games - first), seed, first, rules, bots) for first in firsts]
    total = Playtest(deck.players)
    for part in run(playtest, jobs, "games"):
        total.add(part)
    return total
