"""Where a line may end, in scripts with and without spaces."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from .clusters import clusters

SOFT_HYPHEN, ZERO_WIDTH_SPACE = "\xad", "\u200b"
GLUE = "\xa0\u2007\u202f\u2011\u2060"  # no line ends beside one of these
IDEOGRAPHS = "\u2e80-\u312f\u31a0-\ua4cf\uf900-\ufaff\uff01-\uff9f\U00020000-\U0003ffff"
THAI_AND_LAO = "\u0e01-\u0eff"
# Such wide ranges are slow to compile, so `re` does that only when a text needs them.
BREAKS_ANYWHERE = f"[{IDEOGRAPHS}\u1000-\u109f\u1780-\u17ff]"  # Burmese and Khmer too
TAKES_NO_HYPHEN = f"{BREAKS_ANYWHERE}|[{THAI_AND_LAO}\u0f00-\u0fff]"
LEADING_VOWELS = "เแโใไເແໂໃໄ"
SYLLABLE_ENDS = "ะๆະໆ\u0f0b"
NEVER_FIRST = frozenset(
    ")]},.:;!?%…‥’”»、。，．：；！？）］｝〕〉》」』】〙〗・ー々ゝゞヽヾ〜～％｡､｣ｰ"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶะาๅๆฯະາໆ។៕ៗ၊။"
)
NEVER_LAST = frozenset("([{‘“«（［｛〔〈《「『【〘〖｢" + LEADING_VOWELS)
ROUNDING = 1e-9

Measure = Callable[[int, int], float]  # the width of the text between two places


class Row(NamedTuple):
    """The part of a text that one line holds."""

    start: int
    end: int
    hyphen: str = ""  # follows it, where it ends within a word


def broken(text: str, width: float, measure: Measure, hyphen_width: float) -> list[Row]:
    """`text` in rows of at most `width`, each of at least one cluster. There is always a row."""

    def row_to(start: int, end: int) -> Row:
        kept = text[start:end].rstrip(" ")
        is_soft = kept.endswith(SOFT_HYPHEN) and end < len(text)
        return Row(start, start + len(kept), "-" * is_soft)

    def fits(row: Row) -> bool:
        return measure(row.start, row.end) + hyphen_width * len(row.hyphen) <= width + ROUNDING

    ends = [*_opportunities(text), len(text)]
    rows: list[Row] = []
    start = first = 0
    while first < len(ends):
        # The sum of the parts is a quick guess, and the row as a whole decides.
        last, used = first, measure(start, ends[first])
        while last + 1 < len(ends) and used <= width:
            used += measure(ends[last], ends[last + 1])
            last += 1
        while last >= first and not fits(row_to(start, ends[last])):
            last -= 1
        whole = row_to(start, ends[max(first, last)])
        if last < first and (part := _part_of_word(text, whole, fits)):
            rows.append(part)
            start = part.end
        else:
            rows.append(whole)
            start, first = ends[max(first, last)], max(first, last) + 1
    return rows


def _opportunities(text: str) -> Iterator[int]:
    """The places where a new line may begin."""
    for word in re.finditer("[^ ]+", text):
        if word.start():
            yield word.start()
        if not word[0].isascii():
            for place, before, after in _joints(word[0]):
                if _may_part(before, after) and _parts_well(before, after):
                    yield word.start() + place


def _joints(word: str) -> Iterator[tuple[int, str, str]]:
    parts = clusters(word)
    for place, (before, after) in zip(accumulate(map(len, parts)), pairwise(parts), strict=False):
        yield place, before, after


def _may_part(before: str, after: str) -> bool:
    is_glued = before[-1] in GLUE or after[0] in GLUE
    # In Thai, MAI HAN-AKAT needs the next consonant, and a silenced one belongs to the last.
    is_one_syllable = "\u0e31" in before or "\u0e4c" in after
    return not (is_glued or is_one_syllable or before[0] in NEVER_LAST or after[0] in NEVER_FIRST)


def _parts_well(before: str, after: str) -> bool:
    """Without a dictionary, Thai and Lao part well only where a syllable surely ends."""
    return (
        before in (SOFT_HYPHEN, ZERO_WIDTH_SPACE)
        or before[-1] in SYLLABLE_ENDS
        or after[0] in LEADING_VOWELS
        or bool(re.match(BREAKS_ANYWHERE, before) or re.match(BREAKS_ANYWHERE, after))
    )


def _part_of_word(text: str, word: Row, fits: Callable[[Row], bool]) -> Row | None:
    """As much as fits of a word that is longer than a line, or None if it can't be parted."""
    parts: list[Row] = []
    for place, before, after in _joints(text[word.start : word.end]):
        if _may_part(before, after) and after != "-":
            needs_hyphen = before not in "-–/" and not re.match(TAKES_NO_HYPHEN, before)
            part = Row(word.start, word.start + place, "-" * needs_hyphen)
            if not fits(part):
                parts = parts or [part]
                break
            parts.append(part)
    at_own_hyphen = [part for part in parts if text[part.end - 1] == "-"]
    return (at_own_hyphen or parts or [None])[-1]
