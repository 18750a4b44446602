"""What `kitgen board` can be asked for."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Self

from ...generator.entanglement import Board, BoardSpec, Doodle, Outline
from ...generator.entanglement.curve.floors import MOST_PER_SHEET
from ...generator.entanglement.play.variants import VARIANTS
from ...generator.entanglement.spec import (
    CROSSINGS,
    MOST_STRICT,
    STARTS,
    TUNED_CROSSINGS,
    usual_crossings,
)
from ...generator.errors import OptionName
from ...generator.i18n import N_
from ...layouts import Sheet
from ...layouts.booklet import half_of
from ...layouts.entanglement.frame import PER_PAGE, Frame, fitted
from ...layouts.poster import FEWEST_PIECES, MOST_PIECES, Sheets, Tiling, filling
from ...print import Paper
from ..errors import conflict, too_large
from ..options import parsing, shared
from ..options.declaration import checked
from ..options.option import FormField, Group, Option, Scope, Values, choice, span, switch
from ..options.seeds import seed_series
from ..version import MAKER
from .book import BOOKLET
from .curves import BLANK, FROM, LOOK, SHAPE, Curves, fitting_crossings
from .pieces import PiecesOptions

BOARDS_IN_A_BOOKLET = 9  # with the cover, the rules and the scores, they fill three sheets
FRAME_OPTIONS = ("paper", "landscape", "margin", "sheets", "per_page")

CROSSING_COUNT = shared.game_size(
    "crossings",
    parsing.whole(*CROSSINGS),
    f"{span(CROSSINGS)}, and at most {MOST_PER_SHEET} for each A4 or Letter sheet's worth "
    f"of paper. Splits for two usually get {usual_crossings('normal', 2, 'splits')}.",
    TUNED_CROSSINGS,
    FormField(
        N_("Crossings"),
        N_("Leave it empty to go by the length."),
        empty=True,
        most=shared.MOST_PAGE_CROSSINGS,
    ),
)
VARIANT = choice(
    "variant",
    VARIANTS,
    "The rules on the sheet, which fairness is judged by.",
    default=BoardSpec.variant,
    scope=Scope.PIECES,
    form=FormField(
        N_("Way to play"),
        choices={
            "classic": (
                N_("Classic"),
                N_("You always go on from where you stand. Begin with this."),
            ),
            "splits": (
                N_("With Splits"),
                N_("Twice in a game, you may go on from anywhere you have been."),
            ),
            "open": (N_("Open net"), N_("Every move may begin anywhere you have been.")),
            "fork": (
                N_("Fork"),
                N_("You may branch your line, and then move both of its ends each turn."),
            ),
        },
    ),
)
START_RULE = choice(
    "starts",
    STARTS,
    "fair: no seat is favoured among careful players. strict: nor among look-ahead players; takes "
    f"seconds, and at most {MOST_STRICT} crossings. free: the players choose.",
    default=BoardSpec.starts,
    scope=Scope.PIECES,
    form=FormField(
        N_("Starts"),
        choices={
            "fair": (N_("Fair"), N_("Marked so that no seat is favoured in simulated games.")),
            "strict": (
                N_("Extra fair"),
                N_("Also tried with stronger simulated players. Takes longer."),
            ),
            "free": (N_("Free"), N_("The players choose where they start.")),
        },
    ),
)
SHEETS: Option[Sheets | None] = Option(
    "sheets",
    parsing.sheets,
    f"A poster that fills {FEWEST_PIECES} to {MOST_PIECES} sheets of --paper or --tile: "
    "a number such as 4, or a grid such as 2x3.",
    "N|AxB",
    join="x".join,
    form=FormField(N_("Poster"), N_("How many sheets it fills, such as 4 or 2x3.")),
    group=Group.PRINTING,
)
PER_PAGE_COUNT = Option(
    "per_page",
    parsing.whole_of(PER_PAGE),
    "Boards on one page, with lines to cut along.",
    "|".join(map(str, PER_PAGE)),
    default=1,
    choices=tuple(map(str, PER_PAGE)),
    form=FormField(N_("Boards on a page")),
    group=Group.PRINTING,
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


def crossings_by_length(options: Any) -> int:
    """The crossings where none are given, on paper that has room for them."""
    return usual_crossings(options.length, options.players, options.variant)


def _usual_crossings(options: Any) -> int:
    def frame() -> Frame:
        return Frame(_page_paper(options), options.players, options.per_page)

    return fitting_crossings(options, frame, crossings_by_length(options))


@dataclass(frozen=True, kw_only=True)
class BoardOptions(PiecesOptions):
    """Which boards, and on what paper."""

    players: int = shared.PLAYER_COUNT.field()
    crossings: int = CROSSING_COUNT.field(derive=_usual_crossings)
    length: str = shared.LENGTH.field()
    count: int = shared.COUNT.field(
        help=f"{shared.COUNT.help} Default: one page of them, or {BOARDS_IN_A_BOOKLET} "
        "in a booklet.",
        derive=_usual_count,
    )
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
    tile: Paper | None = shared.TILE.field()
    sheets: Sheets | None = SHEETS.field()
    per_page: int = PER_PAGE_COUNT.field()
    booklet: bool = BOOKLET.field()
    ink: str = shared.INK.field()
    labels: bool = switch(
        "labels",
        "Print the segment numbers that `kitgen solve` uses.",
        form=FormField(N_("Number the segments"), N_("For writing a game down.")),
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
            cause = N_("{larger} makes a board larger than a page, and {@} smaller.")
            way_out = N_("Leave one of them out.")
            raise conflict(smaller, cause, way_out, larger=OptionName(larger))

    @checked
    def whole_paper(self) -> Paper:
        """The paper of one page, even if it is printed in pieces or beside another."""
        return _page_paper(self)

    @checked
    def sheet(self) -> Sheet:
        """That paper and the user's words."""
        return replace(shared.sheet_of(self), paper=self.whole_paper)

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
    def curves(self) -> Curves:
        """What the line is like."""
        return Curves.of(self)

    @checked
    def spec(self) -> BoardSpec | None:
        """What each new board is to be. A saved board only has to stay legible."""
        if self.source:
            for each in self.source.all:
                assert isinstance(each.pieces, Board)
                fitted(each.pieces, self.whole_paper, self.per_page)
            return None
        game = self.players, self.crossings, self.variant, self.starts
        return self.curves.spec(self.whole_paper, *game, self.per_page)

    @checked
    def seeds(self) -> list[int]:
        """A seed for each board."""
        if self.source:
            return [each.values["seed"] for each in self.source.all]
        most = shared.MOST_BATCH_CROSSINGS // max(1, self.crossings)
        if self.count > most:
            cause = N_("One run makes at most {most} boards of {crossings} crossings.")
            way_out = N_("Use a lower number for {@count}.")
            raise too_large("count", cause, way_out, most=most, crossings=self.crossings)
        if self.from_:
            return [self.seed] * self.count
        return seed_series(self.seed, self.count)

    def texts(self, **changes: Any) -> dict[str, str]:
        """A count that goes without saying is left out."""
        texts = super().texts(**changes)
        if texts.get("count") == str(_usual_count(self)):
            del texts["count"]
        if self.blank:
            del texts["seed"]
        return texts

    @property
    def remakes_source(self) -> bool:
        """The same version makes the same board on the same paper."""
        if not self.source or any(each.made_by != MAKER for each in self.source.all):
            return False
        if self.booklet or self.seeds != seed_series(self.seed, len(self.seeds)):
            return False
        then, now = self.source.options, self.texts()
        if self.sheets and then.get("tile") != now.get("tile"):
            return False
        return all(then.get(name) == now.get(name) for name in FRAME_OPTIONS)
