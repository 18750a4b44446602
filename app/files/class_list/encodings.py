"""Bytes become text, in whichever encoding a spreadsheet or an editor saved them."""

from __future__ import annotations

import json
import re
import unicodedata
from contextlib import suppress
from itertools import pairwise

# Where several read equally well, the first wins.
CODE_PAGES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "mac_roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "iso8859_2": "Central European (ISO)",
    "cp1254": "Turkish",
}
SAMPLE_BYTES = 20_000  # enough to judge by
USUAL_SIGNS = "’‘“”–—•°№\N{NO-BREAK SPACE}"
RARE_LETTERS = "ðþýÐÞÝÿŸƒªºµˆ"  # in a Western list, more often a sign of the wrong code page


def decoded(data: bytes) -> tuple[str, str]:
    """The text, and the name of the code page if one had to be guessed."""
    with suppress(UnicodeDecodeError):
        return data.decode(json.detect_encoding(data)), ""
    sample = data[:SAMPLE_BYTES]
    best = min(CODE_PAGES, key=lambda page: _oddness(sample.decode(page, "replace")))
    return data.decode(best, "replace"), CODE_PAGES[best]


def _oddness(text: str) -> float:
    """How unlike names it reads: stray signs, capitals inside words, and mixed alphabets."""
    beyond_ascii = re.findall(r"[^\x00-\x7f]", text)
    oddness = sum(not letter.isalpha() and letter not in USUAL_SIGNS for letter in beyond_ascii)
    oddness += sum(letter in RARE_LETTERS for letter in beyond_ascii) / 2
    oddness += len(re.findall(r"\w[‘“”•°]", text))
    for word in re.findall(r"[^\W\d_]{2,}", text):
        if word.isascii():
            continue
        alphabets = {unicodedata.name(letter, "?").split()[0] for letter in word}
        oddness += len(alphabets) > 1
        oddness += alphabets == {"LATIN"} and not re.search("[A-Za-z]", word)
        oddness += any(one.islower() and other.isupper() for one, other in pairwise(word))
        oddness += word[0].islower() / 4
        if alphabets == {"CYRILLIC"}:  # Greek bytes read as Cyrillic letters too, but as odd ones
            oddness += bool(re.search("[ЬЭЮЯЪъ].|[^аеиоуыэюяёії]{5}", word[1:])) / 2
            oddness += word.endswith("т") / 4
    return oddness
