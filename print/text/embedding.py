"""Shaped text in a PDF, as TrueType fonts that are built from just the outlines used.

Each piece of a line, such as a syllable with its marks, becomes one glyph. So a glyph always stands
for the same letters in their logical order, and a reader can search them without `ActualText`,
which many ignore or reverse.
"""

from __future__ import annotations

import hashlib
import io
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDictionary,
    PDFName,
    PDFStream,
    PDFString,
    PDFZCompress,
)

from .faces import Face
from .outlines import Outline
from .shaping import Line, Piece

UNITS = 1000  # to the em, as PDF has it
ASCENT, DESCENT = 900, -250
SYMBOLIC = 4
MOST_IN_A_BLOCK = 100  # of a CMap


class EmbeddedFonts:
    """The fonts of one document."""

    def __init__(self) -> None:
        self._faces: dict[tuple[str, str], dict[Piece, int]] = {}

    def operators(self, line: Line, size: float) -> str:
        """What shows `line`, within a text object whose matrix is set."""
        parts = []
        for face, pieces in groupby(line.pieces, key=lambda piece: piece.face):
            codes = self._faces.setdefault(_key(face), {})
            shown = []
            for piece in (part for whole in pieces for part in _as_read(whole)):
                code = codes.setdefault(piece._replace(face=_first(codes, face)), len(codes) + 1)
                back = round(_width(piece) - piece.advance * UNITS, 2)
                shown.append(f"<{code:04x}>{back or ''}")
            number = list(self._faces).index(_key(face))
            parts.append(f"/S{number} {size:.5f} Tf [{''.join(shown).replace('><', '')}] TJ")
        return " ".join(parts)

    def add_to(self, pdf: Any) -> None:
        """Put the fonts into reportlab's document, once all pages are drawn."""
        for number, codes in enumerate(self._faces.values()):
            font = pdf.Reference(_font(pdf, list(codes)))
            pdf.idToObject["BasicFonts"].dict[f"S{number}"] = font


def _key(face: Face) -> tuple[str, str]:
    """Threads that race may open one font twice, which mustn't change the file."""
    return face.path, face.name


def _first(codes: dict[Piece, int], face: Face) -> Face:
    return next(iter(codes)).face if codes else face


def _as_read(piece: Piece) -> Iterator[Piece]:
    """Readers reverse right-to-left text letter by letter, so there each letter has a glyph."""
    if not piece.is_right_to_left:
        yield piece
        return
    share = piece.advance / len(piece.text)
    for index, letter in enumerate(reversed(piece.text)):
        yield piece._replace(text=letter, glyphs=() if index else piece.glyphs, advance=share)


def _width(piece: Piece) -> int:
    return max(0, round(piece.advance * UNITS))


def _font(pdf: Any, pieces: list[Piece]) -> Any:
    program, box = _true_type(pieces)
    tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
    name = PDFName(f"{tag}+{pieces[0].face.name}")

    def entry(**fields: object) -> Any:
        return pdf.Reference(PDFDictionary(fields))

    def stream(content: bytes, **fields: object) -> Any:
        return pdf.Reference(PDFStream(PDFDictionary(fields), content, [PDFZCompress]))

    descriptor = entry(
        Type="/FontDescriptor",
        FontName=name,
        Flags=SYMBOLIC,
        FontBBox=PDFArray(box),
        ItalicAngle=0,
        Ascent=ASCENT,
        Descent=DESCENT,
        CapHeight=700,
        StemV=80,
        FontFile2=stream(program, Length1=len(program)),
    )
    system = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
    glyphs = entry(
        Type="/Font",
        Subtype="/CIDFontType2",
        BaseFont=name,
        CIDSystemInfo=PDFDictionary(system),
        FontDescriptor=descriptor,
        CIDToGIDMap="/Identity",
        W=PDFArray([1, PDFArray([_width(piece) for piece in pieces])]),
    )
    return PDFDictionary(
        {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": PDFArray([glyphs]),
            "ToUnicode": stream(_to_unicode(pieces)),
        }
    )


def _true_type(pieces: list[Piece]) -> tuple[bytes, list[int]]:
    """The font's file, and the bounds of its glyphs."""
    names = [".notdef", *(f"g{index}" for index in range(len(pieces)))]
    glyphs = [_glyph(outline) for outline in ((), *(piece.outline for piece in pieces))]
    builder: Any = FontBuilder(UNITS, isTTF=True)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({})
    builder.setupGlyf(dict(zip(names, glyphs, strict=True)))
    widths = zip(names, (0, *map(_width, pieces)), glyphs, strict=True)
    builder.setupHorizontalMetrics({name: (width, glyph.xMin) for name, width, glyph in widths})
    builder.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT)
    builder.setupNameTable({"psName": pieces[0].face.name})
    builder.setupPost(keepGlyphNames=False)
    file = io.BytesIO()
    builder.save(file)
    head = builder.font["head"]
    return file.getvalue(), [head.xMin, head.yMin, head.xMax, head.yMax]


def _glyph(outline: Outline) -> Any:
    def in_units(point: complex) -> tuple[float, float]:
        return point.real * UNITS, -point.imag * UNITS

    glyph = TTGlyphPen(None)
    pen = Cu2QuPen(glyph, max_err=0.5)
    for start, steps in outline:
        pen.moveTo(in_units(start))
        for step in steps:
            (pen.lineTo if len(step) == 1 else pen.curveTo)(*map(in_units, step))
        pen.closePath()
    return glyph.glyph()


def _to_unicode(pieces: list[Piece]) -> bytes:
    pairs = [
        f"<{code:04x}> <{piece.text.encode('utf-16-be', 'replace').hex()}>"
        for code, piece in enumerate(pieces, 1)
    ]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ]
    for start in range(0, len(pairs), MOST_IN_A_BLOCK):
        block = pairs[start : start + MOST_IN_A_BLOCK]
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()
