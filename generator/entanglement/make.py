"""From a wish to a finished board."""

from __future__ import annotations

from ..checks import instance, require
from ..errors import GameError, Problem
from .arguments import random_source, seed_problem
from .board import Board
from .play.variants import VARIANTS
from .spec import BoardSpec

PATIENCE = 200  # boards to try for fair starts, where they are promised
SHORT_PATIENCE = 8  # where they may not exist


def make_board(spec: BoardSpec, seed: int | None) -> Board:
    """A legible board with exactly `spec.crossings` crossings, and fair starts if it can have them.

    The same spec and seed give the same board; the seed None gives a new one each time. If no
    board proves fair, the fairest comes back with `fair` false.
    """
    require(instance("spec", spec, BoardSpec), seed_problem(seed))

    from .curve.candidates import legible_curves
    from .play.fairness import with_fairest_starts
    from .play.seating import start_choices

    rng = random_source(seed)
    unfair: list[Board] = []
    for curve in legible_curves(spec.crossings, spec.width, spec.height, spec.floors, rng):
        board = Board(spec.width, spec.height, curve.segments, spec.players, spec.variant)
        choices = start_choices(board, curve.outline)
        if not choices:
            continue
        if spec.starts == "free":
            return board
        board = with_fairest_starts(board, choices, spec.starts == "strict", rng)
        if board.fair:
            return board
        unfair.append(board)
        if len(unfair) == _patience(spec):
            break
    if not unfair:
        problem = Problem(
            "crossings",
            "Found no legible board of {crossings} crossings for {players} players in this frame.",
            "Try another {@seed}, number of {@crossings} or {@paper}.",
            crossings=spec.crossings,
            players=spec.players,
        )
        raise GameError.of(problem)
    return min(unfair, key=lambda board: board.bias)


def _patience(spec: BoardSpec) -> int:
    """How many boards may prove unfair before the fairest of them has to do."""
    fair_from = VARIANTS[spec.variant].fair_from
    if fair_from is None:
        return 1
    return PATIENCE if spec.crossings >= fair_from else SHORT_PATIENCE
