"""Games between look-ahead players, compiled: each one needs some 20,000 careful moves.

A position is one array, so that it is cheap to copy: a header, then each node's unmarked slots (as in `crowd`),
then for each node a bit for every seat whose net holds it. A move is 4 * node + slot, plus SPLIT for a Split.
"""

# numba types these functions itself, and mixes its integers freely.
# pyright: reportReturnType=false, reportArgumentType=false

from __future__ import annotations

import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numba import njit
from numpy.random import Generator

from ..spec import VARIANTS
from .batch_engine import PICK, Outcomes, Wiring
from .players import PLAYOUTS
from .rules import SPLITS

CLASSIC, OPEN, FORK = (VARIANTS.index(name) for name in ("classic", "open", "fork"))
SEAT, LEFT, STAGE, MOVES, OUT, HEADS, SPLITS_LEFT, FREE = (
    0,
    1,
    2,
    3,
    4,
    8,
    16,
    20,
)  # offsets in a position
NEW_TURN, FIRST_ONLY, SECOND_ONLY = range(3)  # stages: which heads have yet to move
SPLIT = 1 << 14
PART_WORK = 50_000  # games times nodes squared in one call, which Ctrl-C can't interrupt

compiled = njit(cache=True, nogil=True, error_model="numpy")
inlined = njit(forceinline=True, error_model="numpy")


def play_games(wires: Wiring, variant: str, starts: np.ndarray, rng: Generator) -> Outcomes:
    """One game for each row of `starts`. Each has a seed of its own, so the number of cores changes nothing."""
    seeds = rng.integers(1, 2**63, len(starts), dtype=np.uint64)
    results = np.zeros((len(starts), 2), np.int64)
    tables = wires.far.ravel().astype(np.uint16), wires.onward.ravel(), wires.free
    size = max(1, PART_WORK // len(wires.free) ** 2)

    def run(first: int) -> None:
        part = slice(first, first + size)
        _games(
            *tables,
            VARIANTS.index(variant),
            SPLITS[variant],
            starts[part],
            seeds[part],
            results[part],
        )

    with ThreadPoolExecutor(os.cpu_count()) as threads:
        list(threads.map(run, range(0, len(starts), size)))
    return Outcomes(results[:, 0], results[:, 1])


@compiled
def _games(
    far: np.ndarray,
    onward: np.ndarray,
    free: np.ndarray,
    variant: int,
    splits: int,
    starts: np.ndarray,
    seeds: np.ndarray,
    results: np.ndarray,
) -> None:
    size, players = len(free), starts.shape[1]
    at, trial = np.zeros(FREE + 2 * size, np.uint16), np.zeros(FREE + 2 * size, np.uint16)
    choices, scratch = np.zeros(4 * size, np.uint16), np.zeros(4 * size, np.uint16)
    for game in range(len(starts)):
        dice = seeds[game : game + 1]
        for index in range(len(at)):
            at[index] = free[index - FREE] if FREE <= index < FREE + size else 0
        at[LEFT] = players
        for seat in range(players):
            at[HEADS + 2 * seat], at[HEADS + 2 * seat + 1], at[SPLITS_LEFT + seat] = (
                starts[game, seat],
                size - 1,
                splits,
            )
            at[FREE + size + starts[game, seat]] = 1 << seat
        while True:
            count = _choices(at, far, onward, variant, players, choices)
            if count == 0:
                break
            best, most = choices[0], -1.0
            for choice in range(count if count > 1 else 0):
                wins = _throw(dice, 1000) / 1000  # breaks ties at random
                for _ in range(PLAYOUTS):
                    for index in range(len(at)):
                        trial[index] = at[index]
                    _play(trial, far, onward, variant, players, choices[choice])
                    if variant == CLASSIC:
                        wins += _classic_winner(trial, far, onward, players, dice) == at[SEAT]
                        continue
                    while True:
                        further = _choices(trial, far, onward, variant, players, scratch)
                        if further == 0:
                            break
                        _play(trial, far, onward, variant, players, scratch[_throw(dice, further)])
                    wins += trial[SEAT] == at[SEAT]
                if wins > most:
                    best, most = choices[choice], wins
            _play(at, far, onward, variant, players, best)
        results[game, 0], results[game, 1] = at[SEAT], at[MOVES]


@inlined
def _throw(dice: np.ndarray, sides: int) -> int:
    dice[0] = dice[0] * np.uint64(6364136223846793005) + np.uint64(
        1442695040888963407
    )  # Knuth's MMIX generator
    return np.int64(((dice[0] >> np.uint64(32)) * np.uint64(sides)) >> np.uint64(32))


@inlined
def _safe(at: np.ndarray, far: np.ndarray, onward: np.ndarray, node: int) -> int:
    """The slots of `node` that lead to a further move."""
    bits = 0
    for slot in range(4):
        way = np.uint32(4 * node + slot)
        bits |= (at[np.uint32(FREE + far[way])] & onward[way] != 0) << slot
    return bits & at[np.uint32(FREE + node)]


@inlined
def _classic_winner(
    at: np.ndarray, far: np.ndarray, onward: np.ndarray, players: int, dice: np.ndarray
) -> int:
    """A careful game to its end: the hot loop, with all that only the variants need left out."""
    seat, left = np.int64(at[SEAT]), np.int64(at[LEFT])
    while left > 1 or at[OUT + seat]:
        if not at[np.uint32(OUT + seat)]:
            node = at[np.uint32(HEADS + 2 * seat)]
            ways = at[np.uint32(FREE + node)]
            if ways:
                safe = _safe(at, far, onward, node)
                slot = PICK[np.uint32((safe if safe else ways) * 12 + _throw(dice, 12))]
                way = np.uint32(4 * node + slot)
                at[np.uint32(FREE + node)] = ways ^ (1 << slot)
                at[np.uint32(FREE + far[way])] &= onward[way]
                at[np.uint32(HEADS + 2 * seat)] = far[way]
            else:
                at[OUT + seat] = 1
                left -= 1
        seat = seat + 1 if seat + 1 < players else 0
    return seat


@inlined
def _list(choices: np.ndarray, count: int, first_move: int, slots: int) -> int:
    for slot in range(4):
        choices[np.uint32(count)] = first_move + slot
        count += slots >> slot & 1
    return count


@inlined
def _choices(
    at: np.ndarray,
    far: np.ndarray,
    onward: np.ndarray,
    variant: int,
    players: int,
    choices: np.ndarray,
) -> int:
    """Pass the turn on until a seat can move, and list its careful moves. None means that SEAT has won."""
    size, count = len(far) // 4, 0
    while count == 0:
        seat = np.int64(at[SEAT])
        first, second, stage = HEADS + 2 * seat, HEADS + 2 * seat + 1, at[STAGE]
        if not at[OUT + seat]:
            if at[LEFT] == 1:
                break
            if variant == FORK and stage == NEW_TURN:
                if not at[FREE + at[second]]:
                    at[second] = size - 1
                if not at[FREE + at[first]]:
                    at[first], at[second] = at[second], size - 1
            node = at[second if stage == SECOND_ONLY else first]
            safe = 0 if variant == OPEN else _safe(at, far, onward, node)
            may_split = stage == NEW_TURN and at[SPLITS_LEFT + seat] > 0 and at[second] == size - 1
            count = _list(choices, 0, 4 * node, safe)
            if count == 0 and may_split:
                for root in range(size):
                    if at[FREE + size + root] >> seat & 1 and at[FREE + root]:
                        count = _list(
                            choices, count, SPLIT + 4 * root, _safe(at, far, onward, root)
                        )
            if count == 0 and variant != OPEN:
                count = _list(choices, 0, 4 * node, at[FREE + node])
            if count == 0 and (may_split or variant == OPEN):
                for root in range(size):
                    if at[FREE + size + root] >> seat & 1:
                        count = _list(choices, count, SPLIT * may_split + 4 * root, at[FREE + root])
            if count == 0 and stage == NEW_TURN:
                at[OUT + seat] = 1
                at[LEFT] -= 1
        if count == 0:
            at[SEAT], at[STAGE] = seat + 1 if seat + 1 < players else 0, NEW_TURN
    return count


@inlined
def _play(
    at: np.ndarray, far: np.ndarray, onward: np.ndarray, variant: int, players: int, move: int
) -> None:
    size, seat, stage = len(far) // 4, np.int64(at[SEAT]), at[STAGE]
    way, split = np.uint32(move & (SPLIT - 1)), move >= SPLIT
    at[FREE + (way >> 2)] ^= 1 << (way & 3)
    at[FREE + far[way]] &= onward[way]
    at[FREE + size + far[way]] |= 1 << seat
    at[SPLITS_LEFT + seat] -= split
    at[MOVES] += 1
    forks = split and variant == FORK
    at[HEADS + 2 * seat + (forks or stage == SECOND_ONLY)] = far[way]
    if forks:
        at[STAGE] = FIRST_ONLY
    elif stage == NEW_TURN and at[HEADS + 2 * seat + 1] != size - 1:
        at[STAGE] = SECOND_ONLY
    else:
        at[SEAT], at[STAGE] = seat + 1 if seat + 1 < players else 0, NEW_TURN
