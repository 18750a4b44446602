"""`kitgen puzzles`: Entanglement puzzles with their answers."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ...generator.entanglement import Puzzle, make_puzzle
from ...generator.entanglement.solving.puzzles import LEVELS
from ...layouts import Sheet
from ...layouts.entanglement import puzzle_pages
from ...layouts.entanglement.puzzles import answer_letter
from ...layouts.words import tr
from ...print import Page, Paper
from ..options import shared
from ..options.declaration import Options, checked
from ..options.option import choice
from ..options.seeds import seed_series
from .product import Product

USUAL_COUNT = 12


@dataclass(frozen=True, kw_only=True)
class PuzzleOptions(Options):
    """How many puzzles, how hard, and on what paper."""

    count: int = shared.COUNT.field(
        help=f"How many, 1 to {shared.MOST_COUNT:,}. Default: {USUAL_COUNT}.",
        derive=lambda _options: USUAL_COUNT,  # derived, so that a footer always spells it out
        is_kit_wide=False,  # a count for a whole kit is one of boards
    )
    level: str = choice(
        "level", LEVELS, "The win takes 2 or 3 moves, 4 to 6, or 7 to 10.", default="medium"
    ).field()
    seed: int = shared.SEED.field()
    paper: Paper = shared.PAPER.field()
    margin: shared.Margin = shared.MARGIN.field()
    title: str = shared.TITLE.field()
    font: str = shared.FONT.field()

    @checked
    def sheet(self) -> Sheet:
        """The paper and the user's title."""
        return shared.sheet_for(self.paper, self.margin, title=self.title, font=self.font)


class Puzzles(Product[PuzzleOptions]):
    """Make a booklet of move-and-win puzzles, with the answers at the back."""

    file_in_kit = "puzzles"

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        """The puzzles, in the booklet's order."""
        options = self.options
        jobs = [(options.level, seed) for seed in seed_series(options.seed, options.count)]
        return list(self.way_in.run(make_puzzle, jobs, "puzzles"))

    @property
    def stem(self) -> str:
        return f"entanglement-puzzles-{self.options.level}-seed{self.options.seed}"

    @property
    def title(self) -> str:
        return self.options.title or tr("Entanglement puzzles")

    @property
    def summary(self) -> str:
        options = self.options
        return f"{options.count} {options.level} puzzles with their answers, seed {options.seed}"

    @property
    def batch_size(self) -> tuple[int, int]:
        return self.options.count, 0

    def pages(self) -> Iterable[Page]:
        return puzzle_pages(self.puzzles, self.signed(self.options.sheet), self.options.level)

    def facts(self) -> dict[str, Any]:
        answers = [
            {"moves_to_win": puzzle.moves_to_win, "answer": answer_letter(puzzle)}
            for puzzle in self.puzzles
        ]
        options = self.options
        return {"seed": options.seed, "level": options.level, "puzzles": answers} | super().facts()


PRODUCT = Puzzles
