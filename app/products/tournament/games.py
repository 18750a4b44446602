"""A tournament's games on paper, whichever way they were seated."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ....generator.cores import Runner
from ....generator.entanglement import Board
from ....layouts import Sheet
from ....layouts.entanglement.blank import Blank
from ....layouts.entanglement.sheet import Table, tables_page
from ....print import Page
from ...names import joined_names
from ..curves import Curves
from ..playable import with_tables
from ..saved import Saved
from .options import TournamentOptions

KEPT_WITH_BOARDS = ("lang", "paper", "landscape", "margin", "per_page", "ink", "title", "font")


class Fixture(NamedTuple):
    """One game of the tournament. Rounds and tables count from 1."""

    round: int
    table: int
    names: tuple[str, ...]  # in the order of play; a spare board has none
    seed: int  # of its board


class Games:
    """Some fixtures with their boards, which are made when first needed."""

    def __init__(
        self,
        fixtures: Sequence[Fixture],
        options: TournamentOptions,
        run: Runner,
        are_finals: bool = False,
    ) -> None:
        self.fixtures = fixtures
        self._options = options
        self._per_page = 1 if are_finals else options.per_page
        specs = options.final_specs if are_finals else options.specs
        curves = Curves(is_blank=options.blank) if are_finals else options.curves
        jobs = [(specs[len(game.names) or min(specs)], game.seed) for game in fixtures]
        self.boards = curves.boards(run, jobs)

    def __iter__(self) -> Iterator[tuple[Fixture, Board | Blank]]:
        return zip(self.fixtures, self.boards, strict=True)

    def by_page(self) -> list[range]:
        """The places in `fixtures` of each page's games. Once cut, each pile is in order."""
        count = len(self.fixtures)
        pages = math.ceil(count / self._per_page)
        return [range(first, count, pages) for first in range(pages)]

    def pages(
        self, sheet: Sheet, caption: Callable[[Fixture], str], first_number: int = 1
    ) -> Iterator[Page]:
        """The named boards. The browser knows them by numbers from `first_number` on."""
        tables = (
            Table(board, replace(sheet, names=game.names), caption(game)) for game, board in self
        )
        numbered = list(enumerate(tables, first_number))
        for places in self.by_page():
            games = dict(numbered[place] for place in places)
            on_page = list(games.values())
            page = tables_page(on_page, sheet, self._per_page, bookmark=on_page[0].caption)
            yield with_tables(page, games)

    def carried(self) -> Iterator[Saved]:
        """The boards, for a PDF to carry."""
        texts = self._options.texts(per_page=self._per_page)
        looks = {name: texts[name] for name in KEPT_WITH_BOARDS if name in texts}
        for game, board in self:
            if isinstance(board, Board):
                own = {"seed": str(game.seed), "names": joined_names(game.names)}
                yield Saved(board, looks | own)


def board_facts(game: Fixture, board: Board | Blank) -> dict[str, Any]:
    """What `--json` says of a game's board."""
    fair = board.fair if board.starts else None
    return {"seed": game.seed, "crossings": board.crossings, "fair": fair}
