"""The sheets of a Swiss tournament as it stands: its current round, or its certificates."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations
from random import Random
from typing import Any, Self

from ....generator.entanglement import make_board
from ....generator.entanglement.tournament import Match
from ....generator.errors import Problem
from ....generator.i18n import N_
from ....layouts import Sheet
from ....layouts.entanglement import rules_pages
from ....layouts.entanglement.certificates import Award, certificate_page
from ....layouts.entanglement.leaders import leaders_page
from ....layouts.entanglement.rounds import Seating, Stage, round_caption, round_pages
from ....layouts.i18n import tr, translated
from ....print import Page
from ...names import NAMESAKE_NUMBER
from ...options.seeds import LARGEST_SEED
from ...workers import Batch
from ..formats import PAGE_FORMATS, File
from ..product import PYTHON, About, Frontend, Product, so_many
from ..saved import Saved
from .advice import rematch_doubt, unfair_starts
from .games import Fixture, Games, board_facts
from .options import TournamentOptions
from .saved import SavedTournament


class RoundSheets(Product[TournamentOptions]):
    """Its format `json` is the saved tournament."""

    formats = PAGE_FORMATS | {"json": lambda sheets: [File(sheets.cup.to_json())]}

    cup: SavedTournament

    @classmethod
    def of(cls, cup: SavedTournament, frontend: Frontend = PYTHON) -> Self:
        """The sheets that `cup` needs now."""
        sheets = cls(cup.options, frontend)
        sheets.cup = cup
        return sheets

    @property
    def part_name(self) -> str:
        """What tells its file from those of the other rounds."""
        return "certificates" if self.cup.champion else f"round-{self.cup.swiss.round}"

    def describe(self) -> About:
        options, swiss = self.options, self.cup.swiss
        if not swiss.current:
            boards = len(self._awards)
            summary = f"the standings and {so_many(boards, 'certificate')}"
        else:
            boards = len(swiss.current.matches)
            stage = f"round {swiss.round} of {swiss.planned}"
            if swiss.history.is_play_off:
                stage = f"round {swiss.round}, the {'final' if self.cup.is_final else 'play-off'},"
            summary = f"{stage} at {so_many(boards, 'table')}"
        return About(
            stem=f"tournament-{self.part_name}",
            title=options.title or tr("Entanglement tournament"),
            summary=f"{summary} on {options.paper.name}",
            batch_size=(boards, options.crossings_in_all),
        )

    def command_with(self, **changes: Any) -> str:
        """None makes these sheets again, once the tournament has gone on."""
        return ""

    @property
    def footer_seed(self) -> None:
        """The results decide who sits where."""
        return None

    def pages(self) -> Iterator[Page]:
        sheet = self.signed(self.options.sheet)
        yield from self._wall_pages(sheet)
        if not self.cup.swiss.current:
            yield from self._certificates(sheet)
            return
        stage, tables, number = self._stage, self._seatings, 1
        for games in self._games:
            yield from games.pages(
                sheet, lambda game: round_caption(stage, tables[game.table]), number
            )
            number += len(games.fixtures)

    def tables_by_page(self) -> dict[int, list[int]]:
        """The tables whose boards are on each page of the PDF. No board is made for this."""
        with translated(self.catalogue):
            before = len([*self._wall_pages(self.signed(self.options.sheet))])
        pages = (
            [games.fixtures[place].table for place in places]
            for games in self._games
            for places in games.by_page()
        )
        return dict(enumerate(pages, before + 1))

    def _wall_pages(self, sheet: Sheet) -> Iterator[Page]:
        """The standings, and who sits where."""
        cup, swiss = self.cup, self.cup.swiss
        if swiss.played:
            rounds = min(len(swiss.played), swiss.planned)
            yield leaders_page(cup.leaders, rounds, cup.champion, sheet)
        if swiss.current:
            free, waiting = cup.named(swiss.current.free), cup.named(swiss.current.waiting)
            yield from round_pages(self._stage, [*self._seatings.values()], free, waiting, sheet)

    @property
    def _stage(self) -> Stage:
        return Stage(self.cup.swiss.round, self.cup.swiss.planned, self.cup.is_final)

    @property
    def _seatings(self) -> dict[int, Seating]:
        current = self.cup.swiss.current
        return {
            match.table: Seating(match.table, self.cup.named(match.seats), match.is_friendly)
            for match in (current.matches if current else ())
        }

    def appendix(self) -> list[Page]:
        if self.cup.swiss.played:
            return []
        return rules_pages(self.signed(self.options.sheet), self.options.players, scores=False)

    def carried(self) -> Iterator[Saved]:
        return (saved for games in self._games for saved in games.carried())

    def facts(self) -> dict[str, Any]:
        facts = self.cup.facts()
        boards = {game.table: (game, board) for games in self._games for game, board in games}
        for table in facts["tables"]:
            table |= board_facts(*boards[table["table"]])
        return facts | super().facts()

    def doubts(self) -> Iterator[Problem]:
        yield from self.seating_doubts()
        yield from unfair_starts(*self._games)

    def seating_doubts(self) -> Iterator[Problem]:
        """Those for which no board need be made."""
        yield from self.cup.lost
        yield from self._absent_leaders()
        if rematches := self._rematches():
            yield rematch_doubt(rematches)

    @cached_property
    def _games(self) -> tuple[Games, Games]:
        """Those of the play-off, and the others."""
        swiss, run = self.cup.swiss, self.frontend.run
        matches = swiss.current.matches if swiss.current else ()
        finals = [each for each in matches if swiss.history.is_play_off and not each.is_friendly]
        others = [each for each in matches if each not in finals]
        return (
            Games([*map(self._fixture, finals)], self.options, run, are_finals=True),
            Games([*map(self._fixture, others)], self.options, run),
        )

    def _fixture(self, match: Match) -> Fixture:
        """A table keeps its board, whoever comes to sit there."""
        number = self.cup.swiss.round
        seed = self._seed(f"round {number} table {match.table}")
        return Fixture(number, match.table, self.cup.named(match.seats), seed)

    def _seed(self, board: str) -> int:
        return Random(f"{self.options.seed} {board}").randrange(LARGEST_SEED)

    @cached_property
    def _awards(self) -> dict[int, Award]:
        """The champion's, the finalists', and then the others in the order of the list."""
        swiss = self.cup.swiss
        matches = list(swiss.history.matches())
        games = Counter(one for match in matches if not match.is_friendly for one in match.seats)
        wins = Counter(match.winner for match in matches if not match.is_friendly)
        assert swiss.champion is not None
        finalists, awards = swiss.finalists, {}
        for one in [
            swiss.champion,
            *sorted(finalists),
            *sorted(swiss.history.took_part - swiss.dropped),
        ]:
            honour = "finalist" if one in finalists else "player"
            honour = "champion" if one == swiss.champion else honour
            name = NAMESAKE_NUMBER.sub("", self.cup.names[one])
            awards[one] = Award(name, honour, games[one], wins[one])
        return awards

    @cached_property
    def _gifts(self) -> Batch[Any]:
        """The board on each certificate."""
        spec = self.options.certificate_spec
        jobs = [(spec, self._seed(f"certificate {one}")) for one in self._awards]
        return Batch(self.frontend.run, make_board, jobs, "boards")

    def _certificates(self, sheet: Sheet) -> Iterator[Page]:
        for award, board in zip(self._awards.values(), self._gifts, strict=True):
            yield certificate_page(award, board, sheet)

    def _rematches(self) -> dict[tuple[str, ...], int]:
        """Those of a planned round. In a play-off they are to be expected."""
        swiss = self.cup.swiss
        if not swiss.current or swiss.history.is_play_off:
            return {}
        met = swiss.history.meetings
        pairs = (pair for match in swiss.current.matches for pair in combinations(match.seats, 2))
        return {self.cup.named(pair): met[pair] + 1 for pair in pairs if met[pair]}

    def _absent_leaders(self) -> Iterator[Problem]:
        swiss = self.cup.swiss
        if not swiss.history.is_play_off:
            return
        if out := swiss.history.contenders(range(swiss.entrants)) & swiss.absent - {swiss.champion}:
            cause = N_("Absent, and so out of the play-off: {names}.")
            way_out = N_("If they are here after all, let them join before anybody plays on.")
            yield Problem("absent", cause, way_out, names=", ".join(self.cup.named(sorted(out))))
