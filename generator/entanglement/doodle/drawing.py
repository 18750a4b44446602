"""`Doodle`: a line that somebody drew, read and checked."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ...checks import expect, require, store, tuple_of
from ...errors import GameError, Problem
from ...i18n import N_, Nn_
from ..curve.floors import DENSE, Floors
from ..outline import Ring, as_points

if TYPE_CHECKING:
    from .line import Line
    from .tidying import Tidied

MOST_POINTS = 2_000_000  # a file's curves take more points than the file has
MOST_CURLS = 0.4  # of the crossings; with more, nearly every move is forced


@dataclass(frozen=True)
class Doodle:
    """The strokes of a drawing that make up one closed line, or just the points of that line.

    A point is an (x, y) pair or a complex number, in any unit, with y down.
    """

    strokes: tuple[Ring, ...] = field(repr=False)
    crossings: int = field(init=False, compare=False)
    doubts: tuple[Problem, ...] = field(init=False, compare=False)  # what was mended or left out
    _line: Line = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        strokes = _as_strokes(self.strokes)
        way_out = "Use a list of (x, y) points, or a list of such lists."
        require(expect(strokes, "from", self.strokes, way_out))
        assert strokes
        if sum(map(len, strokes)) > MOST_POINTS:
            cause = N_("The drawing has more than {most:,} points.")
            require(Problem("from", cause, N_("Simplify it."), code="too-large", most=MOST_POINTS))

        from .loop import closed_loop
        from .tidying import as_line

        loop = closed_loop(strokes)
        line = as_line(loop.points)
        doubts = (*loop.doubts, *_curl_warnings(line))
        store(self, strokes=strokes, crossings=line.count, doubts=doubts, _line=line)

    @property
    def aspect(self) -> float:
        """Its width over its height."""
        from .tidying import box_of

        _, size = box_of(self._line.points)
        return size.real / size.imag

    @property
    def densest(self) -> str:
        """Where most crossings are, in words."""
        import numpy as np

        from .places import place_in

        nodes = self._line.nodes
        reach = np.ptp(np.real(self._line.points)) / 8
        neighbours = (np.abs(nodes[:, None] - nodes) < reach).sum(axis=1)
        return place_in(complex(nodes[neighbours.argmax()]), self._line.points)

    def tidied(self, width: float, height: float, aim: Floors) -> Tidied:
        """Its legible curve in a frame. It meets `aim` if it can, and always the lowest floors."""
        from .places import shown
        from .tidying import TooTight, tidied

        try:
            return tidied(self._line, complex(width, height), aim, DENSE)
        except TooTight as tight:
            problem = Problem(
                "from",
                N_("The drawing is too crowded {place} to be made legible on this paper."),
                N_("Draw it again with more room there, or use a larger {@paper}."),
                code="illegible",
                **shown([self._line.closed], tight.place),
            )
            raise GameError.of(problem) from None


def _curl_warnings(line: Line) -> list[Problem]:
    """A warning if so many crossings are curls that the game offers few choices."""
    curls = int(line.are_curls.sum())
    if curls <= MOST_CURLS * line.count:
        return []
    cause = Nn_(
        "{curls} of the drawing's {count} crossings is a curl, which offers no move to choose.",
        "{curls} of the drawing's {count} crossings are curls, which offer no move to choose.",
        curls,
    )
    way_out = N_("For a real game, let the line cross its other parts too.")
    return [Problem("from", cause, way_out, code="poor-game", curls=curls, count=line.count)]


def _as_strokes(value: Any) -> tuple[Ring, ...] | None:
    items = tuple_of(value, lambda _: True)
    if points := as_points(items):
        from .loop import polygon_closed

        return (polygon_closed(points),)
    strokes = tuple(map(as_points, items or ()))
    return None if None in strokes else tuple(filter(None, strokes))
