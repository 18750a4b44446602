"""The options that several products take. One that a single product takes stands in its module."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from ...generator.checks import LENGTHS, PLAYERS
from ...generator.errors import Problem
from ...generator.i18n import N_
from ...layouts import Sheet
from ...layouts.calibration import FLIPS
from ...layouts.poster import MOST_PIECES
from ...layouts.style import INKS, LONGEST_NAME, LONGEST_TITLE
from ...print import Font, Paper, Printer
from ...print.bleed import WIDEST_BLEED_MM, bleed_problem
from ...print.checks import require
from ...print.paper import MARGINS_MM, SIDES_MM, SIZES
from ...print.printer import LARGEST_OFFSET_MM, SCALES
from ..errors import Findings
from ..i18n import LANGUAGES, code_of, local_language
from ..names import joined_names
from ..version import MAKER
from . import parsing
from .local_paper import local_paper
from .option import (
    ANY_FILE,
    Conflict,
    FormField,
    Group,
    Option,
    Scope,
    choice,
    number,
    span,
    switch,
)
from .seeds import LARGEST_SEED, fresh_seed

Margin = float | tuple[float, float, float, float]

FEWEST_PLAYERS, MOST_PLAYERS = PLAYERS
CATALOGUE_SUFFIXES = (".po", ".pot")
MOST_COUNT = 2000
MOST_PAGE_CROSSINGS, MOST_PAGE_BOARDS = 120, 150  # lower limits keep the browser page quick
MOST_BATCH_CROSSINGS = 120_000  # count times crossings: what is held in memory


def _fit_one_game(names: tuple[str, ...]) -> bool:
    return FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS


def _as_many_as_names(options: Any) -> int:
    names = getattr(options, "names", ())
    return len(names) if _fit_one_game(names) else FEWEST_PLAYERS


def _names_against_players(names: tuple[str, ...], players: int) -> Problem | None:
    if not names or len(names) == players:
        return None
    cause = N_("{@players} is {players}, but {@names} has {names}.")
    way_out = N_("Make them agree.")
    return Problem("names", cause, way_out, code="conflict", players=players, names=len(names))


PLAYER_COUNT = number(
    "players",
    *PLAYERS,
    f"{span(PLAYERS)}. Default: as many as --names, or else {FEWEST_PLAYERS}.",
    derive=_as_many_as_names,
    choices=tuple(str(count) for count in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)),
    scope=Scope.PIECES,
    form=FormField(N_("Players")),
    group=Group.MAIN,
)
LENGTH = choice(
    "length",
    LENGTHS,
    "How long a game takes.",
    default="normal",
    scope=Scope.PIECES,
    form=FormField(
        N_("Length of a game"),
        choices={
            "short": N_("Short"),
            "normal": N_("Normal"),
            "long": N_("Long"),
        },
    ),
    group=Group.MAIN,
)


def game_size(
    name: str,
    parse: Callable[[str], int],
    limits: str,
    tuned: Mapping[str, Mapping[int, int]],
    form: FormField,
) -> Option[int]:
    """The number of crossings or gons: as given, or as `tuned` has it by length and players."""
    both_given = Problem(
        name,
        N_("{@length} and {@} both set the size of the game."),
        N_("Leave one of them out."),
        code="conflict",
    )
    sizes = tuple(tuned[LENGTH.default].values())
    usual = "Default: by --length; usually {}, {} or {} for 2, 3 or 4 players.".format(*sizes)
    if len(set(sizes)) == 1:
        usual = f"Default: by --length; usually {sizes[0]}."
    return Option(
        name,
        parse,
        f"{limits} {usual}",
        "N",
        derive=lambda options: tuned[options.length][options.players],
        form=form,
        conflicts=(Conflict(LENGTH.name, lambda _size, _length: both_given),),
        scope=Scope.PIECES,
    )


COUNT = number(
    "count",
    1,
    MOST_COUNT,
    f"How many different ones, 1 to {MOST_COUNT:,}, with at most {MOST_BATCH_CROSSINGS:,} "
    "crossings in all.",
    scope=Scope.PIECES,
    form=FormField(
        N_("How many"),
        N_("The number of boards."),
        empty=True,
        most=MOST_PAGE_BOARDS,
    ),
)
SEED = number(
    "seed",
    0,
    LARGEST_SEED,
    f"0 to {LARGEST_SEED:,}. The same seed and options give the same file. Default: a fresh one.",
    derive=lambda _options: fresh_seed(),
    scope=Scope.PIECES,
    form=FormField(
        N_("Lucky number"),
        N_("The same number and choices give the same sheets again."),
        empty=True,
    ),
)

PAPER = Option(
    "paper",
    parsing.paper,
    "A0 to A6, B5, Letter, Half-Letter, Legal, Tabloid, or a size such as 300x400mm with sides of "
    f"{span(SIDES_MM)} mm. Default: A4, or Letter where that is usual.",
    "PAPER",
    derive=lambda _options: local_paper(),
    choices=tuple(SIZES),
    join="x".join,
    form=FormField(N_("Paper"), kind="combo"),
    group=Group.MAIN,
)
LANDSCAPE = switch(
    "landscape",
    "Turn the paper sideways.",
    adjust=lambda landscape, options: landscape or options.paper.landscape,
    form=FormField(N_("Paper sideways")),
    group=Group.PRINTING,
)
MARGIN: Option[Any] = Option(
    "margin",
    parsing.margin,
    f"Paper left blank at each edge, {span(MARGINS_MM)} mm; or top:right:bottom:left.",
    "LENGTH",
    default=Paper.margin,
    join=":".join,
    form=FormField(
        N_("Margin"), N_("Millimetres left blank at each edge, or top:right:bottom:left.")
    ),
    group=Group.PRINTING,
)


def _bleed(text: str) -> float:
    bleed = parsing.length(text)
    require(bleed_problem(bleed))
    return bleed


BLEED = Option(
    "bleed",
    _bleed,
    f"For a print shop: art runs this far past every cut, up to {WIDEST_BLEED_MM:g} mm, and the "
    "PDF's pages grow by as much round their TrimBox. 3mm is usual.",
    "LENGTH",
    default=0.0,
    form=FormField(N_("Bleed"), N_("For a print shop, in millimetres; 3 is usual.")),
    group=Group.PRINTING,
)
INK = choice(
    "ink",
    INKS,
    "black: only black and white, for any copier. low is the same as full here.",
    default=Sheet.ink,
    adjust=lambda ink, _options: Sheet.ink if ink == "low" else ink,
    form=FormField(
        N_("Ink"),
        choices={
            "full": N_("Colour"),
            "black": (N_("Black and white"), N_("Suits any copier.")),
        },
    ),
    group=Group.PRINTING,
)


def _language(text: str) -> str:
    if text.strip().lower().endswith(CATALOGUE_SUFFIXES):
        return text.strip()
    if code := code_of(text):
        return code
    way_out = (
        "Use one of {codes}. For another language, "
        "`kitgen translation` writes a .po file to fill in."
    )
    raise parsing.Expected(way_out, codes=", ".join(LANGUAGES))


LANG = Option(
    "lang",
    _language,
    f"The language of the sheets: {', '.join(LANGUAGES)}, or your own file from "
    "`kitgen translation`. Default: the system's, or else en.",
    "CODE|FILE.po",
    derive=lambda _options: local_language(),
    choices=tuple(LANGUAGES),
    files=CATALOGUE_SUFFIXES,
    form=FormField(N_("Language of the sheets")),
    group=Group.MAIN,
)
TILE: Option[Paper | None] = Option(
    "tile",
    parsing.paper,
    f"Spread the sheet over at most {MOST_PIECES} pages of this smaller paper.",
    "PAPER",
    choices=tuple(SIZES),
    form=FormField(
        N_("Print in pieces on"), N_("For large paper that your printer can't take."), kind="combo"
    ),
    group=Group.PRINTING,
)
TITLE = Option(
    "title",
    parsing.words,
    f"Your own heading, up to {LONGEST_TITLE} letters.",
    "TEXT",
    default="",
    form=FormField(N_("Title")),
    group=Group.MAIN,
)
NAMES = Option(
    "names",
    parsing.names,
    'The players in the order of play: Ada,Ben or "Doe, Jo; Roe, Al". '
    f"Up to {LONGEST_NAME} letters each.",
    "A,B,C",
    default=(),
    join=joined_names,
    conflicts=(Conflict(PLAYER_COUNT.name, _names_against_players),),
    form=FormField(N_("Names"), N_("With commas between them, such as Ada, Ben.")),
    group=Group.MAIN,
)
FONT = Option(
    "font",
    str.strip,
    "A font for the title and names: TTF, OTF, TTC or WOFF. Letters that it lacks come from the "
    "built-in font, or from the system's.",
    "FILE.ttf",
    default="",
    files=ANY_FILE,
    form=FormField(N_("Font"), N_("For the title and the names."), accept=".ttf,.otf,.ttc,.woff"),
    group=Group.PRINTING,
)

FLIP = choice(
    "flip",
    FLIPS,
    "The edge that a two-sided print turns over on.",
    default=next(iter(FLIPS)),
    form=FormField(
        N_("Two-sided printing turns on the"),
        choices={
            "long": N_("Long edge"),
            "short": N_("Short edge"),
        },
    ),
    group=Group.MACHINES,
)
OFFSET = Option(
    "offset",
    parsing.pair(parsing.length),
    f"Move duplex backs right and down, by up to {LARGEST_OFFSET_MM:g} mm either way. "
    "See `kitgen calibrate`.",
    "X Y",
    default=Printer.offset,
    join=" ".join,
    form=FormField(
        N_("Offset of the backs"),
        N_(
            "The two numbers from your printer's measuring sheet, in millimetres, such as -1.5 0.5."
        ),
    ),
    group=Group.MACHINES,
)
SCALE = Option(
    "scale",
    parsing.pair(parsing.percentage),
    f"What the 100 mm rulers measure, across and down, {span(SCALES)}. "
    "The cut sheets make up for it.",
    "X Y",
    default=Printer.scale,
    join=" ".join,
    form=FormField(N_("What the 100 mm rulers measure"), N_("Across and down, such as 99.5 100.")),
    group=Group.MACHINES,
)


def laid_out(paper: Paper, margin: Margin, landscape: bool = False) -> Paper:
    """`paper` with its margin, upright unless `landscape`, whichever way its size was typed."""
    width, height = sorted((paper.width, paper.height), reverse=landscape)
    return Paper(width, height, margin)


def sheet_of(options: Any, **instead: Any) -> Sheet:
    """The `Sheet` that a product's options ask for, as yet without a command.

    They need `paper` and `margin`, and may have `landscape`, `title`, `names`, `font` and `ink`.
    """
    usual = {each.name: each.default for each in (LANDSCAPE, TITLE, NAMES, FONT, INK)}
    values = usual | vars(options) | instead
    paper, names = options.paper, values["names"]
    findings = Findings()
    if names and not _fit_one_game(names):
        cause = N_("{@names} has {count}, and the game is for {span}.")
        way_out = N_("Give {span}, with commas between.")
        facts = {"count": len(names), "span": span(PLAYERS)}
        findings.add([Problem("names", cause, way_out, code="bad-value", **facts)])
    with findings.noting():
        paper = laid_out(paper, options.margin, values["landscape"])
    sheet = Sheet()
    with findings.noting():
        font = Font(values["font"]) if values["font"] else None
        sheet = Sheet(paper, values["title"], names, font, maker=MAKER, ink=values["ink"])
    findings.raise_any()
    return sheet
