"""The contours of a glyph, in ems, with y down."""

from __future__ import annotations

from functools import cache
from typing import Any

from .bundled import FONT_LOCK, embeddable

# Each contour's start and steps. A step has one point for a line, and three for a cubic Bézier.
Outline = tuple[tuple[complex, tuple[tuple[complex, ...], ...]], ...]


def recorded(draw: Any, units: int, glyphs: Any = None) -> Outline:
    """What `draw` does with a fontTools pen, at `units` to the em."""
    from fontTools.pens.basePen import BasePen

    contours: list[tuple[complex, list[tuple[complex, ...]]]] = []

    def in_ems(point: tuple[float, float]) -> complex:
        return complex(point[0], -point[1]) / units

    class Recorder(BasePen):
        def _moveTo(self, pt: Any) -> None:
            contours.append((in_ems(pt), []))

        def _lineTo(self, pt: Any) -> None:
            contours[-1][1].append((in_ems(pt),))

        def _curveToOne(self, pt1: Any, pt2: Any, pt3: Any) -> None:
            contours[-1][1].append((in_ems(pt1), in_ems(pt2), in_ems(pt3)))

    with FONT_LOCK:
        draw(Recorder(glyphs))
    return tuple((start, tuple(steps)) for start, steps in contours if steps)


def moved(outline: Outline, by: complex) -> Outline:
    """`outline` with `by` added to every point."""
    return tuple(
        (start + by, tuple([tuple([point + by for point in step]) for step in steps]))
        for start, steps in outline
    )


@cache
def plain_outline(path: str, letter: str) -> Outline:
    """A letter of our own font."""
    face = embeddable(path).face
    with FONT_LOCK:
        glyphs, names = _glyphs(path)
        return recorded(glyphs[names[face.charToGlyph[ord(letter)]]].draw, face.unitsPerEm, glyphs)


@cache
def _glyphs(path: str) -> Any:
    import io
    from pathlib import Path

    from fontTools.ttLib import TTFont

    font = TTFont(io.BytesIO(Path(path).read_bytes()), lazy=True)
    return font.getGlyphSet(), font.getGlyphOrder()
