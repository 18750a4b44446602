"""Fonts for tests: tiny ones that are built here, and the few that .ci/run installs."""

import os
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

INSTALLED = {
    "fonts-lohit-deva": "truetype/lohit-devanagari/Lohit-Devanagari.ttf",
    "fonts-tlwg-loma-otf": "opentype/tlwg/Loma.otf",
    "fonts-dejavu-core": "truetype/dejavu/DejaVuSans.ttf",
}
CROSS = ((100, 300, 900, 400), (450, 0, 550, 700))  # two bars that overlap


def installed(package):
    path = Path("/usr/share/fonts") / INSTALLED[package]
    if not path.is_file():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{package} is not installed")
    return path


def tiny_font(letters, family="Tiny Sans", cff=False, weight=400, bars=CROSS, rights=0):
    """Each letter is a cross, one em wide."""
    names = {ord(letter): f"u{ord(letter):04X}" for letter in letters}
    order = [".notdef", *names.values()]
    builder = FontBuilder(1000, isTTF=not cff)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    pens = {name: T2CharStringPen(1000, None) if cff else TTGlyphPen(None) for name in order}
    for pen in pens.values():
        for left, bottom, right, top in bars:
            pen.moveTo((left, bottom))
            for corner in ((left, top), (right, top), (right, bottom)):
                pen.lineTo(corner)
            pen.closePath()
    if cff:
        builder.setupCFF("Tiny", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(order, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "psName": family.replace(" ", "")})
    builder.setupOS2(usWeightClass=weight, fsType=rights)
    builder.setupPost()
    return builder
