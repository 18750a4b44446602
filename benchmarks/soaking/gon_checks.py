"""Hold the printed gons to the deck: their number, their sides and their kinds."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
from ink import Svg
from kitgen.generator.entagon.deck import STARTER_GONS

from . import pdf
from .pdf import Page

USUAL_SIDE_MM = 70
EXACT_MM = 0.05
KINDS = {"warp", "station", "asteroids", "empty"}


def gon_faults(
    pages: list[Page], svgs: list[str], given: dict[str, Any], facts: dict[str, Any]
) -> Iterator[str]:
    deck = facts["deck"]
    is_starter = given.get("starter") and not given.get("grow")
    size = given.get("gons", len(deck))
    if is_starter:
        players = facts.get("players") or given.get("players", 2)  # a kit reports none
        size = min(size, STARTER_GONS[players])
    if len(deck) != size or {gon["kind"] for gon in deck} - KINDS:
        yield f"deck: {[gon['kind'] for gon in deck]}"
    parts = given.get("only", "tiles" if "pick" in given else "tiles,rules")
    # A Cricut's own program prints its sheets, so a PDF with booklets leaves them out.
    is_elsewhere = given.get("cutter") == "cricut" and ("rules" in parts or "guide" in parts)
    if "tiles" not in parts or is_elsewhere:
        return
    if (is_starter or given.get("grow")) and "printed_gons" not in facts:
        return  # a kit doesn't report which gons it printed
    picked = [int(number) for number in given.get("pick", "").split(",") if number]
    kinds = dict(enumerate((gon["kind"] for gon in deck), 1))
    if is_starter:  # its gons keep their numbers in the full deck, which the facts don't list
        kinds = {} if picked else dict(zip(facts["printed_gons"], kinds.values(), strict=True))
    numbers = picked or (facts["printed_gons"] if given.get("grow") else kinds)
    wanted = {number: kinds.get(number, "") for number in numbers}
    if given.get("build") == "printed":
        yield from _number_faults(pages, wanted)
        return
    faces = sum(_is_gon(corners, given) for page in pages for corners in _triangles(page))
    if faces < len(wanted):
        yield f"gons: {faces} triangles of the right side, for {len(wanted)} gons"
    yield from _number_faults(pages, wanted)
    drawings = [svg for svg in map(Svg, svgs) if svg.by_id("engrave") is not None]
    gons = [gon for svg in drawings for gon in svg.by_class("gon") if gon.get("id")]
    found = sorted((int(gon.get("id").removeprefix("gon-")), gon.get("class")) for gon in gons)
    has_numbers = [number for number, _ in found] == sorted(wanted)
    has_kinds = all(name == f"gon {kinds[number]}" for number, name in found if number in kinds)
    if drawings and not (has_numbers and has_kinds):
        yield f"gons: the SVGs have {found}, and the deck {wanted}"


def _number_faults(pages: list[Page], wanted: dict[int, str]) -> Iterator[str]:
    missing = set(map(str, wanted))
    for page in pages:
        missing -= {page.words(text) for text in page.texts} if missing else set()
    if missing:
        yield f"gons: no face has the numbers {sorted(missing)}"


def _triangles(page: Page) -> Iterator[np.ndarray]:
    for path, count in page.paths:
        if count == 4 and pdf.is_filled(path) and pdf.steps_of(path, count) == "mlll":
            yield pdf.points_of(path, 3)


def _is_gon(corners: np.ndarray, given: dict[str, Any]) -> bool:
    """As a printer with the given scale puts it on paper."""
    is_corrected = "scale" in given and given.get("cutter") != "cricut"
    across, down = given["scale"] if is_corrected else (100, 100)
    printed = (across * corners.real + 1j * down * corners.imag) / 100
    sides = np.abs(printed - np.roll(printed, 1))
    return bool(np.abs(sides - given.get("side", USUAL_SIDE_MM)).max() < EXACT_MM)
