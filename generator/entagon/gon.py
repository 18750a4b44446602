"""One gon: its kind, its belt and its edges."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..checks import is_collection, is_whole, one_of, require, store, true_or_false
from ..errors import Problem
from ..i18n import N_
from .triangle import SIDES

KINDS = ("warp", "station", "asteroids", "empty")


@dataclass(frozen=True)
class Gon:
    """A triangle of the universe. Bad values raise `GameError`.

    An asteroid field always has a belt and an empty gon never; a warp gate or a station may.
    """

    kind: str
    asteroid_sides: tuple[int, ...] = ()  # those that its belt reaches, of 0, 1 and 2 clockwise
    red: bool = False

    def __post_init__(self) -> None:
        require(*gon_problems(self.kind, self.asteroid_sides), true_or_false("red", self.red))
        store(self, asteroid_sides=tuple(map(int, self.asteroid_sides)), red=bool(self.red))


def gon_problems(kind: Any, sides: Any, number: int | None = None) -> list[Problem]:
    """Why no gon has this kind and this belt. With a `number`, the problems name the gon by it."""
    problems = [_kind_problem(kind, number), _belt_problem(sides, number)]
    if not any(problems):
        problems.append(_contradiction(kind, has_belt=len(sides) > 0, number=number))
    return [problem for problem in problems if problem]


def _kind_problem(kind: object, number: int | None) -> Problem | None:
    if not isinstance(kind, str):
        return one_of("kind", kind, KINDS)
    if kind in KINDS:
        return None
    cause = "This gon is of the unknown kind {kind!r}."
    if number:
        cause = N_("Gon {number} is of the unknown kind {kind!r}.")
    way_out = N_("Use one of: {choices}.")
    return Problem(
        "kind", cause, way_out, code="bad-deck", number=number, kind=kind, choices=", ".join(KINDS)
    )


def _belt_problem(sides: Any, number: int | None) -> Problem | None:
    are_sides = is_collection(sides) and all(is_whole(side) and side in SIDES for side in sides)
    if are_sides and len(set(sides)) == len(sides):
        return None
    cause = "The belt of this gon should reach some of the sides 0, 1 and 2."
    if number:
        cause = N_("The belt of gon {number} should reach some of the sides 0, 1 and 2.")
    return Problem(
        "asteroid_sides",
        cause,
        N_("Use only those numbers, each once."),
        code="bad-deck",
        number=number,
    )


def _contradiction(kind: str, has_belt: bool, number: int | None) -> Problem | None:
    if kind == "empty" and has_belt:
        way_out = N_("Take the belt from an empty gon, or make it asteroids.")
    elif kind == "asteroids" and not has_belt:
        way_out = N_("Give asteroids a belt to at least one side.")
    else:
        return None
    cause = "The belt of this gon contradicts its kind."
    if number:
        cause = N_("The belt of gon {number} contradicts its kind.")
    return Problem("asteroid_sides", cause, way_out, code="bad-deck", number=number)


# They make the first galaxy.
STARTING = (Gon("warp"), Gon("station"), Gon("empty"), Gon("empty", red=True))
