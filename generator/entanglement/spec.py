"""What kind of board is wanted."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ..checks import (
    PLAYERS,
    instance,
    number,
    one_of,
    plain_number,
    positive,
    require,
    store,
    whole,
)
from ..errors import Problem
from ..i18n import N_, Nn_
from .board import CROSSINGS
from .capacity import BARELY, WELL, fewest_crossings, sheets_in
from .curve.floors import MOST_BUSY, MOST_PER_SHEET, Floors, denser, floors_for
from .doodle import Doodle
from .outline import Outline
from .play.variants import VARIANTS

STARTS = ("fair", "strict", "free")
LOOKS = ("net", "scribble")
MOST_SCRIBBLED_PER_SHEET = MOST_BUSY  # a scribble is held to the floors of the next denser board
MOST_SCRIBBLED = 120  # the more crossings, the fewer scribbles come out legible all over
MOST_STRICT = 120  # crossings; the work of look-ahead play grows with their square
FRAME_SIDES_MM = (10, 10_000)  # the ink is measured every half millimetre, which takes memory
LONGEST_FRAME = 3.0  # long side over short side; a narrower frame holds only a braid
A4_FRAME_MM = (180.0, 225.0)  # about what a sheet's header and strips leave for the curve
PAPER_SHEETS = {"A4": 1, "A3": 2, "A2": 4, "A1": 8, "A0": 16}
SMALL_PAPER_SHEETS = 0.6  # with less room than this, the paper is at fault and not its margin
DRAW_FEWER = N_("Draw it with fewer.")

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
    It has a `look`, or fills a `shape`, or is a `drawing`, whose own crossings then count.
    """

    players: int = 2
    crossings: int = 30
    variant: str = "classic"
    starts: str = "fair"
    width: float = A4_FRAME_MM[0]
    height: float = A4_FRAME_MM[1]
    sheets: float = 1.0
    look: str = "net"
    shape: Outline | None = None
    drawing: Doodle | None = None

    def __post_init__(self) -> None:
        require(*curve_problems(self.look, self.shape, self.drawing))
        if self.drawing:
            store(self, crossings=self.drawing.crossings)
        require(
            *game_problems(self.players, self.crossings, self.variant, self.starts),
            number("width", self.width, *FRAME_SIDES_MM),
            number("height", self.height, *FRAME_SIDES_MM),
            positive("sheets", self.sheets),
        )
        store(
            self,
            players=int(self.players),
            crossings=int(self.crossings),
            width=plain_number(self.width),
            height=plain_number(self.height),
            sheets=plain_number(self.sheets),
        )
        require(self._frame_problem() or self._room_problem(), self._strict_problem())

    @cached_property
    def outline(self) -> Outline | None:
        """The shape, as large as the frame allows."""
        return self.shape and self.shape.fitted(self.width, self.height)

    @property
    def floors(self) -> Floors:
        """What the curve must measure to be easy to read. A drawing aims at them."""
        if self.outline:
            floors = floors_for(self.crossings, min(self.sheets, sheets_in(self.outline)))
            return replace(floors, void=math.inf)
        floors = floors_for(self.crossings, self.sheets)
        if self.drawing:
            middle = floors_for(max(self.crossings, int(MOST_BUSY * self.sheets)), self.sheets)
            return replace(middle, void=math.inf)
        return denser(floors) if self.is_scribble else floors

    @property
    def is_scribble(self) -> bool:
        """Whether it looks drawn by hand."""
        return self.look == LOOKS[1]

    def _frame_problem(self) -> Problem | None:
        if not is_too_narrow(self.width, self.height):
            return None
        cause = N_("This paper leaves too narrow a strip for a board.")
        return Problem("paper", cause, N_("Use a squarer {@paper}."), code="no-room")

    def _room_problem(self) -> Problem | None:
        if self.outline:
            return outline_problem(self.outline, self.sheets, self.crossings)
        if self.is_scribble:
            return _scribble_problem(self.crossings, self.sheets)
        most = most_crossings(self.sheets)
        if self.crossings <= most:
            return None
        needed = self.crossings / MOST_PER_SHEET
        paper = next(name for name, sheets in PAPER_SHEETS.items() if sheets >= needed)
        if needed > 1 or self.sheets < SMALL_PAPER_SHEETS:
            way_out = N_("Use {@paper:{paper}}, or fewer crossings.")
        else:
            way_out = N_("Use a larger {@paper}, a smaller {@margin}, or fewer crossings.")
        cause = Nn_(
            "{crossings} crossing doesn't fit on this paper (at most {most}).",
            "{crossings} crossings don't fit on this paper (at most {most}).",
            self.crossings,
        )
        values = {"crossings": self.crossings, "most": most, "paper": paper}
        if self.drawing:
            way_out = N_("Draw it with fewer, or use {@paper:{paper}}.")
            return crowded_drawing(self.drawing, most, way_out, paper=paper)
        return Problem("crossings", cause, way_out, code="no-room", **values)

    def _strict_problem(self) -> Problem | None:
        if self.starts != "strict" or self.crossings <= MOST_STRICT:
            return None
        cause = N_("{@starts:strict} takes too long above {most} crossings.")
        return Problem(
            "starts", cause, N_("Use {@starts:fair}."), code="too-large", most=MOST_STRICT
        )


def usual_crossings(length: str, players: int, variant: str) -> int:
    """The crossings for a game of `length`, or more if its variant needs them to be fair."""
    fewest = dict(zip(TUNED_CROSSINGS, VARIANTS[variant].fewest_usual, strict=True))
    return max(TUNED_CROSSINGS[length][players], fewest[length])


def game_problems(players: Any, crossings: Any, variant: Any, starts: Any) -> list[Problem | None]:
    """What is wrong with those values of a spec that don't depend on the paper."""
    return [
        whole("players", players, *PLAYERS),
        whole("crossings", crossings, *CROSSINGS),
        one_of("variant", variant, VARIANTS),
        one_of("starts", starts, STARTS),
    ]


def curve_problems(look: Any, shape: Any, drawing: Any) -> list[Problem | None]:
    """What is wrong with the values of a spec that say what its curve is like."""
    problems = [
        one_of("look", look, LOOKS),
        None if shape is None else instance("shape", shape, Outline),
        None if drawing is None else instance("drawing", drawing, Doodle),
    ]
    if any(problems):
        return problems
    if (look != BoardSpec.look) + bool(shape) + bool(drawing) > 1:
        cause = "A curve has a {@look}, fills a {@shape} or is a {@drawing}."
        return [
            Problem("shape" if shape else "look", cause, N_("Give one of them."), code="conflict")
        ]
    if drawing and drawing.crossings < CROSSINGS[0]:
        cause = N_("The drawing has too few crossings: {count}, where a board needs {fewest}.")
        way_out = N_("Draw on, right across the line. About {usual} make a good game for two.")
        if not drawing.crossings:
            way_out = N_("To fill this outline with a line of kitgen's, give it as {@shape}.")
        counts = {"count": drawing.crossings, "fewest": CROSSINGS[0], "usual": BoardSpec.crossings}
        return [Problem("from", cause, way_out, code="too-few", **counts)]
    if drawing and drawing.crossings > CROSSINGS[1]:
        return [crowded_drawing(drawing, CROSSINGS[1])]
    return []


def crowded_drawing(
    drawing: Doodle, most: int, way_out: str = DRAW_FEWER, **values: Any
) -> Problem:
    """The problem that `drawing` has more than `most` crossings."""
    return Problem(
        "from",
        Nn_(
            "The drawing has {count} crossing {place}, and this board holds {most}.",
            "The drawing has {count} crossings, most of them {place}, and this board holds {most}.",
            drawing.crossings,
        ),
        way_out,
        code="no-room",
        count=drawing.crossings,
        place=drawing.densest,
        most=most,
        **values,
    )


def crossings_in(outline: Outline, sheets: float, per_sheet: int = MOST_PER_SHEET) -> range:
    """The numbers of crossings that fill `outline`, which is in millimetres. There may be none."""
    fewest = fewest_crossings(outline, BARELY, *CROSSINGS) or CROSSINGS[1] + 1
    most = int(per_sheet * min(sheets, sheets_in(outline)))
    return range(fewest, min(most, CROSSINGS[1]) + 1)


def ample_crossings(outline: Outline) -> int:
    """The fewest crossings that fill `outline` with ease, or else the most that a board has."""
    return fewest_crossings(outline, WELL, *CROSSINGS) or CROSSINGS[1]


def outline_problem(
    outline: Outline, sheets: float, crossings: int, paper: str = ""
) -> Problem | None:
    """Why `outline` won't take `crossings`. `paper` is one on which the nearest number fits."""
    possible = crossings_in(outline, sheets)
    if crossings in possible:
        return None
    ample, most = ample_crossings(outline), possible.stop - 1
    values = {"crossings": crossings, "most": most, "paper": paper}
    if possible.start > CROSSINGS[1]:
        cause = N_("This shape is too thin for a line to fill it.")
        way_out = N_("Use a plumper one, such as a cookie cutter would have.")
    elif crossings < possible.start or not possible:
        cause = Nn_(
            "This shape is too thin for a line of {crossings} crossing on this paper.",
            "This shape is too thin for a line of {crossings} crossings on this paper.",
            crossings,
        )
        if ample <= most:
            way_out = N_("Use {@crossings:{ample}} or more.")
        elif paper:
            way_out = N_("Use {@paper:{paper}} with {@crossings:{ample}}.")
        else:
            way_out = N_("Use {@crossings:{ample}} on a larger {@paper}.")
    else:
        cause = Nn_(
            "{crossings} crossing doesn't fit in this shape on this paper (at most {most}).",
            "{crossings} crossings don't fit in this shape on this paper (at most {most}).",
            crossings,
        )
        way_out = N_("Use {@crossings:{most}} or fewer.")
        if paper:
            way_out = N_("Use {@crossings:{most}} or fewer, or {@paper:{paper}}.")
        return Problem("shape", cause, way_out, code="no-room", **values)
    return Problem("shape", cause, way_out, code="thin-shape", ample=ample, **values)


def most_scribbled(sheets: float) -> int:
    """Like `most_crossings`, for a scribble."""
    return min(MOST_SCRIBBLED, int(MOST_SCRIBBLED_PER_SHEET * sheets))


def _scribble_problem(crossings: int, sheets: float) -> Problem | None:
    most = most_scribbled(sheets)
    if crossings <= most:
        return None
    cause = Nn_(
        "With {@look:scribble}, this board holds at most {most} crossing.",
        "With {@look:scribble}, this board holds at most {most} crossings.",
        most,
    )
    way_out = N_("Use {@crossings:{most}} or fewer, or {@look:net}.")
    return Problem("crossings", cause, way_out, code="no-room", most=most)


def is_too_narrow(width: float, height: float) -> bool:
    """Whether a frame of this shape is too long for its breadth to hold a board."""
    return max(width, height) > LONGEST_FRAME * min(width, height)


def most_crossings(sheets: float) -> int:
    """The crossings that stay legible on paper with the area of `sheets` A4 sheets."""
    return int(MOST_PER_SHEET * sheets)
