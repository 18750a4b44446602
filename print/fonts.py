"""TrueType fonts: which letters they have, how wide those are, and their outlines."""

from __future__ import annotations

import io
import os
import threading
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from .checks import expect, instance, require
from .errors import PrintError, Problem

LARGEST_FONT_MB = 50
INVISIBLE = ("Cc", "Cf", "Cs", "Zl", "Zp")  # Unicode categories
RIGHT_TO_LEFT = ("R", "AL")  # bidirectional classes
Outline = tuple[
    tuple[complex, tuple[tuple[complex, ...], ...]], ...
]  # each contour's start and steps

# Font objects are shared, and both libraries that read them keep a position in the file.
FONT_LOCK = threading.RLock()


@dataclass(frozen=True)
class Font:
    """A TrueType file, read when first needed. Measures are in ems."""

    path: str

    def __post_init__(self) -> None:
        is_path = isinstance(self.path, str | os.PathLike)
        require(expect(is_path, "font", self.path, "Give the path of a .ttf file."))

    @classmethod
    def bundled(cls, weight: str) -> Font:
        """Source Sans Pro, in a weight such as `Regular`, `Semibold`, `Bold` or `Black`."""
        import font_source_sans_pro

        path = Path(font_source_sans_pro.__file__).parent / "files" / f"SourceSansPro-{weight}.ttf"
        way_out = "Use Regular, Semibold, Bold or Black."
        require(expect(os.path.isfile(path), "weight", weight, way_out))
        return cls(str(path))

    def width(self, text: str) -> float:
        """How far `text` moves the pen."""
        face = embeddable(self.path).face
        return sum(face.charWidths.get(ord(letter), face.defaultWidth) for letter in text) / 1000

    def has(self, letter: str) -> bool:
        """Whether the font can print `letter`."""
        return bool(embeddable(self.path).face.charToGlyph.get(ord(letter)))

    def outline(self, letter: str) -> Outline:
        """The contours of `letter`, with the baseline's left end at the origin and y down."""
        return _outline(self.path, letter)

    def check(self, text: str, option: str) -> None:
        """Refuse `text`, given as `option`, if it would print as boxes, backwards or not at all."""
        require(instance("text", text, str), instance("option", option, str))
        require(self.problem_with(text, option))

    def problem_with(self, text: str, option: str) -> Problem | None:
        """What `check` would refuse, or None."""
        named = "{@" + option + "}"
        for letter in text:
            if unicodedata.category(letter) in INVISIBLE:
                cause = named + " holds the invisible character {name}."
                way_out = "Type it again without."
            elif unicodedata.bidirectional(letter) in RIGHT_TO_LEFT:
                cause = named + " holds {letter}, {name}, which is written from right to left."
                way_out = "kitgen can't set that. Leave it out, and write it in by hand."
            elif not self.has(letter):
                cause = "The font has no {letter}, {name}, which " + named + " needs."
                way_out = "Leave it out, or name a TrueType file that has it with {@font}."
            else:
                continue
            name = (
                f"U+{ord(letter):04X} ({unicodedata.name(letter, 'a control character').lower()})"
            )
            return Problem(option, cause, way_out, letter=letter, name=name)
        return None


@cache
def embeddable(path: str) -> Any:
    """The font as reportlab knows it, under a name that depends on its content alone."""
    import hashlib

    from reportlab.pdfbase import pdfmetrics, ttfonts

    data = _font_file(path)
    name = "F" + hashlib.sha256(data).hexdigest()[:12]
    try:
        with FONT_LOCK:
            font = ttfonts.TTFont(name, io.BytesIO(data))
            pdfmetrics.registerFont(font)
    except Exception as error:  # a damaged font fails in many ways
        raise _unusable("The font {path} isn't plain TrueType.", path=path) from error
    return font


def _font_file(path: str) -> bytes:
    if not os.path.isfile(path):
        raise _unusable("Can't use the font {path}: there is no such file.", path=path)
    if os.path.getsize(path) > LARGEST_FONT_MB * 1e6:
        cause = "The font {path} is larger than {limit} MB."
        raise _unusable(cause, path=path, limit=LARGEST_FONT_MB)
    try:
        return Path(path).read_bytes()
    except OSError as error:
        cause = "Can't read the font {path}: {reason}."
        raise _unusable(cause, path=path, reason=error.strerror) from None


def _unusable(cause: str, **values: object) -> PrintError:
    return PrintError.of(Problem("font", cause, "Give {@font} a .ttf file.", **values))


@cache
def _glyphs(path: str) -> Any:
    from fontTools.ttLib import TTFont

    font = TTFont(io.BytesIO(Path(path).read_bytes()), lazy=True, fontNumber=0)
    return font.getGlyphSet(), font.getGlyphOrder()


@cache
def _outline(path: str, letter: str) -> Outline:
    from fontTools.pens.basePen import BasePen

    face = embeddable(path).face
    contours: list[tuple[complex, list[tuple[complex, ...]]]] = []

    def in_ems(point: tuple[float, float]) -> complex:
        return complex(point[0], -point[1]) / face.unitsPerEm

    class Recorder(BasePen):
        def _moveTo(self, pt: Any) -> None:
            contours.append((in_ems(pt), []))

        def _lineTo(self, pt: Any) -> None:
            contours[-1][1].append((in_ems(pt),))

        def _curveToOne(self, pt1: Any, pt2: Any, pt3: Any) -> None:
            contours[-1][1].append((in_ems(pt1), in_ems(pt2), in_ems(pt3)))

    with FONT_LOCK:
        glyphs, names = _glyphs(path)
        glyphs[names[face.charToGlyph.get(ord(letter), 0)]].draw(Recorder(glyphs))
    return tuple((start, tuple(steps)) for start, steps in contours)
