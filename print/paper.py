"""Paper sizes."""

from __future__ import annotations

from dataclasses import dataclass

from .errors import PrintError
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


@dataclass(frozen=True)
class Paper:
    """A sheet, and the margin that no ink may enter."""

    width: float = SIZES["A4"][0]
    height: float = SIZES["A4"][1]
    margin: float = MARGIN_MM

    def __post_init__(self) -> None:
        if not all(SIDES_MM[0] <= side <= SIDES_MM[1] for side in (self.width, self.height)):
            raise PrintError(
                f"Paper of {self.width:g} by {self.height:g} mm is out of range. Use sides from {SIDES_MM[0]:g} to "
                f"{SIDES_MM[1]:g} mm, and name the unit if it isn't mm, as in 11x17in.",
                "paper",
            )
        widest = min(MARGINS_MM[1], (min(self.width, self.height) - 120) / 2)
        if not MARGINS_MM[0] <= self.margin <= widest:
            raise PrintError(
                f"--margin can't be {self.margin:g} mm on this paper. Use 0 to {widest:g} mm.",
                "margin",
            )

    @classmethod
    def named(cls, name: str, landscape: bool = False, margin: float = MARGIN_MM) -> Paper:
        """From a name such as `A4` or `letter`, or a size such as `300x400mm`."""
        key = tidy(name).replace(" ", "").removeprefix("us").removeprefix("din").strip("-")
        size = next(
            (size for known, size in SIZES.items() if known.lower() == key), None
        ) or parse_size(name)
        if size is None:
            raise PrintError(
                f"{name!r} is no paper that kitgen knows. Use {', '.join(SIZES)}, or a size such as 300x400mm.",
                "paper",
            )
        return cls(max(size), min(size), margin) if landscape else cls(*size, margin)

    @property
    def name(self) -> str:
        """The same for both orientations."""
        size = self.upright.width, self.upright.height
        return next(
            (name for name, known in SIZES.items() if known == size),
            f"{plain(size[0])}x{plain(size[1])}mm",
        )

    @property
    def landscape(self) -> bool:
        return self.width > self.height

    @property
    def upright(self) -> Paper:
        return Paper(self.height, self.width, self.margin) if self.landscape else self

    @property
    def inner_width(self) -> float:
        return self.width - 2 * self.margin

    @property
    def inner_height(self) -> float:
        return self.height - 2 * self.margin
