"""Paper sizes."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import NamedTuple

from .checks import expect, instance, is_number, require
from .errors import N_, PrintError, Problem
from .lengths import parse_size, plain, tidy

SIZES = {
    "A0": (841.0, 1189.0),
    "A1": (594.0, 841.0),
    "A2": (420.0, 594.0),
    "A3": (297.0, 420.0),
    "A4": (210.0, 297.0),
    "A5": (148.0, 210.0),
    "A6": (105.0, 148.0),
    "B5": (176.0, 250.0),
    "Half-Letter": (139.7, 215.9),
    "Letter": (215.9, 279.4),
    "Legal": (215.9, 355.6),
    "Tabloid": (279.4, 431.8),
}
SIDES_MM = (100.0, 1500.0)  # on smaller paper there would be no room to play
MARGIN_MM = 7.0  # home printers leave up to a quarter of an inch blank
MARGINS_MM = (0.0, 30.0)
NARROWEST_INSIDE_MM = 85.0  # what the margins must leave


class Margins(NamedTuple):
    """The blank paper along each edge of a page, as the page is read."""

    top: float
    right: float
    bottom: float
    left: float


@dataclass(frozen=True)
class Paper:
    """A size of paper in millimetres, and the margin that no ink may enter.

    `margin` is one length for all edges, or four: top, right, bottom and left.
    """

    width: float = SIZES["A4"][0]
    height: float = SIZES["A4"][1]
    margin: float | tuple[float, float, float, float] = MARGIN_MM

    def __post_init__(self) -> None:
        way_out = "Use a number of millimetres."
        is_four = isinstance(self.margin, tuple) and len(self.margin) == len(Margins._fields)
        is_margin = all(map(is_number, self.margins)) if is_four else is_number(self.margin)
        require(
            expect(is_number(self.width), "width", self.width, way_out),
            expect(is_number(self.height), "height", self.height, way_out),
            expect(is_margin, "margin", self.margin, "Use one number of millimetres, or four."),
        )
        require(self._size_problem(), self._margin_problem())

    def _size_problem(self) -> Problem | None:
        shortest, longest = SIDES_MM
        if all(shortest <= side <= longest for side in (self.width, self.height)):
            return None
        return Problem(
            "paper",
            N_("Paper of {width:g} by {height:g} mm is out of range."),
            N_(
                "Use sides from {shortest:g} to {longest:g} mm, and name the unit if it isn't mm, "
                "as in 10x15cm or 11x17in."
            ),
            width=self.width,
            height=self.height,
            shortest=shortest,
            longest=longest,
        )

    def _margin_problem(self) -> Problem | None:
        top, right, bottom, left = self.margins
        least, most = MARGINS_MM
        spare_across, spare_down = (
            max(SIDES_MM[0], side) - NARROWEST_INSIDE_MM for side in (self.width, self.height)
        )
        is_in_range = all(least <= edge <= most for edge in self.margins)
        if is_in_range and left + right <= spare_across and top + bottom <= spare_down:
            return None
        widest = min(most, spare_across / 2, spare_down / 2)
        given = ":".join(f"{edge:g}" for edge in self.margins)
        return Problem(
            "margin",
            N_("{@margin} can't be {margin} mm on this paper."),
            N_("Use 0 to {widest:g} mm."),
            margin=given if len(set(self.margins)) > 1 else f"{top:g}",
            widest=widest,
        )

    @classmethod
    def named(
        cls,
        name: str,
        landscape: bool = False,
        margin: float | tuple[float, float, float, float] = MARGIN_MM,
    ) -> Paper:
        """From a name such as `A4` or `letter`, or a size such as `300x400mm`."""
        is_switch = landscape in (True, False)
        require(
            instance("name", name, str),
            expect(is_switch, "landscape", landscape, "Use True or False."),
        )
        key = re.sub("[ _-]", "", tidy(name)).removeprefix("us").removeprefix("din")
        by_key = {known.lower().replace("-", ""): size for known, size in SIZES.items()}
        size = by_key.get(key) or parse_size(name)
        if size is None:
            cause = N_("{name!r} is no paper that kitgen knows.")
            way_out = N_("Use {known}, or a size such as 300x400mm.")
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
    def margins(self) -> Margins:
        """The margin of each edge."""
        return (
            Margins(*self.margin) if isinstance(self.margin, tuple) else Margins(*[self.margin] * 4)
        )

    @property
    def inner_corner(self) -> complex:
        """The top left corner within the margins."""
        return complex(self.margins.left, self.margins.top)

    @property
    def inner_width(self) -> float:
        """The width between the margins."""
        return self.width - (self.margins.left + self.margins.right)

    @property
    def inner_height(self) -> float:
        """The height between the margins."""
        return self.height - (self.margins.top + self.margins.bottom)
