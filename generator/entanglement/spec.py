"""What kind of board is wanted."""

from __future__ import annotations

from dataclasses import dataclass

from ..checks import PLAYERS, one_of, require, whole
from ..errors import GameError
from .curve.floors import MOST_PER_SHEET, Floors, floors_for

VARIANTS = ("classic", "splits", "open", "fork")
STARTS = ("fair", "strict", "free")
CROSSINGS = (6, 500)
MOST_STRICT = 120  # crossings; the work of look-ahead play grows with their square
LONGEST_FRAME = 3.0  # long side over short side; a narrower frame holds only a braid

# For each length and player count, the crossings that give every player as many moves as two players have
# on 20, 30 and 40. benchmarks/game_length.py measures them.
TUNED_CROSSINGS = {
    "short": {2: 20, 3: 28, 4: 36},
    "normal": {2: 30, 3: 42, 4: 53},
    "long": {2: 40, 3: 55, 4: 69},
}


@dataclass(frozen=True)
class BoardSpec:
    """The curve fills a frame of `width` by `height` mm, on paper with the area of `sheets` A4 sheets."""

    players: int = 2
    crossings: int = 30
    variant: str = "classic"
    starts: str = "fair"
    width: float = 180.0
    height: float = 225.0
    sheets: float = 1.0

    def __post_init__(self) -> None:
        require(whole("players", self.players, *PLAYERS))
        require(whole("crossings", self.crossings, *CROSSINGS))
        require(one_of("variant", self.variant, VARIANTS))
        require(one_of("starts", self.starts, STARTS))
        if not 0 < max(self.width, self.height) <= LONGEST_FRAME * min(self.width, self.height):
            raise GameError(
                "This paper leaves too narrow a strip for a board. Use a squarer --paper.", "paper"
            )
        most = int(MOST_PER_SHEET * self.sheets)
        if self.crossings > most:
            needed = self.crossings / MOST_PER_SHEET
            paper = next(f"A{size}" for size in range(4, -1, -1) if 2 ** (4 - size) >= needed)
            way_out = (
                f"--paper {paper}"
                if needed > 1 or self.sheets < 0.6
                else "a larger --paper, a smaller --margin"
            )
            raise GameError(
                f"{self.crossings} crossings don't fit on this paper (at most {most}). "
                f"Use {way_out}, or fewer crossings.",
                "crossings",
            )
        if self.starts == "strict" and self.crossings > MOST_STRICT:
            raise GameError(
                f"--starts strict takes too long above {MOST_STRICT} crossings. Use --starts fair.",
                "starts",
            )

    @property
    def floors(self) -> Floors:
        return floors_for(self.crossings, self.sheets)
