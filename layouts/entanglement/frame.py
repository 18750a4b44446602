"""How a board sheet is divided: a header, a strip for each seat, a footer, and the curve's frame in the rest."""

from __future__ import annotations

import math
from dataclasses import dataclass

from ...generator.entanglement import Board, BoardSpec
from ...generator.entanglement.board import SIDES
from ...generator.entanglement.record import shortfall
from ...print import Paper, PrintError

A4_MM2 = 210 * 297
PAGE_SHARE = 0.6  # of the page that the curve is meant to fill

# On A4; other paper scales them by `Frame.unit`.
HEADER_MM, WIDE_HEADER_MM = 27.0, 20.5
SEAT_MM = 10.0
BARE_SIDE_MM = 2.0
FOOTER_MM = 4.5


@dataclass(frozen=True)
class Frame:
    """It depends on the paper and the number of players alone, so that names and titles never change a board."""

    paper: Paper
    players: int

    @property
    def unit(self) -> float:
        """The size of the lettering against A4's. It shrinks with the paper, but grows more slowly."""
        linear = math.sqrt(self.paper.inner_width * self.paper.inner_height / (196 * 283))
        return linear**1.1 if linear < 1 else linear**0.7

    @property
    def header(self) -> float:
        return self.unit * (
            WIDE_HEADER_MM if self.paper.width > 1.25 * self.paper.height else HEADER_MM
        )

    def lane(self, side: str) -> float:
        return self.unit * (SEAT_MM if side in SIDES.get(self.players, ()) else BARE_SIDE_MM)

    @property
    def corner(self) -> complex:
        return complex(self.lane("left"), self.header + self.lane("top")) + self.paper.margin * (
            1 + 1j
        )

    @property
    def width(self) -> float:
        return round(self.paper.inner_width - self.lane("left") - self.lane("right"), 2)

    @property
    def height(self) -> float:
        taken = self.header + self.lane("top") + self.lane("bottom") + self.unit * FOOTER_MM
        return round(self.paper.inner_height - taken, 2)

    @property
    def sheets(self) -> float:
        """The paper's area in A4 sheets, where Letter counts as one. A wide margin makes it less."""
        area = (
            min(self.paper.width * self.paper.height, self.width * self.height / PAGE_SHARE)
            / A4_MM2
        )
        return max(area, round(area, 1))


def board_spec(
    paper: Paper,
    players: int = 2,
    crossings: int = 30,
    variant: str = "classic",
    starts: str = "fair",
) -> BoardSpec:
    """The spec of a board that fills its sheet on `paper`."""
    frame = Frame(paper, players)
    return BoardSpec(players, crossings, variant, starts, frame.width, frame.height, frame.sheets)


def fitted(board: Board, paper: Paper) -> Board:
    """`board` as large as its sheet on `paper` allows, provided that it stays legible."""
    frame = Frame(paper, board.players)
    factor = min(frame.width / board.width, frame.height / board.height)
    if factor == 1:
        return board
    board = board.scaled(factor)
    if factor < 1 and (fault := shortfall(board)):
        raise PrintError(
            f"This board would be illegible on {paper.name}: {fault}. Use a larger --paper.",
            "paper",
        )
    return board
