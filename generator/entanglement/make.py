"""From a wish to a finished board."""

from __future__ import annotations

from ..errors import GameError
from .board import Board
from .spec import BoardSpec

# The crossings from which fair starts can be counted on. With Splits on a small board, and in open net on any,
# nearly every segment gets marked, so that their number and the order of play decide, wherever the seats start.
FAIR_FROM = {"classic": 20, "fork": 20, "splits": 26}
PATIENCE = 200  # boards to try for fair starts, where they are promised
SHORT_PATIENCE = 8  # where they may not exist


def make_board(spec: BoardSpec, seed: int) -> Board:
    """A legible board with exactly `spec.crossings` crossings, and with fair starts if it can have them."""
    from numpy.random import default_rng

    from .curve.candidates import legible_curves
    from .play.fairness import start_choices, with_fairest_starts

    rng = default_rng(seed)
    fair_from = FAIR_FROM.get(spec.variant)
    patience = (
        1 if fair_from is None else PATIENCE if spec.crossings >= fair_from else SHORT_PATIENCE
    )
    unfair: list[Board] = []
    for segments, outline in legible_curves(spec.crossings, spec.width, spec.height, spec.floors, rng):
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
    return min(unfair, key=lambda board: board.bias)
