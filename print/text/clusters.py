"""What a reader takes for one letter: a base with its marks, or a conjunct."""

from __future__ import annotations

import re

# Latin letters without loose accents, and common signs. Such text needs no Unicode library.
PLAIN_LATIN = re.compile("[ -\xac\xae-\u02ff\u1e00-\u1eff\u2010-\u2027\u202f-\u205e\u20ac\u2212]*")
# They steer shaping or direction, and have no ink of their own.
INKLESS = re.compile(
    "[\xad\u034f\u061c\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff"
    "\U000e0020-\U000e007f\U000e0100-\U000e01ef]"
)
# Unicode's clusters (\X) part some Burmese vowels from their consonant, and the conjuncts that
# these signs tie: the viramas of Gurmukhi, Kannada, Burmese and Khmer, and Sinhala's joiner.
CLUSTER = r"\X(?:(?=\p{M})\X|(?<=[\u0a4d\u0ccd\u1039\u17d2\u200d])(?=\p{Lo})\X)*"


def clusters(text: str) -> list[str]:
    """`text` in the smallest parts that may be kept, dropped or given a font on their own."""
    if PLAIN_LATIN.fullmatch(text):
        return list(text)
    import regex

    return regex.findall(CLUSTER, text)


def inked(text: str) -> str:
    """`text` without the characters that need no glyph."""
    return INKLESS.sub("", text)
