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
from ...print.paper import MARGINS_MM, SIDES_MM, SIZES
from ...print.printer import LARGEST_OFFSET_MM, SCALES
from ..errors import Findings
from ..i18n import LANGUAGES, code_of, local_language
from ..version import MAKER
from . import parsing
from .local_paper import local_paper
from .names import joined_names
from .option import FormField, Option, Rival, choice, number, span, switch
from .seeds import LARGEST_SEED, fresh_seed

Margin = float | tuple[float, float, float, float]

FEWEST_PLAYERS, MOST_PLAYERS = PLAYERS
CATALOGUE_SUFFIXES = (".po", ".pot")
MOST_COUNT = 2000
MOST_BATCH_CROSSINGS = 120_000  # count times crossings: what is held in memory


def _is_a_table(names: tuple[str, ...]) -> bool:
    return FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS


def _as_many_as_names(options: Any) -> int:
    names = getattr(options, "names", ())
    return len(names) if _is_a_table(names) else FEWEST_PLAYERS


def _names_against_players(names: tuple[str, ...], players: int) -> Problem | None:
    if not names or len(names) == players:
        return None
    cause = N_("{@players} is {players}, but {@names} has {names}.")
    return Problem("names", cause, N_("Make them agree."), players=players, names=len(names))


PLAYER_COUNT = number(
    "players",
    *PLAYERS,
    f"{span(PLAYERS)}. Default: as many as --names, or else {FEWEST_PLAYERS}.",
    derive=_as_many_as_names,
    choices=tuple(str(count) for count in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)),
    shapes_pieces=True,
    form=FormField("Players", hint="", folded=False),
)
LENGTH = choice(
    "length",
    LENGTHS,
    "How long a game takes. It sets the number of crossings or gons.",
    default="normal",
    shapes_pieces=True,
    form=FormField("Length", hint="", folded=False),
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
        "{@length} and {@" + name + "} both set the size of the game.",
        N_("Leave one of them out."),
    )
    sizes = tuple(tuned[LENGTH.default].values())
    usual = "Default: {}, {} or {} for 2, 3 or 4 players.".format(*sizes)
    if len(set(sizes)) == 1:
        usual = f"Default: {sizes[0]}."
    return Option(
        name,
        parse,
        f"{limits} {usual}",
        "N",
        derive=lambda options: tuned[options.length][options.players],
        rivals=(Rival(LENGTH.name, lambda _size, _length: both_given, always=True),),
        shapes_pieces=True,
        form=form,
    )


COUNT = number(
    "count",
    1,
    MOST_COUNT,
    f"How many different ones, 1 to {MOST_COUNT:,}, with at most {MOST_BATCH_CROSSINGS:,} "
    "crossings in all.",
    shapes_pieces=True,
)
SEED = number(
    "seed",
    0,
    LARGEST_SEED,
    f"0 to {LARGEST_SEED:,}. The same seed and options give the same file. Default: a fresh one.",
    derive=lambda _options: fresh_seed(),
    shapes_pieces=True,
    form=FormField("Seed", hint="The same seed gives the same kit.", empty=True),
)

PAPER = Option(
    "paper",
    parsing.paper,
    "A0 to A6, B5, Letter, Half-Letter, Legal, Tabloid, or a size such as 300x400mm with sides of "
    f"{span(SIDES_MM)} mm. Default: A4, or Letter where that is usual.",
    "PAPER",
    derive=lambda _options: local_paper(),
    joint="x",
    choices=tuple(SIZES),
    form=FormField("Paper", hint="", folded=False),
)
LANDSCAPE = switch(
    "landscape",
    "Turn the paper sideways.",
    derive=lambda options: options.landscape or options.paper.landscape,
    always_derived=True,
    form=FormField("Landscape"),
)
MARGIN: Option[Any] = Option(
    "margin",
    parsing.margin,
    f"Paper left blank at each edge, {span(MARGINS_MM)} mm; or top:right:bottom:left.",
    "LENGTH",
    default=Paper.margin,
    joint=":",
)
INK = choice(
    "ink",
    INKS,
    "black: only black and white, for any copier. low is the same as full here.",
    default=Sheet.ink,
    derive=lambda options: Sheet.ink if options.ink == "low" else options.ink,
    always_derived=True,
    form=FormField("Ink", "low is line art for Entagon. black suits any copier.", folded=False),
)


def _language(text: str) -> str:
    if text.strip().lower().endswith(CATALOGUE_SUFFIXES):
        return text.strip()
    if code := code_of(text):
        return code
    way_out = N_("For another language, `kitgen translation` writes a .po file to fill in.")
    raise parsing.Expected(f"Use one of {', '.join(LANGUAGES)}. {way_out}")


LANG = Option(
    "lang",
    _language,
    f"The language of the sheets: {', '.join(LANGUAGES)}, or your own file from "
    "`kitgen translation`. Default: the system's, or else en.",
    "CODE|FILE.po",
    derive=lambda _options: local_language(),
    choices=tuple(LANGUAGES),
    is_path=True,
    path_suffixes=CATALOGUE_SUFFIXES,
)
TILE: Option[Paper | None] = Option(
    "tile",
    parsing.paper,
    f"Spread the sheet over at most {MOST_PIECES} pages of this smaller paper.",
    "PAPER",
    outdated_by=lambda flags, _: PAPER.name in flags,
)
TITLE = Option(
    "title",
    parsing.words,
    f"Your own heading, up to {LONGEST_TITLE} letters.",
    "TEXT",
    default="",
    form=FormField("Title"),
)
NAMES = Option(
    "names",
    parsing.names,
    'The players in the order of play: Ada,Ben or "Doe, Jo; Roe, Al". '
    f"Up to {LONGEST_NAME} letters each.",
    "A,B,C",
    default=(),
    join=joined_names,
    rivals=(Rival(PLAYER_COUNT.name, _names_against_players),),
    form=FormField("Names", hint="With commas between them, such as Ada, Ben.", folded=False),
)
FONT = Option(
    "font",
    str.strip,
    "A font for the title and names: TTF, OTF, TTC or WOFF. Letters that it lacks come from the "
    "built-in font, or from the system's.",
    "FILE.ttf",
    default="",
    is_path=True,
)

FLIP = choice(
    "flip",
    FLIPS,
    "The edge that a two-sided print turns over on.",
    default=next(iter(FLIPS)),
    form=FormField("Flip edge"),
)
OFFSET = Option(
    "offset",
    parsing.pair(parsing.length),
    f"Move duplex backs right and down, by up to {LARGEST_OFFSET_MM:g} mm either way. "
    "See `kitgen calibrate`.",
    "X Y",
    default=Printer.offset,
    joint=" ",
)
SCALE = Option(
    "scale",
    parsing.pair(parsing.percentage),
    f"What the 100 mm rulers measure, across and down, {span(SCALES)}. "
    "The cut sheets make up for it.",
    "X Y",
    default=Printer.scale,
    joint=" ",
)


def laid_out(paper: Paper, margin: Margin, landscape: bool = False) -> Paper:
    """`paper` with its margin, upright unless `landscape`, whichever way its size was typed."""
    width, height = sorted((paper.width, paper.height), reverse=landscape)
    return Paper(width, height, margin)


def sheet_for(
    paper: Paper,
    margin: Margin,
    landscape: bool = False,
    title: str = "",
    names: tuple[str, ...] = (),
    font: str = "",
    ink: str = Sheet.ink,
) -> Sheet:
    """The `Sheet` that these options ask for, as yet without a command."""
    findings = Findings()
    if names and not _is_a_table(names):
        cause = N_("{@names} has {count}, and the game is for {span}.")
        way_out = N_("Give {span}, with commas between.")
        findings.add([Problem("names", cause, way_out, count=len(names), span=span(PLAYERS))])
    with findings.noting():
        paper = laid_out(paper, margin, landscape)
    sheet = Sheet()
    with findings.noting():
        sheet = Sheet(paper, title, names, Font(font) if font else None, maker=MAKER, ink=ink)
    findings.raise_any()
    return sheet
