"""Where on a board each seat could start: on the outline, and within easy reach."""

from __future__ import annotations

from itertools import product

from ..board import SIDES, Board

NODES_PER_SEAT = 4
FEW_CROSSINGS = 12  # fewer than these all lie well inside the frame

# All are shares of the frame.
NEAR_SIDE = 0.3  # a start is at most this far from its seat's side
FEW_NEAR_SIDE = 0.45  # the same among few crossings
FEW_NEAR_MIDDLE = 0.4  # and how far it may then lie to the left or right


def start_choices(board: Board, outline: list[int]) -> list[tuple[int, ...]]:
    """Ways to give each seat a node of `outline` of its own near its side, the handiest first."""
    offers = [_nearest(side, board, outline) for side in SIDES[board.players]]
    choices = sorted(product(*offers), key=lambda choice: sum(distance for distance, _ in choice))
    starts = (tuple(node for _, node in choice) for choice in choices)
    return [nodes for nodes in starts if len(set(nodes)) == board.players]


def _nearest(side: str, board: Board, outline: list[int]) -> list[tuple[float, int]]:
    """The (distance, node) of the few nodes that lie nearest to the middle of `side`."""
    near = []
    for node in outline:
        sideways, inwards = _seen_from(side, board, board.nodes[node])
        if _is_near(sideways, inwards, board):
            near.append((abs(complex(sideways, inwards)), node))
    return sorted(near)[:NODES_PER_SEAT]


def _is_near(sideways: float, inwards: float, board: Board) -> bool:
    if board.crossings < FEW_CROSSINGS:
        return inwards <= FEW_NEAR_SIDE and abs(sideways) <= FEW_NEAR_MIDDLE
    to_next_side = 0.5 - abs(sideways)
    return inwards <= min(NEAR_SIDE, to_next_side)


def _seen_from(side: str, board: Board, point: complex) -> tuple[float, float]:
    """Sideways from the middle of `side`, and inwards from it, as shares of the frame."""
    x = point.real / board.width
    y = point.imag / board.height
    along = x if side in ("bottom", "top") else y
    inwards = {"bottom": 1 - y, "left": x, "top": y, "right": 1 - x}[side]
    return along - 0.5, inwards
