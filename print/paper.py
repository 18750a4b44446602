"""Paper sizes."""

from __future__ import annotations

from dataclasses import dataclass

from .checks import expect, instance, is_number, require
from .errors import PrintError, Problem
from .lengths import parse_size, plain, tidy

SIZES = {
    "A0": (841.0, 1189.0),
    "A1": (594.0, 841.0),
    "A2": (420.0, 594.0),
    "A3": (297.0, 420.0),
    "A4": (210.0, 297.0),
    "A5": (148.0, 210.0),
    "Letter": (215.9, 279.4),
    "Legal": (215.9, 355.6),
    "Tabloid": (279.4, 431.8),
}
SIDES_MM = (140.0, 1500.0)  # on smaller paper the rules would be too small to read
MARGIN_MM = 7.0  # home printers leave up to a quarter of an inch blank
MARGINS_MM = (0.0, 30.0)
NARROWEST_INSIDE_MM = 120.0  # what the margins must leave


@dataclass(frozen=True)
class Paper:
    """A size of paper in millimetres, and the margin that no ink may enter."""

    width: float = SIZES["A4"][0]
    height: float = SIZES["A4"][1]
    margin: float = MARGIN_MM

    def __post_init__(self) -> None:
        lengths = {"width": self.width, "height": self.height, "margin": self.margin}
        way_out = "Use a number of millimetres."
        require(*(expect(is_number(mm), name, mm, way_out) for name, mm in lengths.items()))
        require(self._size_problem(), self._margin_problem())

    def _size_problem(self) -> Problem | None:
        shortest, longest = SIDES_MM
        if all(shortest <= side <= longest for side in (self.width, self.height)):
            return None
        return Problem(
            "paper",
            "Paper of {width:g} by {height:g} mm is out of range.",
            "Use sides from {shortest:g} to {longest:g} mm, and name the unit if it isn't mm, "
            "as in 11x17in.",
            width=self.width,
            height=self.height,
            shortest=shortest,
            longest=longest,
        )

    def _margin_problem(self) -> Problem | None:
        short_side = max(SIDES_MM[0], min(self.width, self.height))
        widest = min(MARGINS_MM[1], (short_side - NARROWEST_INSIDE_MM) / 2)
        if MARGINS_MM[0] <= self.margin <= widest:
            return None
        cause = "{@margin} can't be {margin:g} mm on this paper."
        return Problem(
            "margin", cause, "Use 0 to {widest:g} mm.", margin=self.margin, widest=widest
        )

    @classmethod
    def named(cls, name: str, landscape: bool = False, margin: float = MARGIN_MM) -> Paper:
        """From a name such as `A4` or `letter`, or a size such as `300x400mm`."""
        is_switch = landscape in (True, False)
        require(
            instance("name", name, str),
            expect(is_switch, "landscape", landscape, "Use True or False."),
        )
        key = tidy(name).replace(" ", "").removeprefix("us").removeprefix("din").strip("-")
        by_key = {known.lower(): size for known, size in SIZES.items()}
        size = by_key.get(key) or parse_size(name)
        if size is None:
            cause = "{name!r} is no paper that kitgen knows."
            way_out = "Use {known}, or a size such as 300x400mm."
            raise PrintError.of(Problem("paper", cause, way_out, name=name, known=", ".join(SIZES)))
        width, height = sorted(size, reverse=True) if landscape else size
        return cls(width, height, margin)

    @property
    def name(self) -> str:
        """What `named` would take. It is the same for both orientations."""
        short, long = sorted((self.width, self.height))
        by_size = {size: name for name, size in SIZES.items()}
        return by_size.get((short, long), f"{plain(short)}x{plain(long)}mm")

    @property
    def landscape(self) -> bool:
        """Whether it is wider than high."""
        return self.width > self.height

    @property
    def upright(self) -> Paper:
        """The same paper, no wider than high."""
        return Paper(self.height, self.width, self.margin) if self.landscape else self

    @property
    def inner_width(self) -> float:
        """The width between the margins."""
        return self.width - 2 * self.margin

    @property
    def inner_height(self) -> float:
        """The height between the margins."""
        return self.height - 2 * self.margin
