"""`kitgen tournament`: from a class list to a plan, named boards and standings."""

from __future__ import annotations

import math
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from ...generator.entanglement import Board, BoardSpec, Doodle, Outline
from ...generator.entanglement.spec import usual_crossings
from ...generator.entanglement.tournament import (
    ENTRANTS,
    ROUNDS,
    Schedule,
    make_schedule,
    table_sizes,
)
from ...generator.errors import Problem
from ...generator.i18n import N_, Nn_, listing, phrase
from ...layouts.entanglement import rules_pages
from ...layouts.entanglement.blank import Blank
from ...layouts.entanglement.frame import Frame
from ...layouts.entanglement.sheet import Table, tables_page
from ...layouts.entanglement.tournament import caption, plan_pages, standings_pages
from ...layouts.i18n import tr
from ...layouts.style import LONGEST_NAME
from ...print import Page, Paper
from ..errors import InputError, bad_value, too_large
from ..files.class_list import MOST_BYTES, read_class_list
from ..files.text import as_path
from ..names import joined_names, tidied, told_apart
from ..options import parsing, shared
from ..options.declaration import Options, checked
from ..options.option import ANY_FILE, Flag, FormField, Group, Option, Scope, number, span
from ..options.seeds import seed_series
from .board import copier_advice
from .board_options import CROSSING_COUNT, PER_PAGE_COUNT, START_RULE, VARIANT
from .curves import BLANK, FROM, LOOK, SHAPE, Curves
from .playable import with_tables
from .product import About, Product, so_many
from .saved import Saved

USUAL_ROUNDS = 3  # they fill a lesson
MOST_REMATCHES_NAMED = 12  # in a warning; --json has them all
TERMINAL_COLUMNS = 100
KEPT_WITH_BOARDS = ("lang", "paper", "landscape", "margin", "per_page", "ink", "title", "font")


def _file_or_names(given: object) -> str | tuple[str, ...]:
    if not isinstance(given, list | tuple):
        return str(as_path("list", given))
    names = tuple(tidied(name) for name in given[: ENTRANTS[1] + 1] if isinstance(name, str))
    if len(names) < len(given) or not all(names) or not ENTRANTS[0] <= len(names) <= ENTRANTS[1]:
        cause = "{@list} must be a file, or {span} names."
        raise bad_value("list", cause, "Give each name as text.", span=span(ENTRANTS))
    return names


@dataclass(frozen=True, kw_only=True)
class TournamentOptions(Options):
    """Who takes part, how they are seated, and on what paper they play."""

    list: str | tuple[str, ...] = Option(
        "list",
        _file_or_names,
        "Name the file with the class list.",
        "LIST",
        from_python=_file_or_names,
        files=ANY_FILE,
        scope=Scope.PART,
        flag=Flag.ARGUMENT,
        form=FormField(
            N_("Class list"),
            N_("Paste the names, one on each line, or open a spreadsheet."),
            accept=".csv,.tsv,.txt,.xlsx,.xls,.ods",
        ),
        group=Group.MAIN,
    ).field()
    column: str = Option(
        "column",
        parsing.words,
        "Where the names are: a column's heading, number or letter; or several, first names first, "
        "such as 3,2. kitgen asks for it where the headings don't say.",
        "COLUMN",
        default="",
        scope=Scope.PART,
        form=FormField(N_("Columns with the names"), N_("First names first.")),
    ).field()
    rows: str = Option(
        "rows",
        parsing.words,
        "The rows that play, such as 2-5,7. kitgen asks for it where a row may be no entrant.",
        "ROWS",
        default="",
        scope=Scope.PART,
    ).field()
    players: int = shared.PLAYER_COUNT.field(
        form=FormField(N_("Players at each table")),
        help="At each table, 2 to 4. Some tables differ, so that nobody sits out. Default: 2.",
    )
    rounds: int = number(
        "rounds",
        *ROUNDS,
        f"{span(ROUNDS)}.",
        default=USUAL_ROUNDS,
        form=FormField(N_("Rounds")),
        group=Group.MAIN,
    ).field()
    # Without it, each size of table has its own number.
    crossings: int | None = CROSSING_COUNT.field(derive=None)
    length: str = shared.LENGTH.field()
    from_: str | Doodle | None = FROM.field()
    shape: str | Outline | None = SHAPE.field()
    look: str = LOOK.field()
    blank: bool = BLANK.field()
    variant: str = VARIANT.field()
    starts: str = START_RULE.field()
    seed: int = shared.SEED.field()
    lang: str = shared.LANG.field()
    paper: Paper = shared.PAPER.field()
    landscape: bool = shared.LANDSCAPE.field()
    margin: shared.Margin = shared.MARGIN.field()
    per_page: int = PER_PAGE_COUNT.field()
    ink: str = shared.INK.field()
    title: str = shared.TITLE.field()
    font: str = shared.FONT.field()

    sheet = checked(shared.sheet_of)

    @checked
    def listed(self) -> tuple[str, ...]:
        """The names as the list has them."""
        if isinstance(self.list, tuple):
            return self.list
        return read_class_list(Path(self.list), self.column, self.rows)

    @checked
    def entrants(self) -> tuple[str, ...]:
        """The names, no two alike, all of which can be printed."""
        names = told_apart(self.listed)
        source = self.list if isinstance(self.list, str) else ""
        for name in names:
            if len(name) > LONGEST_NAME:
                cause = N_("The name {start}… has more than {most} letters.")
                way_out = N_("Shorten it.")
                raise too_large("list", cause, way_out, start=name[:30], most=LONGEST_NAME)
            if problem := self.sheet.name_font.problem_with(name, "list", source=source):
                raise InputError.of(problem)
        return names

    @cached_property
    def sizes(self) -> Sequence[int]:
        """The players at each table of a round."""
        return table_sizes(len(self.entrants), self.players)

    @checked
    def curves(self) -> Curves:
        """What the line is like."""
        return Curves.of(self)

    @checked
    def specs(self) -> dict[int, BoardSpec]:
        """What the boards are to be, for each size of table."""
        return {size: self._spec(size) for size in dict.fromkeys(self.sizes)}

    @checked
    def crossings_in_all(self) -> int:
        """Of all boards, which are held in memory together."""
        total = self.rounds * sum(self.specs[size].crossings for size in self.sizes)
        most = shared.MOST_BATCH_CROSSINGS
        if total > most:
            cause = N_("These boards have {total:,} crossings in all, and one run makes {most:,}.")
            way_out = N_("Lower {@crossings} or {@rounds}.")
            raise too_large("crossings", cause, way_out, total=total, most=most)
        return total

    def _spec(self, size: int) -> BoardSpec:
        paper = self.sheet.paper
        usual = usual_crossings(self.length, size, self.variant)
        crossings = self.crossings or self.curves.fitting(Frame(paper, size, self.per_page), usual)
        return self.curves.spec(paper, size, crossings, self.variant, self.starts, self.per_page)


class Fixture(NamedTuple):
    """One game of the tournament. Rounds and tables count from 1."""

    round: int
    table: int
    names: tuple[str, ...]  # in the order of play
    seed: int  # of its board


class Tournament(Product[TournamentOptions]):  # noqa: D101 (it is `__doc__`)
    file_in_kit = "tournament"

    __doc__ = (
        "Make an Entanglement tournament from a class list: a plan of who sits where, a named "
        "board for every game, a sheet for the standings, and the rules.\n\n"
        "LIST is a CSV, TSV, XLSX, XLS or ODS file, or text with one name on each line. It "
        f"has {span(ENTRANTS)} names, and at most {MOST_BYTES // 10**6} MB. Only the names "
        "are used."
        "\n\nkitgen tournament class.xlsx"
        "\nkitgen tournament class.txt --per-page 4 --ink black --length short"
    )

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

    @property
    def _games(self) -> list[Fixture]:
        return [game for games in self.rounds for game in games]

    @cached_property
    def _boards(self) -> Iterable[Board | Blank]:
        jobs = [(self.options.specs[len(game.names)], game.seed) for game in self._games]
        return self.options.curves.boards(self.frontend.run, jobs)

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
        tables = (
            Table(board, replace(sheet, names=game.names), caption(game.round, game.table))
            for board, game in zip(self._boards, self._games, strict=True)
        )
        per_page = self.options.per_page
        numbered = list(enumerate(tables, 1))
        page_count = math.ceil(len(numbered) / per_page)
        for first in range(page_count):
            games = dict(numbered[first::page_count])  # so that each pile is in order, once cut
            on_page = list(games.values())
            page = tables_page(on_page, sheet, per_page, bookmark=on_page[0].caption)
            yield with_tables(page, games)
        yield from standings_pages(self.options.entrants, seating, sheet)

    def carried(self) -> Iterator[Saved]:
        texts = self.options.texts()
        looks = {name: texts[name] for name in KEPT_WITH_BOARDS if name in texts}
        for board, game in zip(self._boards, self._games, strict=True):
            if isinstance(board, Board):
                own = {"seed": str(game.seed), "names": joined_names(game.names)}
                yield Saved(board, looks | own)

    def appendix(self) -> list[Page]:
        return rules_pages(self.signed(self.options.sheet), self.options.players, scores=False)

    def facts(self) -> dict[str, Any]:
        rounds: list[list[dict[str, Any]]] = [[] for _ in self.rounds]
        for board, game in zip(self._boards, self._games, strict=True):
            table = {
                "table": game.table,
                "names": list(game.names),
                "seed": game.seed,
                "crossings": board.crossings,
                "fair": board.fair if board.starts else None,
            }
            rounds[game.round - 1].append(table)
        rematches = [
            {"names": list(self._names(pair)), "games": games}
            for pair, games in self.schedule.rematches.items()
        ]
        own = {"entrants": list(self.options.entrants), "rounds": rounds, "rematches": rematches}
        return own | {"seed": self.options.seed} | super().facts()

    def doubts(self) -> Iterator[Problem]:
        yield from self._namesakes()
        yield from self.options.curves.doubts
        yield from self._shrinkings()
        if self.schedule.rematches:
            yield self._rematches()
        if unfair := [board for board in self._boards if board.starts and not board.fair]:
            cause = N_("The starts of {count} of these boards aren't proven fair.")
            way_out = N_("More {@crossings} or another {@variant} may do better.")
            yield Problem("starts", cause, way_out, count=len(unfair))

    def lines(self, written: Sequence[Path]) -> list[str]:
        options = self.options
        source = f" from {options.list}" if isinstance(options.list, str) else ""
        unbroken = (name.replace(" ", "\N{NO-BREAK SPACE}") for name in options.entrants)
        rows = textwrap.wrap(", ".join(unbroken), TERMINAL_COLUMNS, break_on_hyphens=False)
        return [
            f"Read {len(options.entrants)} names{source}:",
            *("  " + row.replace("\N{NO-BREAK SPACE}", " ") for row in rows),
            *super().lines(written),
            *([] if self.schedule.rematches else ["Nobody meets the same rival twice."]),
            *copier_advice(options.sheet, self.frontend),
        ]

    def _namesakes(self) -> Iterator[Problem]:
        options = self.options
        if numbered := [name for name in options.entrants if name not in options.listed]:
            cause = N_("Entrants with the same name are numbered in the list's order: {names}.")
            way_out = N_("To tell them apart in another way, add an initial in the list.")
            yield Problem("list", cause, way_out, names=", ".join(numbered))

    def _shrinkings(self) -> Iterator[Problem]:
        options = self.options
        if options.crossings or options.from_ or options.blank:
            return
        cause = N_(
            "The boards for {size} players have {fitting} crossings in place of {usual}, "
            "so that they fit."
        )
        for_longer = N_("For longer games, use a lower {@per_page} or a larger {@paper}.")
        for size, spec in options.specs.items():
            fitting, usual = spec.crossings, usual_crossings(options.length, size, options.variant)
            if fitting != usual:
                way_out = for_longer if fitting < usual else ""
                yield Problem("crossings", cause, way_out, size=size, fitting=fitting, usual=usual)

    def _rematches(self) -> Problem:
        rematches = self.schedule.rematches
        pairs = []
        for pair, games in islice(rematches.items(), MOST_REMATCHES_NAMED):
            one, other = self._names(pair)
            words = Nn_(
                "{one} and {other} ({games} game)", "{one} and {other} ({games} games)", games
            )
            pairs.append(phrase(words, one=one, other=other, games=games))
        if len(rematches) > len(pairs):
            pairs.append(phrase("and {count} more", count=len(rematches) - len(pairs)))
        cause = N_("Some rivals meet again: {pairs}.")
        way_out = N_("With fewer {@rounds}, fewer do.")
        return Problem("rounds", cause, way_out, pairs=listing(pairs, "; "))


PRODUCT = Tournament
