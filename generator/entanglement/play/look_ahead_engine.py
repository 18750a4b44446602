"""Games between look-ahead players, compiled: each one needs some 20,000 careful moves.

A position is one array, so that it is cheap to copy: a header, then each node's unmarked slots
(see `wiring`), then for each node a bit for every seat whose net holds it. A move is a way, plus
SPLIT if it spends a Split. Indexes are cast to unsigned where that spares a test for negative ones.
"""

# numba types these functions itself, and mixes its integers freely.
# pyright: reportReturnType=false, reportArgumentType=false

from __future__ import annotations

import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numba import njit
from numpy.random import Generator

from ...compiling import compiled
from .players import PLAYOUTS, TIE_BREAK_SIDES
from .variants import Variant
from .wiring import DIE, SLOTS, THROWN_SLOT, Outcomes, Wiring

# Offsets in a position.
SEAT = 0  # that is to move
SEATS_LEFT = 1
STAGE = 2
MOVES = 3  # made so far
OUT = 4  # a flag for each seat
HEADS = 8  # two for each seat; a missing head stands nowhere
SPLITS_LEFT = 16  # for each seat
FREE = 20  # for each node; the nets follow

NEW_TURN, FIRST_ONLY, SECOND_ONLY = range(3)  # stages: which heads have yet to move
SPLIT = 1 << 14
MOST_NODES = SPLIT // SLOTS - 1  # so that no way reads as a Split
PART_WORK = 50_000  # games times nodes squared in one call, which Ctrl-C can't interrupt

# Knuth's MMIX generator.
DICE_MULTIPLIER = np.uint64(6364136223846793005)
DICE_INCREMENT = np.uint64(1442695040888963407)

inlined = njit(forceinline=True, error_model="numpy")


def play_games(
    wires: Wiring,
    variant: Variant,
    starts: np.ndarray,
    rng: Generator,
    trails: np.ndarray | None = None,
) -> Outcomes:
    """One game for each row of `starts`, which holds a node for each seat.

    Each game has a seed of its own, so the number of cores changes nothing. `trails`, an array of
    `uint16` with a row for each game, is filled with as many of its moves as fit.
    """
    count = len(starts)
    seeds = rng.integers(1, 2**63, count, dtype=np.uint64)
    results = np.zeros((count, 2), np.int64)
    moves = np.zeros((count, 0), np.uint16) if trails is None else trails
    tables = wires.far.ravel().astype(np.uint16), wires.onward.ravel(), wires.free
    traits = int(variant.splits), variant.forks, variant.grows_anywhere
    part_size = max(1, PART_WORK // len(wires.free) ** 2)

    def play_part(first: int) -> None:
        part = slice(first, first + part_size)
        _play_games(*tables, *traits, starts[part], seeds[part], results[part], moves[part])

    with ThreadPoolExecutor(os.cpu_count()) as threads:
        list(threads.map(play_part, range(0, count, part_size)))
    return Outcomes(results[:, 0], results[:, 1])


@compiled
def _play_games(
    far: np.ndarray,
    onward: np.ndarray,
    free: np.ndarray,
    splits: int,
    forks: bool,
    anywhere: bool,
    starts: np.ndarray,
    seeds: np.ndarray,
    results: np.ndarray,
    trails: np.ndarray,
) -> None:
    """Put each game's winner and number of moves into its row of `results`."""
    size = len(free)
    players = starts.shape[1]
    is_plain = splits == 0 and not anywhere
    position = np.zeros(FREE + 2 * size, np.uint16)
    trial = np.zeros(FREE + 2 * size, np.uint16)
    moves = np.zeros(SLOTS * size, np.uint16)
    replies = np.zeros(SLOTS * size, np.uint16)
    for game in range(len(starts)):
        dice = seeds[game : game + 1]
        _set_up(position, free, starts[game], splits)
        while True:
            count = _careful_moves(position, far, onward, forks, anywhere, players, moves)
            if count == 0:
                break
            best_move = moves[0]
            best_merit = -1.0
            to_weigh = count if count > 1 else 0
            for choice in range(to_weigh):
                # A point for each win, and less than a point to break ties.
                merit = _throw(dice, TIE_BREAK_SIDES) / TIE_BREAK_SIDES
                for _ in range(PLAYOUTS):
                    for index in range(len(position)):  # quicker than a slice
                        trial[index] = position[index]
                    _play(trial, far, onward, forks, players, moves[choice])
                    if is_plain:
                        winner = _classic_winner(trial, far, onward, players, dice)
                    else:
                        while True:
                            left = _careful_moves(
                                trial, far, onward, forks, anywhere, players, replies
                            )
                            if left == 0:
                                break
                            _play(trial, far, onward, forks, players, replies[_throw(dice, left)])
                        winner = np.int64(trial[SEAT])
                    merit += winner == position[SEAT]
                if merit > best_merit:
                    best_move = moves[choice]
                    best_merit = merit
            if position[MOVES] < trails.shape[1]:
                trails[game, position[MOVES]] = best_move
            _play(position, far, onward, forks, players, best_move)
        results[game, 0] = position[SEAT]
        results[game, 1] = position[MOVES]


@inlined
def _set_up(position: np.ndarray, free: np.ndarray, starts: np.ndarray, splits: int) -> None:
    """Make `position` the opening one."""
    size = len(free)
    for index in range(len(position)):
        position[index] = 0
    for node in range(size):
        position[FREE + node] = free[node]
    position[SEATS_LEFT] = len(starts)
    for seat in range(len(starts)):
        position[HEADS + 2 * seat] = starts[seat]
        position[HEADS + 2 * seat + 1] = size - 1
        position[SPLITS_LEFT + seat] = splits
        position[FREE + size + starts[seat]] = 1 << seat


@inlined
def _throw(dice: np.ndarray, sides: int) -> int:
    """A number from 0 to `sides` - 1. `dice` holds the generator's state."""
    dice[0] = dice[0] * DICE_MULTIPLIER + DICE_INCREMENT
    high_half = dice[0] >> np.uint64(32)
    return np.int64((high_half * np.uint64(sides)) >> np.uint64(32))


@inlined
def _safe(position: np.ndarray, far: np.ndarray, onward: np.ndarray, node: int) -> int:
    """The slots of `node` that lead to a further move."""
    bits = 0
    for slot in range(SLOTS):
        way = np.uint32(SLOTS * node + slot)
        leads_on = position[np.uint32(FREE + far[way])] & onward[way] != 0
        bits |= leads_on << slot
    return bits & position[np.uint32(FREE + node)]


@inlined
def _classic_winner(
    position: np.ndarray, far: np.ndarray, onward: np.ndarray, players: int, dice: np.ndarray
) -> int:
    """A careful game to its end: the hot loop, with all that only the variants need left out."""
    seat = np.int64(position[SEAT])
    seats_left = np.int64(position[SEATS_LEFT])
    while seats_left > 1 or position[OUT + seat]:
        if not position[np.uint32(OUT + seat)]:
            head = np.uint32(HEADS + 2 * seat)
            node = position[head]
            ways = position[np.uint32(FREE + node)]
            if ways:
                safe = _safe(position, far, onward, node)
                preferred = safe if safe else ways
                slot = THROWN_SLOT[np.uint32(preferred * DIE + _throw(dice, DIE))]
                way = np.uint32(SLOTS * node + slot)
                position[np.uint32(FREE + node)] = ways ^ (1 << slot)
                position[np.uint32(FREE + far[way])] &= onward[way]
                position[head] = far[way]
            else:
                position[OUT + seat] = 1
                seats_left -= 1
        seat = seat + 1 if seat + 1 < players else 0
    return seat


@inlined
def _add_moves(moves: np.ndarray, count: int, first_move: int, slots: int) -> int:
    """Add a move for each of `slots` to the `count` in `moves`, and return the new count."""
    for slot in range(SLOTS):
        # Writing every slot, and keeping only some, spares a branch.
        moves[np.uint32(count)] = first_move + slot
        count += slots >> slot & 1
    return count


@inlined
def _careful_moves(
    position: np.ndarray,
    far: np.ndarray,
    onward: np.ndarray,
    forks: bool,
    anywhere: bool,
    players: int,
    moves: np.ndarray,
) -> int:
    """Pass the turn on until a seat can move, put its careful moves into `moves`, and count them.

    A count of 0 means that SEAT has won.
    """
    size = len(far) // SLOTS
    nowhere = size - 1
    nets = FREE + size
    count = 0
    while count == 0:
        seat = np.int64(position[SEAT])
        first = HEADS + 2 * seat
        second = first + 1
        stage = position[STAGE]
        if not position[OUT + seat]:
            if position[SEATS_LEFT] == 1:
                break
            if forks and stage == NEW_TURN:  # blocked heads are lost
                if not position[FREE + position[second]]:
                    position[second] = nowhere
                if not position[FREE + position[first]]:
                    position[first] = position[second]
                    position[second] = nowhere
            node = position[second if stage == SECOND_ONLY else first]
            has_split = position[SPLITS_LEFT + seat] > 0
            may_split = stage == NEW_TURN and has_split and position[second] == nowhere

            # The first kind of move that there is: a safe one, a safe Split, any, any Split.
            safe = 0 if anywhere else _safe(position, far, onward, node)
            count = _add_moves(moves, 0, SLOTS * node, safe)
            if count == 0 and may_split:
                for root in range(size):
                    if position[nets + root] >> seat & 1 and position[FREE + root]:
                        safe_from_root = _safe(position, far, onward, root)
                        count = _add_moves(moves, count, SPLIT + SLOTS * root, safe_from_root)
            if count == 0 and not anywhere:
                count = _add_moves(moves, 0, SLOTS * node, position[FREE + node])
            if count == 0 and (may_split or anywhere):
                for root in range(size):
                    if position[nets + root] >> seat & 1:
                        first_move = SPLIT * may_split + SLOTS * root
                        count = _add_moves(moves, count, first_move, position[FREE + root])

            if count == 0 and stage == NEW_TURN:
                position[OUT + seat] = 1
                position[SEATS_LEFT] -= 1
        if count == 0:
            position[SEAT] = seat + 1 if seat + 1 < players else 0
            position[STAGE] = NEW_TURN
    return count


@inlined
def _play(
    position: np.ndarray, far: np.ndarray, onward: np.ndarray, forks: bool, players: int, move: int
) -> None:
    """Make `move` in `position`, and end the turn unless another head is still to move."""
    size = len(far) // SLOTS
    nowhere = size - 1
    seat = np.int64(position[SEAT])
    stage = position[STAGE]
    first = HEADS + 2 * seat
    is_split = move >= SPLIT
    way = np.uint32(move & (SPLIT - 1))
    node = way >> 2
    slot = way & 3
    end = far[way]

    position[FREE + node] ^= 1 << slot
    position[FREE + end] &= onward[way]
    position[FREE + size + end] |= 1 << seat
    position[SPLITS_LEFT + seat] -= is_split
    position[MOVES] += 1
    grows_head = is_split and forks
    is_second_head = grows_head or stage == SECOND_ONLY
    position[first + is_second_head] = end

    if grows_head:
        position[STAGE] = FIRST_ONLY
    elif stage == NEW_TURN and position[first + 1] != nowhere:
        position[STAGE] = SECOND_ONLY
    else:
        position[SEAT] = seat + 1 if seat + 1 < players else 0
        position[STAGE] = NEW_TURN
