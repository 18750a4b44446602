"""From a `BoardSpec` to a finished board."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any

from ..checks import instance, require, seed_problem
from ..errors import GameError, Problem
from ..i18n import N_, Nn_
from ..progress import report
from .board import Board, exits_of
from .doodle import Doodle
from .play.variants import VARIANTS
from .shapes import SHAPE_NAMES
from .spec import BoardSpec, ample_crossings, crossings_in

if TYPE_CHECKING:
    from numpy.random import Generator

    from .curve.candidates import Curve
    from .curve.tangle import Tangle

# How many boards are tried in the search for fair starts.
MOST_TRIES = 200  # where the variant promises them
FEW_TRIES = 8  # where they may not exist
ODD_SHAPE_TRIES = 25  # a long, thin outline may favour a seat whatever its curve
FREE_FORM_ROUNDS, DRAWING_ROUNDS = 4, 8  # batches of starts that are tried on one such curve
PLUMP_FROM = 30  # from this many crossings, a curve must fill a built-in shape well


def make_board(spec: BoardSpec, seed: int | None) -> Board:
    """A legible board with exactly `spec.crossings` crossings, and fair starts if it can have them.

    The same spec and seed give the same board; the seed None gives a new one each time. If no
    board proves fair, the fairest comes back with `fair` false.
    """
    require(instance("spec", spec, BoardSpec), seed_problem(seed))

    from numpy.random import default_rng

    from .play.seating import facing_choices, start_choices

    rng = default_rng(seed)
    if spec.drawing:
        return _drawn_board(spec, spec.drawing, rng)
    frame = spec.outline or spec
    is_free_form = _is_free_form(spec)
    seating = facing_choices if is_free_form else start_choices
    unfair: list[Board] = []
    for tried, curve in enumerate(_curves(spec, rng), 1):
        report("curves tried", tried)
        game = spec.players, spec.variant
        board = Board(frame.width, frame.height, curve.segments, *game, outline=spec.outline)
        choices = seating(board, curve.outline)
        if not choices:
            continue
        if spec.starts == "free":
            return board
        board = _seated(board, choices, spec, FREE_FORM_ROUNDS if is_free_form else 1, rng)
        if board.fair:
            return board
        unfair.append(board)
        if len(unfair) == _most_tries(spec):
            break
    if not unfair:
        raise GameError.of(_none_found(spec))
    return min(unfair, key=lambda board: board.bias)


def _none_found(spec: BoardSpec) -> Problem:
    cause = Nn_(
        "Found no legible board of {crossings} crossing for {players} players in this frame.",
        "Found no legible board of {crossings} crossings for {players} players in this frame.",
        spec.crossings,
    )
    way_out = N_("Change {@seed}, {@crossings} or {@paper}.")
    facts: dict[str, Any] = {"crossings": spec.crossings, "players": spec.players}
    if not spec.outline:
        return Problem("crossings", cause, way_out, code="search-failed", **facts)
    cause = Nn_(
        "Found no legible line of {crossings} crossing that fills this shape.",
        "Found no legible line of {crossings} crossings that fills this shape.",
        spec.crossings,
    )
    ample = ample_crossings(spec.outline)
    if spec.crossings >= ample:
        return Problem("shape", cause, way_out, code="search-failed", **facts)
    if ample in crossings_in(spec.outline, spec.sheets):
        way_out = N_("Use {@crossings:{ample}} or more.")
    else:
        way_out = N_("Use {@crossings:{ample}} on a larger {@paper}.")
    return Problem("shape", cause, way_out, code="thin-shape", ample=ample, **facts)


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
    if spec.starts != "free" and VARIANTS[spec.variant].has_few_fair_starts(spec.crossings):
        return legible_curves(*wanted, rng, partial(_promising_tangle, spec, count(1)))
    return legible_curves(*wanted, rng)


def _promising_tangle(
    spec: BoardSpec,
    tries: Iterator[int],
    crossings: int,
    width: float,
    height: float,
    rng: Generator,
) -> Tangle | None:
    """A random sketch, or None if simulated games show that it would hardly get fair starts."""
    from .curve.sketch import random_tangle
    from .play.fairness import is_promising
    from .play.seating import Sketch, start_choices
    from .play.wiring import wiring_of

    report("sketches tried", next(tries))
    tangle = random_tangle(crossings, width, height, rng)
    if tangle is None:
        return None
    wires = wiring_of(exits_of(tangle.ends()))
    choices = start_choices(Sketch(width, height, spec.players, tangle.nodes), tangle.outline())
    return tangle if choices and is_promising(wires, VARIANTS[spec.variant], choices, rng) else None


def _drawn_board(spec: BoardSpec, drawing: Doodle, rng: Generator) -> Board:
    """The board for a user's drawing. Its curve is fixed, so more starts are tried on it."""
    from .curve.candidates import Curve
    from .play.seating import any_choices

    segments, size, _ = drawing.tidied(spec.width, spec.height, spec.floors)
    board = Board(size.real, size.imag, segments, spec.players, spec.variant)
    if spec.starts == "free":
        return board
    choices = any_choices(board, Curve.of(segments).outline)
    return _seated(board, choices, spec, DRAWING_ROUNDS, rng)


def _seated(
    board: Board, choices: list[tuple[int, ...]], spec: BoardSpec, rounds: int, rng: Generator
) -> Board:
    """`board` with the first fair starts among `choices`, or else the fairest.

    The choices are tried in batches, at most `rounds` of them.
    """
    from .play.fairness import CHOICES_AT_ONCE, with_fairest_starts

    tried: list[Board] = []
    for first in range(0, len(choices), CHOICES_AT_ONCE)[: min(rounds, _most_tries(spec))]:
        some = choices[first : first + CHOICES_AT_ONCE]
        tried.append(with_fairest_starts(board, some, spec.starts == "strict", rng))
        if tried[-1].fair:
            return tried[-1]
    return min(tried, key=lambda board: board.bias)


def _most_tries(spec: BoardSpec) -> int:
    """How many boards may prove unfair before the fairest of them has to do."""
    rules = VARIANTS[spec.variant]
    if not rules.can_be_fair(spec.crossings):
        return FEW_TRIES if rules.small_may_be_fair else 1
    return ODD_SHAPE_TRIES if spec.shape and spec.shape.name not in SHAPE_NAMES else MOST_TRIES


def _is_free_form(spec: BoardSpec) -> bool:
    """Whether the curve is a shape or a scribble.

    Those are slow to make, so more starts are tried on each. They don't reach every side of the
    frame.
    """
    return bool(spec.outline) or spec.is_scribble
