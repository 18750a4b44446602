"""Where on a board each seat could start: on the outline, and within easy reach."""

from __future__ import annotations

import cmath
import math
from itertools import product
from typing import NamedTuple

from ..board import SIDES, Board

Starts = tuple[int, ...]

NODES_PER_SEAT = 4  # candidates for each seat's start
NODES_FACING = 7  # the same, for a curve that doesn't fill its frame
OUTWARDS = {"bottom": 1j, "left": -1, "top": -1j, "right": 1}
FACING = math.radians(55)  # seen from the middle, a start lies this near its seat's direction
FEW_CROSSINGS = 12  # fewer than these all lie well inside the frame

# All are shares of the frame.
NEAR_SIDE = 0.3  # a start is at most this far from its seat's side
FEW_NEAR_SIDE = 0.45  # the same among few crossings
FEW_NEAR_MIDDLE = 0.4  # and how far it may then lie to the left or right


class Sketch(NamedTuple):
    """All that `start_choices` needs of a board that isn't drawn yet."""

    width: float
    height: float
    players: int
    nodes: list[complex]


def start_choices(board: Board | Sketch, outline: list[int]) -> list[Starts]:
    """Ways to give each seat a node of `outline` of its own near its side, the handiest first."""
    return _choices([_nearest(side, board, outline) for side in SIDES[board.players]], board)


def facing_choices(board: Board, nodes: list[int]) -> list[Starts]:
    """Starts among the `nodes` that face each seat, for a curve that doesn't fill its frame."""
    middle = sum(board.nodes) / board.crossings
    offers = []
    for side in SIDES[board.players]:
        facing = [
            node
            for node in nodes
            if abs(cmath.phase((board.nodes[node] - middle) / OUTWARDS[side])) <= FACING
        ]
        offers.append(_by_distance(side, board, facing)[:NODES_FACING])
    return _choices(offers, board)


def any_choices(board: Board, outline: list[int]) -> list[Starts]:
    """Starts for a user's drawing. It can't be swapped for another, so some are always found."""
    nodes = list(range(board.crossings))
    curled = {segment.start for segment in board.segments if segment.is_curl}
    if choices := facing_choices(board, outline):
        return choices
    for offered in (outline, [node for node in nodes if node not in curled], nodes):
        offers = [_by_distance(side, board, offered) for side in SIDES[board.players]]
        if choices := _choices([each[:NODES_FACING] for each in offers], board):
            break
    return choices


def _by_distance(side: str, board: Board | Sketch, nodes: list[int]) -> list[tuple[float, int]]:
    """The (distance, node) of each of `nodes` from the middle of `side`, the nearest first."""
    return sorted((abs(complex(*_seen_from(side, board, board.nodes[n]))), n) for n in nodes)


def _choices(offers: list[list[tuple[float, int]]], board: Board | Sketch) -> list[Starts]:
    """Every way to give each seat a different one of its `offers`, the nearest first."""
    choices = sorted(product(*offers), key=lambda choice: sum(distance for distance, _ in choice))
    starts = (tuple(node for _, node in choice) for choice in choices)
    return [nodes for nodes in starts if len(set(nodes)) == board.players]


def _nearest(side: str, board: Board | Sketch, outline: list[int]) -> list[tuple[float, int]]:
    """The (distance, node) of the few nodes that lie nearest to the middle of `side`."""
    near = [n for n in outline if _is_near(*_seen_from(side, board, board.nodes[n]), board)]
    return _by_distance(side, board, near)[:NODES_PER_SEAT]


def _is_near(sideways: float, inwards: float, board: Board | Sketch) -> bool:
    if len(board.nodes) < FEW_CROSSINGS:
        return inwards <= FEW_NEAR_SIDE and abs(sideways) <= FEW_NEAR_MIDDLE
    to_next_side = 0.5 - abs(sideways)
    return inwards <= min(NEAR_SIDE, to_next_side)


def _seen_from(side: str, board: Board | Sketch, point: complex) -> tuple[float, float]:
    """Sideways from the middle of `side`, and inwards from it, as shares of the frame."""
    x = point.real / board.width
    y = point.imag / board.height
    along = x if side in ("bottom", "top") else y
    inwards = {"bottom": 1 - y, "left": x, "top": y, "right": 1 - x}[side]
    return along - 0.5, inwards
