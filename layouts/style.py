"""What every sheet shares: the palette, the typefaces, and the words that the user adds."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from numbers import Integral

from ..generator.i18n import N_, Nn_
from ..print import Font, Page, Paper
from ..print.checks import expect, instance, require
from ..print.errors import Naming, Problem
from ..print.monochrome import in_black
from ..print.page import Shape

INK = "#1d2440"
SOFT_INK = "#5b6480"
RULE = "#b9c0d0"
WASH = "#eef2f8"
WHITE = "#ffffff"
ACCENT = "#1668b3"
ALERT = "#c8202f"
GOLD = "#f4b728"
SEAT_COLOURS = ("#1668b3", "#d1491f", "#12876a", "#8e3fa8")

# The type scale, in millimetres.
TITLE, HEADING, SUBHEADING, BODY, SMALL, FINE = 11.0, 5.6, 4.0, 3.4, 2.8, 2.2

INKS = ("full", "low", "black")  # only Entagon has art enough for "low" to differ

LONGEST_TITLE, LONGEST_NAME = 60, 80  # letters
NAMING = "Use a function from an option and its value to their name, or None."

REGULAR, BOLD, BLACK = (Font.bundled(weight) for weight in ("Regular", "Bold", "Black"))


@dataclass(frozen=True)
class Sheet:
    """The paper, and the words on it that aren't the game's own."""

    paper: Paper = field(default_factory=Paper)
    title: str = ""
    names: tuple[str, ...] = ()  # of the players, in the order of play
    font: Font | None = None  # for the title and the names
    command: str = ""  # makes this sheet again; printed in the footer
    maker: str = "kitgen"  # stands beside the command
    ink: str = "full"  # one of `INKS`
    note: str = ""  # stands in the footer if there is no command, or no room for it
    labels: Naming | None = None  # of a form's fields; the sheet then names them, and no flags

    def __post_init__(self) -> None:
        has_names = isinstance(self.names, tuple | list) and all(
            isinstance(name, str) for name in self.names
        )
        require(
            instance("paper", self.paper, Paper),
            instance("title", self.title, str),
            expect(has_names, "names", self.names, "Use a tuple of names, each a str."),
            None if self.font is None else instance("font", self.font, Font),
            instance("command", self.command, str),
            instance("maker", self.maker, str),
            instance("note", self.note, str),
            expect(self.labels is None or callable(self.labels), "labels", self.labels, NAMING),
            expect(self.ink in INKS, "ink", self.ink, f"Use one of: {', '.join(INKS)}."),
        )
        # Accents typed as marks of their own would count as letters, and need shaping.
        object.__setattr__(self, "title", _composed(self.title))
        object.__setattr__(self, "names", tuple(map(_composed, self.names)))
        if self.font:
            self.font.width("")  # reads the file, so that a bad one is refused now
        require(self._title_problem(), self._names_problem())

    def _title_problem(self) -> Problem | None:
        if len(self.title) <= LONGEST_TITLE:
            return self.display_font.problem_with(self.title, "title")
        letters = len(self.title)
        cause = Nn_("{@title} has {letters} letter.", "{@title} has {letters} letters.", letters)
        way_out = N_("Shorten it to {most}.")
        return Problem(
            "title", cause, way_out, code="too-large", letters=letters, most=LONGEST_TITLE
        )

    def _names_problem(self) -> Problem | None:
        if all(len(name) <= LONGEST_NAME for name in self.names):
            problems = (self.name_font.problem_with(name, "names") for name in self.names)
            return next(filter(None, problems), None)
        cause = N_("A name in {@names} is too long.")
        way_out = N_("Shorten each to {most} letters.")
        return Problem("names", cause, way_out, code="too-large", most=LONGEST_NAME)

    @property
    def upright(self) -> Sheet:
        """The same, on paper that is no wider than high."""
        return replace(self, paper=self.paper.upright)

    @property
    def is_black(self) -> bool:
        """Whether it is printed in black and white only."""
        return self.ink == "black"

    def page(self, shapes: Iterable[Shape], bookmark: str = "") -> Page:
        """`shapes` on this paper and in this ink."""
        page = Page(self.paper.width, self.paper.height, tuple(shapes), bookmark, self.command)
        return in_black(page) if self.is_black else page

    @property
    def display_font(self) -> Font:
        """The title's font."""
        return self.font if self.font and self.title else BLACK

    @property
    def name_font(self) -> Font:
        """The font of the players' names."""
        return self.font or BOLD

    def borrowed_fonts(self, *more_texts: str) -> list[str]:
        """The system's fonts that the title, the names and `more_texts` need, by name.

        `more_texts` are set as names are: in the user's font, if there is one.
        """
        found = self.display_font.borrowed_fonts(self.title)
        for text in (*self.names, *more_texts):
            found += self.name_font.borrowed_fonts(text)
        return sorted(set(found))

    def name(self, seat: int) -> str:
        """The name of the player in `seat`, counting from 0, or nothing."""
        is_seat = isinstance(seat, Integral) and seat >= 0
        require(expect(is_seat, "seat", seat, "Use a whole number from 0 up."))
        return self.names[seat] if seat < len(self.names) else ""


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
