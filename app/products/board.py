"""`kitgen board`: Entanglement sheets."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, Self

from ...generator.entanglement import Board, BoardSpec, make_board
from ...generator.entanglement.curve.floors import MOST_PER_SHEET
from ...generator.entanglement.play.variants import VARIANTS
from ...generator.entanglement.spec import CROSSINGS, MOST_STRICT, STARTS, TUNED_CROSSINGS
from ...generator.errors import Problem
from ...layouts import Sheet, poster_pages
from ...layouts.booklet import FLIP, half_of
from ...layouts.entanglement import board_spec, rules_pages
from ...layouts.entanglement.book import Contents
from ...layouts.entanglement.frame import PER_PAGE, Frame, fitted
from ...layouts.entanglement.header import shows_rules
from ...layouts.entanglement.sheet import Table, tables_page
from ...layouts.poster import Sheets, Tiling, filling
from ...layouts.words import tr
from ...print import Page, Paper
from ...print.page import Duplex
from ..errors import BAD_INPUT, refused
from ..options import parsing, shared
from ..options.declaration import checked
from ..options.option import FormField, Option, Values, choice, span, switch
from ..options.seeds import seed_series
from ..options.sheets import SHEETS
from ..version import MAKER
from ..workers import Batch
from .book import ADVICE, BOOKLET, book_of
from .pieces import Pieces, PiecesOptions
from .product import Card, WayIn

MOST_CROSSINGS_IN_BROWSER = 120
MOST_BOARDS_IN_BROWSER = 30
BOARDS_IN_A_BOOKLET = 9  # with the cover, the rules and the scores, they fill three sheets
SHAPE_THE_FRAME = ("paper", "landscape", "margin", "sheets", "per_page")

CROSSING_COUNT = shared.game_size(
    "crossings",
    parsing.whole(*CROSSINGS),
    f"{span(CROSSINGS)}, and at most {MOST_PER_SHEET} for each A4 or Letter sheet's worth "
    "of paper.",
    TUNED_CROSSINGS,
    FormField(
        "Crossings",
        f"Up to {MOST_CROSSINGS_IN_BROWSER}. Leave it empty to go by the length.",
        empty=True,
        most=MOST_CROSSINGS_IN_BROWSER,
    ),
)
VARIANT = choice(
    "variant",
    VARIANTS,
    "The rules on the sheet, which fairness is judged by.",
    default=BoardSpec.variant,
    shapes_pieces=True,
    form=FormField(
        "Variant",
        " ".join(f"{name}: {variant.hint}." for name, variant in VARIANTS.items() if variant.hint),
        folded=False,
    ),
)
START_RULE = choice(
    "starts",
    STARTS,
    "fair: no seat is favoured among careful players. strict: nor among look-ahead players; takes "
    f"seconds, and at most {MOST_STRICT} crossings. free: the players choose.",
    default=BoardSpec.starts,
    shapes_pieces=True,
)
PER_PAGE_COUNT = Option(
    "per_page",
    parsing.whole_of(PER_PAGE),
    "Boards on one page, with lines to cut along.",
    "|".join(map(str, PER_PAGE)),
    default=1,
    choices=tuple(map(str, PER_PAGE)),
    form=FormField("Boards on a page"),
)


def _small_paper(options: Any) -> Paper:
    """The paper of a poster's pieces."""
    return shared.laid_out(options.tile or options.paper, options.margin)


def _page_paper(options: Any) -> Paper:
    """The paper of one page as it is read: a whole poster, or half a booklet's sheet."""
    if options.sheets:
        return filling(_small_paper(options), options.sheets, options.landscape).poster
    paper = shared.laid_out(options.paper, options.margin, options.landscape)
    return half_of(paper) if options.booklet else paper


def _usual_count(options: Any) -> int:
    return options.per_page * (BOARDS_IN_A_BOOKLET if options.booklet else 1)


def _fitting_crossings(options: Any) -> int:
    tuned = TUNED_CROSSINGS[options.length][options.players]
    try:
        return Frame(_page_paper(options), options.players, options.per_page).fitting(tuned)
    except BAD_INPUT:  # it is reported with all else that is wrong
        return tuned


@dataclass(frozen=True, kw_only=True)
class BoardOptions(PiecesOptions):
    """Which boards, and on what paper."""

    players: int = shared.PLAYER_COUNT.field()
    crossings: int = CROSSING_COUNT.field(derive=_fitting_crossings, is_derived_last=True)
    length: str = shared.LENGTH.field()
    count: int = shared.COUNT.field(
        help=f"{shared.COUNT.help} Default: one page of them, or {BOARDS_IN_A_BOOKLET} "
        "in a booklet.",
        derive=_usual_count,
        form=FormField(
            "Number of boards",
            f"Up to {MOST_BOARDS_IN_BROWSER}. With several, the PDF ends with a rules page.",
            empty=True,
            most=MOST_BOARDS_IN_BROWSER,
        ),
    )
    variant: str = VARIANT.field()
    starts: str = START_RULE.field()
    seed: int = shared.SEED.field()
    paper: Paper = shared.PAPER.field()
    landscape: bool = shared.LANDSCAPE.field()
    margin: shared.Margin = shared.MARGIN.field()
    tile: Paper | None = shared.TILE.field()
    sheets: Sheets | None = SHEETS.field(outdated_by=lambda flags, _: "per_page" in flags)
    per_page: int = PER_PAGE_COUNT.field()
    booklet: bool = BOOKLET.field()
    ink: str = shared.INK.field()
    labels: bool = switch(
        "labels",
        "Print the segment numbers that `kitgen solve` uses.",
        form=FormField("Number the segments"),
    ).field()
    title: str = shared.TITLE.field()
    names: tuple[str, ...] = shared.NAMES.field()
    font: str = shared.FONT.field()
    chose_crossings: bool = True  # the user did, and not the length

    @classmethod
    def _built(cls, values: Values, **undeclared: Any) -> Self:
        return super()._built(values, chose_crossings="crossings" in values, **undeclared)

    @checked
    def _one_way_to_use_paper(self) -> None:
        larger = "sheets" if self.sheets else "tile" if self.tile else None
        smaller = "booklet" if self.booklet else "per_page" if self.per_page > 1 else None
        if larger and smaller:
            cause = f"{{@{larger}}} makes a board larger than a page, and {{@{smaller}}} smaller."
            raise refused(smaller, cause, "Leave one of them out.")

    @checked
    def whole_paper(self) -> Paper:
        """The paper of one page, even if it is printed in pieces or beside another."""
        return _page_paper(self)

    @checked
    def sheet(self) -> Sheet:
        """That paper and the user's words."""
        words = self.title, self.names, self.font, self.ink
        sheet = shared.sheet_for(self.paper, self.margin, self.landscape, *words)
        return replace(sheet, paper=self.whole_paper)

    @property
    def frame(self) -> Frame:
        """The room of each board."""
        return Frame(self.whole_paper, self.players, self.per_page)

    @checked
    def tiling(self) -> Tiling | None:
        """How a poster is spread over its pieces."""
        if self.sheets:
            return filling(_small_paper(self), self.sheets, self.landscape)
        return Tiling.best(self.whole_paper, _small_paper(self)) if self.tile else None

    @checked
    def spec(self) -> BoardSpec | None:
        """What each new board is to be. A saved board only has to stay legible."""
        if self.source:
            assert isinstance(self.source.pieces, Board)
            fitted(self.source.pieces, self.whole_paper, self.per_page)
            return None
        game = self.players, self.crossings, self.variant, self.starts
        return board_spec(self.whole_paper, *game, self.per_page)

    @checked
    def seeds(self) -> list[int]:
        """A seed for each board."""
        most = shared.MOST_BATCH_CROSSINGS // self.crossings
        if self.count > most:
            cause = "One run makes at most {most} boards of {crossings} crossings."
            raise refused("count", cause, "Lower {@count}.", most=most, crossings=self.crossings)
        return [self.seed] if self.source else seed_series(self.seed, self.count)

    def texts(self, **changes: Any) -> dict[str, str]:
        """A count that goes without saying is left out."""
        texts = super().texts(**changes)
        if texts.get("count") == str(_usual_count(self)):
            del texts["count"]
        return texts

    @property
    def remakes_source(self) -> bool:
        """The same version makes the same board on the same paper."""
        if not self.source or self.source.made_by != MAKER or self.booklet:
            return False
        then, now = self.source.options, self.texts()
        if self.sheets and then.get("tile") != now.get("tile"):
            return False
        return all(then.get(name) == now.get(name) for name in SHAPE_THE_FRAME)


class Boards(Pieces[BoardOptions]):
    """Draw Entanglement sheets. With several, or small ones, a PDF ends with a rules page."""

    file_in_kit = "boards"
    card = Card("Entanglement", "Pens on one tangled line")

    @cached_property
    def _boards(self) -> Batch[Board] | list[Any]:
        options = self.options
        if options.source:
            return [options.source.pieces]
        jobs = [(options.spec, seed) for seed in options.seeds]
        return Batch(self.way_in.run, make_board, jobs, "boards")

    def each(self) -> Iterator[tuple[Board, dict[str, Any]]]:
        options = self.options
        for number, (board, seed) in enumerate(zip(self._boards, options.seeds, strict=True)):
            first = number % options.players  # the seats rotate from game to game
            names = options.names[first:] + options.names[:first]
            yield board, {"seed": seed, "count": 1, "names": names}

    @property
    def saves_whole_recipe(self) -> bool:
        """A board from a booklet is saved as a sheet of its own."""
        return super().saves_whole_recipe and not self.options.booklet

    @property
    def _is_batch(self) -> bool:
        return len(self.options.seeds) > 1

    @property
    def stem(self) -> str:
        options = self.options
        return f"entanglement-{options.players}p-{options.crossings}-seed{options.seed}"

    @property
    def title(self) -> str:
        return self.options.title or "Entanglement"

    @property
    def summary(self) -> str:
        options = self.options
        what = f"{len(options.seeds)} boards" if self._is_batch else "a board"
        return (
            f"{what} of {options.crossings} crossings for {options.players} players "
            f"on {options.paper.name}, seed {options.seed}"
        )

    @property
    def batch_size(self) -> tuple[int, int]:
        return self.options.count, self.options.count * self.options.crossings

    @property
    def duplex(self) -> Duplex | None:
        return FLIP if self.options.booklet else None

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
        games = enumerate(self.each(), 1)
        while on_page := list(islice(games, options.per_page)):
            tables = []
            for number, (board, own) in on_page:
                sheet = self.signed(options.sheet, **own if is_alone else {})
                caption = tr("Game {number}", number=number) if options.booklet else ""
                tables.append(Table(board, replace(sheet, names=own["names"]), caption))
            bookmark = tr("Board {number}", number=on_page[0][0]) if self._is_batch else ""
            sheet = tables[0].sheet
            page = tables_page(tables, sheet, options.per_page, options.labels, bookmark)
            if options.tiling:
                yield from poster_pages(page, sheet, options.tiling)
            else:
                yield page

    @property
    def _has_rules_page(self) -> bool:
        if self.options.booklet:
            return False
        return self._is_batch or not shows_rules(self.pieces[0], self.options.frame)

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

    def add_to_kit_facts(self, facts: dict[str, Any]) -> None:
        facts["boards"] += self.facts()["boards"]

    def doubts(self) -> list[Problem]:
        unfair = [board for board in self.pieces if not board.fair]
        doubts = [_unfairness(unfair, self._is_batch)] if unfair else []
        return [*doubts, *self._shrinking()]

    def _shrinking(self) -> list[Problem]:
        options = self.options
        tuned = TUNED_CROSSINGS[options.length][options.players]
        if options.chose_crossings or options.crossings == tuned:
            return []
        cause = "Boards this small get {crossings} crossings, and not the usual {tuned}."
        return [Problem("crossings", cause, crossings=options.crossings, tuned=tuned)]

    def advice(self) -> list[str]:
        options = self.options
        lines = [ADVICE] if options.booklet else []
        if self._is_batch:
            lines += copier_advice(options.sheet, self.way_in)
        return [
            *lines,
            f"For the gon tiles of Entagon, run: kitgen entagon --players {options.players}",
        ]


def copier_advice(sheet: Sheet, way_in: WayIn) -> list[str]:
    """For a batch of boards, which is likely to be copied."""
    if sheet.is_black:
        return []
    return [f"For a black-and-white copier, add {way_in.naming('ink', 'black')}."]


def _unfairness(unfair: list[Board], are_several: bool) -> Problem:
    worst = max(unfair, key=lambda board: board.bias)
    variant = worst.rules
    if are_several:
        finding = "The starts of {count} of these boards aren't proven fair: "
    else:
        finding = "This board's starts aren't proven fair: "
    if variant.fair_from is None:
        reason = "In {variant} the order of play outweighs the board."
    elif worst.crossings < variant.fair_from:
        reason = "Boards for this variant can be made fair from {fair_from} crossings up."
    else:
        reason = "Another {@seed} or a few more crossings may do better."
    return Problem(
        "starts",
        finding + "in simulated games the seats win {rates}.",
        reason + " The sheet says to rotate seats.",
        count=len(unfair),
        rates=", ".join(f"{rate:.0%}" for rate in worst.win_rates),
        variant=variant.title,
        fair_from=variant.fair_from,
    )


PRODUCT = Boards
