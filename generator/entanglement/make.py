"""From a wish to a finished board."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..checks import instance, require
from ..errors import GameError, Problem
from .arguments import random_source, seed_problem
from .board import Board
from .doodle import Doodle
from .play.variants import VARIANTS
from .shapes import SHAPE_NAMES
from .spec import BoardSpec

if TYPE_CHECKING:
    from numpy.random import Generator

    from .curve.candidates import Curve

PATIENCE = 200  # boards to try for fair starts, where they are promised
SHORT_PATIENCE = 8  # where they may not exist
PLUMP_FROM = 30  # crossings, from which a curve is promised to fill a built-in shape


def make_board(spec: BoardSpec, seed: int | None) -> Board:
    """A legible board with exactly `spec.crossings` crossings, and fair starts if it can have them.

    The same spec and seed give the same board; the seed None gives a new one each time. If no
    board proves fair, the fairest comes back with `fair` false.
    """
    require(instance("spec", spec, BoardSpec), seed_problem(seed))

    from .play.fairness import with_fairest_starts
    from .play.seating import facing_choices, start_choices

    rng = random_source(seed)
    if spec.drawing:
        return _drawn_board(spec, spec.drawing, rng)
    frame = spec.outline or spec
    seating = facing_choices if spec.outline or spec.is_scribble else start_choices
    unfair: list[Board] = []
    for curve in _curves(spec, rng):
        game = spec.players, spec.variant
        board = Board(frame.width, frame.height, curve.segments, *game, outline=spec.outline)
        choices = seating(board, curve.outline)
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
            "Found no legible board of {crossings} crossings for {players} players in this {room}.",
            "Try another {@seed}, number of {@crossings} or {@paper}.",
            crossings=spec.crossings,
            players=spec.players,
            room="shape" if spec.shape else "frame",
        )
        raise GameError.of(problem)
    return min(unfair, key=lambda board: board.bias)


def _curves(spec: BoardSpec, rng: Generator) -> Iterator[Curve]:
    from .curve.candidates import legible_curves

    if spec.outline:
        from .curve.shaped import curves_in

        is_plump = spec.outline.name in SHAPE_NAMES and spec.crossings >= PLUMP_FROM
        return curves_in(spec.outline, spec.crossings, spec.floors, is_plump, rng)
    wanted = spec.crossings, spec.width, spec.height, spec.floors
    if spec.is_scribble:
        from .doodle.scribbling import scribbled_tangle

        return legible_curves(*wanted, rng, scribbled_tangle)
    return legible_curves(*wanted, rng)


def _drawn_board(spec: BoardSpec, drawing: Doodle, rng: Generator) -> Board:
    """There is no other curve to try, so more starts are."""
    from .curve.candidates import Curve
    from .play.fairness import HEATS, with_fairest_starts
    from .play.seating import any_choices

    segments, size, _ = drawing.tidied(spec.width, spec.height, spec.floors)
    board = Board(size.real, size.imag, segments, spec.players, spec.variant)
    if spec.starts == "free":
        return board
    choices = any_choices(board, Curve.of(segments).outline)
    at_once = HEATS[0][0]
    tried: list[Board] = []
    for first in range(0, len(choices), at_once)[: min(SHORT_PATIENCE, _patience(spec))]:
        some = choices[first : first + at_once]
        tried.append(with_fairest_starts(board, some, spec.starts == "strict", rng))
        if tried[-1].fair:
            return tried[-1]
    return min(tried, key=lambda board: board.bias)


def _patience(spec: BoardSpec) -> int:
    """How many boards may prove unfair before the fairest of them has to do."""
    fair_from = VARIANTS[spec.variant].fair_from
    if fair_from is None:
        return 1
    return PATIENCE if spec.crossings >= fair_from else SHORT_PATIENCE
