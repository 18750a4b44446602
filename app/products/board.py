"""`kitgen board`: Entanglement sheets."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from ...generator.entanglement import Board, Doodle
from ...generator.entanglement.spec import usual_crossings
from ...generator.errors import Problem
from ...generator.i18n import N_
from ...layouts import Sheet, poster_pages
from ...layouts.booklet import FLIP
from ...layouts.entanglement import rules_pages
from ...layouts.entanglement.blank import Blank
from ...layouts.entanglement.book import Contents
from ...layouts.entanglement.frame import Frame
from ...layouts.entanglement.header import shows_rules
from ...layouts.entanglement.sheet import Table, tables_page
from ...layouts.i18n import tr
from ...print import Page, Paper
from ..errors import conflict
from .board_options import BoardOptions
from .book import ADVICE, book_of
from .pieces import Pieces
from .playable import with_tables
from .product import About, Frontend
from .saved import Saved

WORTH_TURNING = 1.15  # times the size


class Boards(Pieces[BoardOptions]):
    """Draw Entanglement sheets. With several, or small ones, a PDF ends with a rules page.

    kitgen board --players 3 --crossings 30
    kitgen board --shape cat --title "Mia is 7" --names Mia,Ben
    kitgen board --count 8 --per-page 4 --ink black -o pile.pdf
    """

    file_in_kit = "boards"

    @cached_property
    def _boards(self) -> Iterable[Any]:
        options = self.options
        if options.source:
            return [each.pieces for each in options.source.all]
        assert options.spec
        jobs = [(options.spec, seed) for seed in options.seeds]
        return options.curves.boards(self.frontend.run, jobs)

    def each(self) -> Iterator[tuple[Board, dict[str, Any]]]:
        return ((board, own) for board, own in self._games() if isinstance(board, Board))

    def _games(self) -> Iterator[tuple[Board | Blank, dict[str, Any]]]:
        options = self.options
        source = options.source
        as_saved = source.all if source and options.names == source.values.get("names") else ()
        for number, (board, seed) in enumerate(zip(self._boards, options.seeds, strict=True)):
            first = number % options.players  # the seats rotate from game to game
            names = options.names[first:] + options.names[:first]
            if as_saved:
                names = as_saved[number].values.get("names", ())
            yield board, {"seed": seed, "count": 1, "names": names}

    def saved(self) -> Iterator[Saved]:
        if self.options.blank:
            cause = N_("With {@blank} there is no board to save.")
            raise conflict("blank", cause, N_("Write a PDF, or leave {@blank} out."))
        return super().saved()

    def carried(self) -> Iterable[Saved]:
        return () if self.options.blank else super().carried()

    def signed(self, sheet: Sheet, **changes: Any) -> Sheet:
        signed = super().signed(sheet, **changes)
        return replace(signed, note="") if self.options.blank else signed

    @property
    def saves_whole_recipe(self) -> bool:
        """A board from a booklet is saved as a sheet of its own."""
        return super().saves_whole_recipe and not self.options.booklet

    @property
    def _is_batch(self) -> bool:
        return len(self.options.seeds) > 1

    def describe(self) -> About:
        options = self.options
        return About(
            stem=self._stem(),
            title=options.title or "Entanglement",
            summary=self._summary(),
            duplex=FLIP if options.booklet else None,
            batch_size=(options.count, options.count * options.crossings),
        )

    def _stem(self) -> str:
        options = self.options
        if options.blank:
            return f"entanglement-{options.players}p-blank"
        return f"entanglement-{options.players}p-{options.crossings}-seed{options.seed}"

    def _summary(self) -> str:
        options = self.options
        if options.blank:
            what = f"{options.count} blank boards" if self._is_batch else "a blank board"
            return f"{what} for {options.players} players on {options.paper.name}"
        what = f"{len(options.seeds)} boards" if self._is_batch else "a board"
        paper = options.paper.name
        if options.source and options.source.later:  # a tournament's boards differ
            return f"the {what} of {options.source} on {paper}"
        if options.sheets:
            poster = options.whole_paper
            paper = f"{paper} sheets, as a poster of {poster.width:.0f} x {poster.height:.0f} mm"
        return (
            f"{what} of {options.crossings} crossings for {options.players} players "
            f"on {paper}, seed {options.seed}"
        )

    def pages(self) -> Iterator[Page]:
        if self.options.booklet:
            return book_of([self], self.signed(self.options.sheet))
        return self._board_pages()

    def contents(self) -> Contents:
        """Its share of a book."""
        options = self.options
        return Contents(
            list(self._board_pages()), games=len(options.seeds), players=options.players
        )

    def files_beside_book(self, path: Path) -> Iterable[tuple[Path, bytes]]:
        """None: all its pages are in the book."""
        return ()

    def _board_pages(self) -> Iterator[Page]:
        options = self.options
        is_alone = options.per_page == 1 and not options.booklet
        games = enumerate(self._games(), 1)
        while on_page := list(islice(games, options.per_page)):
            tables = []
            for number, (board, own) in on_page:
                sheet = self.signed(options.sheet, **own if is_alone else {})
                caption = tr("Game {number}", number=number) if options.booklet else ""
                tables.append(Table(board, replace(sheet, names=own["names"]), caption))
            bookmark = tr("Board {number}", number=on_page[0][0]) if self._is_batch else ""
            sheet = tables[0].sheet
            # A poster's own footer would be cut in pieces, so its map has the command.
            footer = replace(sheet, command="", note="") if options.tiling else sheet
            page = tables_page(tables, footer, options.per_page, options.labels, bookmark)
            pages = poster_pages(page, sheet, options.tiling) if options.tiling else [page]
            numbered = dict(enumerate(tables, on_page[0][0]))
            yield from (with_tables(each, numbered) for each in pages)

    @property
    def _has_rules_page(self) -> bool:
        if self.options.booklet:
            return False
        return self._is_batch or not shows_rules(next(self._games())[0], self.options.frame)

    def appendix(self) -> list[Page]:
        if not self._has_rules_page:
            return []
        from ...generator.entanglement.play.example import example_game

        options = self.options
        paper = options.tiling.paper.upright if options.tiling else options.whole_paper
        sheet = replace(options.sheet, paper=paper)
        return rules_pages(self.signed(sheet), options.players, example_game())

    def facts(self) -> dict[str, Any]:
        boards = [
            {
                "seed": own["seed"],
                "players": board.players,
                "crossings": board.crossings,
                "variant": board.variant,
                "command": self.command_with(**own),
                "win_rates": list(board.win_rates) or None,
                "fair": board.fair if board.starts else None,
            }
            for board, own in self.each()
        ]
        return {"boards": boards} | super().facts()

    def doubts(self) -> list[Problem]:
        unfair = [board for board in self.pieces if not board.fair]
        doubts = [_unfairness(unfair, self.options)] if unfair else []
        return [
            *self.options.source_doubts,
            *self.options.curves.doubts,
            *doubts,
            *self._shrinking(),
        ]

    def _shrinking(self) -> list[Problem]:
        options = self.options
        tuned = usual_crossings(options.length, options.players, options.variant)
        if options.chose_crossings or options.from_ or options.blank or options.crossings == tuned:
            return []
        if options.crossings > tuned:
            cause = N_(
                "This shape is thin, so it gets {crossings} crossings and not the usual {tuned}, "
                "which makes a longer game."
            )
        else:
            cause = N_("Boards this small get {crossings} crossings, and not the usual {tuned}.")
        return [Problem("crossings", cause, crossings=options.crossings, tuned=tuned)]

    def next_steps(self, written: Sequence[Path]) -> list[str]:
        options = self.options
        lines = [ADVICE] if options.booklet else []
        if (drawing := options.curves.drawing) and _is_larger_turned(drawing, options.frame):
            turning = "Leave out" if options.landscape else "Add"
            lines.append(f"{turning} {self.frontend.naming('landscape', '')} to print it larger.")
        if self._is_batch:
            lines += copier_advice(options.sheet, self.frontend)
        return [
            *lines,
            "There is a second game, Entagon, of triangles that fold into solids. "
            f"To print it: kitgen entagon --players {options.players}",
        ]


def _is_larger_turned(drawing: Doodle, frame: Frame) -> bool:
    def size_in(width: float, height: float) -> float:
        return min(width / drawing.aspect, height)

    turned = replace(frame, paper=Paper(frame.paper.height, frame.paper.width))
    return size_in(turned.width, turned.height) > WORTH_TURNING * size_in(frame.width, frame.height)


def copier_advice(sheet: Sheet, frontend: Frontend) -> list[str]:
    """For a batch of boards, which is likely to be copied."""
    if sheet.is_black:
        return []
    return [f"For a black-and-white copier, add {frontend.naming('ink', 'black')}."]


def _unfairness(unfair: list[Board], options: BoardOptions) -> Problem:
    worst = max(unfair, key=lambda board: board.bias)
    variant = worst.rules
    if len(options.seeds) > 1 and not options.from_:
        cause = N_(
            "The starts of {count} of these boards aren't proven fair: in simulated games the "
            "seats win {rates}."
        )
    else:
        cause = N_(
            "This board's starts aren't proven fair: in simulated games the seats win {rates}."
        )
    if variant.fair_from is None:
        way_out = N_(
            "In this variant the order of play outweighs the board. The sheet says to rotate seats."
        )
    elif not variant.can_be_fair(worst.crossings):
        way_out = N_(
            "Boards for this variant can be made fair from {fair_from} crossings up. "
            "The sheet says to rotate seats."
        )
    elif options.from_:
        way_out = N_(
            "A drawing with a few more loops may do better. The sheet says to rotate seats."
        )
    else:
        way_out = N_(
            "Another {@seed} or a few more crossings may do better. The sheet says to rotate seats."
        )
    rates = ", ".join(f"{rate:.0%}" for rate in worst.win_rates)
    facts = {"count": len(unfair), "rates": rates, "fair_from": variant.fair_from}
    return Problem("starts", cause, way_out, code="unfair", **facts)


PRODUCT = Boards
