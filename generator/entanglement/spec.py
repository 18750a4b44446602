"""What kind of board is wanted."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..checks import PLAYERS, number, one_of, require, whole
from ..errors import Problem
from .arguments import plain_number, positive, settle
from .curve.floors import MOST_PER_SHEET, Floors, floors_for
from .play.variants import VARIANTS

STARTS = ("fair", "strict", "free")
CROSSINGS = (6, 500)
MOST_STRICT = 120  # crossings; the work of look-ahead play grows with their square
FRAME_SIDES_MM = (10, 10_000)  # the ink is measured every half millimetre, which takes memory
LONGEST_FRAME = 3.0  # long side over short side; a narrower frame holds only a braid
A4_FRAME_MM = (180.0, 225.0)  # about what a sheet's header and strips leave for the curve
PAPER_SHEETS = {"A4": 1, "A3": 2, "A2": 4, "A1": 8, "A0": 16}
SMALL_PAPER_SHEETS = 0.6  # with less room than this, the paper is at fault and not its margin

# For each length and player count, the crossings that give every player as many moves as two
# players have on 20, 30 and 40. benchmarks/game_length.py measures them.
TUNED_CROSSINGS = {
    "short": {2: 20, 3: 28, 4: 36},
    "normal": {2: 30, 3: 42, 4: 53},
    "long": {2: 40, 3: 55, 4: 69},
}


@dataclass(frozen=True)
class BoardSpec:
    """A board to be made.

    Its curve fills a frame of `width` by `height` mm, on paper with the area of `sheets` A4 sheets.
    """

    players: int = 2
    crossings: int = 30
    variant: str = "classic"
    starts: str = "fair"
    width: float = A4_FRAME_MM[0]
    height: float = A4_FRAME_MM[1]
    sheets: float = 1.0

    def __post_init__(self) -> None:
        require(
            *game_problems(self.players, self.crossings, self.variant, self.starts),
            number("width", self.width, *FRAME_SIDES_MM),
            number("height", self.height, *FRAME_SIDES_MM),
            positive("sheets", self.sheets),
        )
        settle(
            self,
            players=int(self.players),
            crossings=int(self.crossings),
            width=plain_number(self.width),
            height=plain_number(self.height),
            sheets=plain_number(self.sheets),
        )
        require(self._shape_problem() or self._room_problem(), self._strict_problem())

    @property
    def floors(self) -> Floors:
        """What the curve must measure to be easy to read."""
        return floors_for(self.crossings, self.sheets)

    def _shape_problem(self) -> Problem | None:
        if not is_too_narrow(self.width, self.height):
            return None
        cause = "This paper leaves too narrow a strip for a board."
        return Problem("paper", cause, "Use a squarer {@paper}.")

    def _room_problem(self) -> Problem | None:
        most = most_crossings(self.sheets)
        if self.crossings <= most:
            return None
        needed = self.crossings / MOST_PER_SHEET
        paper = next(name for name, sheets in PAPER_SHEETS.items() if sheets >= needed)
        if needed > 1 or self.sheets < SMALL_PAPER_SHEETS:
            way_out = "Use {@paper:{paper}}, or fewer crossings."
        else:
            way_out = "Use a larger {@paper}, a smaller {@margin}, or fewer crossings."
        cause = "{crossings} crossings don't fit on this paper (at most {most})."
        values = {"crossings": self.crossings, "most": most, "paper": paper}
        return Problem("crossings", cause, way_out, **values)

    def _strict_problem(self) -> Problem | None:
        if self.starts != "strict" or self.crossings <= MOST_STRICT:
            return None
        cause = "{@starts:strict} takes too long above {most} crossings."
        return Problem("starts", cause, "Use {@starts:fair}.", most=MOST_STRICT)


def game_problems(players: Any, crossings: Any, variant: Any, starts: Any) -> list[Problem | None]:
    """What is wrong with those values of a spec that don't depend on the paper."""
    return [
        whole("players", players, *PLAYERS),
        whole("crossings", crossings, *CROSSINGS),
        one_of("variant", variant, VARIANTS),
        one_of("starts", starts, STARTS),
    ]


def is_too_narrow(width: float, height: float) -> bool:
    """Whether a frame of this shape is too long for its breadth to hold a board."""
    return max(width, height) > LONGEST_FRAME * min(width, height)


def most_crossings(sheets: float) -> int:
    """The crossings that stay legible on paper with the area of `sheets` A4 sheets."""
    return int(MOST_PER_SHEET * sheets)
