"""`kitgen board`: Entanglement sheets."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ...generator.entanglement import Board, BoardSpec, make_board
from ...generator.entanglement.curve.floors import MOST_PER_SHEET
from ...generator.entanglement.play.variants import VARIANTS
from ...generator.entanglement.spec import CROSSINGS, MOST_STRICT, STARTS, TUNED_CROSSINGS
from ...generator.errors import Problem
from ...layouts import Sheet, poster_pages
from ...layouts.entanglement import board_page, board_spec, rules_pages
from ...layouts.entanglement.frame import PER_PAGE, fitted
from ...layouts.poster import Tiling
from ...layouts.words import tr
from ...print import Page, Paper
from ..errors import refused
from ..options import parsing, shared
from ..options.declaration import checked
from ..options.option import FormField, Option, choice, span, switch
from ..options.seeds import seed_series
from ..version import MAKER
from ..workers import Batch
from .pieces import Pieces, PiecesOptions
from .product import Card

MOST_CROSSINGS_IN_BROWSER = 120
MOST_BOARDS_IN_BROWSER = 30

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


@dataclass(frozen=True, kw_only=True)
class BoardOptions(PiecesOptions):
    """Which boards, and on what paper."""

    players: int = shared.PLAYER_COUNT.field()
    crossings: int = CROSSING_COUNT.field()
    length: str = shared.LENGTH.field()
    count: int = shared.COUNT.field(
        default=1,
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
    ink: str = shared.INK.field()
    labels: bool = switch(
        "labels",
        "Print the segment numbers that `kitgen solve` uses.",
        form=FormField("Number the segments"),
    ).field()
    title: str = shared.TITLE.field()
    names: tuple[str, ...] = shared.NAMES.field()
    font: str = shared.FONT.field()

    @checked
    def whole_paper(self) -> Paper:
        """The paper that a board fills, even if it is printed in pieces."""
        return shared.laid_out(self.paper, self.margin, self.landscape)

    @checked
    def sheet(self) -> Sheet:
        """The paper and the user's words."""
        words = self.title, self.names, self.font, self.ink
        return shared.sheet_for(self.paper, self.margin, self.landscape, *words)

    @checked
    def poster_paper(self) -> Paper | None:
        """The paper of a poster's pieces."""
        if not self.tile:
            return None
        return Tiling.best(self.whole_paper, shared.laid_out(self.tile, self.margin)).paper.upright

    @checked
    def spec(self) -> BoardSpec | None:
        """What each new board is to be. A saved board only has to stay legible."""
        if self.source:
            assert isinstance(self.source.pieces, Board)
            fitted(self.source.pieces, self.whole_paper)
            return None
        return board_spec(self.whole_paper, self.players, self.crossings, self.variant, self.starts)

    @checked
    def seeds(self) -> list[int]:
        """A seed for each board."""
        most = shared.MOST_BATCH_CROSSINGS // self.crossings
        if self.count > most:
            cause = "One run makes at most {most} boards of {crossings} crossings."
            raise refused("count", cause, "Lower {@count}.", most=most, crossings=self.crossings)
        return [self.seed] if self.source else seed_series(self.seed, self.count)

    @property
    def remakes_source(self) -> bool:
        """The same version makes the same board on the same paper."""
        if not self.source or self.source.made_by != MAKER:
            return False
        then, now = self.source.options, self.texts()
        return all(then.get(name) == now.get(name) for name in ("paper", "landscape", "margin"))


class Boards(Pieces[BoardOptions]):
    """Draw Entanglement sheets. With --count, a PDF ends with a rules page."""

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
        for board, seed in zip(self._boards, self.options.seeds, strict=True):
            yield board, {"seed": seed, "count": None}

    @property
    def _is_booklet(self) -> bool:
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
        what = f"{len(options.seeds)} boards" if self._is_booklet else "a board"
        return (
            f"{what} of {options.crossings} crossings for {options.players} players "
            f"on {options.paper.name}, seed {options.seed}"
        )

    @property
    def batch_size(self) -> tuple[int, int]:
        return self.options.count, self.options.count * self.options.crossings

    def pages(self) -> Iterator[Page]:
        options = self.options
        for number, (board, own) in enumerate(self.each(), 1):
            sheet = self.signed(options.sheet, **own)
            bookmark = tr("Board {number}", number=number) if self._is_booklet else ""
            page = board_page(board, sheet, options.labels, bookmark)
            if options.poster_paper:
                yield from poster_pages(page, sheet, options.poster_paper)
            else:
                yield page

    def appendix(self) -> list[Page]:
        if not self._is_booklet:
            return []
        from ...generator.entanglement.play.example import example_game

        options = self.options
        sheet = replace(options.sheet, paper=options.poster_paper or options.whole_paper)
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
        return [_unfairness(unfair, self._is_booklet)] if unfair else []

    def advice(self) -> list[str]:
        players = self.options.players
        return [f"For the gon tiles of Entagon, run: kitgen entagon --players {players}"]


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
