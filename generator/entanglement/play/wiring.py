"""A board as the tables that both fast engines play on, and what they give back.

Each node has four slots for its ways out, in the order of `Board.exits`. A way is a node and a
slot, numbered 4 * node + slot. A game keeps a byte for each node, with a bit for each slot that is
still unmarked.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..board import Board, Exits

SLOTS = 4
ALL_SLOTS = 0b1111
DIE = 12  # sides of a die that picks evenly among 1, 2, 3 or 4 choices


class Wiring(NamedTuple):
    """A board as tables. Unused slots lead to an extra last node, "nowhere", with no way out."""

    far: np.ndarray  # (nodes, 4): where each slot leads
    onward: np.ndarray  # (nodes, 4): the far node's bits, but for the one that leads back
    free: np.ndarray  # (nodes,): the bits at the start of a game


class Outcomes(NamedTuple):
    """How each of many games ended."""

    winners: np.ndarray
    moves: np.ndarray  # made in each game, by all seats together


def wiring(board: Board) -> Wiring:
    """The tables of `board`."""
    return wiring_of(board.exits)


def wiring_of(all_exits: Exits) -> Wiring:
    """The tables of a line that need not be drawn yet."""
    nowhere = len(all_exits)
    far = np.full((nowhere + 1, SLOTS), nowhere)
    onward = np.zeros((nowhere + 1, SLOTS), np.uint8)
    free = np.zeros(nowhere + 1, np.uint8)
    for node, exits in enumerate(all_exits):
        free[node] = (1 << len(exits)) - 1
        for slot, (segment, end) in enumerate(exits):
            slot_back = all_exits[end].index((segment, node))
            far[node, slot] = end
            onward[node, slot] = ALL_SLOTS ^ (1 << slot_back)
    return Wiring(far, onward, free)


def _thrown_slots() -> np.ndarray:
    table = []
    for bits in range(ALL_SLOTS + 1):
        slots = [slot for slot in range(SLOTS) if bits >> slot & 1] or [0]
        table += [slots[throw % len(slots)] for throw in range(DIE)]
    return np.array(table, np.uint8)


THROWN_SLOT = _thrown_slots()  # at bits * DIE + throw: the slot among `bits` that the throw picks
