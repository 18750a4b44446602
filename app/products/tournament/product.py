"""`kitgen tournament`: from a class list to all rounds at once, with their named boards."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from ....generator.entanglement.tournament import (
    ENTRANTS,
    Schedule,
    make_schedule,
)
from ....generator.entanglement.tournament.tie_break import spare_boards
from ....generator.errors import Problem
from ....generator.i18n import N_
from ....layouts.entanglement import rules_pages
from ....layouts.entanglement.tournament import caption, plan_pages, spare_caption, standings_pages
from ....layouts.i18n import tr
from ....print import Page
from ...errors import conflict
from ...files.class_list import MOST_BYTES
from ...files.delivery import suffix_of
from ...options.option import span
from ...options.seeds import seed_series
from ..board import copier_advice
from ..product import PYTHON, About, Frontend, Output, Product, so_many
from ..saved import Saved
from .advice import names_read, option_doubts, rematch_doubt, unfair_starts
from .first_round import FirstRound
from .games import Fixture, Games, board_facts
from .options import TournamentOptions


class Tournament(Product[TournamentOptions]):  # noqa: D101 (it is `__doc__`)
    name = "tournament"
    file_in_kit = "tournament"
    output = Output(
        help="A file to write, as {formats}; with --swiss also .json, the saved tournament. "
        "May be repeated. Default: {otherwise}."
    )

    __doc__ = (
        "Make an Entanglement tournament from a class list: a plan of who sits where, a named "
        "board for every game, a table of scores, and the rules. With --swiss it prints the "
        "first round, and saves the tournament to go on with.\n\n"
        "LIST is a CSV, TSV, XLSX, XLS or ODS file, or text with one name on each line. It "
        f"has {span(ENTRANTS)} names, and at most {MOST_BYTES // 10**6} MB. Only the names "
        "are used."
        "\n\nkitgen tournament class.xlsx"
        "\nkitgen tournament class.txt --per-page 4 --ink black --length short"
        "\nkitgen tournament class.txt --swiss -o cup.json -o round-1.pdf"
    )

    def __new__(cls, options: TournamentOptions, frontend: Frontend = PYTHON) -> Any:
        """A Swiss tournament is a product of its own, whichever frontend asks for it."""
        return FirstRound(options, frontend) if options.swiss else super().__new__(cls)

    @classmethod
    def targets(cls, names: Iterable[object]) -> list[Path]:
        """The command line asks before it knows which kind of tournament it is."""
        return FirstRound.targets(names)

    def save(self, *paths: str | os.PathLike[str]) -> list[Path]:
        if saved := [path for path in self.targets(paths) if suffix_of(path) not in self.formats]:
            cause = "Only a Swiss tournament is saved, so {path} can't be written."
            raise conflict("swiss", cause, "Add {@swiss}, or leave that file out.", path=saved[0])
        return super().save(*paths)

    @cached_property
    def schedule(self) -> Schedule:
        """Who meets whom, by their places in the list."""
        options = self.options
        return make_schedule(len(options.entrants), options.players, options.rounds, options.seed)

    @cached_property
    def rounds(self) -> list[list[Fixture]]:
        """The games of each round."""
        options = self.options
        seeds = iter(seed_series(options.seed, self.about.batch_size[0]))
        return [
            [
                Fixture(round_number, table, self._names(seats), next(seeds))
                for table, seats in enumerate(tables, 1)
            ]
            for round_number, tables in enumerate(self.schedule.rounds, 1)
        ]

    @cached_property
    def _games(self) -> Games:
        return Games([*chain(*self.rounds)], self.options, self.frontend.run)

    @cached_property
    def _spares(self) -> Games:
        """For a final among those whom the tie-break leaves level."""
        options, games = self.options, len(self._games.fixtures)
        seeds = seed_series(options.seed, games + spare_boards(self.schedule))[games:]
        spares = [Fixture(options.rounds + 1, n, (), seed) for n, seed in enumerate(seeds, 1)]
        return Games(spares, options, self.frontend.run, are_finals=True)

    def _names(self, entrants: Sequence[int]) -> tuple[str, ...]:
        return tuple(self.options.entrants[entrant] for entrant in entrants)

    def describe(self) -> About:
        options = self.options
        return About(
            stem=f"tournament-{len(options.entrants)}-seed{options.seed}",
            title=options.title or tr("Entanglement tournament"),
            summary=self._summary(),
            batch_size=(options.rounds * len(options.sizes), options.crossings_in_all),
        )

    def _summary(self) -> str:
        options = self.options
        rounds = so_many(options.rounds, "round")
        tables = so_many(len(options.sizes), "table")
        return (
            f"{rounds} at {tables} for {len(options.entrants)} entrants "
            f"on {options.paper.name}, seed {options.seed}"
        )

    def pages(self) -> Iterator[Page]:
        sheet = self.signed(self.options.sheet)
        seating = [[game.names for game in games] for games in self.rounds]
        yield from plan_pages(seating, sheet)
        yield from self._games.pages(sheet, lambda game: caption(game.round, game.table))
        after_games = len(self._games.fixtures) + 1
        yield from self._spares.pages(sheet, lambda game: spare_caption(game.table), after_games)
        yield from standings_pages(self.options.entrants, seating, sheet)

    def carried(self) -> Iterator[Saved]:
        """Not the spare boards, which would be too fine for a part of a page."""
        return self._games.carried()

    def appendix(self) -> list[Page]:
        return rules_pages(self.signed(self.options.sheet), self.options.players, scores=False)

    def facts(self) -> dict[str, Any]:
        rounds: list[list[dict[str, Any]]] = [[] for _ in self.rounds]
        for game, board in self._games:
            table = {"table": game.table, "names": list(game.names)}
            rounds[game.round - 1].append(table | board_facts(game, board))
        rematches = [
            {"names": list(names), "games": games} for names, games in self._rematches.items()
        ]
        spares = [board_facts(game, board) for game, board in self._spares]
        own = {"entrants": list(self.options.entrants), "rounds": rounds, "rematches": rematches}
        return own | {"spare_boards": spares, "seed": self.options.seed} | super().facts()

    @cached_property
    def _rematches(self) -> dict[tuple[str, ...], int]:
        return {self._names(pair): games for pair, games in self.schedule.rematches.items()}

    def doubts(self) -> Iterator[Problem]:
        yield from option_doubts(self.options)
        if self._rematches:
            yield rematch_doubt(self._rematches, N_("With fewer {@rounds}, fewer do."))
        way_out = N_("More {@crossings} or another {@variant} may do better.")
        yield from unfair_starts(self._games, self._spares, way_out=way_out)

    def lines(self, written: Sequence[Path]) -> list[str]:
        return [
            *names_read(self.options),
            *super().lines(written),
            *([] if self._rematches else ["Nobody meets the same rival twice."]),
            *copier_advice(self.options.sheet, self.frontend),
        ]
