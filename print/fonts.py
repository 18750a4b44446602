"""Fonts: which letters they have, how wide a text is in them, and its outlines."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .checks import expect, instance, require
from .errors import N_, OptionName, Problem
from .text.bundled import bundled_path, is_bundled, plain_widths
from .text.outlines import Outline, plain_outline

if TYPE_CHECKING:
    from .text.shaping import Line

INVISIBLE = ("Cc", "Cf", "Cs", "Zl", "Zp")  # Unicode categories
PART_OF_SPELLING = "\u200c\u200d\u180e"  # invisible, but Persian, Indic and Mongolian need them
TWO_ACCENTS = re.compile("[\u01d5-\u01dc\u1ea4-\u1eb5\u1ebe-\u1ec5\u1ed0-\u1ed7]")  # as in Ễ


@dataclass(frozen=True)
class Font:
    """A TrueType or OpenType file, read when first needed. Measures are in ems.

    Letters that it lacks come from our own font, or else from one of the system's.
    """

    path: str
    backup: str = field(default="", kw_only=True, repr=False)  # a file that is tried before those

    def __post_init__(self) -> None:
        is_path = isinstance(self.path, str | os.PathLike)
        require(expect(is_path, "font", self.path, "Give the path of a font file."))

    @classmethod
    def bundled(cls, weight: str) -> Font:
        """Source Sans Pro, in a weight such as `Regular`, `Semibold`, `Bold` or `Black`."""
        path = bundled_path(weight)
        way_out = "Use Regular, Semibold, Bold or Black."
        require(expect(os.path.isfile(path), "weight", weight, way_out))
        return cls(path)

    def is_plain(self, text: str) -> bool:
        """Whether this is our own font, and sets `text` letter by letter without HarfBuzz."""
        return is_bundled(self.path) and all(map(plain_widths(self.path).__contains__, text))

    def shaped(self, text: str) -> Line:
        """The glyphs of `text` in their places."""
        from .text.shaping import shaped

        return shaped(text, tuple(map(os.fspath, filter(None, (self.path, self.backup)))))

    def width(self, text: str) -> float:
        """How far `text` moves the pen."""
        if self.is_plain(text):
            return sum(map(plain_widths(self.path).__getitem__, text)) / 1000
        return self.shaped(text).width

    def reach(self, text: str) -> tuple[float, float]:
        """How far its ink goes above and below the baseline; 0 for what any line has room for."""
        if self.is_plain(text) and not TWO_ACCENTS.search(text):
            return 0, 0
        pieces = self.shaped(text).pieces
        boxes = [piece.face.box(*glyph) for piece in pieces for glyph in piece.glyphs]
        return max([0, *(-box.top for box in boxes)]), max([0, *(box.bottom for box in boxes)])

    def has(self, letter: str) -> bool:
        """Whether the font itself has `letter`."""
        if self.is_plain(letter):
            return True
        from .text.faces import face_at

        return face_at(os.fspath(self.path)).has(letter)

    def missing(self, text: str) -> tuple[str, ...]:
        """The letters of `text`, each with its marks, that no font on this computer has."""
        return () if self.is_plain(text) else self.shaped(text).missing

    def borrowed_fonts(self, text: str) -> list[str]:
        """The names of the system's fonts that `text` needs."""
        if self.is_plain(text):
            return []
        named = os.fspath(self.path), os.fspath(self.backup)
        faces = (piece.face for piece in self.shaped(text).pieces)
        return sorted({face.family for face in faces if not (face.is_ours or face.path in named)})

    def outline(self, letter: str) -> Outline:
        """The contours of `letter`, with the baseline's left end at the origin and y down."""
        if self.is_plain(letter):
            return plain_outline(self.path, letter)
        return tuple(contour for outline, _ in self.outlines(letter) for contour in outline)

    def outlines(self, text: str) -> Iterator[tuple[Outline, float]]:
        """From left to right, the contours of each piece of `text` and how far it moves the pen."""
        if self.is_plain(text):
            return ((plain_outline(self.path, letter), self.width(letter)) for letter in text)
        return ((piece.outline, piece.advance) for piece in self.shaped(text).pieces)

    def check(self, text: str, option: str) -> None:
        """Refuse `text`, given as `option`, if it would print as boxes or not at all."""
        require(instance("text", text, str), instance("option", option, str))
        require(self.problem_with(text, option))

    def problem_with(self, text: str, option: str, source: str = "") -> Problem | None:
        """What `check` would refuse, or None. `source` names the file that `text` is from."""
        place = source or OptionName(option)
        for letter in text:
            if unicodedata.category(letter) in INVISIBLE and letter not in PART_OF_SPELLING:
                cause = N_("{text!r} in {place} holds the invisible character {name}.")
                name = unicodedata.name(letter, "a control character").lower()
                values = {"letter": letter, "name": f"U+{ord(letter):04X} ({name})"}
                way_out = N_("Type it again without.")
                return Problem(
                    option,
                    cause,
                    way_out,
                    code="invisible-letter",
                    text=text,
                    place=place,
                    **values,
                )
        for letter in self.missing(text):
            from .text.advice import way_to_get

            cause = N_("No font on this computer has the {letter} of “{text}” in {place}.")
            way_out, values = way_to_get(letter)
            values |= {"letter": letter, "text": text, "place": place}
            return Problem(option, cause, way_out, code="missing-letter", **values)
        return None
