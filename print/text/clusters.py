"""What a reader takes for one letter: a base with its marks, or a conjunct."""

from __future__ import annotations

import re
import unicodedata

JOINERS = "\u200c\u200d"
# They steer shaping or direction, and have no ink of their own.
INKLESS = re.compile(
    "[\xad\u034f\u061c\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff"
    "\U000e0020-\U000e007f\U000e0100-\U000e01ef]"
)
# Not marks by their category: Thai and Lao AM, Hangul's vowels and finals, half-width voicing,
# skin tones and tags.
TRAILING = re.compile(
    f"[{JOINERS}\u0e33\u0eb3\u1160-\u11ff\uff9e\uff9f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
)
# The viramas that tie the next consonant to the one before. Sinhala's does so with a joiner.
LINKING = re.compile("(?:[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u1039\u17d2]|\u200d)$")


def clusters(text: str) -> list[str]:
    """`text` in the smallest parts that may be kept, dropped or given a font on their own."""
    if text.isascii():
        return list(text)
    found: list[str] = []
    for letter in text:
        if found and _continues(found[-1], letter):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def _continues(cluster: str, letter: str) -> bool:
    category = unicodedata.category(letter)
    if category[0] == "M" or TRAILING.match(letter):
        return True
    return category in ("Lo", "So") and bool(LINKING.match(cluster[-1]))


def inked(text: str) -> str:
    """`text` without the characters that need no glyph."""
    return INKLESS.sub("", text)
