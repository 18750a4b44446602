"""From a wish to a finished board."""

from __future__ import annotations

from ..errors import GameError
from .board import Board
from .spec import BoardSpec

FAIR_FROM = 20  # crossings; a smaller board may have no fair starts at all
PATIENCE = 200  # boards to try for fair starts, where they are promised
SHORT_PATIENCE = 6  # where they may not exist


def make_board(spec: BoardSpec, seed: int) -> Board:
    """A legible board with exactly `spec.crossings` crossings, and with fair starts if it can have them."""
    from numpy.random import default_rng

    from .doodle import doodles
    from .fairness import bias, start_choices, with_fairest_starts

    rng = default_rng(seed)
    # In open net nearly every segment gets marked, so their number and the order of play decide.
    patience = 1 if spec.variant == "open" else PATIENCE if spec.crossings >= FAIR_FROM else SHORT_PATIENCE
    unfair: list[Board] = []
    for segments, outline in doodles(spec.crossings, spec.width, spec.height, spec.floors, rng):
        board = Board(spec.width, spec.height, segments, spec.players, spec.variant)
        choices = start_choices(board, outline)
        if not choices:
            continue
        if spec.starts == "free":
            return board
        board = with_fairest_starts(board, choices, spec.starts == "strict", rng)
        if board.fair:
            return board
        unfair.append(board)
        if len(unfair) == patience:
            break
    if not unfair:
        raise GameError(
            f"Found no legible board of {spec.crossings} crossings for {spec.players} players in this frame. "
            "Try another --seed, number of --crossings or --paper.",
            "crossings",
        )
    return min(unfair, key=lambda board: bias(board.win_rates))
