"""A line of text becomes glyphs in their places. Widths, outlines and the PDF all follow it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from .accents import Glyphs, respelled, stacked
from .clusters import clusters
from .direction import levels, visual_order
from .faces import LARGEST_EMS, Face, face_at, harfbuzz
from .fallback import faces_for, script_of
from .font_files import DAMAGED, unusable
from .outlines import Outline, moved
from .system_fonts import Folders, font_folders

NO_LANGUAGE = "und"  # with none at all, the process's locale would choose the letters' forms
HAN_REPERTOIRES = {"shift_jis": NO_LANGUAGE, "gb2312": "zh-Hans", "big5": "zh-Hant"}
AS_IF_PLAIN = {"kern": False, "liga": False}  # so that our font looks alike on every line


class Piece(NamedTuple):
    """The glyphs that together show `text`: a letter, a syllable or a ligature."""

    text: str
    face: Face
    glyphs: Glyphs
    advance: float
    is_right_to_left: bool

    @property
    def outline(self) -> Outline:
        """Its contours, with the pen at the origin."""
        return tuple(
            contour for glyph, at in self.glyphs for contour in moved(self.face.outline(glyph), at)
        )


class Line(NamedTuple):
    """Measures are in ems."""

    pieces: tuple[Piece, ...]  # from left to right
    width: float
    missing: tuple[str, ...]  # the clusters that no font has, which print as boxes

    def placed(self) -> Iterator[tuple[float, Piece]]:
        """Each piece, and how far from the left it stands."""
        lefts = accumulate((piece.advance for piece in self.pieces), initial=0.0)
        return zip(lefts, self.pieces, strict=False)


def shaped(text: str, paths: tuple[str, ...]) -> Line:
    """`text` in the first of the fonts at `paths`, and in others where that lacks letters."""
    return _shaped(text, paths, font_folders())


@lru_cache(maxsize=4096)
def _shaped(text: str, paths: tuple[str, ...], folders: Folders) -> Line:
    parts = clusters(text)
    found = faces_for(parts, paths, folders)
    faces = [face or face_at(paths[0]) for face in found]
    by_letter = levels(text)
    starts = list(accumulate(map(len, parts), initial=0))
    kinds = list(zip([by_letter[k] for k in starts[:-1]], faces, _scripts(parts), strict=True))
    runs, run_levels = [], []
    for (level, face, script), alike in groupby(range(len(parts)), key=kinds.__getitem__):
        runs.append(list(_pieces([parts[k] for k in alike], face, script, level % 2 == 1)))
        run_levels.append(level)
    pieces = tuple(piece for index in visual_order(run_levels) for piece in runs[index])
    missing = tuple(part for part, face in zip(parts, found, strict=True) if not face)
    return Line(pieces, sum(piece.advance for piece in pieces), missing)


def _scripts(parts: Sequence[str]) -> list[str]:
    """Spaces and signs go with the letters before them."""
    own = [script_of(part) for part in parts]
    first = next(filter(None, own), "Zyyy")
    return list(accumulate(own, lambda before, code: code or before, initial=first))[1:]


def _pieces(parts: list[str], face: Face, script: str, is_right_to_left: bool) -> Iterator[Piece]:
    """One run in one face, script and direction."""
    spelled = [respelled(part, face) for part in parts] if face.is_ours else parts
    buffer = harfbuzz.Buffer()
    buffer.add_codepoints([ord(letter) for letter in "".join(spelled)])
    buffer.direction = "rtl" if is_right_to_left else "ltr"
    buffer.script = script
    buffer.language = _language("".join(parts)) if script == "Hani" else NO_LANGUAGE
    buffer.flags = harfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    try:
        harfbuzz.shape(face.font, buffer, AS_IF_PLAIN if face.is_ours else None)
    except (MemoryError, RuntimeError):  # HarfBuzz gives up on rules that never end
        raise unusable(DAMAGED, path=face.path) from None
    owners = [index for index, part in enumerate(spelled) for _ in part]
    set_glyphs = zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
    groups = [
        (owner, list(group))
        for owner, group in groupby(set_glyphs, key=lambda pair: owners[pair[0].cluster])
    ]
    firsts = sorted(owner for owner, _ in groups)
    ends = dict(zip(firsts, [*firsts[1:], len(parts)], strict=False))
    for owner, group in groups:
        text = "".join(parts[0 if owner == firsts[0] else owner : ends[owner]])
        placed, pen = [], 0
        for glyph, at in group:
            placed.append((glyph.codepoint, complex(pen + at.x_offset, -at.y_offset) / face.units))
            pen += at.x_advance
        advance = pen / face.units
        glyphs = stacked(text, tuple(placed), advance, face)
        piece = Piece(text, face, glyphs, advance, is_right_to_left)
        if not _is_sound(piece):
            raise unusable(DAMAGED, path=face.path)
        yield piece


def _language(han: str) -> str:
    """Characters that Japanese doesn't use ask for the Chinese forms, where a font has both."""
    ideographs = "".join(filter(str.isalpha, han))
    for encoding, language in HAN_REPERTOIRES.items():
        if ideographs.encode(encoding, "ignore").decode(encoding) == ideographs:
            return language
    return NO_LANGUAGE


def _is_sound(piece: Piece) -> bool:
    edges = [edge for glyph in piece.glyphs for edge in piece.face.box(*glyph)]
    is_small = all(abs(length) < LARGEST_EMS for length in (piece.advance, *edges))
    return piece.face.is_ours or (is_small and len(piece.glyphs) <= 8 * len(piece.text))
