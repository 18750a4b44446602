"""Accents that a font has no place for, as ours has none for the acute of Yoruba's Ọ́."""

from __future__ import annotations

import unicodedata

from .faces import Face

ABOVE, BELOW = 230, 220  # combining classes
GAP_EMS = 0.04
KEEP_APART = "\u034f"  # HarfBuzz would otherwise compose the letter as before

Glyphs = tuple[tuple[int, complex], ...]  # each with its place, in ems


def respelled(cluster: str, face: Face) -> str:
    """With the upper accent in the letter itself, since a lower one is easier to add to it."""
    base, *marks = unicodedata.normalize("NFD", cluster)
    if len(cluster) == 1 or not _are_accents("".join(marks)):
        return cluster
    upper, lower = ([m for m in marks if unicodedata.combining(m) == k] for k in (ABOVE, BELOW))
    letter = unicodedata.normalize("NFC", base + "".join(upper))
    is_better = upper and lower and len(letter) == 1 and face.has(letter)
    return letter + KEEP_APART + "".join(lower) if is_better else cluster


def stacked(cluster: str, glyphs: Glyphs, advance: float, face: Face) -> Glyphs:
    """`glyphs`, with each accent that was left at the letter's end moved over or under it."""
    if len(glyphs) < 2 or not _are_accents(cluster[1:]):
        return glyphs
    placed = [glyphs[0]]
    _, top, _, bottom = face.box(*glyphs[0])
    for glyph, at in glyphs[1:]:
        if at == advance:
            mark = face.box(glyph)
            across = (advance - mark.left - mark.right) / 2
            if mark.top < -GAP_EMS:
                at = complex(across, min(0, top - GAP_EMS - mark.bottom))
            else:
                at = complex(across, max(0, bottom + GAP_EMS - mark.top))
        placed.append((glyph, at))
        mark = face.box(glyph, at)
        top, bottom = min(top, mark.top), max(bottom, mark.bottom)
    return tuple(placed)


def _are_accents(marks: str) -> bool:
    return bool(marks) and all(
        "\u0300" <= mark <= "\u036f" and unicodedata.combining(mark) in (ABOVE, BELOW)
        for mark in marks
    )
