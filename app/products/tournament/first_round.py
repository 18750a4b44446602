"""`kitgen tournament --swiss`: the first round, and the saved tournament to go on from."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ....generator.errors import Problem
from ...files.delivery import free_name
from ..board import copier_advice
from ..product import PYTHON, About, Frontend, Product
from .advice import names_read, option_doubts
from .options import TournamentOptions
from .round_sheets import RoundSheets
from .saved import SavedTournament
from .saving import check_no_results, deliver, parted, round_lines


class FirstRound(RoundSheets):
    """It is never written without its saved tournament."""

    name = "tournament"

    def __init__(self, options: TournamentOptions, frontend: Frontend = PYTHON) -> None:
        super().__init__(options, frontend)
        self.cup = SavedTournament.begin(options)

    def describe(self) -> About:
        about, options = super().describe(), self.options
        return about._replace(
            stem=f"tournament-{len(options.entrants)}-seed{options.seed}",
            summary=f"{about.summary}, seed {options.seed}",
            companions=("json",),
        )

    def command_with(self, **changes: Any) -> str:
        """This round alone follows from the options."""
        return Product.command_with(self, **changes)

    def doubts(self) -> Iterator[Problem]:
        yield from option_doubts(self.options)
        yield from super().doubts()

    def save(self, *paths: str | os.PathLike[str]) -> list[Path]:
        """If no .json is named, the tournament is saved beside the sheets, replacing nothing."""
        saved, pages = parted(self.targets(paths))
        check_no_results(saved)
        stem = self.about.stem
        if not saved:
            folder = pages[0].parent if pages else Path()
            saved = [free_name(folder / f"{stem}.json", self.cup.to_json())]
        usual_pdf = None if paths else Path(f"{stem}-{self.part_name}.pdf")
        written, self._leftovers = deliver(self, saved, pages, usual_pdf)
        return written

    def lines(self, written: Sequence[Path]) -> list[str]:
        saved, _ = parted(written)
        return [
            *names_read(self.options),
            *super().lines(written),
            *copier_advice(self.options.sheet, self.frontend),
            *round_lines(self.cup, saved[0] if saved else None),
        ]
