"""Choose starts that favour no seat, by playing the board thousands of times."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ..board import Board, bias
from . import batch_engine
from .variants import Variant
from .wiring import Outcomes, Wiring, wiring

# A seat's greatest distance from an equal share of the wins.
FAIR_BIAS = 0.04
STRICT_BIAS = 0.03
HOPELESS_BIAS = FAIR_BIAS * 0.7  # in the heats; such starts would hardly pass a trial
# Standard errors between a measured bias and its bound. Many starts are tried, so three would let
# some slip.
CONFIDENCE = 4.0
HEATS = ((12, 200), (4, 600))  # (choices of starts, games for each); the fairest go on
# Blocks of fresh games, added until the verdict is clear.
CAREFUL_TRIAL = (5000, 3000, 4000)
LOOK_AHEAD_TRIAL = (800, 1200, 2000, 3000, 4000, 5000, 6000)
GLANCE_GAMES = 2000
PLAIN_MISS = 0.065  # about five standard errors between a glance and a trial

Engine = Callable[[Wiring, Variant, np.ndarray, Generator], Outcomes]


class _Verdict(NamedTuple):
    starts: tuple[int, ...]
    win_rates: tuple[float, ...]
    fair: bool


def with_fairest_starts(
    board: Board, choices: list[tuple[int, ...]], strict: bool, rng: Generator
) -> Board:
    """`board` with the first of `choices` that proves fair, or else the fairest, marked unfair.

    `strict` narrows the bound, and holds the starts to it among look-ahead players too.
    """
    judge = _Judge(board, STRICT_BIAS if strict else FAIR_BIAS, rng)
    unfair: list[_Verdict] = []
    for starts, wins in judge.finalists(choices):
        if unfair and bias(wins / wins.sum()) > HOPELESS_BIAS:
            break
        verdict = judge.trial(batch_engine.play_games, starts, CAREFUL_TRIAL)
        if verdict.fair and strict:
            from . import look_ahead_engine

            second_opinion = judge.trial(look_ahead_engine.play_games, starts, LOOK_AHEAD_TRIAL)
            verdict = verdict._replace(fair=second_opinion.fair)
        if verdict.fair:
            return replace(board, **verdict._asdict())
        unfair.append(verdict)
    fairest = min(unfair, key=lambda verdict: bias(verdict.win_rates))
    return replace(board, **fairest._asdict())


def rejudged(board: Board) -> Board:
    """`board`, or a copy with a new verdict if its win rates plainly aren't those of its game."""
    if not (board.starts and board.win_rates):
        return board
    judge = _Judge(board, FAIR_BIAS, np.random.default_rng(0))
    starts = np.array(board.starts)
    glance = judge.trial(batch_engine.play_games, starts, (GLANCE_GAMES,))
    if np.abs(np.subtract(glance.win_rates, board.win_rates)).max() <= PLAIN_MISS:
        return board
    return replace(board, **judge.trial(batch_engine.play_games, starts, CAREFUL_TRIAL)._asdict())


class _Judge:
    """Plays one board from different starts, and holds their bias against `bound`."""

    def __init__(self, board: Board, bound: float, rng: Generator) -> None:
        self.wires = wiring(board)
        self.variant = board.rules
        self.players = board.players
        self.bound = bound
        self.rng = rng

    def finalists(self, choices: list[tuple[int, ...]]) -> list[tuple[np.ndarray, np.ndarray]]:
        """The starts that came through the heats, the fairest first, with each seat's wins."""
        ranked = np.array(choices)
        wins = np.zeros(ranked.shape)
        for places, games in HEATS:
            ranked = ranked[:places]
            wins = wins[:places]
            rows = ranked.repeat(games, axis=0)
            winners = batch_engine.play_games(self.wires, self.variant, rows, self.rng).winners
            wins += (winners.reshape(-1, games, 1) == np.arange(self.players)).sum(axis=1)
            order = np.argsort(wins.var(axis=1), kind="stable")
            ranked = ranked[order]
            wins = wins[order]
        return list(zip(ranked, wins, strict=True))

    def trial(self, engine: Engine, starts: np.ndarray, blocks: tuple[int, ...]) -> _Verdict:
        """Only fresh games count: those that picked these starts flatter them."""
        deviation = math.sqrt(self.players - 1) / self.players  # of one fair game
        passable_at_last = self.bound - CONFIDENCE * deviation / math.sqrt(sum(blocks))
        wins = np.zeros(self.players)
        rates = np.zeros(self.players)
        passes = False
        for games in blocks:
            outcomes = engine(self.wires, self.variant, np.tile(starts, (games, 1)), self.rng)
            wins += np.bincount(outcomes.winners, minlength=self.players)
            rates = wins / wins.sum()
            error = deviation / math.sqrt(wins.sum())
            passes = bias(rates) <= self.bound - CONFIDENCE * error
            is_hopeless = bias(rates) - error / 2 > passable_at_last
            if passes or is_hopeless:
                break
        return _Verdict(tuple(starts.tolist()), tuple(rates.round(4).tolist()), bool(passes))
