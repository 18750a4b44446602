"""Every option, defined once. Flags, kit files, saved files and the browser's form are all filled from here."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from ..generator.checks import LENGTHS, PLAYERS
from ..generator.entagon import deck
from ..generator.entagon.builds import build
from ..generator.entagon.play import playtests
from ..generator.entanglement import spec
from ..generator.entanglement.curve import floors
from ..generator.entanglement.solving import puzzles, solver
from ..layouts import style
from ..layouts.entagon import kit
from ..layouts.poster import MOST_PIECES
from ..print import PrintError, paper, printer
from ..print.lengths import parse_length, plain
from . import parsing
from .errors import InputError

Values = dict[str, Any]  # parsed options by name; one that wasn't given is absent

LARGEST_SEED = 999_999_999_999
MOST_COUNT = 2000
MOST_BATCH_CROSSINGS = 120_000  # count times crossings: what is held in memory
LONGEST_VALUE = 500  # letters
FORMATS = ("pdf", "svg", "png", "dxf", "json")


class Option(NamedTuple):
    name: str
    parse: Callable[[str], Any]
    help: str
    metavar: str = ""  # empty for a switch; two words for two values
    default: Any = None
    choices: tuple[str, ...] = ()
    joint: str = ","  # between the items of a list

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    def read(self, text: str) -> Any:
        if len(text) > LONGEST_VALUE:
            raise InputError(
                f"{self.flag} is longer than {LONGEST_VALUE} letters. Shorten it.", self.name
            )
        try:
            return self.parse(text)
        except PrintError as error:
            raise InputError(f"{self.flag}: {error}", self.name) from None
        except ValueError as error:
            raise InputError(f"{self.flag} can't be {text!r}. {error}", self.name) from None

    def spell(self, value: Any) -> str:
        """The one normal way to write `value`, which `read` reads back."""
        if isinstance(value, paper.Paper):
            return value.name
        if isinstance(value, tuple):
            return self.joint.join(map(self.spell, value))
        if isinstance(value, bool):
            return str(value).lower()
        return plain(value) if isinstance(value, float) else str(value)


def _choice(name: str, choices: Collection[str], help: str, default: str | None) -> Option:
    return Option(name, parsing.one_of(choices), help, "|".join(choices), default, tuple(choices))


def _switch(name: str, help: str) -> Option:
    return Option(name, parsing.yes_or_no, help, default=False)


def _span(limits: tuple[float, float]) -> str:
    return f"{limits[0]:g} to {limits[1]:g}"


def _tuned(table: dict[str, dict[int, int]]) -> str:
    return "Default: {}, {} or {} for 2, 3 or 4 players.".format(*table["normal"].values())


OPTIONS = {
    option.name: option
    for option in (
        Option(
            "players",
            parsing.whole(*PLAYERS),
            f"{_span(PLAYERS)}. Default: as many as --names, or else 2.",
            "N",
            choices=("2", "3", "4"),
        ),
        Option(
            "crossings",
            parsing.whole(*spec.CROSSINGS),
            f"{_span(spec.CROSSINGS)}, and at most {floors.MOST_PER_SHEET} for each A4 or Letter sheet's worth of "
            f"paper. {_tuned(spec.TUNED_CROSSINGS)}",
            "N",
        ),
        Option(
            "gons",
            parsing.integer,
            f"An even number, {_span(deck.GONS)} (12 or more for 4 players). {_tuned(deck.TUNED_GONS)}",
            "N",
        ),
        _choice(
            "length",
            LENGTHS,
            "How long a game takes. It sets the number of crossings or gons.",
            None,
        ),
        Option(
            "count",
            parsing.whole(1, MOST_COUNT),
            f"How many different ones, 1 to {MOST_COUNT:,}, with at most {MOST_BATCH_CROSSINGS:,} crossings in all.",
            "N",
        ),
        _choice(
            "variant",
            spec.VARIANTS,
            "The rules on the sheet, which fairness is judged by.",
            "classic",
        ),
        _choice(
            "starts",
            spec.STARTS,
            "fair: no seat is favoured among careful players. strict: nor among look-ahead players; takes "
            f"seconds, and at most {spec.MOST_STRICT} crossings. free: the players choose.",
            "fair",
        ),
        _switch("labels", "Print the segment numbers that `kitgen solve` uses."),
        Option(
            "tile",
            parsing.paper,
            f"Spread the sheet over at most {MOST_PIECES} pages of this smaller paper.",
            "PAPER",
        ),
        _choice(
            "level", puzzles.LEVELS, "The win takes 2 or 3 moves, 4 to 6, or 7 to 10.", "medium"
        ),
        Option(
            "ratio",
            parsing.ratio,
            "Warp gates : stations : asteroid fields : empty gons.",
            "W:S:A:E",
            deck.RATIO,
            joint=":",
        ),
        Option("side", parse_length, f"A gon's side, {_span(build.SIDES_MM)} mm.", "LENGTH", 70.0),
        _choice(
            "magnets",
            build.BUILDS,
            "flap: discs in tape flaps. pair: two discs sunk into each side. none: hook-and-loop dots, for young "
            "children.",
            "flap",
        ),
        Option(
            "magnet_size",
            parsing.magnet_size,
            f"Diameter ({_span(build.DIAMETERS_MM)} mm, and at most 1/{build.SIDE_PER_DIAMETER} of the side) "
            f"x thickness ({_span(build.THICKNESSES_MM)} mm).",
            "DxT",
            (5.0, 2.0),
            joint="x",
        ),
        _choice("ink", kit.INKS, "low is line art.", "full"),
        _choice(
            "backs",
            kit.BACKS,
            "separate: sheets to glue to either side of card. duplex: on the reverse. fold: across a fold.",
            "separate",
        ),
        _choice("flip", kit.FLIPS, "The edge that a two-sided print turns over on.", "long"),
        Option(
            "offset",
            parsing.pair(parse_length),
            f"Move duplex backs right and down, by up to {printer.LARGEST_OFFSET_MM:g} mm either way. See `kitgen "
            "calibrate`.",
            "X Y",
            (0.0, 0.0),
            joint=" ",
        ),
        Option(
            "scale",
            parsing.pair(parsing.percentage),
            f"What the 100 mm rulers measure, across and down, {_span(printer.SCALES)}. The cut sheets make up for it.",
            "X Y",
            (100.0, 100.0),
            joint=" ",
        ),
        Option(
            "kerf",
            parse_length,
            f"The width of a laser's cut, up to {kit.WIDEST_KERF_MM:g} mm.",
            "LENGTH",
            0.0,
        ),
        _switch("registration", "Add marks for print-then-cut."),
        _switch("pockets", "Add a middle layer with holes for the magnets."),
        Option(
            "only",
            parsing.some_of(kit.PARTS),
            "Print only this part, or several with commas.",
            "|".join(kit.PARTS),
            kit.PARTS,
        ),
        Option("pick", parsing.numbers, "Print only the gons with these numbers.", "3,17", ()),
        Option(
            "seed",
            parsing.whole(0, LARGEST_SEED),
            f"0 to {LARGEST_SEED:,}. The same seed and options give the same file. Default: a fresh one.",
            "N",
        ),
        Option(
            "paper",
            parsing.paper,
            f"A0 to A5, Letter, Legal, Tabloid, or a size such as 300x400mm with sides of {_span(paper.SIDES_MM)} "
            "mm. Default: A4, or Letter where that is usual.",
            "PAPER",
        ),
        _switch("landscape", "Turn the paper sideways."),
        Option(
            "margin",
            parse_length,
            f"Paper left blank at each edge, {_span(paper.MARGINS_MM)} mm.",
            "LENGTH",
            paper.MARGIN_MM,
        ),
        Option(
            "title",
            parsing.words,
            f"Your own heading, up to {style.LONGEST_TITLE} letters.",
            "TEXT",
            "",
        ),
        Option(
            "names",
            parsing.names,
            f"The players in the order of play, up to {style.LONGEST_NAME} letters each.",
            "A,B,C",
            (),
        ),
        Option(
            "font",
            str.strip,
            "A TrueType font for the title and names. The built-in one has Latin, Greek and Cyrillic.",
            "FILE.ttf",
            "",
        ),
        Option(
            "formats",
            parsing.some_of(FORMATS),
            "The kinds of file in the folder, with commas.",
            "|".join(FORMATS),
            ("pdf",),
        ),
        Option(
            "games",
            parsing.whole(1, playtests.MOST_GAMES),
            f"1 to {playtests.MOST_GAMES:,}.",
            "N",
            2000,
        ),
        Option(
            "moves",
            parsing.numbers,
            "The segments played so far, as --labels numbers them.",
            "12,40",
            (),
        ),
        Option(
            "budget",
            parsing.whole(1, 100 * solver.BUDGET),
            f'Positions to search before answering "undecided", up to {100 * solver.BUDGET:,}.',
            "N",
            solver.BUDGET,
        ),
        Option("port", parsing.whole(0, 65535), "0 to 65535; 0 takes any free port.", "N", 8642),
    )
}


def read_all(texts: Mapping[str, str]) -> Values:
    return {name: OPTIONS[name].read(text) for name, text in texts.items()}
