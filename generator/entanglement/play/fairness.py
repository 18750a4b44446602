"""Choose starts that favour no seat, by playing the board thousands of times.

Short series of games, the heats, pick out the fairest few choices. A long one, the trial, then
decides whether one of them is fair.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ...progress import report
from ..board import Board, bias
from . import batch_engine
from .seating import Starts
from .variants import Variant
from .wiring import Wiring, wiring

# How far a seat's win rate may be from an equal share.
FAIR_BIAS = 0.04
STRICT_BIAS = 0.03
# A measured bias must be this many standard errors below its bound. Many starts are tried, so with
# the usual three, some unfair ones would pass by luck.
CONFIDENCE = 4.0
CHOICES_AT_ONCE = 12  # of starts, that enter the first heat
HEATS = ((CHOICES_AT_ONCE, 200), (4, 600))  # (choices of starts, games for each); the fairest go on
# Blocks of fresh games, added until the verdict is clear.
CAREFUL_TRIAL = (5000, 3000, 4000)
LOOK_AHEAD_TRIAL = (800, 700, *[1000] * 9, *[1500] * 5)
# With Splits games are long, and their openings cost most and decide least. So each is played to
# four endings, which proves as much in two thirds of the time.
BRANCHING = (0.25, 0.475)  # shares of the segments, after which a game goes on twice
BRANCHING_BLOCK, MOST_BRANCHING_GAMES = 128, 3328
BRANCHING_CONFIDENCE = 3.0  # only about three choices of starts get this far for each board
# Compiled games are cheap, and with more of them starts nearer to the bound can be proven fair.
THOROUGH_HEATS = ((CHOICES_AT_ONCE, 500), (4, 3000))
THOROUGH_TRIAL = (10_000, 15_000, 25_000, 30_000)
SIFTING = (500, 1500, 4000)  # blocks of games that a sketch must pass in `is_promising`
PROMISING_BIAS = 0.035
RECHECK_GAMES = 2000
RECHECK_TOLERANCE = 0.065  # about five standard errors, between saved win rates and a recheck

Engine = Callable[[Wiring, Variant, np.ndarray, Generator], np.ndarray]  # gives the winners


class _Method(NamedTuple):
    """How careful games are played, and how many."""

    engine: Engine
    heats: tuple[tuple[int, int], ...]
    trial: tuple[int, ...]
    hopeless: float  # starts whose bias in the heats is over this share of the bound are skipped


class _Verdict(NamedTuple):
    starts: tuple[int, ...]
    win_rates: tuple[float, ...]
    fair: bool


def _in_arrays(wires: Wiring, variant: Variant, starts: np.ndarray, rng: Generator) -> np.ndarray:
    return batch_engine.play_games(wires, variant, starts, rng).winners


def _compiled(wires: Wiring, variant: Variant, starts: np.ndarray, rng: Generator) -> np.ndarray:
    from . import look_ahead_engine

    return look_ahead_engine.careful_winners(wires, variant, starts, rng)


def _looking_ahead(
    wires: Wiring, variant: Variant, starts: np.ndarray, rng: Generator
) -> np.ndarray:
    from . import look_ahead_engine

    return look_ahead_engine.play_games(wires, variant, starts, rng).winners


QUICK = _Method(_in_arrays, HEATS, CAREFUL_TRIAL, hopeless=0.7)
THOROUGH = _Method(_compiled, THOROUGH_HEATS, THOROUGH_TRIAL, hopeless=0.85)


def with_fairest_starts(board: Board, choices: list[Starts], strict: bool, rng: Generator) -> Board:
    """`board` with the first of `choices` that proves fair, or else the fairest, marked unfair.

    `strict` narrows the bound, and holds the starts to it among look-ahead players too.
    """
    # Loading the compiled engine takes longer than it saves, unless fair starts are hard to find.
    is_scarce = board.rules.has_few_fair_starts(board.crossings)
    method = THOROUGH if strict or is_scarce else QUICK
    judge = _Judge(board, STRICT_BIAS if strict else FAIR_BIAS, rng)
    unfair: list[_Verdict] = []
    for starts, wins in judge.finalists(choices, method):
        is_hopeless = bias(wins / wins.sum()) > method.hopeless * judge.bound
        if unfair and is_hopeless:
            break
        verdict = judge.trial(method.engine, starts, method.trial)
        if verdict.fair and strict:
            verdict = verdict._replace(fair=judge.is_fair_looking_ahead(starts))
        if verdict.fair:
            return replace(board, **verdict._asdict())
        unfair.append(verdict)
    fairest = min(unfair, key=lambda verdict: bias(verdict.win_rates))
    return replace(board, **fairest._asdict())


def is_promising(wires: Wiring, variant: Variant, choices: list[Starts], rng: Generator) -> bool:
    """Whether a sketch is likely to get fair starts, judged by games from its best `choices`.

    With Splits, the curve matters far more than the starts do. Playing on a rough sketch is quicker
    than smoothing it first.
    """
    players = len(choices[0])
    wins = np.zeros(players)
    for games in SIFTING:
        starts = rng.choice(choices[:CHOICES_AT_ONCE], games)
        wins += np.bincount(_compiled(wires, variant, starts, rng), minlength=players)
        if bias(wins / wins.sum()) > PROMISING_BIAS + _error(players, wins.sum()) / 2:
            return False
    return True


def passes_branching_trial(play_block: Callable[[], np.ndarray], bound: float) -> bool:
    """Whether the bias is proven to be within `bound`, by as few blocks of games as it takes.

    A block has a row for each game, with each seat's share of its endings. A game's endings aren't
    independent, so the error is measured between games.
    """
    shares = play_block()
    while True:
        measured = bias(shares.mean(axis=0))
        spread = shares.std(axis=0, ddof=1).max()
        error = spread / math.sqrt(len(shares))
        if measured <= bound - BRANCHING_CONFIDENCE * error:
            return True
        passable_at_last = bound - BRANCHING_CONFIDENCE * spread / math.sqrt(MOST_BRANCHING_GAMES)
        if measured - error > passable_at_last or len(shares) >= MOST_BRANCHING_GAMES:
            return False
        shares = np.concatenate([shares, play_block()])


def _error(players: int, games: float) -> float:
    """The standard error of a seat's share of fair games."""
    return math.sqrt((players - 1) / games) / players


def rejudged(board: Board) -> Board:
    """`board`, judged anew if its saved win rates plainly don't match simulated games."""
    if not (board.starts and board.win_rates):
        return board
    judge = _Judge(board, FAIR_BIAS, np.random.default_rng(0))
    starts = np.array(board.starts)
    recheck = judge.trial(_in_arrays, starts, (RECHECK_GAMES,))
    if np.abs(np.subtract(recheck.win_rates, board.win_rates)).max() <= RECHECK_TOLERANCE:
        return board
    return replace(board, **judge.trial(_in_arrays, starts, CAREFUL_TRIAL)._asdict())


class _Judge:
    """Plays one board from different starts, and holds their bias against `bound`."""

    def __init__(self, board: Board, bound: float, rng: Generator) -> None:
        self.wires = wiring(board)
        self.variant = board.rules
        self.players = board.players
        self.segments = len(board.segments)
        self.bound = bound
        self.rng = rng
        self.played = 0

    def finalists(
        self, choices: list[Starts], method: _Method
    ) -> list[tuple[np.ndarray, np.ndarray]]:
        """The starts that came through the heats, the fairest first, with each seat's wins."""
        ranked = np.array(choices)
        wins = np.zeros(ranked.shape)
        for places, games in method.heats:
            ranked = ranked[:places]
            wins = wins[:places]
            rows = ranked.repeat(games, axis=0)
            winners = method.engine(self.wires, self.variant, rows, self.rng)
            wins += (winners.reshape(-1, games, 1) == np.arange(self.players)).sum(axis=1)
            order = np.argsort(wins.var(axis=1), kind="stable")
            ranked = ranked[order]
            wins = wins[order]
        return list(zip(ranked, wins, strict=True))

    def is_fair_looking_ahead(self, starts: np.ndarray) -> bool:
        """Whether `starts` keep to the bound among look-ahead players."""
        if self.variant.splits and not self.variant.forks:
            return passes_branching_trial(partial(self._branching_block, starts), self.bound)
        return self.trial(_looking_ahead, starts, LOOK_AHEAD_TRIAL).fair

    def _branching_block(self, starts: np.ndarray) -> np.ndarray:
        from .look_ahead_engine import play_games

        rows = np.tile(starts, (BRANCHING_BLOCK, 1))
        points = tuple(round(share * self.segments) for share in BRANCHING)
        winners = play_games(self.wires, self.variant, rows, self.rng, branching=points).winners
        self.played += len(winners)
        report("games to prove the starts fair", self.played)
        return (winners.reshape(len(rows), -1, 1) == np.arange(self.players)).mean(axis=1)

    def trial(self, engine: Engine, starts: np.ndarray, blocks: tuple[int, ...]) -> _Verdict:
        """Judge `starts` by fresh games. Those of the heats would make them look too fair."""
        passable_at_last = self.bound - CONFIDENCE * _error(self.players, sum(blocks))
        wins = np.zeros(self.players)
        rates = np.zeros(self.players)
        passes = False
        for games in blocks:
            winners = engine(self.wires, self.variant, np.tile(starts, (games, 1)), self.rng)
            wins += np.bincount(winners, minlength=self.players)
            self.played += games
            report("games to prove the starts fair", self.played)
            rates = wins / wins.sum()
            error = _error(self.players, wins.sum())
            passes = bias(rates) <= self.bound - CONFIDENCE * error
            is_hopeless = bias(rates) - error / 2 > passable_at_last
            if passes or is_hopeless:
                break
        return _Verdict(tuple(starts.tolist()), tuple(rates.round(4).tolist()), bool(passes))
