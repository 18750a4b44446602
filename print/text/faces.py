"""One typeface in one weight, as HarfBuzz reads it, whatever the format of its outlines."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import uharfbuzz

from ..errors import N_
from .bundled import is_bundled
from .clusters import inked
from .font_files import DAMAGED, font_data, unusable
from .outlines import Outline, recorded

harfbuzz: Any = uharfbuzz  # it has no types

REGULAR_WEIGHT = 400
FAMILY, POSTSCRIPT_NAME, WHOLE_FAMILY = 1, 6, 16  # entries of the `name` table
LARGEST_EMS = 15  # only damage makes a glyph larger, and a PDF's font couldn't hold it
MOST_STEPS = 5000  # of one glyph


class Box(NamedTuple):
    """The bounds of ink, in ems, with y down."""

    left: float
    top: float
    right: float
    bottom: float


class Face:
    """Measures are in ems. A variable font is set to `weight`, as far as it goes."""

    def __init__(self, path: str, face: Any, weight: int) -> None:
        self.path = path
        self.is_ours = is_bundled(path)
        self.units: int = face.upem
        self.family = family_of(face)
        self.font = harfbuzz.Font(face)
        self.weight = nearest_weight(face, weight)
        name = re.sub(r"[^A-Za-z0-9-]", "", name_of(face, POSTSCRIPT_NAME))[:60] or "Font"
        self.name = f"{name}-{self.weight}" if face.has_var_data else name
        if face.has_var_data:
            self.font.set_variations({"wght": self.weight})
        self._outlines: dict[int, Outline] = {}
        self._letters: dict[str, bool] = {}

    def covers(self, text: str) -> bool:
        """Whether it can print all of `text`."""
        return all_found(text, self.has)

    def has(self, letter: str) -> bool:
        """Whether it has a glyph for `letter`. A blank that stands in for a letter is none."""
        if letter not in self._letters:
            glyph = self.font.get_nominal_glyph(ord(letter))
            is_blank = letter.isspace() or not inked(letter)
            self._letters[letter] = bool(glyph and (is_blank or self.outline(glyph)))
        return self._letters[letter]

    def outline(self, glyph: int) -> Outline:
        """The contours of `glyph`. One that is beyond all reason has none."""
        if glyph not in self._outlines:
            outline = recorded(lambda pen: self.font.draw_glyph_with_pen(glyph, pen), self.units)
            steps = [step for start, rest in outline for step in ((start,), *rest)]
            is_sound = len(steps) <= MOST_STEPS and all(
                abs(point) < LARGEST_EMS for step in steps for point in step
            )
            self._outlines[glyph] = outline if is_sound else ()
        return self._outlines[glyph]

    def box(self, glyph: int, at: complex = 0) -> Box:
        """The bounds of `glyph` when it stands at `at`."""
        ink = self.font.get_glyph_extents(glyph)
        if not (ink and self.outline(glyph)):
            return Box(at.real, at.imag, at.real, at.imag)
        left, top = at.real + ink.x_bearing / self.units, at.imag - ink.y_bearing / self.units
        return Box(left, top, left + ink.width / self.units, top - ink.height / self.units)


def all_found(text: str, has: Callable[[str], bool]) -> bool:
    """Whether `has` holds for each letter, or for its parts, which HarfBuzz puts together."""
    return all(
        has(letter) or all(map(has, unicodedata.normalize("NFD", letter))) for letter in inked(text)
    )


@cache
def face_at(path: str) -> Face:
    """The font in a file, or the first of a collection."""
    face = harfbuzz.Face(harfbuzz.Blob(font_data(path)), 0)
    if fault := fault_of(face):
        raise unusable(fault, path=path)
    found = Face(path, face, REGULAR_WEIGHT)
    if not any(found.has(chr(code)) for code in face.unicodes if 0x20 < code <= 0x10FFFF):
        raise unusable(DAMAGED, path=path)
    return found


def fault_of(face: Any) -> str:
    """Why a HarfBuzz face can't be printed, as a template with a `path`, or nothing."""
    try:
        tables = set(face.table_tags)
    except UnicodeDecodeError:
        return DAMAGED
    is_coloured = bool(tables & {"CBDT", "sbix", "COLR", "SVG "})
    if not tables & {"glyf", "CFF ", "CFF2"} and (is_coloured or tables & {"EBDT", "bdat"}):
        return N_("The font {path} holds pictures of its letters, and no outlines.")
    if not (face.glyph_count and {"cmap", "head", "hhea", "hmtx"} <= tables):
        return DAMAGED
    rights = number_in(face, "OS/2", 8)
    if rights & 0xF == 0x2 or rights & 0x300:  # restricted, only whole, or only as bitmaps
        return N_("The licence of the font {path} forbids embedding its letters.")
    return ""


def number_in(face: Any, table: str, offset: int) -> int:
    """The 16 bits at `offset`, or 0 if there are none."""
    return int.from_bytes(face.reference_table(table).data[offset : offset + 2])


def nearest_weight(face: Any, weight: int) -> int:
    """The weight nearest to `weight` that `face` can take."""
    for axis in face.axis_infos if face.has_var_data else ():
        if axis.tag == "wght":
            return round(min(max(weight, axis.min_value), axis.max_value))
    return number_in(face, "OS/2", 4) or REGULAR_WEIGHT


def family_of(face: Any) -> str:
    """The name that people know it by."""
    return name_of(face, WHOLE_FAMILY) or name_of(face, FAMILY) or "a font without a name"


def name_of(face: Any, entry: int) -> str:
    """An entry of its `name` table, fit for a terminal, or nothing."""
    try:
        return "".join(filter(str.isprintable, face.get_name(entry, "en") or ""))[:80]
    except ValueError:
        return ""
