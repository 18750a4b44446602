"""What every sheet shares: the palette, the typefaces, and the words that the user adds."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass, field

from ..print import Font, Paper, PrintError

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

LONGEST_TITLE, LONGEST_NAME = 60, 24  # letters

REGULAR, BOLD, BLACK = (Font.bundled(weight) for weight in ("Regular", "Bold", "Black"))


@dataclass(frozen=True)
class Sheet:
    """The paper, and the words on it that aren't the game's own."""

    paper: Paper = field(default_factory=Paper)
    title: str = ""
    names: tuple[str, ...] = ()  # of the players, in the order of play
    font: Font | None = None  # for the title and the names
    command: str = ""  # makes this sheet again; printed in the footer and its QR code
    maker: str = "kitgen"  # stands beside the command

    def __post_init__(self) -> None:
        # Accents typed as marks of their own would print beside their letters.
        object.__setattr__(self, "title", unicodedata.normalize("NFC", self.title))
        object.__setattr__(
            self, "names", tuple(unicodedata.normalize("NFC", name) for name in self.names)
        )
        if len(self.title) > LONGEST_TITLE:
            raise PrintError(
                f"--title has {len(self.title)} letters. Shorten it to {LONGEST_TITLE}.", "title"
            )
        if any(len(name) > LONGEST_NAME for name in self.names):
            raise PrintError(
                f"A name in --names is too long. Shorten each to {LONGEST_NAME} letters.", "names"
            )
        if self.font:
            self.font.width("")  # reads the file, so that a bad one is refused now
        self.display_font.check(self.title, "title")
        self.name_font.check("".join(self.names), "names")

    @property
    def display_font(self) -> Font:
        return self.font if self.font and self.title else BLACK

    @property
    def name_font(self) -> Font:
        return self.font or BOLD

    def name(self, seat: int) -> str:
        return self.names[seat] if seat < len(self.names) else ""
