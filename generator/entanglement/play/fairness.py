"""Choose starts that favour no seat, by playing the board thousands of times."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import product

import numpy as np
from numpy.random import Generator

from ..board import SIDES, Board, bias
from . import batch_engine

FAIR_BIAS, STRICT_BIAS = 0.04, 0.03  # a seat's distance from an equal share of the wins
# Standard errors between a measured bias and its bound. Many starts are tried, so three would let some slip.
CONFIDENCE = 4.0
NEAR_SIDE = 0.3  # a start is at most this share of the frame away from its seat's side
NODES_PER_SEAT = 4
HEATS = ((12, 200), (4, 600))  # (choices of starts, games for each); the fairest go on
CAREFUL_TRIAL = (5000, 3000, 4000)  # fresh games, added until the verdict is clear
LOOK_AHEAD_TRIAL = (800, 1200, 2000, 3000, 4000, 5000, 6000)

Engine = Callable[[batch_engine.Wiring, str, np.ndarray, Generator], batch_engine.Outcomes]


def start_choices(board: Board, outline: list[int]) -> list[tuple[int, ...]]:
    """Ways to give each seat an outline node of its own near its side, the handiest first."""
    offers = []
    for side in SIDES[board.players]:
        places = {node: _seen_from(side, board, board.nodes[node]) for node in outline}
        near = [(abs(at), node) for node, at in places.items() if _is_near(at, board)]
        offers.append(sorted(near)[:NODES_PER_SEAT])
    choices = sorted(product(*offers), key=lambda choice: sum(distance for distance, _ in choice))
    starts = (tuple(node for _, node in choice) for choice in choices)
    return [choice for choice in starts if len(set(choice)) == board.players]


def _is_near(at: complex, board: Board) -> bool:
    if board.crossings < 12:  # so few all lie well inside the frame
        return at.imag <= 0.45 and abs(at.real) <= 0.4
    return at.imag <= min(NEAR_SIDE, 0.5 - abs(at.real))  # and no other side is nearer


def _seen_from(side: str, board: Board, node: complex) -> complex:
    """Sideways from the middle of `side`, and inwards from it, as shares of the frame."""
    x, y = node.real / board.width, node.imag / board.height
    inwards = {"bottom": 1 - y, "left": x, "top": y, "right": 1 - x}[side]
    return complex((x if side in ("bottom", "top") else y) - 0.5, inwards)


def with_fairest_starts(
    board: Board, choices: list[tuple[int, ...]], strict: bool, rng: Generator
) -> Board:
    """`board` with the first starts that prove fair, or else the fairest, marked as not fair."""
    wires, ranked = batch_engine.wiring(board), np.array(choices)
    wins = np.zeros(ranked.shape)
    for keep, games in HEATS:
        ranked, wins = ranked[:keep], wins[:keep]
        winners = batch_engine.play_games(
            wires, board.variant, ranked.repeat(games, axis=0), rng
        ).winners
        wins += (winners.reshape(-1, games, 1) == np.arange(board.players)).sum(axis=1)
        order = np.argsort(wins.var(axis=1), kind="stable")
        ranked, wins = ranked[order], wins[order]

    def trial(
        engine: Engine, starts: np.ndarray, blocks: tuple[int, ...]
    ) -> tuple[bool, tuple[float, ...]]:
        """Only fresh games count: those that picked these starts flatter them."""
        won, bound = np.zeros(board.players), STRICT_BIAS if strict else FAIR_BIAS
        deviation = math.sqrt(board.players - 1) / board.players
        passes, rates = False, won
        for games in blocks:
            outcomes = engine(wires, board.variant, np.tile(starts, (games, 1)), rng)
            won += np.bincount(outcomes.winners, minlength=board.players)
            rates, error = won / won.sum(), deviation / math.sqrt(won.sum())
            passes = bias(rates) <= bound - CONFIDENCE * error
            if passes or bias(rates) - error / 2 > bound - CONFIDENCE * deviation / math.sqrt(
                sum(blocks)
            ):
                break
        return bool(passes), tuple(rates.round(4).tolist())

    tried = []
    for starts, so_far in zip(ranked, wins, strict=True):
        if tried and bias(so_far / so_far.sum()) > FAIR_BIAS * 0.7:
            break
        fair, rates = trial(batch_engine.play_games, starts, CAREFUL_TRIAL)
        if fair and strict:
            from . import look_ahead_engine

            fair = trial(look_ahead_engine.play_games, starts, LOOK_AHEAD_TRIAL)[0]
        tried.append(replace(board, starts=tuple(starts.tolist()), win_rates=rates, fair=fair))
        if fair:
            return tried[-1]
    return min(tried, key=lambda option: option.bias)
