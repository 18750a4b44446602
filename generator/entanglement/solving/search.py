"""The exact search behind the solver, compiled.

The unmarked segments are the bits of one word. Those that neither player can reach are cleared from it, so
positions that differ only there share an entry in the table.

The search ends as soon as the players can't reach each other's segments. Each then wants the longest trail, and
that needs no search: every node has an even number of ends, so only the two starts and the two heads can have an
odd number left, and each player's part holds an Euler trail from that player's head. The larger part wins.
"""

# numba types these functions itself, and mixes its integers freely.
# pyright: reportReturnType=false, reportAssignmentType=false

from __future__ import annotations

from typing import Any

import numpy as np
from numba import njit
from numba.cpython.unsafe import numbers

LOSS, WIN, UNDECIDED = 0, 1, -1
NO_LIMIT = 127  # plies
DEEPEST = 66
NONE, ONE = np.uint64(0), np.uint64(1)

lowest_bit: Any = numbers.trailing_zeros
inlined = njit(forceinline=True, error_model="numpy")


@inlined
def _count(bits: np.uint64) -> int:
    count = 0
    while bits:
        bits &= bits - ONE
        count += 1
    return count


@inlined
def _cut_off(
    free: np.uint64, behind: np.uint64, ahead: np.uint64, touching: np.ndarray
) -> np.uint64:
    """The segments connected to `behind`, unless they include one of `ahead`."""
    found = fresh = behind & free
    while fresh:
        if fresh & ahead:
            return NONE
        grown = NONE
        while fresh:
            grown |= touching[lowest_bit(fresh)]
            fresh &= fresh - ONE
        fresh = grown & free & ~found
        found |= fresh
    return found


@inlined
def _race(own: int, rival: int, left: int) -> int:
    """The result for the mover when the two have so many moves each, and `left` plies remain."""
    stuck_at = min(2 * own, 2 * rival + 1)
    return WIN if (stuck_at % 2 == 1 if stuck_at <= left else left % 2 == 0) else LOSS


@njit(cache=True, nogil=True, error_model="numpy")
def mover_wins(
    free: np.uint64,
    mover: int,
    other: int,
    plies: int,
    at_node: np.ndarray,
    ends: np.ndarray,
    touching: np.ndarray,
    table: np.ndarray,
    budget: np.ndarray,
) -> int:
    """WIN, LOSS, or UNDECIDED once `budget[0]` positions have been visited.

    Unless `plies` is NO_LIMIT, whoever can still move after that many plies has held out, and wins.
    `ends` holds the exclusive or of each segment's two nodes. `table` is kept between calls.
    """
    mine, theirs = (
        _cut_off(free, at_node[mover], NONE, touching),
        _cut_off(free, at_node[other], NONE, touching),
    )
    if mine != theirs or not mine:
        return _race(_count(mine), _count(theirs), plies)
    if plies == 0:
        return WIN
    # For each depth, the children that are still to be searched: their segments, table row, tag and promise.
    children, waiting = np.zeros((DEEPEST, 4, 4), np.uint64), np.zeros(DEEPEST, np.int64)
    free, depth = mine, 0
    while budget[0] > 0:
        budget[0] -= 1
        left = plies if plies == NO_LIMIT else plies - depth - 1
        result, count, ways = LOSS, 0, at_node[mover] & free
        while ways and result == LOSS:  # settle what can be settled at a glance, and rank the rest
            segment = lowest_bit(ways)
            ways &= ways - ONE
            end, rest = mover ^ ends[segment], free ^ (ONE << segment)
            if ways & at_node[end]:
                continue  # a twin between the same two nodes stands for this segment
            lost = _cut_off(rest, at_node[mover], at_node[end], touching)
            rest ^= lost
            if not at_node[other] & rest or not rest & at_node[end]:
                rival = (
                    _count(lost)
                    if at_node[other] & lost
                    else _count(rest)
                    if at_node[other] & rest
                    else 0
                )
                result = WIN - _race(rival, _count(rest), left)
            elif left > 0:
                tag = np.uint64(other << 16 | end << 8 | left << 1)
                mixed = (rest ^ (rest >> np.uint64(29)) ^ (tag << np.uint64(35))) * np.uint64(
                    0x9E3779B97F4A7C15
                )
                row = (mixed >> np.uint64(36)) & np.uint64(len(table) - 1)
                if table[row, 0] == rest and table[row, 1] | ONE == tag | ONE:
                    result = WIN - np.int64(table[row, 1] & ONE)
                    continue
                onward = (
                    at_node[end] & rest
                )  # best: many ways on, some of them the other player's too
                promise = np.uint64(2 * _count(onward) + (onward & at_node[other] != NONE))
                place = count
                while place and children[depth, place - 1, 3] > promise:
                    for part in range(4):
                        children[depth, place, part] = children[depth, place - 1, part]
                    place -= 1
                children[depth, place, 0], children[depth, place, 1] = rest, row
                children[depth, place, 2], children[depth, place, 3] = tag, promise
                count += 1
        waiting[depth] = count
        while (
            result == WIN or waiting[depth] == 0
        ):  # hand the result up to a position with a child left to try
            if depth == 0:
                return result
            depth -= 1
            child = waiting[depth]
            row = children[depth, child, 1]
            table[row, 0], table[row, 1] = (
                children[depth, child, 0],
                children[depth, child, 2] | np.uint64(result),
            )
            result = WIN - result
        waiting[depth] -= 1
        free, tag = children[depth, waiting[depth], 0], children[depth, waiting[depth], 2]
        mover, other = np.int64(tag >> np.uint64(16)), np.int64(tag >> np.uint64(8)) & 255
        depth += 1
    return UNDECIDED
