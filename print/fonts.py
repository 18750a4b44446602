"""TrueType fonts: which letters they have, how wide those are, and their outlines."""

from __future__ import annotations

import hashlib
import io
import threading
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from .errors import PrintError

LARGEST_FONT_MB = 50
Outline = tuple[
    tuple[complex, tuple[tuple[complex, ...], ...]], ...
]  # each contour's start and steps

# Font objects are shared, and both libraries that read them keep a position in the file.
FONT_LOCK = threading.RLock()


@dataclass(frozen=True)
class Font:
    """A TrueType file, read when first needed. Measures are in ems."""

    path: str

    @classmethod
    def bundled(cls, weight: str) -> Font:
        """Source Sans Pro, in the weight `Regular`, `Semibold`, `Bold` or `Black`."""
        import font_source_sans_pro

        return cls(
            str(
                Path(font_source_sans_pro.__file__).parent / "files" / f"SourceSansPro-{weight}.ttf"
            )
        )

    def width(self, text: str) -> float:
        face = embeddable(self.path).face
        return sum(face.charWidths.get(ord(letter), face.defaultWidth) for letter in text) / 1000

    def has(self, letter: str) -> bool:
        return bool(embeddable(self.path).face.charToGlyph.get(ord(letter)))

    def outline(self, letter: str) -> Outline:
        return _outline(self.path, letter)

    def check(self, text: str, option: str) -> None:
        """Refuse what would print as a box, backwards or not at all."""
        for letter in text:
            name = (
                f"U+{ord(letter):04X} ({unicodedata.name(letter, 'a control character').lower()})"
            )
            if unicodedata.category(letter) in ("Cc", "Cf", "Cs", "Zl", "Zp"):
                raise PrintError(
                    f"--{option} holds the invisible character {name}. Type it again without.",
                    option,
                )
            if unicodedata.bidirectional(letter) in ("R", "AL"):
                raise PrintError(
                    f"--{option} holds {letter}, {name}, and kitgen can't set text from right to left. "
                    "Leave it out, and write it in by hand.",
                    option,
                )
            if not self.has(letter):
                raise PrintError(
                    f"The font has no {letter}, {name}, which --{option} needs. "
                    "Leave it out, or name a TrueType file that has it with --font.",
                    option,
                )


@cache
def embeddable(path: str) -> Any:
    """The font as reportlab knows it, under a name that depends on its content alone."""
    from reportlab.pdfbase import pdfmetrics, ttfonts

    try:
        if not Path(path).is_file():
            raise ValueError("there is no such file")
        if Path(path).stat().st_size > LARGEST_FONT_MB * 1e6:
            raise ValueError(f"it is larger than {LARGEST_FONT_MB} MB")
        data = Path(path).read_bytes()
        with FONT_LOCK:
            font = ttfonts.TTFont("F" + hashlib.sha256(data).hexdigest()[:12], io.BytesIO(data))
            pdfmetrics.registerFont(font)
    except Exception as error:  # a damaged font fails in many ways
        cause = getattr(error, "strerror", None) or (
            error if type(error) is ValueError else "it isn't plain TrueType"
        )
        raise PrintError(
            f"Can't use the font {path}: {cause}. Give --font a .ttf file.", "font"
        ) from error
    return font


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
